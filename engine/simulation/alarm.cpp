#include "engine/simulation/alarm.h"

#include "engine/base/arithmetic.h"

namespace scalecalc {

namespace {

Micro strictLimitOf(const AlarmSettings& settings) {
  if (!settings.isBreachedBy(settings.threshold)) return settings.threshold;
  return settings.threshold + (settings.isHigh() ? -1 : 1);
}

// A percentile cannot be rebuilt from those of the parts, so their mean stands in.
Pick pickOfParts(Statistic statistic) {
  if (statistic == Statistic::Maximum) return Pick::Highest;
  return statistic == Statistic::Minimum ? Pick::Lowest : Pick::Mean;
}

}  // namespace

Alarm::Alarm(const PolicyAlarm& described, Seconds metricPeriodSeconds, Statistic statistic)
    : flip_(described.settings.isHigh() ? 0 : -1),
      limit_(strictLimitOf(described.settings) ^ flip_),
      givenPeriodSeconds_(described.settings.periodSeconds),
      periodSeconds_(roundUpTo(givenPeriodSeconds_, metricPeriodSeconds)),
      evaluated_(static_cast<int>(ceilDiv(described.settings.evaluationPeriods * givenPeriodSeconds_, periodSeconds_))),
      toAlarm_(static_cast<int>(ceilDiv(described.settings.datapointsNeeded() * givenPeriodSeconds_, periodSeconds_))),
      missingData_(described.settings.treatMissingData),
      statistic_(statistic),
      alignments_(periodSeconds_ / metricPeriodSeconds,
                  {{evaluated_, evaluated_ + kExtraPeriods, described.pick, described.pairsCounts}}),
      current_(alignments_.data()),
      combines_(givenPeriodSeconds_ != metricPeriodSeconds),
      parts_(static_cast<int>(alignments_.size()), static_cast<int>(alignments_.size()), pickOfParts(statistic)) {}

// The datapoint of the alarm's period that ends with this one of the metric's.
Micro Alarm::combined(Micro value) {
  current_ = current_ == &alignments_.back() ? alignments_.data() : current_ + 1;
  parts_.add({value});
  if (statistic_ != Statistic::Sum || parts_.size() == 0) return parts_.reading().metric;
  const auto sum = static_cast<Micro>(std::min(parts_.sum(), Wide{kMostAmount} * 2));
  return givenPeriodSeconds_ == periodSeconds_ ? sum : mulDivFloor(givenPeriodSeconds_, sum, periodSeconds_);
}

AlarmState Alarm::observeUnusual(Datapoint datapoint) {
  if (combines_) latest_ = datapoint.value = combined(datapoint.value);
  return judge(datapoint, breaches(datapoint.value));
}

AlarmState Alarm::stateDespiteGaps() const {
  const RecentDatapoints& datapoints = current_->datapoints;
  const int taken = datapoints.size();
  const int breaching = datapoints.marked();
  if (breaching + (missingData_ == MissingData::Breaching ? evaluated_ - taken : 0) >= toAlarm_)
    return AlarmState::Alarm;
  const bool filled = missingData_ == MissingData::Breaching || missingData_ == MissingData::NotBreaching;
  if (filled || breaching < taken) return AlarmState::Ok;
  if (missingData_ == MissingData::Ignore) return state_;
  if (taken == 0) return AlarmState::InsufficientData;
  return datapoints.ageOfOldest() >= toAlarm_ ? AlarmState::Alarm : state_;
}

std::optional<Range> Alarm::steadyReadings() const {
  const RecentDatapoints& datapoints = current_->datapoints;
  const bool breaching = datapoints.marked() == evaluated_;
  if (combines_ || !datapoints.isUnbroken() || (datapoints.marked() > 0 && !breaching)) return std::nullopt;
  // The highest reading on the lower side of the threshold.
  const Micro edge = flip_ == 0 ? limit_ : ~limit_ - 1;
  return breaching == (flip_ == 0) ? Range{edge + 1, kNever} : Range{0, edge};
}

Count Alarm::progress() const {
  // Where all must breach, one good datapoint starts the wait afresh.
  return toAlarm_ == evaluated_ ? std::min(current_->breachingInARow, evaluated_ - 1) : current_->datapoints.marked();
}

}  // namespace scalecalc
