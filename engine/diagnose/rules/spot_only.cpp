#include "engine/diagnose/rules.h"
#include "engine/words/catalog/mistakes.h"

namespace scalecalc::rule {
namespace {

// A service that may be at 0 anyway has accepted being absent.
Diagnostics onlySpot(const Subject& subject) {
  if (!subject.runsOnlyOnSpot || subject.scenario.scaling.limits.min == 0) return {};
  Found found(msg::kAllOnSpot, msg::kFixOnDemandBase);
  return {traitsOf(subject.scenario.platform).hasScalableTarget ? found.atDeployment().on("capacity_provider") : found};
}

}  // namespace

constexpr Rule kSpotOnly{
    .id = "spot-only", .severity = Severity::Note, .title = msg::kRuleSpotOnly, .ofSettings = onlySpot};

}  // namespace scalecalc::rule
