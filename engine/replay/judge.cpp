#include "engine/replay/judge.h"

#include "engine/rules/target_tracking.h"

namespace scalecalc {
namespace {

class Judge {
 public:
  Judge(const Subject& subject, std::optional<Seconds> lagSeconds) : subject_(subject), lagSeconds_(lagSeconds) {}

  void judge(Change& change) {
    using Kind = RecordedActivity::Kind;
    if (change.activity == nullptr) return;
    switch (change.activity->kind) {
      case Kind::ByLimits: change.judgement = Judgement::Scheduled; return;
      case Kind::ByHand: change.judgement = Judgement::External; return;
      case Kind::NotScaled: change.judgement = Judgement::NotScaled; return;
      default: break;
    }
    // An inferred count that the alarm's direction contradicts was changed by someone else meanwhile.
    if (change.inferred && change.tracked() && (change.isOut() ? change.to <= change.from : change.to >= change.from))
      change.from.reset();
    if (!change.from)
      change.lack = Lack::CountBefore;
    else if (change.tracked() && !change.isOut())
      scaleIn(change);
    else if (change.policy == nullptr)
      change.lack = Lack::Policy;
    else if (change.policy->tracks())
      scaleOut(change);
    else
      adjust(change);
    if (change.isOut() && change.from) noteScaleOut(change);
    if (change.expected && change.judgement == Judgement::Unknown)
      change.judgement = change.expected == change.to ? Judgement::Matches : Judgement::Differs;
  }

 private:
  std::span<const Point> seen(const Policy& policy, Seconds atSeconds, Seconds windowSeconds) const {
    const RecordedSeries* series = subject_.series(policy.metric);
    if (series == nullptr) return {};
    return datapointsSeen(*series, atSeconds, lagSeconds_.value_or(subject_.modelFor(&policy).alarmLagSeconds),
                          windowSeconds);
  }

  std::optional<Micro> highest(const Policy& policy, Seconds atSeconds, bool out) const {
    const Model model = subject_.modelFor(&policy);
    const auto points =
        seen(policy, atSeconds, model.periodSeconds * (out ? model.highAlarmDatapoints : model.lowAlarmDatapoints));
    return points.empty() ? std::nullopt : std::optional(std::ranges::max(points, {}, &Point::value).value);
  }

  // Within a cooldown or warm-up, a scale-out counts from before the last one.
  Count basisOf(const Change& change) const {
    return change.atSeconds < creditUntilSeconds_ ? std::min(creditBasis_, *change.from) : *change.from;
  }

  void noteScaleOut(const Change& change) {
    const Policy* policy = change.policy;
    if (policy == nullptr || policy->type == PolicyType::Simple) return;
    creditBasis_ = basisOf(change);
    const Seconds cooldownSeconds =
        policy->tracks() ? policy->scaleOutCooldownSeconds : policy->cooldownSeconds.value_or(kDefaultCooldownSeconds);
    const Seconds readySeconds =
        change.activity->endSeconds.value_or(change.atSeconds + timingOf({}, subject_.service.platform).startSeconds);
    // An EC2 activity lasts until the warm-up is over. Logged times are a few seconds loose.
    creditUntilSeconds_ = readySeconds + (subject_.service.platform == Platform::Ecs ? cooldownSeconds : 0) - 5;
  }

  // Today's limits may not be those of the time, so one that the count itself went past is not applied.
  static Count limited(const Change& change, Count wanted) {
    const Count most = change.max >= change.to ? *change.max : kMostTasks;
    return std::min(std::max(wanted, change.min <= change.to ? change.min.value_or(0) : 0), most);
  }

  void scaleOut(Change& change) {
    change.metric = highest(*change.policy, change.atSeconds, true);
    if (!change.metric) {
      change.lack = Lack::Datapoints;
      return;
    }
    change.deciding = change.policy;
    change.basis = basisOf(change);
    change.wanted = countForTarget(change.basis, *change.metric, change.policy->target);
    change.expected = std::max(limited(change, change.wanted), *change.from);
  }

  // The cap needs no metric, so a scale-in is judged even without one.
  void scaleIn(Change& change) {
    change.basis = *change.from;
    for (const Policy& policy : subject_.policies) {
      const auto metric =
          policy.tracks() && !policy.disableScaleIn ? highest(policy, change.atSeconds, false) : std::nullopt;
      if (!metric || (change.metric && countForTarget(change.basis, *metric, policy.target) <= change.wanted)) continue;
      change.metric = metric;
      change.deciding = &policy;
      change.wanted = countForTarget(change.basis, *metric, policy.target);
    }
    const Micro capPercent = subject_.modelFor(change.policy).scaleInCapPercent;
    change.expected = limited(change, limitScaleIn(change.basis, change.wanted, 0, capPercent).to);
    if (change.trackedIn() && *change.from - *change.to < scaleInCap(change.basis, capPercent))
      change.judgement = Judgement::HeldBack;
  }

  void adjust(Change& change) {
    const Policy& policy = *change.policy;
    const auto points = seen(policy, change.atSeconds, policy.alarm.periodSeconds * policy.alarm.evaluationPeriods);
    Wide sum = 0;
    for (const Point& point : points) sum += point.value;
    if (!points.empty()) {
      const auto [least, most] = std::ranges::minmax(points, {}, &Point::value);
      change.metric = policy.aggregation == Aggregation::Average
                          ? narrowDiv(sum, std::ssize(points))
                          : (policy.aggregation == Aggregation::Minimum ? least : most).value;
    }
    const StepAdjustment* step = policy.steps.size() == 1 ? policy.steps.data() : nullptr;
    if (policy.steps.size() > 1 && !change.metric) {
      change.lack = policy.metric.empty() ? Lack::Alarm : Lack::Datapoints;
      return;
    }
    if (policy.steps.size() > 1)
      step = stepFor(policy.steps, *change.metric - policy.alarm.threshold, policy.alarm.isHigh());
    change.deciding = &policy;
    change.basis = change.isOut() && policy.type == PolicyType::Step ? basisOf(change) : *change.from;
    const bool adjusts = step != nullptr || policy.type == PolicyType::Simple;
    change.wanted = adjusts ? adjustedCount(change.basis, policy.adjustmentType,
                                            step != nullptr ? step->adjustment : policy.adjustment,
                                            policy.minAdjustmentMagnitude.value_or(1))
                            : *change.from;
    change.expected = limited(change, change.wanted);
  }

  const Subject& subject_;
  std::optional<Seconds> lagSeconds_;
  Seconds creditUntilSeconds_ = 0;
  Count creditBasis_ = 0;
};

}  // namespace

void judge(std::vector<Change>& history, const Subject& subject, std::optional<Seconds> lagSeconds) {
  Judge bench(subject, lagSeconds);
  for (Change& change : history) bench.judge(change);
}

}  // namespace scalecalc
