#include "engine/simulation/simulator.h"

#include <cassert>

#include "engine/simulation/scaler.h"
#include "engine/simulation/summary.h"
#include "engine/simulation/traffic_totals.h"

namespace scalecalc {
namespace {

// Replaces what a series of waits holds from `nowSeconds` on.
void recordWait(Series& waits, Seconds nowSeconds, Seconds cooldownFromSeconds, Seconds untilSeconds) {
  if (waits.empty()) waits.push_back({0, static_cast<int>(Wait::None)});
  while (waits.back().atSeconds > nowSeconds) waits.pop_back();
  hold(waits, nowSeconds, static_cast<int>(Wait::Activity));
  hold(waits, cooldownFromSeconds, static_cast<int>(Wait::Cooldown));
  hold(waits, untilSeconds, static_cast<int>(Wait::None));
}

// Steps from one moment to the next. At each the fleet moves first, then the agenda, then the alarms.
class Simulator {
 public:
  Simulator(const Scenario& scenario, const Workload& workload, Run& run, bool explains)
      : scenario_(scenario),
        onEc2_(scenario.platform == Platform::Ec2),
        explains_(explains),
        run_(run),
        timeline_(run.timeline ? &*run.timeline : nullptr),
        model_(modelOf(scenario.model, scenario.platform)),
        situation_{0, {scenario.capacity.initial, scenario.capacity.min, scenario.capacity.max}, timers_, model_},
        fleet_(scenario, run.serving, timeline_ != nullptr && onEc2_ ? &timeline_->stages : nullptr),
        scaleInDoneSeconds_(cooldownStartOfScaleIn(fleet_.lifecycle(), model_).afterSeconds),
        queue_(scenario.traffic && scenario.traffic->isQueue()
                   ? std::make_unique<QueueFlow>(*scenario.traffic, workload.arrivals, run.serving)
                   : nullptr),
        cloudWatch_({scenario, workload, run.serving, queue_.get()}, timeline_),
        scaler_(cloudWatch_, explains) {
    run.desired = {{0, counts_.desired}};
    run.minimum = {{0, counts_.min}};
    run.maximum = {{0, counts_.max}};
  }

  // It goes on from where it last stopped.
  void playUntil(Seconds endSeconds, const Agenda& agenda) {
    while (true) {
      const Seconds appointedSeconds = appointment_ < agenda.size() ? agenda[appointment_].atSeconds : kNever;
      now_ = std::min(std::min(fleet_.nextChangeSeconds(), appointedSeconds), endSeconds);
      if (const Seconds judgedSeconds = nextJudgementBefore(now_); judgedSeconds != kNever) {
        now_ = judgedSeconds;
        judge();
        continue;
      }
      if (now_ >= endSeconds) return;
      if (now_ == fleet_.nextChangeSeconds()) {
        fleet_.advanceTo(now_);
        reconcile();
      }
      while (appointment_ < agenda.size() && agenda[appointment_].atSeconds == now_) keep(agenda[appointment_++]);
    }
  }

  // Returns the task-seconds billed.
  std::int64_t finish() {
    cloudWatch_.finish(now_);
    return fleet_.billedSeconds(now_);
  }

  QueueFlow* queue() { return queue_.get(); }

 private:
  // Runs the alarms up to the next moment that needs a decision: an invocation, or any evaluation if waits are
  // explained.
  Seconds nextJudgementBefore(Seconds endSeconds) {
    if (!explains_) {
      // The joint scale-in can do nothing at the minimum, or within its cooldown.
      cloudWatch_.overlookLowAlarmsUntil(counts_.desired <= counts_.min ? kNever
                                                                        : timers_.scaleInCooldownUntil.front());
      return cloudWatch_.evaluateBefore(endSeconds);
    }
    const Seconds dueSeconds = cloudWatch_.dueSeconds();
    if (dueSeconds >= endSeconds) return kNever;
    cloudWatch_.evaluateBefore(dueSeconds + 1);
    return dueSeconds;
  }

  void judge() {
    counts_.serving = fleet_.serving();
    counts_.warm = fleet_.in(Stage::Serving);
    counts_.leaving = fleet_.leaving();
    counts_.warmingUntil = fleet_.warmSeconds();
    const Decision& decision = scaler_.decideAmongPolicies(situation_);
    if (decision.to != decision.from) {
      carryOut(decision);
    } else if (explains_) {
      timeline_->decisions.push_back(decision);
    }
  }

