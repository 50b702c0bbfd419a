#pragma once

#include <optional>

#include "engine/aws/lag.h"
#include "engine/aws/platform.h"
#include "engine/base/input/field.h"
#include "engine/base/variations.h"
#include "engine/words/catalog/group.h"
#include "engine/words/catalog/model.h"

namespace scalecalc {

// Defaults here and in `modelOf` are frozen by format version 1: links leave them out.
inline constexpr Seconds kDefaultCooldownSeconds = 300;
inline constexpr Micro kDefaultTarget = 50 * kOne;
inline constexpr Count kDefaultLaunchesPerMinute = 500;
inline constexpr Seconds kHighResolutionSeconds = 20;

inline constexpr Seconds kBasicMonitoringSeconds = 300;
inline constexpr Count kMostDatapoints = 1'440;

// Which of the high alarm's datapoints sizes a scale-out.
enum class ScaleOutDatapoint { Highest, Latest, Mean };
// Which count an old datapoint is multiplied by.
enum class CountBasis { Running, AtDatapoint };
// When a simple policy's cooldown starts behind a load balancer.
enum class DrainCooldown { AtEnd, AtStart };

// What AWS does and gives users no setting for.
struct Model {
  Seconds periodSeconds;
  Seconds reportSeconds;  // Longer than the period under basic monitoring, which leaves periods empty.
  Count highAlarmDatapoints;
  Count lowAlarmDatapoints;
  Micro lowAlarmRatio;
  Seconds alarmLagSeconds;
  Seconds alarmRepeatSeconds;
  Micro scaleInCapPercent;
  ScaleOutDatapoint scaleOutDatapoint;
  CountBasis countBasis;
  DrainCooldown drainCooldown;
  bool scaleInWaitsForCooldown;
  Seconds phaseSeconds;  // How far into the run a period of basic monitoring begins.
};

// The constants that the user has changed.
struct ModelSettings {
  std::optional<Seconds> periodSeconds;
  std::optional<Count> highAlarmDatapoints;
  std::optional<Count> lowAlarmDatapoints;
  std::optional<Micro> lowAlarmRatio;
  std::optional<Seconds> alarmLagSeconds;
  std::optional<Seconds> alarmRepeatSeconds;
  std::optional<Micro> scaleInCapPercent;
  std::optional<ScaleOutDatapoint> scaleOutDatapoint;
  std::optional<CountBasis> countBasis;
  std::optional<DrainCooldown> drainCooldown;
  std::optional<bool> scaleInWaitsForCooldown;
  Seconds phaseSeconds = 0;  // No input: nobody knows it, so only a variation moves it.
  bool operator==(const ModelSettings&) const = default;
};

Model modelOf(const ModelSettings& settings, Platform platform = Platform::Ecs);
// That of a metric with no lag of its own.
Lag lagOf(const ModelSettings& settings, Platform platform = Platform::Ecs);

// How long a task takes to start serving, and to stop.
struct Timing {
  Seconds startSeconds;
  Seconds stopSeconds;
  Seconds settleSeconds;  // From the tasks' serving to the end of their activity.
};

// With no load balancer, an activity is taken to end as its tasks serve.
inline constexpr Seconds kSettleSeconds = 10;

struct TimingSettings {
  std::optional<Seconds> startSeconds;
  std::optional<Seconds> stopSeconds;
  std::optional<Seconds> settleSeconds;
  bool operator==(const TimingSettings&) const = default;
};

Timing timingOf(const TimingSettings& settings, Platform platform = Platform::Ecs);
// A queue's workers have no load balancer to wait for.
TimingSettings ofQueueWorkers(TimingSettings settings);
// Whether the time to settle is in doubt. It is not where the whole length of an activity was given.
bool settlingIsInDoubt(const TimingSettings& settings, Platform platform = Platform::Ecs);
// A start time that was given is exact.
TimingSettings timingUnder(const Variation& variation, TimingSettings settings, Platform platform = Platform::Ecs);

enum class Evidence { Documented, Observed, Assumed, Changed };

Text evidenceName(Evidence evidence);

// A constant that the user can change, with what its default rests on.
struct Assumption {
  Input input;
  Evidence ofDefault;
  Label source;

  Evidence evidence() const;
  Text explained() const;
};
using Assumptions = std::vector<Assumption>;

Assumptions alarmAssumptions(ModelSettings& settings, Platform platform);
// Those that matter only where alarms act on old datapoints, or policies meet.
Assumptions simulationAssumptions(ModelSettings& settings, Platform platform);
Assumption drainCooldownAssumption(ModelSettings& settings);
Assumptions timingAssumptions(TimingSettings& settings, Platform platform, bool ofQueue = false);
Inputs inputsOf(const Assumptions& assumptions);
const Field& periodField(Platform platform);

namespace field {

inline constexpr Choice kPlatforms[] = {{"ecs", msg::kEcsService, Platform::Ecs},
                                        {"ec2", msg::kEc2Group, Platform::Ec2}};
inline constexpr Field kPlatform{
    .key = "platform", .flag = "platform", .label = msg::kPlatform, .unit = Unit::Choice, .choices = kPlatforms};
inline constexpr Choice kPeriods[] = {{"60", msg::kEvery60Seconds, kMinute},
                                      {"20", msg::kEvery20Seconds, kHighResolutionSeconds}};
inline constexpr Field kPeriod{.key = "periodSeconds",
                               .flag = "period",
                               .label = msg::kMetricPeriod,
                               .unit = Unit::Duration,
                               .byDefault = kMinute,
                               .choices = kPeriods};
inline constexpr Field kScaleInCooldown{
    "scaleInCooldownSeconds", "scale-in-cooldown", msg::kScaleInCooldown, Unit::Duration, 0, kDay,
    kDefaultCooldownSeconds};
inline constexpr Field kScaleOutCooldown{
    "scaleOutCooldownSeconds", "scale-out-cooldown", msg::kScaleOutCooldown, Unit::Duration, 0, kDay,
    kDefaultCooldownSeconds};
inline constexpr Field kTarget{"target", "target", msg::kTarget, Unit::Amount, 1, kMostAmount, kDefaultTarget};

}  // namespace field
}  // namespace scalecalc
