#include <algorithm>

#include "engine/base/arithmetic.h"
#include "engine/base/text/format.h"
#include "engine/diagnose/rules.h"
#include "engine/words/catalog/rules.h"

namespace scalecalc::rule {

namespace {

Diagnostics checkThinHeadroom(const Subject& subject) {
  const Scenario& scenario = subject.scenario;
  const auto tracksCpu = [&](const Policy& each) {
    return each.tracks() && isAverageCpu(metricOf(scenario, each), scenario.platform);
  };
  const auto policy = std::ranges::find_if(scenario.scaling.policies, tracksCpu);
  const Micro target = policy != scenario.scaling.policies.end() ? policy->as<TargetTracking>()->target : 0;
  // At 100 or more it cannot scale out at all, which is another rule's to say.
  if (target < kThinCpuTarget || !anyPolicyCanAdd(scenario)) return {};
  const Count sparePercent = std::max<Count>(mulDivRound(100, 100 * kOne, target) - 100, 0);
  return {Found{msg::kHeadroomIsThin(percent(target), sparePercent),
                msg::kFixLowerTarget,
                {.kind = Probe::Kind::Surge, .times = 3 * kOne / 2}}
              .at(*policy)
              .on("target_value")};
}

}  // namespace

constexpr Rule kThinHeadroom{.id = "thin-headroom", .title = msg::kRuleThinHeadroom, .ofSettings = checkThinHeadroom};

}  // namespace scalecalc::rule