  bool suspended(Process process) const { return now_ < timers_.suspendedUntil(process); }

  // Launches or terminates until the fleet matches the desired count, as far as suspensions allow.
  void reconcile(const Invocation* by = nullptr) {
    if (fleet_.in(Stage::Unhealthy) > 0 && !suspended(Process::Replacement) && !suspended(Process::ScaleIn))
      fleet_.terminateUnhealthy(now_);
    const Count lacking = counts_.desired - fleet_.members();
    // On ECS a suspension stops only the scaler; the service still follows its desired count.
    if (lacking == 0 || (onEc2_ && suspended(lacking > 0 ? Process::ScaleOut : Process::ScaleIn))) return;
    Activity activity{lacking > 0, fleet_.serving(), now_, now_ + scaleInDoneSeconds_};
    if (activity.out) {
      activity.doneSeconds = fleet_.launch(
          lacking, by != nullptr ? by->waits.warmupSeconds : scenario_.group.warmupSeconds.value_or(0), now_);
    } else {
      fleet_.terminate(-lacking, now_);
    }
    assert(fleet_.members() == counts_.desired);
    timers_.start(activity, by);
    if (timeline_ != nullptr && by != nullptr) recordWaits(activity, by->waits.pacing);
  }

  void recordWaits(const Activity& activity, Pacing pacing) {
    Series& waits = activity.out ? timeline_->scaleOutWait : timeline_->scaleInWait;
    if (pacing == Pacing::SimpleCooldown) recordWait(waits, now_, activity.doneSeconds, timers_.simpleCooldownUntil);
    if (pacing != Pacing::Cooldowns) return;
    recordWait(waits, now_, activity.doneSeconds,
               activity.out ? timers_.scaleOutCooldownUntil : timers_.latestScaleInCooldownUntil);
    if (activity.out) recordWait(timeline_->scaleInWait, now_, now_, now_);
  }

  void carryOut(const Decision& decision) {
    assert(decision.from == counts_.desired && decision.to >= 0 && decision.to <= kMostTasks);
    if (timeline_ != nullptr) timeline_->decisions.push_back(decision);
    const bool byPolicy = isByPolicy(decision.reason.why);
    if (decision.to == decision.from) return run_.notices.push_back(decision);
    run_.activities.push_back(decision);
    counts_.desired = decision.to;
    hold(run_.desired, now_, decision.to);
    reconcile(byPolicy ? &scaler_.actor() : nullptr);
  }

  void carryOut(const Reason& reason, Count to) { carryOut({now_, counts_.desired, to, reason}); }

  void runSchedule(int index) {
    const Schedule& schedule = scenario_.schedules[index];
    const Count min = schedule.min.value_or(counts_.min);
    const Count max = schedule.max.value_or(counts_.max);
    const auto reason = [&](Why why) { return Reason{.why = why, .source = index, .basis = min, .limit = max}; };
    if (suspended(Process::Schedules)) return carryOut(reason(Why::ScheduleSuspended), counts_.desired);
    if (min > max || schedule.desired.value_or(min) < min || schedule.desired > max)
      return carryOut(reason(Why::ScheduleRefused), counts_.desired);
    const Count to = std::clamp(schedule.desired.value_or(counts_.desired), min, max);
    if (to == counts_.desired && min == counts_.min && max == counts_.max) return;
    counts_.min = min;
    counts_.max = max;
    hold(run_.minimum, now_, min);
    hold(run_.maximum, now_, max);
    carryOut(reason(Why::Scheduled), to);
  }

  // Only EC2 refuses a count.
  std::optional<Hold> refusalOf(const SetDesired& event) const {
    if (!onEc2_) return std::nullopt;
    if (event.count < counts_.min || event.count > counts_.max) return Hold{Why::RefusedOutsideLimits};
    return event.honorCooldown ? situation_.until(timers_.simpleCooldownUntil, Why::RefusedInCooldown) : std::nullopt;
  }

