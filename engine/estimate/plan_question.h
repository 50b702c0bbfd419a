#pragma once

#include "engine/aws/pricing.h"
#include "engine/base/calendar/recurrence.h"
#include "engine/estimate/settings.h"

namespace scalecalc {

enum class Repeat { Once, Daily, Weekdays, Weekly };

// The inputs of a plan for an event whose time and size are known.
struct PlanQuestion {
  Platform platform = Platform::Ecs;
  Count tasks = 0;
  Micro metric = 0;
  Micro times = kOne;
  Micro target = kDefaultTarget;
  std::string at;
  std::string timeZone;
  Seconds lastsSeconds = kHour;
  Repeat repeat = Repeat::Once;
  std::optional<Count> min;
  std::optional<Count> max;
  bool sheds = false;
  std::optional<Micro> requestsPerSecond;
  std::optional<Count> vcpusOfInstance;
  std::optional<Count> launchesPerMinute;
  Seconds scaleInCooldownSeconds = kDefaultCooldownSeconds;
  Seconds scaleOutCooldownSeconds = kDefaultCooldownSeconds;
  TimingSettings timing;
  Pricing pricing;

  bool operator==(const PlanQuestion&) const = default;

  // ceil(tasks × metric × times ÷ target)
  Count needed() const;
  // What the usual load needs, and no fewer than ran before.
  Count shedTo() const;
};

// Those of the event and the service, in the order of the form.
Inputs ownInputsOf(PlanQuestion& question);
// Every input, in the order of a link.
Inputs inputsOf(PlanQuestion& question);
Assumptions assumptionsOf(PlanQuestion& question);

bool asksForPlan(const Settings& settings);
// Applies every good setting, and returns a problem for each bad one.
std::vector<Problem> applySettings(PlanQuestion& question, Settings settings);
Settings settingsOf(PlanQuestion question);

// Gives a start of "now" or "20:00" its date, by the clocks of the event's zone.
void dateStart(PlanQuestion& question, const Instant& viewersNow, ZoneLookup zones);

// When the event starts, and the zone that its schedules are written in.
struct EventTime {
  Seconds epochSeconds;
  std::string zone;
  Series offsets;
};

// It checks all that no single field can. The problem's place is a flag.
Checked<EventTime> checkQuestion(const PlanQuestion& question, ZoneLookup zones);

}  // namespace scalecalc
