#include "engine/change/remedies.h"

#include <cmath>

#include "engine/diagnose/rules.h"
#include "engine/base/arithmetic.h"
#include "engine/aws/policies/shared_fields.h"
#include "engine/scenario/edits.h"
#include "engine/change/outage_remedies.h"

namespace scalecalc {
namespace {

// Long enough for the count to have followed, and for a spike's tail to have passed.
constexpr Seconds kSettleSeconds = 5 * kMinute;

// The cooldowns or warm-ups that a remedy sets.
Inputs waitInputsOf(Scenario& scenario, RemedyKind kind) {
  const bool in = kind == RemedyKind::ScaleInCooldown;
  const Field& directed = in ? field::kScaleInCooldown : field::kScaleOutCooldown;
  Inputs waits;
  for (Policy& policy : scenario.scaling.policies) {
    if (!(in ? scalesIn(policy) : scalesOut(policy))) continue;
    for (const Input& input : inputsOf(policy, contextOf(scenario))) {
      const Field* described = &input.field();
      if (kind == RemedyKind::Warmup ? described == &field::kWarmup
                                     : described == &directed || described == &field::kCooldown)
        waits.push_back(input);
    }
  }
  return waits;
}

bool canBeFast(const Metric& metric, const Scenario& scenario) {
  const bool watched = std::ranges::contains(scenario.scaling.policies, metric.name, &Policy::metric);
  // Only the predefined metrics come every 20 seconds. One that was typed without a source may stand for them.
  const KnownMetric* known = knownMetricOf(metric.source);
  const bool offered = metric.source.known() ? known != nullptr && known->hasHighResolution &&
                                                   statisticOf(metric.source) == Statistic::Average
                                             : isUtilisation(metric);
  if (scenario.service && scenario.service->barsHighResolution) return false;
  return watched && offered && scenario.platform == Platform::Ecs &&
         modelFor(scenario, metric).periodSeconds == kMinute;
}

// Target tracking keeps scaling out, and a step policy sheds a share that leaves the metric under the target.
void addStepScaleIn(Scenario& scenario, int leading, bool quick) {
  const Metric& metric = metricOf(scenario, scenario.scaling.policies[leading]);
  const Micro target = scenario.scaling.policies[leading].as<TargetTracking>()->target;
  for (Policy& policy : scenario.scaling.policies) {
    if (auto* tracking = policy.as<TargetTracking>()) tracking->disableScaleIn = true;
  }
  const Micro baseline = std::min(metric.baseline, target);
  const Micro room = target - baseline;
  const Micro far = -std::max<Micro>(roundTarget(room / 10 * 3), 1);
  const Adjusting adjusting{
      .alarm = {Comparison::Below, baseline + roundTarget(room / 10 * 7), kMinute, quick ? 3 : 5},
      .adjustmentType = AdjustmentType::Percent,
      .cooldownSeconds = scenario.platform == Platform::Ecs ? std::optional(3 * kMinute) : std::nullopt};
  scenario.scaling.policies.push_back(
      {"scale-in", metric.name,
       StepScaling{adjusting, {{far, 0, quick ? -20 : -10}, {{}, far, quick ? -40 : -25}}, Pick::Highest}});
}

Count withHeadroom(Count needed, Count least, Count most) {
  return std::clamp(ceilDiv(needed * 5, 4), std::min(least, most), most);
}

class Scheduler {
 public:
  Scheduler(const Remedies& remedies, Scenario& scenario, Seconds originSeconds)
      : remedies_(remedies), scenario_(scenario), originSeconds_(originSeconds) {}

  void add(RemedyKind kind, std::int64_t percent) {
    int number = 0;
    for (const Spike& spike : remedies_.dailySpikes) {
      const std::string suffix = remedies_.dailySpikes.size() > 1 ? "-" + std::to_string(++number) : "";
      const Seconds afterSeconds = roundUpTo(spike.toSeconds, kMinute) + kSettleSeconds;
      // Where today's schedules have not moved a limit, the candidate's own is the one to go back to.
      const auto limitOf = [&](const Series& today, Count own) {
        return valueAt(today, afterSeconds) == today.front().value ? own : valueAt(today, afterSeconds);
      };
      const Count least = limitOf(remedies_.minimum, scenario_.scaling.limits.min);
      const Count most = limitOf(remedies_.maximum, scenario_.scaling.limits.max);
      if (kind == RemedyKind::RaiseMinimum) {
        const Seconds leadSeconds = roundUpTo(lifecycleOf(scenario_).untilInService(), kMinute) + 2 * kMinute;
        at("before-spike" + suffix, spike.fromSeconds - leadSeconds).min =
            std::clamp(ceilDiv(spike.peakNeeded * percent, 100), std::min(least, most), most);
        at("after-spike" + suffix, afterSeconds - kSettleSeconds).min = least;
        continue;
      }
      const bool maximum = kind == RemedyKind::LowerMaximum;
      (at("shed" + suffix, afterSeconds).*(maximum ? &Schedule::max : &Schedule::min)) =
          maximum ? withHeadroom(spike.neededAfter, least, most) : least / 2;
      (at("restore" + suffix, afterSeconds + kSettleSeconds).*(maximum ? &Schedule::max : &Schedule::min)) =
          maximum ? most : least;
    }
  }

