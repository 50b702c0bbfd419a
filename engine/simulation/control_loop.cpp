#include "engine/simulation/control_loop.h"

#include <cassert>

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

}  // namespace

ControlLoop::ControlLoop(const Scenario& scenario, const Workload& workload, Run& run, bool explains)
    : scenario_(scenario),
      workload_(workload),
      traits_(traitsOf(scenario.platform)),
      explains_(explains),
      run_(run),
      timeline_(run.timeline ? &*run.timeline : nullptr),
      model_(modelOf(scenario.model, scenario.platform)),
      situation_{
          0, {scenario.capacity.initial, scenario.scaling.limits.min, scenario.scaling.limits.max}, timers_, model_},
      fleet_(scenario, run.serving,
             timeline_ != nullptr && (traits_.hasGroupSettings() || runsOldBesideNew(scenario)) ? &timeline_->stages
                                                                                                : nullptr),
      replacements_(scenario, timers_, fleet_),
      scaleInDoneSeconds_(cooldownStartOfScaleIn(fleet_.lifecycle(), model_).afterSeconds),
      queue_(scenario.hasQueue() ? std::make_unique<QueueFlow>(*scenario.traffic, workload.arrivals, run.serving)
                                 : nullptr),
      cloudWatch_({scenario, workload, run.serving, queue_.get()}, timeline_),
      scaler_(cloudWatch_, explains),
      floors_(floorsOf(scenario, workload)) {
  if (scenario.scaling.hosts)
    hosts_ = std::make_unique<HostLoop>(*scenario.scaling.hosts, fleet_, run.hosts.emplace(), timeline_ != nullptr);
  run.desired = {{0, counts_.desired}};
  run.minimum = {{0, counts_.min}};
  run.maximum = {{0, counts_.max}};
}

void ControlLoop::playUntil(Seconds endSeconds, const Agenda& agenda) {
  while (true) {
    const Seconds itemSeconds = nextItem_ < agenda.size() ? agenda[nextItem_].atSeconds : kNever;
    const Seconds floorSeconds = nextFloor_ < floors_.size() ? floors_[nextFloor_].atSeconds : kNever;
    if (hosts_) hosts_->followTasks(now_);
    const Seconds hostSeconds = hosts_ ? hosts_->nextSeconds() : kNever;
    now_ = std::min({fleet_.nextChangeSeconds(), itemSeconds, floorSeconds, hostSeconds, endSeconds});
    if (const Seconds judgedSeconds = nextJudgementBefore(now_); judgedSeconds != kNever) {
      now_ = judgedSeconds;
      judge();
      continue;
    }
    if (now_ >= endSeconds) return;
    if (now_ == hostSeconds) moveHosts();
    if (now_ == fleet_.nextChangeSeconds()) {
      fleet_.advanceTo(now_);
      reconcile();
    }
    while (nextItem_ < agenda.size() && agenda[nextItem_].atSeconds == now_) keep(agenda[nextItem_++]);
    if (now_ == floorSeconds) followForecast();
  }
}

std::int64_t ControlLoop::finish() {
  cloudWatch_.finish(now_);
  if (!hosts_) return fleet_.billedSeconds(now_);
  run_.summary.hosts = hosts_->summaryAt(now_);
  return run_.summary.hosts->seconds * scenario_.scaling.hosts->tasksPerHost;
}

Seconds ControlLoop::nextJudgementBefore(Seconds endSeconds) {
  if (!explains_) {
    // The joint scale-in can do nothing at the minimum, or within its cooldown.
    cloudWatch_.overlookLowAlarmsUntil(counts_.desired <= counts_.min ? kNever : timers_.scaleInCooldownUntil.front());
    return cloudWatch_.evaluateBefore(endSeconds);
  }
  const Seconds dueSeconds = cloudWatch_.dueSeconds();
  if (dueSeconds >= endSeconds) return kNever;
  cloudWatch_.evaluateBefore(dueSeconds + 1);
  return dueSeconds;
}

Count ControlLoop::runningCount() const {
  return fleet_.serving() + (model_.countBasis == CountBasis::Running ? replacements_.runningBeside() : 0);
}

