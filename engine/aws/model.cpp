#include "engine/aws/model.h"

#include "engine/base/by_enum.h"

namespace scalecalc {
namespace {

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

constexpr Field kSettleField{"settleSeconds", "settle-time", msg::kSettleTime, Unit::Duration, 0, kHour};

constexpr Field kLaunchTimeField{"startSeconds", "start-time", msg::kLaunchTime, Unit::Duration, 0, kDay};
constexpr Field kShutdownField{"stopSeconds", "stop-time", msg::kTerminationTime, Unit::Duration, 0, kDay};

constexpr Choice kEc2Periods[] = {{"60", msg::kEvery60Seconds, kMinute},
                                  {"300", msg::kEvery5Minutes, kBasicMonitoringSeconds}};
constexpr Choice kDatapoints[] = {{"highest", msg::kHighestOf, ScaleOutDatapoint::Highest},
                                  {"latest", msg::kLatestOf, ScaleOutDatapoint::Latest},
                                  {"mean", msg::kMeanOf, ScaleOutDatapoint::Mean}};
constexpr Choice kBases[] = {{"running", msg::kRunningNow, CountBasis::Running},
                             {"atDatapoint", msg::kRunningThen, CountBasis::AtDatapoint}};
constexpr Choice kDrainCooldowns[] = {{"drainEnd", msg::kDrainingEnds, DrainCooldown::AtEnd},
                                      {"drainStart", msg::kDrainingBegins, DrainCooldown::AtStart}};
constexpr Field kEc2PeriodField{.key = "periodSeconds",
                                .label = msg::kMetricPeriod,
                                .unit = Unit::Duration,
                                .byDefault = kMinute,
                                .choices = kEc2Periods};
constexpr Field kDatapointField{.key = "scaleOutDatapoint",
                                .label = msg::kScaleOutDatapoint,
                                .unit = Unit::Choice,
                                .byDefault = 0,
                                .choices = kDatapoints};
constexpr Field kBasisField{
    .key = "countBasis", .label = msg::kCountBasis, .unit = Unit::Choice, .byDefault = 0, .choices = kBases};
constexpr Field kDrainField{.key = "cooldownStartsAt",
                            .flag = "cooldown-starts-at",
                            .label = msg::kDrainCooldown,
                            .unit = Unit::Choice,
                            .byDefault = 0,
                            .choices = kDrainCooldowns};
constexpr Field kWaitsField{
    .key = "scaleInWaitsForCooldown", .label = msg::kScaleInWaits, .unit = Unit::Switch, .byDefault = 0};

}  // namespace

Lag lagOf(const ModelSettings& settings, Platform platform) {
  if (settings.alarmLagSeconds) return givenLag(*settings.alarmLagSeconds);
  if (platform == Platform::Ec2) return kEc2Lag;
  return settings.periodSeconds == kHighResolutionSeconds ? kHighResolutionLag : kEcsLag;
}

Model modelOf(const ModelSettings& settings, Platform platform) {
  const Seconds reportSeconds = settings.periodSeconds.value_or(kMinute);
  const bool fast = reportSeconds == kHighResolutionSeconds;
  const bool ecs = platform == Platform::Ecs;
  return {.periodSeconds = std::min(reportSeconds, kMinute),
          .reportSeconds = reportSeconds,
          .highAlarmDatapoints = settings.highAlarmDatapoints.value_or(3),
          .lowAlarmDatapoints = settings.lowAlarmDatapoints.value_or(fast ? 30 : 15),
          .lowAlarmRatio = settings.lowAlarmRatio.value_or(ecs ? 900'000 : 700'000),
          .alarmLagSeconds = lagOf(settings, platform).usualSeconds,
          .alarmRepeatSeconds = settings.alarmRepeatSeconds.value_or(kMinute),
          .scaleInCapPercent = settings.scaleInCapPercent.value_or(5 * kOne),
          .scaleOutDatapoint = settings.scaleOutDatapoint.value_or(ScaleOutDatapoint::Highest),
          .countBasis = settings.countBasis.value_or(CountBasis::Running),
          .drainCooldown = settings.drainCooldown.value_or(DrainCooldown::AtEnd),
          .scaleInWaitsForCooldown = settings.scaleInWaitsForCooldown.value_or(false),
          .phaseSeconds = reportSeconds == kBasicMonitoringSeconds ? settings.phaseSeconds : 0};
}

Timing timingOf(const TimingSettings& settings, Platform platform) {
  const bool ecs = platform == Platform::Ecs;
  return {settings.startSeconds.value_or(ecs ? 60 : 150), settings.stopSeconds.value_or(ecs ? 35 : 60),
          settings.settleSeconds.value_or(ecs ? kSettleSeconds : 0)};
}

TimingSettings ofQueueWorkers(TimingSettings settings) {
  settings.settleSeconds = settings.settleSeconds.value_or(0);
  return settings;
}

bool settlingIsInDoubt(const TimingSettings& settings, Platform platform) {
  return platform == Platform::Ecs && !(settings.startSeconds && settings.settleSeconds);
}

TimingSettings timingUnder(const Variation& variation, TimingSettings settings, Platform platform) {
  const Timing usual = timingOf(settings, platform);
  if (!settings.startSeconds)
    settings.startSeconds =
        valueAtEnd(variation.start, usual.startSeconds, platform == Platform::Ecs ? Range{30, 90} : Range{60, 240});
  if (variation.settle != End::Usual)
    settings.settleSeconds =
        valueAtEnd(variation.settle, usual.settleSeconds, Range{0, kSettleSeconds}.including(usual.settleSeconds));
  return settings;
}

Text evidenceName(Evidence evidence) {
  constexpr Label kNames[] = {msg::kDocumented, msg::kObserved, msg::kAssumed, msg::kChanged};
  return entryFor(kNames, evidence);
}

Evidence Assumption::evidence() const { return input.effective() == input.implied() ? ofDefault : Evidence::Changed; }

Text Assumption::explained() const {
  if (evidence() != Evidence::Changed) return source;
  return sentences({msg::kDefaultIs(shownValue(input.field(), input.implied().value_or(0))), source});
}

Assumptions alarmAssumptions(ModelSettings& settings, Platform platform) {
  const Model usual = modelOf({.periodSeconds = settings.periodSeconds}, platform);
  const bool fast = usual.periodSeconds == kHighResolutionSeconds;
  const bool ecs = platform == Platform::Ecs;
  const Label datapointsSource = fast ? msg::kFastDatapointsSource : msg::kDatapointsSource;
  const Label ecsLagSource = fast ? msg::kFastLagSource : msg::kAlarmLagSource;
  return {
      {{kCapField, settings.scaleInCapPercent, usual.scaleInCapPercent},
       ecs ? Evidence::Observed : Evidence::Assumed,
       ecs ? msg::kScaleInCapSource : msg::kEc2CapSource},
      {{kLagField, settings.alarmLagSeconds, usual.alarmLagSeconds},
       Evidence::Observed,
       ecs ? ecsLagSource : msg::kEc2LagSource},
      {{kHighField, settings.highAlarmDatapoints, usual.highAlarmDatapoints}, Evidence::Observed, datapointsSource},
      {{kLowField, settings.lowAlarmDatapoints, usual.lowAlarmDatapoints}, Evidence::Observed, datapointsSource},
      {{kRatioField, settings.lowAlarmRatio, usual.lowAlarmRatio},
       Evidence::Observed,
       ecs ? msg::kLowRatioSource : msg::kEc2RatioSource},
      {{kRepeatField, settings.alarmRepeatSeconds, usual.alarmRepeatSeconds},
       Evidence::Documented,
       msg::kAlarmRepeatSource},
  };
}

Assumption drainCooldownAssumption(ModelSettings& settings) {
  return {{kDrainField, settings.drainCooldown}, Evidence::Documented, msg::kDrainCooldownSource};
}

Assumptions simulationAssumptions(ModelSettings& settings, Platform platform) {
  Assumptions assumptions{
      {{kBasisField, settings.countBasis}, Evidence::Assumed, msg::kCountBasisSource},
      {{kDatapointField, settings.scaleOutDatapoint}, Evidence::Observed, msg::kScaleOutDatapointSource}};
  if (platform == Platform::Ecs) return assumptions;
  assumptions.push_back(drainCooldownAssumption(settings));
  assumptions.push_back(
      {{kWaitsField, settings.scaleInWaitsForCooldown}, Evidence::Documented, msg::kScaleInWaitsSource});
  return assumptions;
}

Assumptions timingAssumptions(TimingSettings& settings, Platform platform, bool ofQueue) {
  const Timing usual = timingOf(ofQueue ? ofQueueWorkers({}) : TimingSettings(), platform);
  if (platform == Platform::Ec2) {
    return {
        {{kLaunchTimeField, settings.startSeconds, usual.startSeconds}, Evidence::Documented, msg::kLaunchTimeSource},
        {{kShutdownField, settings.stopSeconds, usual.stopSeconds}, Evidence::Assumed, msg::kTerminationTimeSource}};
  }
  return {{{kStartField, settings.startSeconds, usual.startSeconds}, Evidence::Observed, msg::kStartTimeSource},
          {{kStopField, settings.stopSeconds, usual.stopSeconds}, Evidence::Observed, msg::kStopTimeSource},
          {{kSettleField, settings.settleSeconds, usual.settleSeconds}, Evidence::Observed, msg::kSettleSource}};
}

const Field& periodField(Platform platform) { return platform == Platform::Ecs ? field::kPeriod : kEc2PeriodField; }

Inputs inputsOf(const Assumptions& assumptions) {
  Inputs inputs;
  for (const Assumption& assumption : assumptions) inputs.push_back(assumption.input);
  return inputs;
}

}  // namespace scalecalc
