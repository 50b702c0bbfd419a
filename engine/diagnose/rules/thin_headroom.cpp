#include <algorithm>

#include "engine/diagnose/rules.h"
#include "engine/base/arithmetic.h"
#include "engine/words/catalog/rules.h"
#include "engine/base/text/format.h"

namespace scalecalc::rule {

namespace {

Breaches checkThinHeadroom(const Subject& subject) {
  const Scenario& scenario = subject.scenario;
  const auto tracksCpu = [&](const Policy& each) {
    return each.tracks() && isAverageCpu(metricOf(scenario, each), scenario.platform);
  };
  const auto policy = std::ranges::find_if(scenario.scaling.policies, tracksCpu);
  const Micro target = policy != scenario.scaling.policies.end() ? policy->as<TargetTracking>()->target : 0;
  if (target < kThinCpuTarget) return {};
  const Count sparePercent = std::max<Count>(mulDivRound(100, 100 * kOne, target) - 100, 0);
  return {Breach{msg::kHeadroomIsThin(percent(target), sparePercent),
                 msg::kFixLowerTarget,
                 {.kind = Probe::Kind::Surge, .times = 3 * kOne / 2}}
              .at(*policy)
              .on("target_value")};
}

}  // namespace

constexpr Rule kThinHeadroom{"thin-headroom", Severity::Warning, msg::kRuleThinHeadroom, Rule::Needs::Nothing,
                             checkThinHeadroom};

}  // namespace scalecalc::rule
