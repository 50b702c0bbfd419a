#include "engine/base/text/format.h"
#include "engine/change/remedies.h"
#include "engine/words/catalog/causes.h"
#include "engine/words/catalog/units.h"

// The run without the kills that overload brought. No setting is sure to stop them all, so this is a best case.
namespace scalecalc::remedy {
namespace {

bool isKillOfOverload(const ScenarioEvent& event) {
  const auto* kill = std::get_if<Unhealthy>(&event.kind);
  return kill != nullptr && kill->whenSaturated;
}

// A timeout must stay under the interval. Where today's threshold is not known, only AWS's highest cannot be stricter.
HealthCheck morePatientThan(HealthCheck check) {
  constexpr Count kHighestThreshold = 10;
  check.unhealthyThreshold =
      std::clamp<Count>(2 * check.unhealthyThreshold.value_or(kHighestThreshold), 5, kHighestThreshold);
  if (check.timeoutSeconds && check.intervalSeconds)
    check.timeoutSeconds = std::max(*check.timeoutSeconds,
                                    std::min({3 * *check.timeoutSeconds, *check.intervalSeconds - 1, Seconds{120}}));
  return check;
}

Changes checksWorthTrying(const Today& today) {
  const HealthCheck& check = today.scenario.scaling.healthCheck;
  if (std::ranges::none_of(today.scenario.events, isKillOfOverload) || morePatientThan(check) == check) return {};
  return {{.remedy = &kHealthCheck}};
}

void loosenCheck(const Change& /*change*/, Scenario& scenario) {
  std::erase_if(scenario.events, isKillOfOverload);
  scenario.scaling.healthCheck = morePatientThan(scenario.scaling.healthCheck);
}

Text checkWords(const Change& /*change*/, const Scenario& today) {
  const HealthCheck& now = today.scaling.healthCheck;
  const HealthCheck wanted = morePatientThan(now);
  const Text threshold = now.unhealthyThreshold ? Text(arrow(*now.unhealthyThreshold, *wanted.unhealthyThreshold))
                                                : Text(*wanted.unhealthyThreshold);
  return msg::kPatientCheck(listed(
      {wanted.unhealthyThreshold != now.unhealthyThreshold ? msg::kThresholdTo(threshold) : Text(),
       wanted.timeoutSeconds != now.timeoutSeconds
           ? msg::kTimeoutTo(settingDuration(*now.timeoutSeconds) + " → " + settingDuration(*wanted.timeoutSeconds))
           : Text()}));
}

}  // namespace

constexpr Remedy kHealthCheck{.name = "healthCheck",
                              .title = msg::kRemedyHealthCheck,
                              .risk = msg::kRiskHealthCheck,
                              .effect = ChangeEffect::AddsCapacity,
                              .use = Remedy::Use::Shown,
                              .worthTrying = checksWorthTrying,
                              .apply = loosenCheck,
                              .words = checkWords};

}  // namespace scalecalc::remedy
