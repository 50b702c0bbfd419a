#include "engine/rules/model.h"

namespace scalecalc {
namespace {

constexpr Count kMostDatapoints = 1'440;

constexpr Field kCapField{"scaleInCapPercent", "scale-in-cap", msg::kScaleInCap, Unit::Percent, 0, 100 * kOne};
constexpr Field kHighField{"highAlarmDatapoints", "high-alarm-datapoints", msg::kHighDatapoints, Unit::Whole, 1,
                           kMostDatapoints};
constexpr Field kLowField{"lowAlarmDatapoints", "low-alarm-datapoints", msg::kLowDatapoints, Unit::Whole, 1,
                          kMostDatapoints};
constexpr Field kRatioField{"lowAlarmRatio", "low-alarm-ratio", msg::kLowRatio, Unit::Amount, 1, kOne};
constexpr Field kLagField{"alarmLagSeconds", "alarm-lag", msg::kAlarmLag, Unit::Duration, 0, kHour};
constexpr Field kRepeatField{"alarmRepeatSeconds", "alarm-repeat", msg::kAlarmRepeat, Unit::Duration, 1, kHour};
constexpr Field kStartField{"startSeconds", "start-time", msg::kStartTime, Unit::Duration, 0, kDay};
constexpr Field kStopField{"stopSeconds", "stop-time", msg::kStopTime, Unit::Duration, 0, kDay};

}  // namespace

Model modelOf(const ModelSettings& settings) {
  const Seconds periodSeconds = settings.periodSeconds.value_or(kMinute);
  const bool fast = periodSeconds == kHighResolutionSeconds;
  return {.periodSeconds = periodSeconds,
          .highAlarmDatapoints = settings.highAlarmDatapoints.value_or(3),
          .lowAlarmDatapoints = settings.lowAlarmDatapoints.value_or(fast ? 30 : 15),
          .lowAlarmRatio = settings.lowAlarmRatio.value_or(900'000),
          .alarmLagSeconds = settings.alarmLagSeconds.value_or(fast ? 25 : 150),
          .alarmRepeatSeconds = settings.alarmRepeatSeconds.value_or(kMinute),
          .scaleInCapPercent = settings.scaleInCapPercent.value_or(5 * kOne)};
}

Timing timingOf(const TimingSettings& settings) {
  return {settings.startSeconds.value_or(60), settings.stopSeconds.value_or(35)};
}

Text evidenceName(Evidence evidence) {
  constexpr Label kNames[] = {msg::kDocumented, msg::kObserved, msg::kAssumed, msg::kChanged};
  return kNames[static_cast<int>(evidence)];
}

Evidence Assumption::evidence() const { return input.effective() == input.implied() ? ofDefault : Evidence::Changed; }

Text Assumption::explained() const {
  if (evidence() != Evidence::Changed) return source;
  return sentences({msg::kDefaultIs(shownValue(input.field(), input.implied().value_or(0))), source});
}

Assumptions alarmAssumptions(ModelSettings& settings) {
  const Model usual = modelOf({.periodSeconds = settings.periodSeconds});
  const bool fast = usual.periodSeconds == kHighResolutionSeconds;
  const Label datapointsSource = fast ? msg::kFastDatapointsSource : msg::kDatapointsSource;
  return {
      {{kCapField, settings.scaleInCapPercent, usual.scaleInCapPercent}, Evidence::Observed, msg::kScaleInCapSource},
      {{kLagField, settings.alarmLagSeconds, usual.alarmLagSeconds},
       Evidence::Observed,
       fast ? msg::kFastLagSource : msg::kAlarmLagSource},
      {{kHighField, settings.highAlarmDatapoints, usual.highAlarmDatapoints}, Evidence::Observed, datapointsSource},
      {{kLowField, settings.lowAlarmDatapoints, usual.lowAlarmDatapoints}, Evidence::Observed, datapointsSource},
      {{kRatioField, settings.lowAlarmRatio, usual.lowAlarmRatio}, Evidence::Observed, msg::kLowRatioSource},
      {{kRepeatField, settings.alarmRepeatSeconds, usual.alarmRepeatSeconds},
       Evidence::Documented,
       msg::kAlarmRepeatSource},
  };
}

Assumptions timingAssumptions(TimingSettings& settings) {
  const Timing usual = timingOf({});
  return {
      {{kStartField, settings.startSeconds, usual.startSeconds}, Evidence::Observed, msg::kStartTimeSource},
      {{kStopField, settings.stopSeconds, usual.stopSeconds}, Evidence::Observed, msg::kStopTimeSource},
  };
}

Inputs inputsOf(const Assumptions& assumptions) {
  Inputs inputs;
  for (const Assumption& assumption : assumptions) inputs.push_back(assumption.input);
  return inputs;
}

}  // namespace scalecalc
