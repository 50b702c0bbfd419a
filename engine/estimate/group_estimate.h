#pragma once

#include "engine/aws/lifecycle.h"
#include "engine/estimate/estimate.h"

namespace scalecalc {

// The inputs of a quick estimate for an EC2 group under a simple policy whose alarm stays on.
struct GroupQuestion {
  Count instances = 0;
  Count to = 0;
  Count perAction = 1;
  std::optional<Seconds> policyCooldownSeconds;
  std::optional<Seconds> firstActionAtSeconds;  // A time of day.
  TimingSettings timing;
  GroupSettings group;
  ModelSettings model;
  bool operator==(const GroupQuestion&) const = default;
};

// Every input, in the order of a link.
Inputs inputsOf(GroupQuestion& question);
Assumptions assumptionsOf(GroupQuestion& question);
std::vector<Problem> applySettings(GroupQuestion& question, const Settings& settings);
Settings settingsOf(GroupQuestion question);

enum class SpanKind { Launch, LaunchHook, InService, Draining, TerminateHook, Shutdown, Cooldown, AlarmWait };
// A part of one cycle, timed from its action.
struct Span {
  SpanKind kind;
  Seconds fromSeconds;
  Seconds toSeconds;
};

struct GroupEstimate {
  GroupQuestion question;
  Direction direction = Direction::None;
  std::vector<Step> steps;  // Timed from the first.
  std::vector<Span> spans;
  CooldownStart cooldownStart{};
  Seconds cooldownSeconds = 0;
  Seconds nextActionSeconds = 0;  // From an action to the end of its cooldown.
  Seconds intervalSeconds = 0;
  Seconds totalSeconds = 0;  // From the first action until the last instance is in service, or gone.
};
// Its alarm stays on under the load that `scenarioOf` gives it.
Policy policyOf(const GroupQuestion& question);
GroupEstimate estimate(const GroupQuestion& question);

}  // namespace scalecalc
