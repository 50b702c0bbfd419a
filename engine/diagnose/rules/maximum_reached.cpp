#include "engine/change/remedies/maximum.h"
#include "engine/diagnose/rules.h"
#include "engine/diagnose/run_review.h"
#include "engine/words/catalog/advice.h"
#include "engine/words/catalog/rules.h"
#include "engine/words/catalog/run.h"

namespace scalecalc::rule {
namespace {

// A burst of messages need not be kept up with, so its need is no guide to the maximum.
Count maximumToAdvise(const Outcome& outcome, Count reached) {
  const Summary& summary = outcome.run.summary;
  if (summary.peakNeeded > reached && summary.traffic != TrafficType::Queue) return summary.peakNeeded;
  const std::vector<Count> higher = remedy::higherMaximumsFor(outcome);
  return higher.empty() ? std::min(2 * reached, kMostTasks) : higher.front();
}

Diagnostics maximumReached(RunReview& review) {
  const Outcome& outcome = review.outcome;
  // A backlog needs all that run, and could use more.
  const bool isAlwaysHarm = !outcome.workload.knowsNeed || !outcome.run.queueDemand.empty();
  const Count lowestMaximum = std::ranges::min(outcome.run.maximum, {}, &Point::value).value;
  if (outcome.run.summary.peakCount < lowestMaximum ||
      (!isAlwaysHarm && outcome.run.summary.peakNeeded <= lowestMaximum))
    return {};
  const Count spare = outcome.run.queueDemand.empty() ? 0 : 1;
  const auto stretch = review.stretchOf({Why::AtMaximum}, [&](const Pause& pause) {
    return !outcome.workload.knowsNeed || pause.needed + spare > pause.decision.from;
  });
  if (!stretch) return {};

  const Count reached = stretch->example.reason.limit;
  const Count advised = maximumToAdvise(outcome, reached);
  const Fix fix = review.adviser.firstThatHelps(
      Adviser::Aim::Shortage, {{{.remedy = &remedy::kMaximum, .value = advised}, msg::kAdviseMaximum(advised)}});
  return {
      Found(msg::kFoundMaximum(reached, lengthOf(*stretch)), fix,
            review.occurrenceOf(*stretch, RunReview::Harm::Shortage, msg::kAtMaximumFor(reached, lengthOf(*stretch))))
          .on(namesOf(review.scenario.platform).terraformMaximum)};
}

}  // namespace

constexpr Rule kMaximumReached{.id = "maximum-reached", .title = msg::kRuleMaximumReached, .ofRun = maximumReached};

}  // namespace scalecalc::rule
