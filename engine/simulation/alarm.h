#pragma once

#include "engine/simulation/gauge.h"

namespace scalecalc {

enum class AlarmState { InsufficientData = kMissing, Ok, Alarm };

// A CloudWatch alarm: M of N datapoints, on a window that slides by one of the metric's periods.
class Alarm {
 public:
  Alarm(const AlarmSettings& settings, Seconds metricPeriodSeconds);
  Alarm(Alarm&&) = default;

  // How far back it can look.
  static Seconds historySecondsOf(const AlarmSettings& settings);

  // Inline, with what is rare kept out of line: it runs for every alarm at every evaluation.
  [[gnu::always_inline]] AlarmState observe(Datapoint datapoint) {
    if (stride_ > 1) datapoint.value = slide(datapoint.value);
    newest_ = newest_ + 1 == slots_ ? 0 : newest_ + 1;
    ring_[newest_] = datapoint;
    if (datapoint.value == kMissing || toAlarm_ != evaluated_) return state_ = stateByCounting(datapoint.value);
    Tally& tally = *tally_;
    tally.breachingInARow = breaches(datapoint.value) ? tally.breachingInARow + 1 : 0;
    tally.missingInARow = 0;
    if (++tally.realInARow < evaluated_) return state_ = stateDespiteGaps();
    return state_ = tally.breachingInARow >= evaluated_ ? AlarmState::Alarm : AlarmState::Ok;
  }
  AlarmState state() const { return state_; }
  bool breaches(Micro value) const { return value != kMissing && (high_ ? value > limit_ : value < limit_); }
  // How many of the datapoints that it needs it has.
  Count progress() const;

  // Calls `visit` with the newest N real datapoints in range, newest first, and each one's age in periods from 1.
  template <class Visit>
  void forEachDatapoint(Visit visit) const {
    std::size_t slot = newest_;
    for (int age = 1, taken = 0; age <= evaluated_ + kExtraPeriods && taken < evaluated_; ++age) {
      if (ring_[slot].value != kMissing) {
        visit(ring_[slot], age);
        ++taken;
      }
      slot = slot >= stride_ ? slot - stride_ : slot + slots_ - stride_;
    }
  }

 private:
  // CloudWatch fetches more than N datapoints. It does not say how many; its examples show five for three.
  static constexpr int kExtraPeriods = 2;

  // Of the last N datapoints of one alignment of the window.
  struct Tally {
    int breaching = 0;  // Kept only where M is less than N.
    int breachingInARow = 0;
    int realInARow = 0;
    int missingInARow = 0;
  };

  [[gnu::noinline]] Micro slide(Micro value);
  [[gnu::noinline]] AlarmState stateByCounting(Micro newest);
  [[gnu::noinline]] AlarmState stateDespiteGaps() const;

  bool high_;
  Micro limit_;  // Strict, whatever the comparison was.
  int evaluated_;
  int toAlarm_;
  MissingData missingData_;
  std::size_t stride_;  // The metric's periods in one of the alarm's.
  std::size_t slots_;
  std::vector<Datapoint> ring_;
  std::vector<Tally> tallies_;
  Tally* tally_;
  std::size_t newest_ = 0;
  std::size_t alignment_ = 0;
  AlarmState state_ = AlarmState::InsufficientData;

  std::vector<Micro> parts_;
  Wide partsSum_ = 0;
  int realParts_ = 0;
};

}  // namespace scalecalc
