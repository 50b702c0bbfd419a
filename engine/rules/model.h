#pragma once

#include <optional>

#include "engine/input/field.h"
#include "engine/text/catalog/model.h"

namespace scalecalc {

// Defaults here and in `modelOf` are frozen by format version 1: links leave them out.
inline constexpr Seconds kDefaultCooldownSeconds = 300;
inline constexpr Micro kDefaultTarget = 50 * kOne;
inline constexpr Count kDefaultLaunchesPerMinute = 500;
inline constexpr Seconds kHighResolutionSeconds = 20;

// What AWS does and gives users no setting for.
struct Model {
  Seconds periodSeconds;
  Count highAlarmDatapoints;
  Count lowAlarmDatapoints;
  Micro lowAlarmRatio;
  Seconds alarmLagSeconds;
  Seconds alarmRepeatSeconds;
  Micro scaleInCapPercent;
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
  bool operator==(const ModelSettings&) const = default;
};

Model modelOf(const ModelSettings& settings);

// How long a task takes to start serving, and to stop.
struct Timing {
  Seconds startSeconds;
  Seconds stopSeconds;
};

struct TimingSettings {
  std::optional<Seconds> startSeconds;
  std::optional<Seconds> stopSeconds;
  bool operator==(const TimingSettings&) const = default;
};

Timing timingOf(const TimingSettings& settings);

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

Assumptions alarmAssumptions(ModelSettings& settings);
Assumptions timingAssumptions(TimingSettings& settings);
Inputs inputsOf(const Assumptions& assumptions);

namespace field {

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
