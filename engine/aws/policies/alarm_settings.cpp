#include "engine/aws/policies/alarm_settings.h"

#include <algorithm>

#include "engine/base/by_enum.h"
#include "engine/base/input/field_makers.h"
#include "engine/base/text/format.h"
#include "engine/words/catalog/scenario.h"

namespace scalecalc {

namespace {

constexpr Choice kComparisons[] = {{">", msg::kAboveSign, Comparison::Above},
                                   {">=", msg::kAtOrAboveSign, Comparison::AtOrAbove},
                                   {"<", msg::kBelowSign, Comparison::Below},
                                   {"<=", msg::kAtOrBelowSign, Comparison::AtOrBelow}};
constexpr std::string_view kOperators[] = {"GreaterThanThreshold", "GreaterThanOrEqualToThreshold", "LessThanThreshold",
                                           "LessThanOrEqualToThreshold"};
constexpr Choice kMissingData[] = {{"missing", msg::kTreatAsMissing, MissingData::Missing},
                                   {"ignore", msg::kTreatAsIgnored, MissingData::Ignore},
                                   {"breaching", msg::kTreatAsBreaching, MissingData::Breaching},
                                   {"notBreaching", msg::kTreatAsFine, MissingData::NotBreaching}};

constexpr Field kComparisonField = requiredField(choiceField("comparison", msg::kComparison, kComparisons));
constexpr Field kThresholdField = requiredField(amountField("threshold", msg::kThreshold));
constexpr Field kAlarmPeriodField = durationField("periodSeconds", msg::kAlarmPeriod, 10, kDay, kMinute);
constexpr Field kPeriodsField{"evaluationPeriods", "", msg::kEvaluationPeriods, Unit::Whole, 1, kMostDatapoints, 1};
constexpr Field kToAlarmField{"datapointsToAlarm", "", msg::kDatapointsToAlarm, Unit::Whole, 1, kMostDatapoints};
constexpr Field kMissingDataField = choiceField("treatMissingData", msg::kMissingData, kMissingData);
constexpr Field kAlarmNameField = wordsField("name", msg::kAlarmName);

// With metric math, each query has the period.
Seconds periodSecondsIn(const Json& request) {
  std::optional<Seconds> seconds = wholeIn(request, "Period");
  for (const Json& query : member(request, "Metrics"))
    seconds = std::max({seconds, wholeIn(query, "Period"), wholeIn(member(query, "MetricStat"), "Period")});
  return seconds > 0 ? *seconds : kMinute;
}

}  // namespace

bool AlarmSettings::isBreachedBy(Micro value) const {
  if (value == threshold) return comparison == Comparison::AtOrAbove || comparison == Comparison::AtOrBelow;
  return isHigh() == (value > threshold);
}

Inputs inputsOf(AlarmSettings& alarm) {
  return {{kComparisonField, alarm.comparison},
          {kThresholdField, alarm.threshold},
          {kAlarmPeriodField, alarm.periodSeconds},
          {kPeriodsField, alarm.evaluationPeriods},
          {kToAlarmField, alarm.datapointsToAlarm, alarm.evaluationPeriods},
          {kMissingDataField, alarm.treatMissingData},
          {kAlarmNameField, alarm.name}};
}

bool isCloudWatchPeriod(Seconds periodSeconds) {
  return periodSeconds % kMinute == 0 || (periodSeconds % 10 == 0 && periodSeconds <= 30);
}

Checked<void> checkAlarm(const AlarmSettings& alarm, const Model& model) {
  if (alarm.periodSeconds % model.periodSeconds != 0 && !isCloudWatchPeriod(alarm.periodSeconds))
    return refuse(kAlarmPeriodField.key, msg::kPeriodNotMultiple(settingDuration(model.periodSeconds)));
  const Seconds longestSeconds = alarm.periodSeconds >= kHour ? 7 * kDay : kDay;
  if (alarm.periodSeconds * alarm.evaluationPeriods > longestSeconds)
    return refuse(kPeriodsField.key, msg::kAlarmWindowTooLong(duration(longestSeconds)));
  if (alarm.datapointsToAlarm > alarm.evaluationPeriods)
    return refuse(kToAlarmField.key, msg::kMoreThanEvaluated(alarm.evaluationPeriods));
  return {};
}

Text conditionText(std::string_view metric, const AlarmSettings& alarm, const Text& threshold) {
  constexpr const char* kSigns[] = {" > ", " ≥ ", " < ", " ≤ "};
  return excerpt(metric) + entryFor(kSigns, alarm.comparison) + threshold;
}

Text conditionText(std::string_view metric, const AlarmSettings& alarm) {
  return conditionText(metric, alarm, decimal(alarm.threshold, 6));
}

Json alarmRequestOf(const AlarmSettings& alarm) {
  Json request;
  put(request, "Period", alarm.periodSeconds);
  put(request, "EvaluationPeriods", alarm.evaluationPeriods);
  put(request, "DatapointsToAlarm", alarm.datapointsNeeded());
  put(request, "Threshold", amountJson(alarm.threshold));
  put(request, "ComparisonOperator", entryFor(kOperators, alarm.comparison));
  put(request, "TreatMissingData", entryFor(kMissingData, alarm.treatMissingData).key);
  return request;
}

std::optional<AlarmSettings> alarmSettingsOf(const Json& request) {
  const auto* comparison = std::ranges::find(kOperators, textIn(request, "ComparisonOperator"));
  const auto threshold = amountIn(request, "Threshold");
  if (comparison == std::end(kOperators) || !(threshold >= 0)) return std::nullopt;
  AlarmSettings alarm{static_cast<Comparison>(comparison - kOperators), *threshold, periodSecondsIn(request),
                      wholeIn(request, "EvaluationPeriods").value_or(1), wholeIn(request, "DatapointsToAlarm")};
  if (alarm.threshold > kMostAmount || alarm.periodSeconds > kDay || alarm.evaluationPeriods > kMostDatapoints)
    return std::nullopt;
  if (alarm.datapointsToAlarm == 0 || alarm.datapointsToAlarm == alarm.evaluationPeriods)
    alarm.datapointsToAlarm.reset();
  if (const Choice* treatment = choiceNamed(kMissingData, textIn(request, "TreatMissingData")))
    alarm.treatMissingData = static_cast<MissingData>(treatment->value);
  return alarm;
}

}  // namespace scalecalc
