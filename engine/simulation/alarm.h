#pragma once

#include "engine/aws/metrics/identity.h"
#include "engine/simulation/recent_datapoints.h"

namespace scalecalc {

enum class AlarmState { InsufficientData = kMissing, Ok, Alarm };

// A CloudWatch alarm: M of N datapoints, on a window that slides by one of the metric's periods.
// A period shorter than the metric's is stretched to it, and M and N shrink to keep the window's length.
class Alarm {
 public:
  Alarm(const PolicyAlarm& described, Seconds metricPeriodSeconds, Statistic statistic = Statistic::Average);
  Alarm(Alarm&&) = default;

  // How far back it can look.
  Seconds historySeconds() const { return periodSeconds_ * (evaluated_ + kExtraPeriods + 1); }

  // Inline, with what is rare kept out of line: it runs for every alarm at every evaluation.
  [[gnu::always_inline]] AlarmState observe(Datapoint datapoint) {
    if (combines_ || datapoint.value == kMissing) return state_ = observeUnusual(datapoint);
    const bool breaching = isBeyond(datapoint.value);
    if (breaching || !resting_) return state_ = judge(datapoint, breaching);
    current_->datapoints.slideUnmarked(datapoint);
    return AlarmState::Ok;
  }

  AlarmState state() const { return state_; }
  bool breaches(Micro value) const { return value != kMissing && isBeyond(value); }
  // The readings that would leave it just as it is. Nothing unless its window is full of such.
  std::optional<Range> steadyReadings() const;
  // How many of the datapoints that it needs it has.
  Count progress() const;
  // Of the newest N real datapoints in range.
  Reading reading() { return current_->datapoints.reading(); }
  bool hasDatapoints() const { return current_->datapoints.size() > 0; }
  // The metric's latest value, as it compares with the threshold. Only a sum differs from the metric's own.
  Micro comparable(Micro latestOfMetric) const {
    return combines_ && statistic_ == Statistic::Sum ? latest_ : latestOfMetric;
  }

 private:
  // CloudWatch fetches more than N datapoints. It does not say how many; its examples show five for three.
  static constexpr int kExtraPeriods = 2;

  // The window as it lies at one of the metric's periods within the alarm's.
  struct Alignment {
    RecentDatapoints datapoints;
    int breachingInARow = 0;
  };

  bool isBeyond(Micro value) const { return (value ^ flip_) > limit_; }
  [[gnu::always_inline]] AlarmState judge(Datapoint datapoint, bool breaching) {
    Alignment& window = *current_;
    if (datapoint.value != kMissing) window.breachingInARow = breaching ? window.breachingInARow + 1 : 0;
    window.datapoints.add(datapoint, breaching);
    resting_ = window.datapoints.marked() == 0 && window.datapoints.isUnbroken();
    if (window.datapoints.size() < evaluated_) return stateDespiteGaps();
    return window.datapoints.marked() >= toAlarm_ ? AlarmState::Alarm : AlarmState::Ok;
  }
  Micro combined(Micro value);
  [[gnu::noinline]] AlarmState observeUnusual(Datapoint datapoint);
  [[gnu::noinline]] AlarmState stateDespiteGaps() const;

  Micro flip_;   // All ones for a low alarm, which turns its comparison into a high one's.
  Micro limit_;  // Strict, whatever the comparison was.
  Seconds givenPeriodSeconds_;
  Seconds periodSeconds_;
  int evaluated_;
  int toAlarm_;
  MissingData missingData_;
  Statistic statistic_;
  std::vector<Alignment> alignments_;
  Alignment* current_;
  bool combines_;
  bool resting_ = false;    // Its window is full, with no gap and no breach.
  RecentDatapoints parts_;  // The metric's datapoints in the alarm's latest period.
  Micro latest_ = kMissing;
  AlarmState state_ = AlarmState::InsufficientData;
};

}  // namespace scalecalc
