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
      toAlarm_(static_cast<int>(settings.datapointsToAlarm.value_or(settings.evaluationPeriods))),
      missingData_(settings.treatMissingData),
      stride_(static_cast<std::size_t>(settings.periodSeconds / metricPeriodSeconds)),
      ring_(stride_ * (evaluated_ + kExtraPeriods)),
      tallies_(stride_),
      parts_(stride_, kMissing) {}

Seconds Alarm::historySecondsOf(const AlarmSettings& settings) {
  return settings.periodSeconds * (settings.evaluationPeriods + kExtraPeriods + 1);
}

// The mean of the metric's datapoints in the alarm's period that ends with this one.
Datapoint Alarm::slide(Datapoint datapoint) {
  alignment_ = alignment_ + 1 == stride_ ? 0 : alignment_ + 1;
  const Micro leaving = std::exchange(parts_[alignment_], datapoint.value);
  partsSum_ += std::max<Micro>(datapoint.value, 0) - std::max<Micro>(leaving, 0);
  realParts_ += static_cast<int>(datapoint.value != kMissing) - static_cast<int>(leaving != kMissing);
  return {realParts_ == 0 ? kMissing : narrowDiv(partsSum_, realParts_), datapoint.count};
}

void Alarm::observe(Datapoint datapoint) {
  if (stride_ > 1) datapoint = slide(datapoint);
  const std::size_t size = ring_.size();
  newest_ = newest_ + 1 == size ? 0 : newest_ + 1;
  ring_[newest_] = datapoint;
  const std::size_t ahead = newest_ + kExtraPeriods * stride_;
  const Micro leaving = ring_[ahead >= size ? ahead - size : ahead].value;
  const bool real = datapoint.value != kMissing;
  const bool breaching = breaches(datapoint.value);
  Tally& tally = tallies_[alignment_];
  tally.real += static_cast<int>(real) - static_cast<int>(leaving != kMissing);
  tally.breaching += static_cast<int>(breaching) - static_cast<int>(breaches(leaving));
  if (real) tally.inARow = breaching ? tally.inARow + 1 : 0;
  tally.missingInARow = real ? 0 : tally.missingInARow + 1;
  if (tally.real == evaluated_) {
    state_ = tally.breaching >= toAlarm_ ? AlarmState::Alarm : AlarmState::Ok;
  } else {
    state_ = stateDespiteGaps(tally);
  }
}

AlarmState Alarm::stateDespiteGaps(const Tally& tally) const {
  int taken = 0;
  int breaching = 0;
  int oldestAge = 0;
  if (tally.missingInARow < evaluated_ + kExtraPeriods) {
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
  const Tally& tally = tallies_[alignment_];
  // Where all must breach, one good datapoint starts the wait afresh.
  return toAlarm_ == evaluated_ ? std::min(tally.inARow, tally.breaching) : tally.breaching;
}

}  // namespace scalecalc
