#include "engine/simulation/alarm.h"

#include <utility>

#include "engine/core/arithmetic.h"

namespace scalecalc {
namespace {

Micro strictLimitOf(const AlarmSettings& settings) {
  if (settings.comparison == Comparison::AtOrAbove) return settings.threshold - 1;
  return settings.comparison == Comparison::AtOrBelow ? settings.threshold + 1 : settings.threshold;
}

}  // namespace

Alarm::Alarm(const AlarmSettings& settings, Seconds metricPeriodSeconds)
    : high_(settings.isHigh()),
      limit_(strictLimitOf(settings)),
      evaluated_(static_cast<int>(settings.evaluationPeriods)),
      toAlarm_(static_cast<int>(settings.datapointsNeeded())),
      missingData_(settings.treatMissingData),
      stride_(static_cast<std::size_t>(settings.periodSeconds / metricPeriodSeconds)),
      slots_(stride_ * (evaluated_ + kExtraPeriods)),
      ring_(slots_),
      tallies_(stride_),
      tally_(tallies_.data()),
      parts_(stride_, kMissing) {}

Seconds Alarm::historySecondsOf(const AlarmSettings& settings) {
  return settings.periodSeconds * (settings.evaluationPeriods + kExtraPeriods + 1);
}

// The mean of the metric's datapoints in the alarm's period that ends with this one.
Micro Alarm::slide(Micro value) {
  alignment_ = alignment_ + 1 == stride_ ? 0 : alignment_ + 1;
  tally_ = &tallies_[alignment_];
  const Micro leaving = std::exchange(parts_[alignment_], value);
  partsSum_ += std::max<Micro>(value, 0) - std::max<Micro>(leaving, 0);
  realParts_ += static_cast<int>(value != kMissing) - static_cast<int>(leaving != kMissing);
  return realParts_ == 0 ? kMissing : narrowDiv(partsSum_, realParts_);
}

AlarmState Alarm::stateByCounting(Micro newest) {
  Tally& tally = *tally_;
  const Micro leaving = ring_[(newest_ + kExtraPeriods * stride_) % slots_].value;
  if (toAlarm_ != evaluated_)
    tally.breaching += static_cast<int>(breaches(newest)) - static_cast<int>(breaches(leaving));
  tally.realInARow = newest != kMissing ? tally.realInARow + 1 : 0;
  tally.missingInARow = newest != kMissing ? 0 : tally.missingInARow + 1;
  if (tally.realInARow < evaluated_) return stateDespiteGaps();
  return tally.breaching >= toAlarm_ ? AlarmState::Alarm : AlarmState::Ok;
}

AlarmState Alarm::stateDespiteGaps() const {
  int taken = 0;
  int breaching = 0;
  int oldestAge = 0;
  if (tally_->missingInARow < evaluated_ + kExtraPeriods) {
    forEachDatapoint([&](const Datapoint& datapoint, int age) {
      ++taken;
      breaching += static_cast<int>(breaches(datapoint.value));
      oldestAge = age;
    });
  }
  const int lacking = evaluated_ - taken;
  if (breaching + (missingData_ == MissingData::Breaching ? lacking : 0) >= toAlarm_) return AlarmState::Alarm;
  const bool filled = missingData_ == MissingData::Breaching || missingData_ == MissingData::NotBreaching;
  if (lacking == 0 || filled || breaching < taken) return AlarmState::Ok;
  if (missingData_ == MissingData::Ignore) return state_;
  if (taken == 0) return AlarmState::InsufficientData;
  return oldestAge >= toAlarm_ ? AlarmState::Alarm : state_;
}

Count Alarm::progress() const {
  // Where all must breach, one good datapoint starts the wait afresh.
  return toAlarm_ == evaluated_ ? std::min(tally_->breachingInARow, evaluated_ - 1) : tally_->breaching;
}

}  // namespace scalecalc
