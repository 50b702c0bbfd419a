#include "engine/simulation/simulator.h"

#include "engine/simulation/scaler.h"
#include "engine/simulation/summary.h"

namespace scalecalc {
namespace {

// Steps from one moment to the next. At each the fleet moves first, then the agenda, then the alarms.
class Simulator {
 public:
  Simulator(const Scenario& scenario, const Workload& workload, Run& run, bool explains)
      : scenario_(scenario),
        explains_(explains),
        run_(run),
        timeline_(run.timeline ? &*run.timeline : nullptr),
        target_{scenario.capacity.initial, scenario.capacity.min, scenario.capacity.max,
                Fleet(scenario, run.serving,
                      timeline_ != nullptr && scenario.platform == Platform::Ec2 ? &timeline_->stages : nullptr)},
        rules_((scenario.platform == Platform::Ecs ? ecsRules : ec2Rules)(scenario, target_, timeline_)),
        monitor_(scenario, workload, run.serving, timeline_),
        scaler_(scenario, monitor_, target_, *rules_, explains) {
    run.desired = {{0, target_.desired}};
    run.minimum = {{0, target_.min}};
    run.maximum = {{0, target_.max}};
  }

  // Returns the task-seconds billed.
  std::int64_t play(const Agenda& agenda) {
    auto next = agenda.begin();
    while (true) {
      const Seconds appointedSeconds = next != agenda.end() ? next->atSeconds : kNever;
      now_ = std::min(std::min(target_.fleet.nextChangeSeconds(), appointedSeconds), scenario_.durationSeconds);
      if (const Seconds judgedSeconds = nextJudgementBefore(now_); judgedSeconds != kNever) {
        now_ = judgedSeconds;
        judge();
        continue;
      }
      if (now_ >= scenario_.durationSeconds) break;
      if (now_ == target_.fleet.nextChangeSeconds()) {
        target_.fleet.advanceTo(now_);
        reconcile();
      }
      for (; next != agenda.end() && next->atSeconds == now_; ++next) keep(*next);
    }
    monitor_.finish(scenario_.durationSeconds);
    return target_.fleet.billedSeconds(scenario_.durationSeconds);
  }

 private:
  // Runs the alarms up to the next moment that needs a decision: an invocation, or any evaluation if waits are
  // explained.
  Seconds nextJudgementBefore(Seconds endSeconds) {
    if (!explains_) return monitor_.evaluateBefore(endSeconds);
    const Seconds dueSeconds = monitor_.dueSeconds();
    if (dueSeconds >= endSeconds) return kNever;
    monitor_.evaluateBefore(dueSeconds + 1);
    return dueSeconds;
  }

  void judge() {
    const Decision& decision = scaler_.decide(now_);
    if (decision.to != decision.from) {
      carryOut(decision);
    } else if (explains_) {
      timeline_->decisions.push_back(decision);
    }
  }

  bool suspended(Process process) const { return now_ < target_.suspendedUntil(process); }

  // Launches or terminates until the fleet matches the desired count, as far as suspensions allow.
  void reconcile(int policy = -1) {
    Fleet& fleet = target_.fleet;
    if (fleet.in(Stage::Unhealthy) > 0 && !suspended(Process::Replacement) && !suspended(Process::ScaleIn))
      fleet.terminateUnhealthy(now_);
    const Count lacking = target_.desired - fleet.members();
    // On ECS a suspension stops only the scaler; the service still follows its desired count.
    const bool stopped =
        scenario_.platform == Platform::Ec2 && suspended(lacking > 0 ? Process::ScaleOut : Process::ScaleIn);
    if (lacking == 0 || stopped) return;
    Activity activity{policy, lacking > 0, fleet.serving(), now_, now_};
    if (activity.out) {
      activity.readySeconds = fleet.launch(lacking, rules_->warmupSecondsFor(policy), now_);
    } else {
      fleet.terminate(-lacking, now_);
    }
    rules_->note(activity);
  }

  void carryOut(const Decision& decision) {
    if (timeline_ != nullptr) timeline_->decisions.push_back(decision);
    const bool byPolicy = isByPolicy(decision.verdict.why);
    if (decision.to == decision.from) return run_.notices.push_back(decision);
    run_.activities.push_back(decision);
    target_.desired = decision.to;
    hold(run_.desired, now_, decision.to);
    reconcile(byPolicy ? decision.verdict.source : -1);
  }