void ControlLoop::judge() {
  counts_.serving = runningCount();
  counts_.warm = fleet_.in(Stage::Serving);
  counts_.leaving = fleet_.leaving();
  counts_.warmingUntil = fleet_.warmSeconds();
  const Decision& decision = scaler_.decideAmongPolicies(situation_);
  if (decision.to != decision.from) {
    carryOut(decision);
  } else if (explains_) {
    Reason& reason = timeline_->decisions.emplace_back(decision).reason;
    if (counts_.min > minimum_ && (reason.why == Why::AtMinimum || reason.why == Why::NoPolicy))
      reason = {.why = Why::HeldByForecast, .source = floor_.policy, .limit = counts_.min};
  }
}

Count ControlLoop::unprotectedOf(Count surplus) {
  if (queue_ == nullptr || !scenario_.traffic->protectsWorkers) return surplus;
  const Count idle = fleet_.members() - std::min(queue_->busyWorkersBefore(now_), fleet_.serving());
  if (idle < surplus) fleet_.lookAgainSoon(now_);
  return std::min(surplus, idle);
}

void ControlLoop::reconcile(const Invocation* by) {
  const Count beyondDesired = replacements_.isUnderWay() ? replacements_.advance(counts_.desired, now_) : 0;
  const Count lacking = counts_.desired + beyondDesired - fleet_.members();

  if (lacking == 0 || (traits_.suspensionStopsFleet && suspended(lacking > 0 ? Process::ScaleOut : Process::ScaleIn)))
    return;
  Activity activity{lacking > 0, runningCount(), now_, now_ + scaleInDoneSeconds_};
  if (activity.out) {
    activity.doneSeconds =
        fleet_.lifecycle().settleSeconds +
        fleet_.launch(
            lacking, by != nullptr ? by->waits.warmupSeconds : scenario_.scaling.group.warmupSeconds.value_or(0), now_);
  } else {
    fleet_.terminate(unprotectedOf(-lacking), now_);
  }
  assert(fleet_.members() >= counts_.desired);
  timers_.start(activity, by);
  if (hosts_ && activity.out && by != nullptr) awaitsHosts_ = fleet_.waiting() > 0 ? by : nullptr;
  if (timeline_ != nullptr && by != nullptr) recordWaits(activity, by->waits.pacing);
}

void ControlLoop::recordWaits(const Activity& activity, Pacing pacing) {
  Series& waits = activity.out ? timeline_->scaleOutWait : timeline_->scaleInWait;
  if (pacing == Pacing::SimpleCooldown) recordWait(waits, now_, activity.doneSeconds, timers_.simpleCooldownUntil);
  if (pacing != Pacing::Cooldowns) return;
  recordWait(waits, now_, activity.doneSeconds,
             activity.out ? timers_.scaleOutCooldownUntil : timers_.latestScaleInCooldownUntil);
  if (activity.out) recordWait(timeline_->scaleInWait, now_, now_, now_);
}

void ControlLoop::carryOut(const Decision& decision) {
  assert(decision.from == counts_.desired && decision.to >= 0 && decision.to <= kMostTasks);
  if (timeline_ != nullptr) timeline_->decisions.push_back(decision);
  const bool byAlarm = isByPolicy(decision.reason.why) && decision.reason.why != Why::Forecast;
  if (decision.to == decision.from) return run_.notices.push_back(decision);
  run_.activities.push_back(decision);
  counts_.desired = decision.to;
  hold(run_.desired, now_, decision.to);
  reconcile(byAlarm ? &scaler_.actor() : nullptr);
}

// A scale-out lasts until its tasks run, so its cooldown starts anew when those that waited get a host.
void ControlLoop::moveHosts() {
  const Count waiting = fleet_.waiting();
  hosts_->advanceTo(now_);
  if (awaitsHosts_ == nullptr || fleet_.waiting() >= waiting) return;
  const Lifecycle& lifecycle = fleet_.lifecycle();
  const Activity activity{true, runningCount(), now_, now_ + lifecycle.untilInService() + lifecycle.settleSeconds};
  timers_.start(activity, awaitsHosts_);
  if (timeline_ != nullptr) recordWaits(activity, awaitsHosts_->waits.pacing);
  if (fleet_.waiting() == 0) awaitsHosts_ = nullptr;
}

