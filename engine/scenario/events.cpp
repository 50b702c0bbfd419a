#include "engine/scenario/events.h"

#include "engine/base/input/field_makers.h"

namespace scalecalc {

namespace {

constexpr Choice kEcsProcesses[] = {{"scaleOut", msg::kScaleOut, Process::ScaleOut},
                                    {"scaleIn", msg::kScaleIn, Process::ScaleIn},
                                    {"scheduled", msg::kSchedules, Process::Schedules}};
constexpr Choice kEc2Processes[] = {{"Launch", msg::kLaunchProcess, Process::ScaleOut},
                                    {"Terminate", msg::kTerminateProcess, Process::ScaleIn},
                                    {"ScheduledActions", msg::kScheduledProcess, Process::Schedules},
                                    {"AlarmNotification", msg::kAlarmProcess, Process::Alarms},
                                    {"ReplaceUnhealthy", msg::kReplaceProcess, Process::Replacement}};

constexpr Field kEventTypeField = requiredField(choiceField("type", msg::kType, kEventTypes));
constexpr Field kEventTimeField = requiredField(durationField("atSeconds", msg::kBeginsAfter, 0, kLongestRunSeconds));
constexpr Field kSetCountField = requiredField(countField("count", msg::kDesiredCount));
constexpr Field kFailingField{"count", "", msg::kHowManyFail, Unit::Whole, 1, kMostTasks, 1};
constexpr Field kIsResetField = switchField("reset", msg::kIsReset);
constexpr Field kOnlyRaisesField = switchField("onlyRaises", msg::kOnlyRaises);
constexpr Field kWhenSaturatedField = switchField("whenSaturated", msg::kOnlyWhenSaturated);
constexpr Field kHonorField = switchField("honorCooldown", msg::kHonorCooldown);
constexpr Field kSuspendedForField = durationField("durationSeconds", msg::kLasts, 1, kLongestRunSeconds);
constexpr Field kDeploysForField = requiredField(kSuspendedForField);
constexpr Field kEcsProcessField = requiredField(choiceField("process", msg::kSuspends, kEcsProcesses));
constexpr Field kEc2ProcessField = requiredField(choiceField("process", msg::kSuspends, kEc2Processes));

const Field& processField(Platform platform) {
  return traitsOf(platform).suspensionStopsFleet ? kEc2ProcessField : kEcsProcessField;
}

}  // namespace

Inputs SetDesired::inputs(Platform platform) {
  Inputs all{{kSetCountField, count}, {kOnlyRaisesField, onlyRaises}, {kIsResetField, isReset}};
  if (traitsOf(platform).hasGroupSettings()) all.emplace_back(kHonorField, honorCooldown);
  return all;
}

Inputs Deployment::inputs(Platform /*platform*/) {
  return {{kDeploysForField, durationSeconds},
          {field::kMinimumHealthyPercent, minimumHealthyPercent},
          {field::kMaximumPercent, maximumPercent}};
}

Inputs Suspension::inputs(Platform platform) {
  return {{processField(platform), process}, {kSuspendedForField, durationSeconds}};
}

Inputs Unhealthy::inputs(Platform /*platform*/) {
  return {{kFailingField, count}, {kWhenSaturatedField, whenSaturated}};
}

bool appliesTo(const ScenarioEvent::Kind& kind, Platform platform) {
  return visitKind(kind, [&](const auto& each) { return each.appliesTo(platform); });
}

Inputs inputsOf(ScenarioEvent& event, Platform platform) {
  Inputs inputs{{kEventTypeField, event.kind}, {kEventTimeField, event.atSeconds}};
  append(inputs, visitKind(event.kind, [&](auto& each) { return each.inputs(platform); }));
  return inputs;
}

std::optional<Seconds> durationSecondsOf(const ScenarioEvent& event) {
  return visitKind(event.kind, [](const auto& each) -> std::optional<Seconds> {
    if constexpr (requires { each.durationSeconds; }) return each.durationSeconds;
    return std::nullopt;
  });
}

std::span<const Choice> processesOf(Platform platform) { return processField(platform).choices; }

}  // namespace scalecalc