  void carryOut(const Verdict& verdict, Count to) { carryOut({now_, target_.desired, to, verdict}); }

  void runSchedule(int index) {
    const Schedule& schedule = scenario_.schedules[index];
    const Count min = schedule.min.value_or(target_.min);
    const Count max = schedule.max.value_or(target_.max);
    const auto verdict = [&](Why why) { return Verdict{.why = why, .source = index, .basis = min, .limit = max}; };
    if (suspended(Process::Schedules)) return carryOut(verdict(Why::ScheduleSuspended), target_.desired);
    if (min > max || schedule.desired.value_or(min) < min || schedule.desired > max)
      return carryOut(verdict(Why::ScheduleRefused), target_.desired);
    const Count to = std::clamp(schedule.desired.value_or(target_.desired), min, max);
    if (to == target_.desired && min == target_.min && max == target_.max) return;
    target_.min = min;
    target_.max = max;
    hold(run_.minimum, now_, min);
    hold(run_.maximum, now_, max);
    carryOut(verdict(Why::Scheduled), to);
  }

  void beginEvent(int index) {
    const ScenarioEvent& event = scenario_.events[index];
    const Seconds untilSeconds = event.durationSeconds ? now_ + *event.durationSeconds : kNever;
    switch (event.type) {
      case EventType::SetDesired: {
        const Hold refusal = rules_->refusalOf(event, now_).value_or(Hold{Why::SetFromOutside});
        const Verdict verdict{refusal.why,         index, kMissing, target_.min, event.count, target_.max,
                              refusal.untilSeconds};
        return carryOut(verdict, refusal.why == Why::SetFromOutside ? event.count : target_.desired);
      }
      case EventType::Deployment:
        target_.deployingUntilSeconds = std::max(target_.deployingUntilSeconds, untilSeconds);
        return;
      case EventType::Suspend:
        target_.suspendedUntil(event.process) = std::max(target_.suspendedUntil(event.process), untilSeconds);
        return;
      case EventType::Unhealthy: {
        const Seconds heldSeconds =
            std::max({target_.suspendedUntil(Process::Replacement), target_.suspendedUntil(Process::ScaleIn),
                      target_.suspendedUntil(Process::ScaleOut)});
        carryOut({.why = Why::Unhealthy,
                  .source = index,
                  .wanted = std::min(event.count, target_.fleet.serving()),
                  .untilSeconds = heldSeconds},
                 target_.desired);
        target_.fleet.fail(event.count, now_);
        return reconcile();
      }
    }
  }

  void keep(const Appointment& appointment) {
    switch (appointment.kind) {
      case Appointment::Kind::ScheduleRuns: return runSchedule(appointment.index);
      case Appointment::Kind::EventBegins: return beginEvent(appointment.index);
      case Appointment::Kind::EventEnds: return reconcile();
    }
  }

  const Scenario& scenario_;
  bool explains_;
  Run& run_;
  Timeline* timeline_;
  ScalingTarget target_;
  std::unique_ptr<PlatformRules> rules_;
  Monitor monitor_;
  Scaler scaler_;
  Seconds now_ = 0;
};

}  // namespace

Run simulate(const Scenario& scenario, const Workload& workload, const Agenda& agenda, const RunOptions& options) {
  Run run;
  const bool explains = options.detail == Detail::Timeline;
  if (options.detail != Detail::Activities) run.timeline.emplace();
  if (explains) run.timeline->decisions.reserve(scenario.durationSeconds / kMinute + 1 + agenda.size());
  run.activities.reserve(std::min<Seconds>(scenario.durationSeconds / (6 * kMinute), 8'192));
  const std::int64_t taskSeconds = Simulator(scenario, workload, run, explains).play(agenda);
  run.summary =
      summaryOf(run, workload, options.minimum != nullptr ? *options.minimum : run.minimum, scenario.durationSeconds);
  run.summary.taskSeconds = taskSeconds;
  return run;
}

}  // namespace scalecalc
