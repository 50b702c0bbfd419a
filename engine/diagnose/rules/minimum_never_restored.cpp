#include "engine/base/text/format.h"
#include "engine/diagnose/limits_left.h"
#include "engine/diagnose/rules.h"
#include "engine/diagnose/run_review.h"
#include "engine/words/catalog/rules.h"
#include "engine/words/catalog/run.h"

namespace scalecalc::rule {
namespace {

Diagnostics minimumNeverRestored(RunReview& review) {
  const Outcome& outcome = review.outcome;
  if (outcome.run.minimum.size() == 1) return {};
  const auto left = limitsLeftIn(review.settings).minimum;
  if (!left || !holdsTasksToTheEnd(*left, outcome)) return {};

  // From when it was last needed, or else from when it was raised.
  Seconds fromSeconds = outcome.run.minimum.back().atSeconds;
  const std::vector<Demand>& demand = outcome.demand();
  for (std::size_t i = 0; i + 1 < demand.size() && demand[i + 1].atSeconds < review.scenario.durationSeconds; ++i) {
    if (demand[i].needed >= left->limit) fromSeconds = std::max(fromSeconds, demand[i + 1].atSeconds);
  }
  const Range held{fromSeconds, review.scenario.durationSeconds};
  const Stretch stretch{.example = {.atSeconds = outcome.run.minimum.back().atSeconds},
                        .longestSeconds = held,
                        .totalSeconds = Ranged(held.width())};
  const Count usual = review.scenario.scaling.limits.min;
  return {Found(msg::kMinimumStays(excerpt(left->schedule->label()), left->limit, usual), Fix{msg::kFixRestore(usual)},
                review.occurrenceOf(stretch, RunReview::Harm::Any,
                                    msg::kMinimumHeldFor(review.narrator.count(left->limit), duration(held.width()))))
              .at(*left->schedule)};
}

}  // namespace

constexpr Rule kMinimumNeverRestored{
    .id = "minimum-never-restored", .title = msg::kRuleMinimumNeverRestored, .ofRun = minimumNeverRestored};

}  // namespace scalecalc::rule
