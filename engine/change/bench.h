#pragma once

#include <map>

#include "engine/change/remedies.h"

namespace scalecalc {

// Ways in which the day may differ from the load as given.
enum class Stress { MoreLoad, EarlierLoad, LaterLoad, LongerLag, OtherCountBasis, SlowAws, RestingStart, HeldOut };

// With four days or more, the last quarter is kept out of a search. Nothing for a shorter run.
std::optional<Seconds> heldOutFromOf(const Scenario& scenario);

// Runs candidates on one load, measured by today's yardstick. It must not outlive the remedies.
class Bench {
 public:
  // With `untilSeconds`, its runs end there.
  Bench(const Outcome& today, const Remedies& remedies, ZoneLookup zones, std::optional<Stress> stress = {},
        std::optional<Seconds> untilSeconds = {});

  // Nothing if its schedules pass a limit, or it passes `mostHarm`.
  std::optional<Summary> run(const Choices& choices, const std::optional<MostHarm>& mostHarm = {});

  Count runs() const { return runs_; }

 private:
  unsigned timingKeyOf(const Choices& choices) const;

  Scenario settings_;
  Workload workload_;
  std::optional<Workload> withRequests_;  // For the remedy that adds that metric.
  const Remedies* remedies_;
  Series minimum_;
  ZoneLookup zones_;
  bool startsAtRest_;
  std::map<unsigned, Checked<Agenda>> agendas_;
  Seconds originSeconds_ = 0;
  Count runs_ = 0;
};

// What one run costs, in evaluations of an alarm.
std::int64_t workOf(const Outcome& today);
// And that of filling the alarms' windows before it starts, which no shorter run saves.
std::int64_t workOfHistory(const Scenario& scenario);

}  // namespace scalecalc