void ControlLoop::followForecast() {
  floor_ = floors_[nextFloor_++];
  if (suspended(Process::ScaleOut)) floor_.count = std::min(floor_.count, counts_.desired);
  counts_.max = scenario_.scaling.policies[floor_.policy].as<Predictive>()->maximumUnder(floor_.count, counts_.max);
  hold(run_.maximum, now_, counts_.max);
  settleFewest();
  if (const Count count = std::min(floor_.count, counts_.max); count > counts_.desired)
    carryOut({.why = Why::Forecast,
              .source = floor_.policy,
              .basis = counts_.desired,
              .wanted = floor_.count,
              .limit = counts_.max},
             count);
}

void ControlLoop::runSchedule(int index) {
  const Schedule& schedule = scenario_.scaling.schedules[index];
  const Count min = schedule.min.value_or(minimum_);
  const Count max = schedule.max.value_or(counts_.max);
  const auto reason = [&](Why why) { return Reason{.why = why, .source = index, .basis = min, .limit = max}; };
  if (suspended(Process::Schedules)) return carryOut(reason(Why::ScheduleSuspended), counts_.desired);
  if (min > max || schedule.desired.value_or(min) < min || schedule.desired > max)
    return carryOut(reason(Why::ScheduleRefused), counts_.desired);
  const Count to = std::clamp(schedule.desired.value_or(counts_.desired), min, max);
  if (to == counts_.desired && min == minimum_ && max == counts_.max) return;
  minimum_ = min;
  counts_.max = max;
  settleFewest();
  hold(run_.minimum, now_, min);
  hold(run_.maximum, now_, max);
  carryOut(reason(Why::Scheduled), to);
}

std::optional<Hold> ControlLoop::refusalOf(const SetDesired& event) const {
  if (!traits_.enforcesLimits) return std::nullopt;
  if (event.count < minimum_ || event.count > counts_.max) return Hold{Why::RefusedOutsideLimits};
  return event.honorCooldown ? situation_.until(timers_.simpleCooldownUntil, Why::RefusedInCooldown) : std::nullopt;
}

void ControlLoop::begin(const SetDesired& event, int index) {
  if (event.onlyRaises && event.count <= counts_.desired) return;
  const auto refusal = refusalOf(event);
  const auto [why, untilSeconds] = refusal.value_or(Hold{Why::SetFromOutside});
  carryOut({why, index, kMissing, minimum_, event.count, counts_.max, untilSeconds},
           refusal ? counts_.desired : event.count);
}

void ControlLoop::begin(const Deployment& event, int /*index*/) {
  timers_.deployingUntil = std::max(timers_.deployingUntil, now_ + event.durationSeconds);
  replacements_.beginDeployment(event);
  reconcile();
}

void ControlLoop::begin(const Suspension& event, int /*index*/) {
  Seconds& untilSeconds = timers_.suspendedUntil(event.process);
  untilSeconds = event.durationSeconds ? std::max(untilSeconds, now_ + *event.durationSeconds) : kNever;
}

void ControlLoop::begin(const Unhealthy& event, int index) {
  const std::vector<Demand>& demand = workload_.demand;
  if (event.whenSaturated && fleet_.serving() >= demand[indexAt(demand, now_)].leastUnsaturated) return;
  const Seconds heldSeconds =
      std::max({timers_.suspendedUntil(Process::Replacement), timers_.suspendedUntil(Process::ScaleIn),
                timers_.suspendedUntil(Process::ScaleOut)});
  carryOut({.why = Why::Unhealthy,
            .source = index,
            .wanted = std::min(event.count, fleet_.serving()),
            .untilSeconds = traits_.suspensionStopsFleet ? heldSeconds : 0},
           counts_.desired);
  fleet_.fail(event.count, now_);
  reconcile();
}

void ControlLoop::keep(const AgendaItem& item) {
  switch (item.kind) {
    case AgendaItem::Kind::ScheduleRuns: return runSchedule(item.index);
    case AgendaItem::Kind::EventBegins:
      return visitKind(scenario_.events[item.index].kind, [&](const auto& event) { begin(event, item.index); });
    case AgendaItem::Kind::EventEnds: return reconcile();
  }
}

}  // namespace scalecalc
