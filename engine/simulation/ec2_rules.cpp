#include "engine/simulation/platform_rules.h"

namespace scalecalc {
namespace {

// EC2 Auto Scaling: simple policies share one cooldown, and the others go by instance warm-up.
class Ec2Rules final : public PlatformRules {
 public:
  Ec2Rules(const Scenario& scenario, const ScalingTarget& target, Timeline* timeline)
      : scenario_(scenario), model_(modelOf(scenario.model, Platform::Ec2)), target_(target), timeline_(timeline) {}

  // Instances that are warming up count towards the desired count, but not towards the basis.
  Count scaleOutBasis(const Policy& policy, Seconds /*nowSeconds*/) const override {
    return policy.type == PolicyType::Simple ? target_.desired : target_.fleet.in(Stage::Serving);
  }

  // Those still terminating count, so that one step does not remove twice.
  Count stepScaleInBasis(const Policy& policy) const override {
    return target_.desired + (policy.type == PolicyType::Simple ? 0 : target_.fleet.leaving());
  }

  Hold credit(Seconds nowSeconds) const override {
    const Seconds warmSeconds = target_.fleet.warmSeconds();
    return nowSeconds < warmSeconds ? Hold{Why::WarmupCounts, warmSeconds} : Hold{Why::AlreadyEnough};
  }

  std::optional<Hold> holdOn(int policy, bool out, Seconds nowSeconds) const override {
    if (scenario_.policies[policy].type == PolicyType::Simple) {
      if (nowSeconds < busyUntilSeconds_)
        return Hold{Why::ActivityInProgress, std::max(busyUntilSeconds_, cooldownUntilSeconds_)};
      return cooldownAt(nowSeconds, Why::SimpleCooldown);
    }
    if (out) return std::nullopt;
    if (nowSeconds < target_.fleet.warmSeconds()) return Hold{Why::WarmupHoldsScaleIn, target_.fleet.warmSeconds()};
    return model_.scaleInWaitsForCooldown ? cooldownAt(nowSeconds, Why::SimpleCooldown) : std::nullopt;
  }

  std::optional<Hold> refusalOf(const ScenarioEvent& setDesired, Seconds nowSeconds) const override {
    if (setDesired.count < target_.min || setDesired.count > target_.max) return Hold{Why::RefusedOutsideLimits};
    return setDesired.honorCooldown ? cooldownAt(nowSeconds, Why::RefusedInCooldown) : std::nullopt;
  }

  Seconds warmupSecondsFor(int policy) const override {
    if (policy < 0 || scenario_.policies[policy].type == PolicyType::Simple)
      return scenario_.group.warmupSeconds.value_or(0);
    return warmupSecondsOf(scenario_.policies[policy].warmupSeconds, scenario_.group);
  }

  void note(const Activity& activity) override {
    const Seconds now = activity.atSeconds;
    const Seconds doneSeconds = activity.out
                                    ? activity.readySeconds
                                    : now + cooldownStartOfScaleIn(target_.fleet.lifecycle(), model_).afterSeconds;
    busyUntilSeconds_ = std::max(busyUntilSeconds_, doneSeconds);
    if (activity.policy < 0 || scenario_.policies[activity.policy].type != PolicyType::Simple) return;
    cooldownUntilSeconds_ =
        doneSeconds + simpleCooldownSeconds(scenario_.policies[activity.policy].cooldownSeconds, scenario_.group);
    if (timeline_ != nullptr)
      recordWait(activity.out ? timeline_->scaleOutWait : timeline_->scaleInWait, now, doneSeconds,
                 cooldownUntilSeconds_);
  }

 private:
  std::optional<Hold> cooldownAt(Seconds nowSeconds, Why why) const {
    return nowSeconds < cooldownUntilSeconds_ ? std::optional(Hold{why, cooldownUntilSeconds_}) : std::nullopt;
  }

  const Scenario& scenario_;
  Model model_;
  const ScalingTarget& target_;
  Timeline* timeline_;
  Seconds busyUntilSeconds_ = 0;
  Seconds cooldownUntilSeconds_ = 0;
};

}  // namespace

std::unique_ptr<PlatformRules> ec2Rules(const Scenario& scenario, const ScalingTarget& target, Timeline* timeline) {
  return std::make_unique<Ec2Rules>(scenario, target, timeline);
}

}  // namespace scalecalc