  void begin(const SetDesired& event, int index) {
    const auto refusal = refusalOf(event);
    const auto [why, untilSeconds] = refusal.value_or(Hold{Why::SetFromOutside});
    carryOut({why, index, kMissing, counts_.min, event.count, counts_.max, untilSeconds},
             refusal ? counts_.desired : event.count);
  }

  void begin(const Deployment& event, int /*index*/) {
    timers_.deployingUntil = std::max(timers_.deployingUntil, now_ + event.durationSeconds);
  }

  void begin(const Suspension& event, int /*index*/) {
    Seconds& untilSeconds = timers_.suspendedUntil(event.process);
    untilSeconds = event.durationSeconds ? std::max(untilSeconds, now_ + *event.durationSeconds) : kNever;
  }

  void begin(const Unhealthy& event, int index) {
    const Seconds heldSeconds =
        std::max({timers_.suspendedUntil(Process::Replacement), timers_.suspendedUntil(Process::ScaleIn),
                  timers_.suspendedUntil(Process::ScaleOut)});
    carryOut({.why = Why::Unhealthy,
              .source = index,
              .wanted = std::min(event.count, fleet_.serving()),
              .untilSeconds = heldSeconds},
             counts_.desired);
    fleet_.fail(event.count, now_);
    reconcile();
  }

  void keep(const Appointment& appointment) {
    switch (appointment.kind) {
      case Appointment::Kind::ScheduleRuns: return runSchedule(appointment.index);
      case Appointment::Kind::EventBegins:
        return visitKind(scenario_.events[appointment.index].kind,
                         [&](const auto& event) { begin(event, appointment.index); });
      case Appointment::Kind::EventEnds: return reconcile();
    }
  }

  const Scenario& scenario_;
  bool onEc2_;
  bool explains_;
  Run& run_;
  Timeline* timeline_;
  Model model_;
  Timers timers_;
  Situation situation_;
  Seconds& now_ = situation_.nowSeconds;
  Counts& counts_ = situation_.counts;
  Fleet fleet_;
  Seconds scaleInDoneSeconds_;  // From a scale-in to the start of its cooldown.
  std::unique_ptr<QueueFlow> queue_;
  CloudWatch cloudWatch_;
  Scaler scaler_;
  std::size_t appointment_ = 0;  // The next.
};

}  // namespace

Run simulate(const Scenario& scenario, const Workload& workload, const Agenda& agenda, const RunOptions& options) {
  assert(workload.loads.size() == scenario.metrics.size() && scenario.policies.size() <= kMostPolicies);
  assert(std::ranges::is_sorted(agenda, {}, &Appointment::atSeconds));
  Run run;
  const bool explains = options.detail == Detail::Timeline;
  if (options.detail != Detail::Activities) run.timeline.emplace();
  if (explains) run.timeline->decisions.reserve(scenario.durationSeconds / kMinute + 1 + agenda.size());
  run.activities.reserve(std::min<Seconds>(scenario.durationSeconds / (6 * kMinute), 8'192));
  Simulator simulator(scenario, workload, run, explains);
  const Series& minimum = options.minimum != nullptr ? *options.minimum : run.minimum;
  const Seconds endSeconds = scenario.durationSeconds;
  CapacityTotals capacity(run, workload.demand, minimum);
  if (simulator.queue() != nullptr) {
    // What a queue asks is known only at the end.
    simulator.playUntil(endSeconds, agenda);
    addQueueTotals(run, *simulator.queue(), workload, endSeconds);
    CapacityTotals(run, run.demandOf(workload), minimum).addUntil(endSeconds);
  } else {
    auto requests = scenario.traffic.transform([&](const Traffic&) { return RequestTotals(run, scenario, workload); });
    for (Seconds at = 0; at < endSeconds && !options.mostHarm.value_or(MostHarm()).isPassedBy(run.summary);) {
      at = options.mostHarm ? std::min(at + 3 * kHour, endSeconds) : endSeconds;
      simulator.playUntil(at, agenda);
      capacity.addUntil(at);
      if (requests) requests->addUntil(at);
    }
  }
  run.summary.taskSeconds = simulator.finish();
  addCounts(run);
  assert(run.summary.surplusTaskSeconds <= run.summary.taskSeconds);
  return run;
}

}  // namespace scalecalc
