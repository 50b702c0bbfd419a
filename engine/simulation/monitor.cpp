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

void Monitor::addWatches(const Scenario& scenario, std::size_t metric, const Model& model, Seconds& historySeconds) {
  for (int i = 0; i < std::ssize(scenario.policies); ++i) {
    const Policy& policy = scenario.policies[i];
    if (policy.metric != scenario.metrics[metric].name) continue;
    for (const AlarmRole role : {AlarmRole::High, AlarmRole::Low, AlarmRole::Own}) {
      if (policy.tracks() == (role == AlarmRole::Own) || (role == AlarmRole::Low && policy.disableScaleIn)) continue;
      const AlarmSettings settings = alarmOf(policy, role, model);
      historySeconds = std::max(historySeconds, Alarm::historySecondsOf(settings));
      watches_.push_back({Alarm(settings, model.periodSeconds), role, i, gauges_.size()});
      if (timeline_ != nullptr) timeline_->alarms.push_back({i, role});
    }
  }
}

Monitor::Monitor(const Scenario& scenario, const Workload& workload, const Series& serving, Timeline* timeline)
    : repeatSeconds_(modelOf(scenario.model, scenario.platform).alarmRepeatSeconds), timeline_(timeline) {
  if (timeline != nullptr) timeline->datapoints.resize(scenario.metrics.size());
  for (std::size_t i = 0; i < scenario.metrics.size(); ++i) {
    const Model model = modelFor(scenario, scenario.metrics[i]);
    Seconds historySeconds = 0;
    addWatches(scenario, i, model, historySeconds);
    if (historySeconds == 0 && timeline == nullptr) continue;
    gauges_.emplace_back(scenario.metrics[i], model, workload.loads[i], serving, historySeconds);
    metrics_.push_back(i);
    dueSeconds_ = std::min(dueSeconds_, gauges_.back().dueSeconds());
    if (timeline != nullptr) timeline->datapoints[i].reserve(workload.loads[i].size());
  }
  while (dueSeconds_ < 0) evaluate();
  for (std::size_t i = 0; timeline != nullptr && i < watches_.size(); ++i)
    timeline->alarms[i].states = {{0, static_cast<int>(watches_[i].alarm.state())}};
}

Datapoint Monitor::read(std::size_t gauge) {
  Gauge& read = gauges_[gauge];
  const Datapoint datapoint = read.next();
  if (timeline_ != nullptr && read.latestFromSeconds() >= 0)
    hold(timeline_->datapoints[metrics_[gauge]], read.latestFromSeconds(), read.latest());
  return datapoint;
}

bool Monitor::evaluate() {
  const Seconds now = std::exchange(dueSeconds_, kNever);
  bool anyInvoked = false;
  auto watch = watches_.begin();
  for (std::size_t i = 0; i < gauges_.size(); ++i) {
    const bool due = gauges_[i].dueSeconds() == now;
    const Datapoint datapoint = due ? read(i) : Datapoint();
    dueSeconds_ = std::min(dueSeconds_, gauges_[i].dueSeconds());
    for (; watch != watches_.end() && watch->gauge == i; ++watch) {
      watch->invoked = false;
      if (!due) continue;
      const AlarmState before = watch->alarm.state();
      watch->alarm.observe(datapoint);
      const AlarmState state = watch->alarm.state();
      if (now < 0) continue;
      if (state != before && timeline_ != nullptr)
        hold(timeline_->alarms[watch - watches_.begin()].states, now, static_cast<int>(state));
      if (state != AlarmState::Alarm || (state == before && now < watch->nextInvocationSeconds)) continue;
      watch->nextInvocationSeconds = now + repeatSeconds_;
      watch->invoked = anyInvoked = true;
    }
  }
  return anyInvoked;
}

void Monitor::finish(Seconds endSeconds) {
  for (std::size_t i = 0; timeline_ != nullptr && i < gauges_.size(); ++i) {
    while (gauges_[i].latestFromSeconds() < endSeconds - 1) read(i);
    Series& datapoints = timeline_->datapoints[metrics_[i]];
    while (datapoints.size() > 1 && datapoints.back().atSeconds >= endSeconds) datapoints.pop_back();
  }
}

}  // namespace scalecalc
