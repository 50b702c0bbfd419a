#pragma once

#include "engine/aws/model.h"
#include "engine/base/input/json.h"

namespace scalecalc {

enum class Comparison { Above, AtOrAbove, Below, AtOrBelow };
enum class MissingData { Missing, Ignore, Breaching, NotBreaching };

struct AlarmSettings {
  Comparison comparison = Comparison::Above;
  Micro threshold = 0;
  Seconds periodSeconds = kMinute;
  Count evaluationPeriods = 1;
  std::optional<Count> datapointsToAlarm;
  MissingData treatMissingData = MissingData::Missing;
  std::string name;

  bool isHigh() const { return comparison == Comparison::Above || comparison == Comparison::AtOrAbove; }
  bool isBreachedBy(Micro value) const;
  Count datapointsNeeded() const { return datapointsToAlarm.value_or(evaluationPeriods); }
  bool operator==(const AlarmSettings&) const = default;
};

Inputs inputsOf(AlarmSettings& alarm);
// The problem's place is a key.
Checked<void> checkAlarm(const AlarmSettings& alarm, const Model& model);
bool isCloudWatchPeriod(Seconds periodSeconds);
// cpu > 70
Text conditionText(std::string_view metric, const AlarmSettings& alarm, const Text& threshold);
Text conditionText(std::string_view metric, const AlarmSettings& alarm);

// The members of PutMetricAlarm that say when it is on.
Json alarmRequestOf(const AlarmSettings& alarm);
// Nothing for an alarm that is not on a plain threshold.
std::optional<AlarmSettings> alarmSettingsOf(const Json& request);

}  // namespace scalecalc
