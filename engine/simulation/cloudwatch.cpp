#include "engine/simulation/cloudwatch.h"

#include <numeric>
#include <utility>

#include "engine/base/arithmetic.h"

namespace scalecalc {

Seconds CloudWatch::addWatches(const Scenario& scenario, std::size_t metric, const Model& model) {
  Seconds historySeconds = 0;
  for (int i = 0; i < std::ssize(scenario.scaling.policies); ++i) {
    const Policy& policy = scenario.scaling.policies[i];
    if (policy.metric != scenario.metrics[metric].name) continue;
    const Waits waits = waitsOf(policy, contextOf(scenario));
    for (const PolicyAlarm& described : alarmsOf(policy, model)) {
      if (!described.enabled) {
        watches_.back().disabledLowThreshold = described.settings.threshold;
        continue;
      }
      watches_.push_back({Alarm(described, model.periodSeconds, statisticOf(scenario.metrics[metric].source)),
                          {&policy, i, described.role, waits},
                          described.settings.threshold,
                          sources_.size()});
      historySeconds = std::max(historySeconds, watches_.back().alarm.historySeconds());
    }
  }
  return historySeconds;
}

CloudWatch::CloudWatch(const MetricSources& sources, Timeline* timeline)
    : repeatSeconds_(modelOf(sources.scenario.model, sources.scenario.platform).alarmRepeatSeconds) {
  const Scenario& scenario = sources.scenario;
  if (timeline != nullptr) timeline->datapoints.resize(scenario.metrics.size());
  for (std::size_t i = 0; i < scenario.metrics.size(); ++i) {
    const Model model = modelFor(scenario, scenario.metrics[i]);
    const std::size_t watchesBefore = watches_.size();
    const Seconds historySeconds = addWatches(scenario, i, model);
    if (historySeconds == 0 && timeline == nullptr) continue;
    Series* history = timeline != nullptr ? &timeline->datapoints[i] : nullptr;
    if (history != nullptr) history->reserve(sources.workload.loads[i].size() + 8);
    sources_.push_back(
        {scalecalc::feedOf(sources, i, model, historySeconds), watches_.size() - watchesBefore, history});
    dueSeconds_ = std::min(dueSeconds_, sources_.back().feed.dueSeconds());
    longestHistorySeconds_ = std::max(longestHistorySeconds_, historySeconds);
    cycleSeconds_ = std::lcm(cycleSeconds_, roundUpTo(std::max<Seconds>(repeatSeconds_, 1), model.periodSeconds));
  }
  evaluateBefore(0);
  // A timeline has every datapoint, so only a run without one can skip.
  if (timeline == nullptr) nextSkipSeconds_ = 0;
  if (timeline == nullptr) return;
  timeline->alarms.reserve(watches_.size());
  for (Watch& watch : watches_) {
    timeline->alarms.push_back({watch.by.index, watch.by.role, {{0, static_cast<int>(watch.alarm.state())}}});
    watch.history = &timeline->alarms.back().states;
  }
}

[[gnu::always_inline]] inline Datapoint CloudWatch::read(Source& source) {
  MetricFeed& feed = source.feed;
  const Datapoint datapoint = feed.next();
  if (source.history != nullptr && feed.latestFromSeconds() >= 0)
    hold(*source.history, feed.latestFromSeconds(), feed.latest());
  return datapoint;
}

[[gnu::always_inline]] inline bool CloudWatch::evaluateDue() {
  const Seconds now = dueSeconds_;
  Seconds nextDueSeconds = kNever;
  bool anyInvoked = false;
  Watch* watch = watches_.data();
  for (Source& source : sources_) {
    Watch* const end = watch + source.watches;
    if (source.feed.dueSeconds() != now) {
      for (; watch != end; ++watch) watch->invoked = false;
    } else {
      const Datapoint datapoint = read(source);
      for (; watch != end; ++watch) {
        const AlarmState before = watch->alarm.state();
        const AlarmState state = watch->alarm.observe(datapoint);
        // Most alarms are off most of the time.
        if (state == before && state != AlarmState::Alarm) continue;
        if (state != before && watch->history != nullptr && now >= 0)
          hold(*watch->history, now, static_cast<int>(state));
        watch->invoked =
            state == AlarmState::Alarm && now >= 0 && (state != before || now >= watch->nextInvocationSeconds);
        if (!watch->invoked) continue;
        watch->nextInvocationSeconds = now + repeatSeconds_;
        anyInvoked = anyInvoked || watch->by.role != AlarmRole::Low || now >= lowAlarmsOverlookedUntil_;
      }
    }
    nextDueSeconds = std::min(nextDueSeconds, source.feed.dueSeconds());
  }
  dueSeconds_ = nextDueSeconds;
  return anyInvoked;
}

// While no alarm can change or act, nothing needs evaluating. It stops early enough to fill every window afresh.
void CloudWatch::skipQuietStretch(Seconds endSeconds) {
  nextSkipSeconds_ = dueSeconds_ + longestHistorySeconds_;
  Seconds untilSeconds = endSeconds;
  const Watch* watch = watches_.data();
  for (Source& source : sources_) {
    Range readings{0, kNever};
    for (const Watch* end = watch + source.watches; watch != end; ++watch) {
      const auto own = watch->alarm.steadyReadings();
      const bool on = watch->alarm.state() == AlarmState::Alarm;
      if (!own || (on && watch->by.role != AlarmRole::Low)) return;
      if (on) untilSeconds = std::min(untilSeconds, lowAlarmsOverlookedUntil_);
      readings = {std::max(readings.low, own->low), std::min(readings.high, own->high)};
    }
    untilSeconds = std::min(untilSeconds, source.feed.steadyUntil(readings, untilSeconds));
  }
  nextSkipSeconds_ = std::max(nextSkipSeconds_, untilSeconds);
  const Seconds seconds = (untilSeconds - longestHistorySeconds_ - dueSeconds_) / cycleSeconds_ * cycleSeconds_;
  if (seconds <= 0) return;
  dueSeconds_ += seconds;
  for (Source& source : sources_) source.feed.skip(seconds);
  for (Watch& each : watches_) each.nextInvocationSeconds += each.alarm.state() == AlarmState::Alarm ? seconds : 0;
}

Seconds CloudWatch::evaluateBefore(Seconds endSeconds) {
  while (dueSeconds_ < endSeconds) {
    if (dueSeconds_ >= nextSkipSeconds_) skipQuietStretch(endSeconds);
    const Seconds now = dueSeconds_;
    if (evaluateDue()) return now;
  }
  return kNever;
}

void CloudWatch::finish(Seconds endSeconds) {
  for (Source& source : sources_) {
    if (source.history == nullptr) continue;
    while (source.feed.latestFromSeconds() < endSeconds - 1) read(source);
    while (source.history->size() > 1 && source.history->back().atSeconds >= endSeconds) source.history->pop_back();
  }
}

}  // namespace scalecalc
