#include "engine/diagnose/rules.h"
#include "engine/diagnose/run_review.h"
#include "engine/words/catalog/advice.h"
#include "engine/words/catalog/rules.h"
#include "engine/words/catalog/run.h"

namespace scalecalc::rule {
namespace {

// How long a hook's action takes is in no file, so only a scenario can show this.
Diagnostics launchesAbandoned(RunReview& review) {
  if (!lifecycleOf(review.scenario).launchIsAbandoned) return {};
  const bool triesToLaunch = review.outcome.run.summary.scaleOuts > 0;
  return {Found(msg::kFoundAbandoned, Fix{msg::kAdviseHook},
                {.headline = triesToLaunch ? msg::kNeverInService : Text(), .causesShortage = triesToLaunch})};
}

}  // namespace

constexpr Rule kLaunchesAbandoned{.id = "launches-abandoned",
                                  .severity = Severity::Error,
                                  .title = msg::kRuleLaunchesAbandoned,
                                  .ofRun = launchesAbandoned};

}  // namespace scalecalc::rule
