#include "engine/simulation/monitor.h"

#include <utility>

#include "engine/rules/target_tracking.h"

namespace scalecalc {

AlarmSettings alarmOf(const Policy& policy, AlarmRole role, const Model& model) {
  if (role == AlarmRole::Own) return policy.alarm;
  if (role == AlarmRole::High)
    return {Comparison::Above, policy.target, model.periodSeconds, model.highAlarmDatapoints};
  return {Comparison::Below, lowThreshold(policy.target, model), model.periodSeconds, model.lowAlarmDatapoints};
}

Seconds Monitor::addWatches(const Scenario& scenario, std::size_t metric, const Model& model) {
  Seconds historySeconds = 0;
  for (int i = 0; i < std::ssize(scenario.policies); ++i) {
    const Policy& policy = scenario.policies[i];
    if (policy.metric != scenario.metrics[metric].name) continue;
    for (const AlarmRole role : {AlarmRole::High, AlarmRole::Low, AlarmRole::Own}) {
      if (policy.tracks() == (role == AlarmRole::Own) || (role == AlarmRole::Low && policy.disableScaleIn)) continue;
      const AlarmSettings settings = alarmOf(policy, role, model);
      historySeconds = std::max(historySeconds, Alarm::historySecondsOf(settings));
      watches_.push_back({Alarm(settings, model.periodSeconds), role, i, sources_.size()});
    }
  }
  return historySeconds;
}

Monitor::Monitor(const Scenario& scenario, const Workload& workload, const Series& serving, Timeline* timeline)
    : repeatSeconds_(modelOf(scenario.model, scenario.platform).alarmRepeatSeconds) {
  if (timeline != nullptr) timeline->datapoints.resize(scenario.metrics.size());
  for (std::size_t i = 0; i < scenario.metrics.size(); ++i) {
    const Model model = modelFor(scenario, scenario.metrics[i]);
    const std::size_t watchesBefore = watches_.size();
    const Seconds historySeconds = addWatches(scenario, i, model);
    if (historySeconds == 0 && timeline == nullptr) continue;
    Series* history = timeline != nullptr ? &timeline->datapoints[i] : nullptr;
    if (history != nullptr) history->reserve(workload.loads[i].size() + 8);
    sources_.push_back({Gauge(scenario.metrics[i], model, workload.loads[i], serving, historySeconds),
                        watches_.size() - watchesBefore, history});
    dueSeconds_ = std::min(dueSeconds_, sources_.back().gauge.dueSeconds());
  }
  evaluateBefore(0);
  if (timeline == nullptr) return;
  timeline->alarms.reserve(watches_.size());
  for (Watch& watch : watches_) {
    timeline->alarms.push_back({watch.policy, watch.role, {{0, static_cast<int>(watch.alarm.state())}}});
    watch.history = &timeline->alarms.back().states;
  }
}

[[gnu::always_inline]] inline Datapoint Monitor::read(Source& source) {
  Gauge& gauge = source.gauge;
  const Datapoint datapoint = gauge.next();
  if (source.history != nullptr && gauge.latestFromSeconds() >= 0)
    hold(*source.history, gauge.latestFromSeconds(), gauge.latest());
  return datapoint;
}

[[gnu::always_inline]] inline bool Monitor::evaluateDue() {
  const Seconds now = dueSeconds_;
  Seconds nextDueSeconds = kNever;
  bool anyInvoked = false;
  Watch* watch = watches_.data();
  for (Source& source : sources_) {
    Watch* const end = watch + source.watches;
    if (source.gauge.dueSeconds() != now) {
      for (; watch != end; ++watch) watch->invoked = false;
    } else {
      const Datapoint datapoint = read(source);
      for (; watch != end; ++watch) {
        const AlarmState before = watch->alarm.state();
        const AlarmState state = watch->alarm.observe(datapoint);
        if (state != before && watch->history != nullptr && now >= 0)
          hold(*watch->history, now, static_cast<int>(state));
        watch->invoked =
            state == AlarmState::Alarm && now >= 0 && (state != before || now >= watch->nextInvocationSeconds);
        if (!watch->invoked) continue;
        watch->nextInvocationSeconds = now + repeatSeconds_;
        anyInvoked = true;
      }
    }
    nextDueSeconds = std::min(nextDueSeconds, source.gauge.dueSeconds());
  }
  dueSeconds_ = nextDueSeconds;
  return anyInvoked;
}

Seconds Monitor::evaluateBefore(Seconds endSeconds) {
  while (dueSeconds_ < endSeconds) {
    const Seconds now = dueSeconds_;
    if (evaluateDue()) return now;
  }
  return kNever;
}

void Monitor::finish(Seconds endSeconds) {
  for (Source& source : sources_) {
    if (source.history == nullptr) continue;
    while (source.gauge.latestFromSeconds() < endSeconds - 1) read(source);
    while (source.history->size() > 1 && source.history->back().atSeconds >= endSeconds) source.history->pop_back();
  }
}

}  // namespace scalecalc