 private:
  Schedule& at(const std::string& name, Seconds atSeconds) {
    Schedule& schedule = scenario_.scaling.schedules.emplace_back(dailyScheduleAt(atSeconds - originSeconds_, scenario_));
    schedule.name = name;
    return schedule;
  }

  const Remedies& remedies_;
  Scenario& scenario_;
  Seconds originSeconds_;
};

void applyRemedy(const Remedies& remedies, const Remedy& remedy, std::int64_t value, Scenario& scenario,
                 Seconds originSeconds) {
  switch (remedy.kind) {
    case RemedyKind::ScaleInCooldown:
    case RemedyKind::ScaleOutCooldown:
    case RemedyKind::Warmup:
      for (const Input& input : waitInputsOf(scenario, remedy.kind)) input.set(value).value();
      return;
    case RemedyKind::Target: scenario.scaling.policies[remedy.policy].as<TargetTracking>()->target = value; return;
    case RemedyKind::Minimum:
      scenario.scaling.limits.min = value;
      scenario.capacity.initial = std::max(scenario.capacity.initial, value);
      return;
    case RemedyKind::Maximum: scenario.scaling.limits.max = value; return;
    case RemedyKind::StepScaleOut: return addStepScaleOut(scenario, remedy.policy, value);
    case RemedyKind::TrackRequests: return trackRequests(scenario, remedy.policy);
    case RemedyKind::StartTime: scenario.capacity.timing.startSeconds = value; return;
    case RemedyKind::FastMetrics:
      for (Metric& metric : scenario.metrics) {
        if (canBeFast(metric, scenario)) setPeriod(metric, value, scenario.platform);
      }
      return;
    case RemedyKind::StepScaleIn: return addStepScaleIn(scenario, remedies.leadingPolicy, value != 0);
    case RemedyKind::CustomScaler:
      for (const Spike& spike :
           std::span(remedies.spikes).first(std::min(remedies.spikes.size(), kMostEvents - scenario.events.size()))) {
        if (spike.toSeconds < originSeconds) continue;
        scenario.events.push_back(
            {std::min(spike.toSeconds + kSettleSeconds - originSeconds, kLongestRunSeconds),
             SetDesired{withHeadroom(spike.neededAfter, scenario.scaling.limits.min, scenario.scaling.limits.max)}});
      }
      return;
    default: Scheduler(remedies, scenario, originSeconds).add(remedy.kind, value);
  }
}

class RemedyFinder {
 public:
  RemedyFinder(const Outcome& today, Remedies& remedies)
      : today_(today), scenario_(today.scenario), remedies_(remedies) {}

  void findAll() {
    addWait(RemedyKind::ScaleInCooldown, {180, 120, 60, 0});
    addWait(RemedyKind::ScaleOutCooldown, {60, 120, 180, 300});
    addWait(RemedyKind::Warmup, {60, 120, 180, 300});
    addTargets();
    const Limits& limits = scenario_.scaling.limits;
    const bool mayMoveLimits = limitsHold(scenario_);
    Count least = kMostTasks;
    for (const Demand& demand : today_.workload.demand)
      least = demand.needed == kMissing ? least : std::min(least, demand.needed);
    // With nothing to scale out, the minimum is all that stands against more load.
    const Count floor =
        std::ranges::any_of(scenario_.scaling.policies, scalesOut) ? std::min<Count>(limits.min, 1) : limits.min;
    add(RemedyKind::Minimum,
        {std::max(limits.min / 2, floor), std::max(least, floor), limits.min * 3 / 2, 2 * limits.min},
        [&](Count count) { return mayMoveLimits && count != limits.min && count <= limits.max; });
    add(RemedyKind::FastMetrics, {kHighResolutionSeconds}, [&](Seconds) {
      return std::ranges::any_of(scenario_.metrics, [&](const Metric& metric) { return canBeFast(metric, scenario_); });
    });
    const bool onlyTrackedIn = std::ranges::none_of(
        scenario_.scaling.policies, [](const Policy& policy) { return !policy.tracks() && scalesIn(policy); });
    add(RemedyKind::StepScaleIn, {0, 1}, [&](Count) {
      return remedies_.leadingPolicy >= 0 && onlyTrackedIn && scenario_.scaling.policies.size() < kMostPolicies;
    });
    const auto recurring = [&](Count) {
      return !remedies_.dailySpikes.empty() && mayMoveLimits &&
             scenario_.scaling.schedules.size() + 4 * remedies_.dailySpikes.size() <= kMostSchedules;
    };
    add(RemedyKind::RaiseMinimum, {60, 100}, recurring);
    add(RemedyKind::LowerMaximum, {1}, recurring);
    add(RemedyKind::CustomScaler, {1}, [&](Count) { return !remedies_.spikes.empty(); });
    add(RemedyKind::LowerMinimum, {1}, recurring);
  }

