#pragma once

#include "engine/files/read/imported.h"
#include "engine/simulation/alarm.h"

namespace scalecalc {

// One of a policy's alarms, run over a recorded series. It must not outlive the series.
class RecordedAlarm {
 public:
  // Its datapoints come every `slotSeconds`. A series that is sparser leaves the slots between empty.
  RecordedAlarm(const PolicyAlarm& described, Statistic statistic, const RecordedSeries& series, Seconds slotSeconds);

  // What the policy read at a time, going by the lag to the nearest period's end. Times must not go back.
  Reading readingAt(Seconds atSeconds, Seconds lagSeconds);
  // As of the last reading.
  bool isOn() const { return alarm_.state() == AlarmState::Alarm; }

 private:
  const RecordedSeries* series_;
  Seconds slotSeconds_;
  Alarm alarm_;
  std::size_t next_ = 0;
  Seconds fedUntilSeconds_ = 0;
};

}  // namespace scalecalc
