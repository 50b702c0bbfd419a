#include "engine/rules/cooldown.h"
#include "engine/simulation/platform_rules.h"

namespace scalecalc {
namespace {

// Application Auto Scaling: a scale-out cooldown credits, and a scale-in cooldown blocks.
class EcsRules final : public PlatformRules {
 public:
  EcsRules(const Scenario& scenario, const ScalingTarget& target, Timeline* timeline)
      : policies_(scenario.policies),
        target_(target),
        timeline_(timeline),
        scaleInUntilSeconds_(policies_.size() + 1) {}

  Count scaleOutBasis(const Policy& /*policy*/, Seconds nowSeconds) const override {
    return nowSeconds < scaleOutUntilSeconds_ ? std::min(basisBeforeScaleOut_, target_.desired)
                                              : target_.fleet.serving();
  }

  Count stepScaleInBasis(const Policy& /*policy*/) const override { return target_.desired; }

  Hold credit(Seconds nowSeconds) const override {
    return nowSeconds < scaleOutUntilSeconds_ ? Hold{Why::ScaleOutCooldown, scaleOutUntilSeconds_}
                                              : Hold{Why::AlreadyEnough};
  }

  std::optional<Hold> holdOn(int policy, bool out, Seconds nowSeconds) const override {
    if (out) return std::nullopt;
    if (nowSeconds < target_.deployingUntilSeconds) return Hold{Why::Deployment, target_.deployingUntilSeconds};
    const Seconds untilSeconds = scaleInUntilSeconds_[cooldownSlotOf(policy)];
    return nowSeconds < untilSeconds ? std::optional(Hold{Why::ScaleInCooldown, untilSeconds}) : std::nullopt;
  }

  std::optional<Hold> refusalOf(const ScenarioEvent& /*setDesired*/, Seconds /*nowSeconds*/) const override {
    return std::nullopt;
  }
  Seconds warmupSecondsFor(int /*policy*/) const override { return 0; }

  void note(const Activity& activity) override {
    if (activity.policy < 0) return;
    const Policy& policy = policies_[activity.policy];
    const Seconds tracked = activity.out ? policy.scaleOutCooldownSeconds : policy.scaleInCooldownSeconds;
    const Seconds cooldownSeconds =
        policy.tracks() ? tracked : policy.cooldownSeconds.value_or(kDefaultCooldownSeconds);
    const Seconds now = activity.atSeconds;
    if (activity.out) {
      if (now >= scaleOutUntilSeconds_) basisBeforeScaleOut_ = activity.servingBefore;
      scaleOutUntilSeconds_ = now + scaleOutHoldSeconds(activity.readySeconds - now, cooldownSeconds);
      std::ranges::fill(scaleInUntilSeconds_, 0);
      if (timeline_ == nullptr) return;
      recordWait(timeline_->scaleOutWait, now, activity.readySeconds, scaleOutUntilSeconds_);
      recordWait(timeline_->scaleInWait, now, now, now);
      return;
    }
    const Seconds stopSeconds = target_.fleet.lifecycle().stopSeconds;
    scaleInUntilSeconds_[cooldownSlotOf(activity.policy)] = now + scaleInHoldSeconds(stopSeconds, cooldownSeconds);
    if (timeline_ != nullptr)
      recordWait(timeline_->scaleInWait, now, now + stopSeconds, std::ranges::max(scaleInUntilSeconds_));
  }

 private:
  // Target tracking policies scale in together and so share a cooldown. Each step policy has its own.
  std::size_t cooldownSlotOf(int policy) const { return policies_[policy].tracks() ? policies_.size() : policy; }

  const std::vector<Policy>& policies_;
  const ScalingTarget& target_;
  Timeline* timeline_;
  Seconds scaleOutUntilSeconds_ = 0;
  Count basisBeforeScaleOut_ = 0;
  std::vector<Seconds> scaleInUntilSeconds_;
};

}  // namespace

std::unique_ptr<PlatformRules> ecsRules(const Scenario& scenario, const ScalingTarget& target, Timeline* timeline) {
  return std::make_unique<EcsRules>(scenario, target, timeline);
}

}  // namespace scalecalc
