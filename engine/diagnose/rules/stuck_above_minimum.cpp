#include "engine/diagnose/rules.h"
#include "engine/diagnose/run_review.h"
#include "engine/words/catalog/advice.h"
#include "engine/words/catalog/rules.h"
#include "engine/words/catalog/run.h"

namespace scalecalc::rule {
namespace {

// Under the low threshold, one fewer passes the target only if one is a larger share than the gap between the two.
bool mayStick(const Outcome& outcome) {
  const Model model = modelOf(outcome.scenario.model, outcome.scenario.platform);
  if (model.countBasis == CountBasis::AtDatapoint) return true;
  const Count least = std::ranges::min(outcome.run.minimum, {}, &Point::value).value;
  return std::ranges::any_of(outcome.run.desired, [&](const Point& each) {
    return each.value > least && each.value * (kOne - model.lowAlarmRatio) < kOne;
  });
}

Fix fixForSticking(const Decision& example, RunReview& review) {
  // The last one goes only when the metric is 0, whatever the target.
  if (example.from < 2) return {};
  const Micro target = tidyTarget(mulDivCeil(example.from, example.reason.metric, example.from - 1));
  const Metric& metric = metricOf(review.scenario, review.policyOf(example));
  return review.adviser.firstThatHelps(Adviser::Aim::Surplus,
                                       {{{.remedy = &remedy::kTarget, .value = target, .policy = example.reason.source},
                                         msg::kAdviseUnstick(readingText(metric, target))}});
}

Diagnostics stuckAboveMinimum(RunReview& review) {
  const auto stretch = mayStick(review.outcome) ? review.stretchOf({Why::OneFewerWouldPassTarget}) : std::nullopt;
  if (!stretch || !isLasting(*stretch)) return {};
  const Decision& example = stretch->example;
  return {Found(msg::kFoundHeld(lengthOf(*stretch), review.narrator.explain(example)), fixForSticking(example, review),
                review.occurrenceOf(*stretch, RunReview::Harm::Any,
                                    msg::kStuckFor(review.narrator.count(example.from), lengthOf(*stretch))))
              .at(review.policyOf(example))};
}

}  // namespace

constexpr Rule kStuckAboveMinimum{.id = "stuck-above-minimum", .title = msg::kRuleStuck, .ofRun = stuckAboveMinimum};

}  // namespace scalecalc::rule
