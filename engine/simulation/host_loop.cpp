#include "engine/simulation/host_loop.h"

#include <algorithm>
#include <cassert>

namespace scalecalc {
namespace {

// Only empty hosts go, so there is nothing to drain.
Scenario groupOf(const HostSettings& settings) {
  return {
      .platform = Platform::Ec2,
      .capacity = {.initial = settings.initial, .timing = {.startSeconds = settings.launchSeconds, .stopSeconds = 0}}};
}

}  // namespace

HostLoop::HostLoop(const HostSettings& settings, Fleet& tasks, HostRun& run, bool explains)
    : settings_(settings),
      tasks_(tasks),
      run_(run),
      explains_(explains),
      policy_{.kind = TargetTracking{.target = settings.targetCapacity * kOne}},
      high_(alarmOf(policy_, AlarmRole::High, model_), kMinute),
      low_(alarmOf(policy_, AlarmRole::Low, model_), kMinute),
      hosts_(groupOf(settings), run.inService, nullptr) {
  run.desired = {{0, settings.initial}};
  followTasks(0);
}

Seconds HostLoop::nextSeconds() const {
  return std::min(
      {minuteEndSeconds_, hosts_.nextChangeSeconds(), unread_.empty() ? kNever : unread_.front().dueSeconds});
}

void HostLoop::followTasks(Seconds nowSeconds) {
  const Count placed = tasks_.placed() + settings_.otherTasks;
  const Count added = std::max<Count>(placed - std::exchange(placedTasks_, placed), 0);
  // A spread task takes an empty host if there is one, and a host is left empty only once each has a single task.
  const Count spread = settings_.placement == Placement::Spread ? std::min(occupied_ + added, placed) : 0;
  occupied_ = std::min(std::max(spread, settings_.hostsFor(tasks_.placed())), hosts_.serving());
  hold(run_.occupied, nowSeconds, occupied_);
  hold(run_.waitingTasks, nowSeconds, tasks_.waiting());
}

Datapoint HostLoop::reservation() const {
  const Count running = hosts_.serving();
  const Count lacking = std::max<Count>(settings_.hostsFor(tasks_.placed() + tasks_.waiting()) - running, 0);
  if (running == 0) return {.value = (lacking > 0 ? 200 : 100) * kOne};
  const Count needed =
      lacking > 0 ? running + std::clamp(lacking, settings_.minimumStep, settings_.maximumStep) : occupied_;
  return {.value = 100 * kOne * needed / running, .count = running};
}

Decision HostLoop::decideOn(Datapoint datapoint, Seconds nowSeconds) {
  static constexpr Timers kIdle;
  const Count desired = hosts_.members();
  const auto waitFor = [&](const Reason& reason) { return Decision{nowSeconds, desired, desired, reason}; };
  const bool isHigh = high_.observe(datapoint) == AlarmState::Alarm;
  const bool isLow = low_.observe(datapoint) == AlarmState::Alarm;
  if (!isHigh && !isLow)
    return waitFor({.why = low_.breaches(datapoint.value) ? Why::LowAlarmFilling : Why::BetweenThresholds,
                    .wanted = low_.progress()});

  Reading reading = (isHigh ? high_ : low_).reading();
  if (isHigh && datapoint.count == 0) {
    // From no hosts ECS launches two if any are needed, whatever the target.
    const Count wanted = datapoint.value > 100 * kOne ? 2 : 0;
    reading = {.metric = wanted * settings_.targetCapacity * kOne, .count = 1};
  }
  const Count fewest = std::max(settings_.min, tasks_.waiting() > 0 ? desired : occupied_);
  Decision decision =
      decide({&policy_, 0, isHigh ? AlarmRole::High : AlarmRole::Low}, reading,
             {nowSeconds, {desired, std::min(fewest, desired), settings_.max, hosts_.serving()}, kIdle, model_});
  decision.reason.wanted = mulDivCeil(reading.count, reading.metric, 100 * kOne);
  if (decision.to > desired && nowSeconds < warmSeconds_)
    return waitFor({.why = Why::WarmupCounts, .untilSeconds = warmSeconds_});
  return decision;
}

void HostLoop::carryOut(const Decision& decision) {
  if (explains_) run_.decisions.push_back(decision);
  if (decision.to == decision.from) return;
  run_.activities.push_back(decision);
  hold(run_.desired, decision.atSeconds, decision.to);
  if (decision.to < decision.from) return hosts_.terminate(decision.from - decision.to, decision.atSeconds);
  hosts_.launch(decision.to - decision.from, 0, decision.atSeconds);
  warmSeconds_ = decision.atSeconds + settings_.warmupSeconds;
}

void HostLoop::advanceTo(Seconds nowSeconds) {
  assert(nowSeconds <= nextSeconds());
  if (nowSeconds == minuteEndSeconds_) {
    unread_.push_back({nowSeconds + settings_.lag().usualSeconds, reservation()});
    minuteEndSeconds_ += kMinute;
  }
  const Count before = hosts_.serving();
  if (nowSeconds == hosts_.nextChangeSeconds()) hosts_.advanceTo(nowSeconds);
  if (!unread_.empty() && unread_.front().dueSeconds == nowSeconds) {
    carryOut(decideOn(unread_.front().datapoint, nowSeconds));
    unread_.pop_front();
  }
  assert(hosts_.serving() >= occupied_);
  if (hosts_.serving() != before)
    tasks_.setRoom(std::max<Count>(hosts_.serving() * settings_.tasksPerHost - settings_.otherTasks, 0), nowSeconds);
}

HostSummary HostLoop::summaryAt(Seconds endSeconds) const {
  Series anyWaits = run_.waitingTasks;
  for (Point& point : anyWaits) point.value = std::min<Count>(point.value, 1);
  return {.peak = peakOf(run_.desired),
          .seconds = hosts_.billedSeconds(endSeconds),
          .waitedSeconds = taskSecondsOf(anyWaits, endSeconds),
          .taskSeconds = tasks_.billedSeconds(endSeconds)};
}

}  // namespace scalecalc
