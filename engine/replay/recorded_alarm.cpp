#include "engine/replay/recorded_alarm.h"

#include "engine/base/arithmetic.h"

namespace scalecalc {

RecordedAlarm::RecordedAlarm(const PolicyAlarm& described, Statistic statistic, const RecordedSeries& series,
                             Seconds slotSeconds)
    : series_(&series), slotSeconds_(slotSeconds), alarm_(described, slotSeconds, statistic) {}

Reading RecordedAlarm::readingAt(Seconds atSeconds, Seconds lagSeconds) {
  const Series& points = series_->points;
  const Seconds period = series_->periodSeconds;
  const Seconds phase = points.front().atSeconds + period;
  const Seconds seenUntil =
      phase + floorDiv(atSeconds - lagSeconds + std::min(period, kMinute) / 2 - phase, slotSeconds_) * slotSeconds_;
  // What lies further back than its window makes no difference.
  for (Seconds end = std::max(fedUntilSeconds_, seenUntil - alarm_.historySeconds()) + slotSeconds_; end <= seenUntil;
       end += slotSeconds_) {
    Datapoint datapoint;
    for (; next_ < points.size() && points[next_].atSeconds + period <= end; ++next_) {
      if (points[next_].atSeconds + period > end - slotSeconds_) datapoint.value = points[next_].value;
    }
    alarm_.observe(datapoint);
    fedUntilSeconds_ = end;
  }
  return alarm_.reading();
}

}  // namespace scalecalc