 private:
  template <class Worth>
  void add(RemedyKind kind, std::initializer_list<std::int64_t> values, Worth worth, int policy = -1) {
    Remedy remedy{kind, {}, policy};
    for (const std::int64_t value : values) {
      if (worth(value) && !std::ranges::contains(remedy.values, value)) remedy.values.push_back(value);
    }
    if (!remedy.values.empty()) remedies_.list.push_back(remedy);
  }

  void addWait(RemedyKind kind, std::initializer_list<std::int64_t> values) {
    const Inputs now = waitInputsOf(scenario_, kind);
    // A longer scale-out cooldown can save too, by letting old datapoints pass.
    add(kind, values, [&](Seconds seconds) {
      return std::ranges::any_of(now, [&](const Input& each) {
        return kind == RemedyKind::ScaleInCooldown ? seconds < each.effective() : seconds != each.effective();
      });
    });
  }

  void addTargets() {
    constexpr int kMostTargetsTried = 3;
    Count mostNeeded = -1;
    for (int i = 0, tried = 0; i < std::ssize(scenario_.scaling.policies); ++i) {
      const Policy& policy = scenario_.scaling.policies[i];
      const Metric& metric = metricOf(scenario_, policy);
      const auto perTask = healthyLoadPerTask(scenario_, metric);
      // A metric that says nothing about the need would let any target pass for harmless.
      if (!policy.tracks() || (!perTask && (metric.hasOwnLoad() || !scenario_.traffic))) continue;
      const Micro today = policy.as<TargetTracking>()->target;
      const Count needed = perTask ? peakOf(today_.workload.loads[metricIndex(scenario_, metric.name)]) / *perTask : -1;
      if (needed > mostNeeded) std::tie(mostNeeded, remedies_.leadingPolicy) = std::pair(needed, i);
      const auto times = [&](int tenths) { return roundTarget(today / 10 * tenths); };
      const auto sensible = [&](Micro target) {
        // The model knows nothing of throttling or running out of memory, so it is not trusted above this.
        if (isUtilisation(metric) && target > std::max(today, rule::kThinCpuTarget)) return false;
        return target != today && target > metric.baseline && target < metric.ceiling.value_or(kNever);
      };
      if (++tried <= kMostTargetsTried)
        add(RemedyKind::Target, {times(8), times(9), times(11), times(12), times(14)}, sensible, i);
    }
  }

  const Outcome& today_;
  Scenario scenario_;
  Remedies& remedies_;
};

}  // namespace

Micro roundTarget(Micro target) {
  Micro grain = 1;
  while (grain * 100 <= target) grain *= 10;
  return std::clamp<Micro>(roundTo(target, grain), 1, kMostAmount);
}

bool limitsHold(const Scenario& scenario) {
  return !scenario.scaling.limits.assumed && windowLimitsCaution(scenario).empty();
}

void applyAlone(const Remedy& remedy, std::int64_t value, Scenario& scenario) {
  applyRemedy({}, remedy, value, scenario, 0);
}

std::string_view nameOf(RemedyKind kind) {
  constexpr std::string_view kNames[] = {"scaleInCooldown", "scaleOutCooldown", "warmup",       "target",
                                         "maximum",         "minimum",          "stepScaleOut", "trackRequests",
                                         "fastMetrics",     "stepScaleIn",      "raiseMinimum", "lowerMaximum",
                                         "customScaler",    "lowerMinimum",     "startTime"};
  return kNames[static_cast<int>(kind)];
}

void Remedies::apply(const Choices& choices, Scenario& scenario, Seconds originSeconds) const {
  for (std::size_t i = 0; i < list.size(); ++i) {
    if (choices[i] != 0) applyRemedy(*this, list[i], list[i].values[choices[i] - 1], scenario, originSeconds);
  }
}

Remedies remediesFor(const Outcome& today, bool recurs) {
  Remedies remedies{.minimum = today.run.minimum, .maximum = today.run.maximum};
  if (!today.workload.hasYardstick || metricWithoutData(today.scenario) != nullptr) return remedies;
  remedies.spikes = spikesOf(today);
  if (typedInstant(today.scenario.start))
    remedies.dailySpikes = dailySpikesOf(remedies.spikes, today.scenario.durationSeconds, recurs);
  RemedyFinder(today, remedies).findAll();
  return remedies;
}

Scenario scenarioWith(const Choices& choices, const Remedies& remedies, const Scenario& today, Seconds originSeconds) {
  Scenario scenario = withYardstickOf(today, today);
  remedies.apply(choices, scenario, originSeconds);
  return scenario;
}

std::int64_t perMonth(std::int64_t taskSeconds, Seconds inSeconds) {
  return std::llround(static_cast<double>(taskSeconds) * kMonthSeconds / static_cast<double>(inSeconds));
}

Count changesIn(const Choices& choices) { return std::ssize(choices) - std::ranges::count(choices, 0); }

}  // namespace scalecalc
