#include "engine/base/text/format.h"
#include "engine/diagnose/rules.h"
#include "engine/diagnose/run_review.h"
#include "engine/simulation/outcome/cooldown_note.h"
#include "engine/words/catalog/advice.h"
#include "engine/words/catalog/rules.h"
#include "engine/words/catalog/run.h"

namespace scalecalc::rule {
namespace {

// Those of the simple policies: "300 s / 60 s". Empty if there are none.
Text simpleCooldownsOf(const Scenario& scenario) {
  std::vector<Text> lengths;
  for (const Policy& policy : scenario.scaling.policies) {
    const Waits waits = waitsOf(policy, contextOf(scenario));
    const Text length = settingDuration(waits.scaleOutCooldownSeconds);
    if (waits.pacing == Pacing::SimpleCooldown && !std::ranges::contains(lengths, length)) lengths.push_back(length);
  }
  return joined(lengths, " / ");
}

// A hook that outlasts the cooldown is most of the wait, and no size of action shortens it.
std::optional<Seconds> longHookOf(const Scenario& scenario) {
  const Lifecycle lifecycle = lifecycleOf(scenario);
  const auto longest = std::max(lifecycle.launchHookSeconds, lifecycle.terminateHookSeconds);
  return longest > scenario.scaling.group.defaultCooldownSeconds ? longest : std::nullopt;
}

Diagnostics heldByCooldown(RunReview& review) {
  const Text cooldowns = simpleCooldownsOf(review.scenario);
  const auto stretch =
      cooldowns.empty() ? std::nullopt : review.stretchOf({Why::ActivityInProgress, Why::SimpleCooldown});
  if (!stretch) return {};

  const auto hookSeconds = longHookOf(review.scenario);
  std::vector<Adviser::Suggestion> cures{{{.remedy = &remedy::kLargerActions}, msg::kAdviseLargerActions},
                                         {{.remedy = &remedy::kStepsForSimple}, msg::kAdviseStepScaling}};
  if (hookSeconds) std::ranges::reverse(cures);
  const Summary& summary = review.outcome.run.summary;
  const auto aim = summary.shortfallTaskSeconds > 0 ? Adviser::Aim::Shortage : Adviser::Aim::Surplus;
  const Text message =
      sentences({msg::kFoundCooldown(cooldowns), hookSeconds ? msg::kHookHoldsActivity(duration(*hookSeconds)) : Text(),
                 cooldownNote(*review.explainedRun(), stretch->example, review.narrator)});
  return {Found(message, review.adviser.firstThatHelps(aim, cures),
                review.occurrenceOf(*stretch, RunReview::Harm::Any, msg::kCooldownHeldFor(lengthOf(*stretch))))};
}

}  // namespace

constexpr Rule kHeldByCooldown{.id = "held-by-cooldown", .title = msg::kRuleHeldByCooldown, .ofRun = heldByCooldown};

}  // namespace scalecalc::rule
