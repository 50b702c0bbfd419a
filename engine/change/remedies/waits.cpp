#include "engine/aws/policies/shared_fields.h"
#include "engine/base/text/format.h"
#include "engine/change/remedies.h"
#include "engine/words/catalog/tune.h"

// The cooldowns and the warm-up, which differ only in the field that they set.
namespace scalecalc::remedy {
namespace {

// The inputs that a remedy sets, of the policies that scale in its direction.
Inputs waitInputsOf(const Remedy& remedy, Scenario& scenario) {
  const bool isScaleIn = &remedy == &kScaleInCooldown;
  const auto isSetByIt = [&](const Field* described) {
    if (&remedy == &kWarmup) return described == &field::kWarmup;
    return described == &field::kCooldown ||
           described == (isScaleIn ? &field::kScaleInCooldown : &field::kScaleOutCooldown);
  };
  Inputs waits;
  for (Policy& policy : scenario.scaling.policies) {
    if (isScaleIn ? !scalesIn(policy) : !scalesOut(policy)) continue;
    for (const Input& input : inputsOf(policy, contextOf(scenario))) {
      if (isSetByIt(&input.field())) waits.push_back(input);
    }
  }
  return waits;
}

// A longer scale-out cooldown can save too, by letting old datapoints pass. A longer scale-in cooldown cannot.
Changes waitsWorthTrying(const Remedy& remedy, std::vector<Seconds> values, const Today& today) {
  Scenario settings{.platform = today.scenario.platform, .scaling = today.scenario.scaling};
  const Inputs waits = waitInputsOf(remedy, settings);
  std::erase_if(values, [&](Seconds seconds) {
    return std::ranges::none_of(waits, [&](const Input& each) {
      return remedy.effect == ChangeEffect::Sheds ? seconds < each.effective() : seconds != each.effective();
    });
  });
  return changesOf(remedy, values);
}

void setWaits(const Change& change, Scenario& scenario) {
  for (const Input& input : waitInputsOf(*change.remedy, scenario)) input.set(change.value).value();
}

Text waitWords(const Change& change, const Scenario& /*today*/) {
  return change.remedy->title + " " + settingDuration(change.value);
}

}  // namespace

constexpr Remedy kScaleInCooldown{
    .name = "scaleInCooldown",
    .title = msg::kScaleInCooldown,
    .risk = msg::kRiskScaleInCooldown,
    .effect = ChangeEffect::Sheds,
    .worthTrying = [](const Today& today) { return waitsWorthTrying(kScaleInCooldown, {180, 120, 60, 0}, today); },
    .apply = setWaits,
    .words = waitWords};

constexpr Remedy kScaleOutCooldown{
    .name = "scaleOutCooldown",
    .title = msg::kScaleOutCooldown,
    .risk = msg::kRiskScaleOutCooldown,
    .effect = ChangeEffect::AddsCapacity,
    .worthTrying = [](const Today& today) { return waitsWorthTrying(kScaleOutCooldown, {60, 120, 180, 300}, today); },
    .apply = setWaits,
    .words = waitWords};

constexpr Remedy kWarmup{
    .name = "warmup",
    .title = msg::kWarmup,
    .risk = msg::kRiskWarmup,
    .effect = ChangeEffect::AddsCapacity,
    .worthTrying = [](const Today& today) { return waitsWorthTrying(kWarmup, {60, 120, 180, 300}, today); },
    .apply = setWaits,
    .words = waitWords};

}  // namespace scalecalc::remedy
