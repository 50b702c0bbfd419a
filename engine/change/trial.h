#pragma once

#include <deque>

#include "engine/change/change.h"
#include "engine/change/stress.h"

namespace scalecalc {

struct TrialConditions {
  std::optional<Stress> stress;
  std::optional<Seconds> untilSeconds;  // Where its runs end, if before the scenario does.
  Detail detail = Detail::Activities;
};

// The one harness that measures a change: it runs today's load under other settings. Every run is judged by today's
// healthy levels and today's minimum, so that no change can move what counts as needed.
class Trial {
 public:
  using Measure = std::function<std::int64_t(const Run&)>;

  Trial(const Outcome& today, ZoneLookup zones, const TrialConditions& conditions = {});

  // Nothing if its schedules pass a limit, or it does more than `mostHarm`.
  std::optional<Run> run(const Changes& changes, const std::optional<MostHarm>& mostHarm = {},
                         const Variation& variation = {});
  // By how much they lower each measure, with today's settings under the same variation. They must be runnable.
  std::vector<Ranged> gainsOf(const Changes& changes, std::span<const Measure> measures);
  Count runs() const { return runs_; }

 private:
  struct Timetable {
    std::vector<Schedule> schedules;
    std::vector<ScenarioEvent> events;
    Checked<Agenda> agenda;
  };
  struct Loads {
    std::string metrics;
    Workload workload;
  };

  Scenario changedBy(const Changes& changes, Scenario scenario) const;
  const Checked<Agenda>& agendaFor(const Scenario& changed);
  const Workload& workloadFor(const Scenario& changed, const Changes& changes);

  TrialConditions conditions_;
  ZoneLookup zones_;
  Seconds originSeconds_ = 0;  // Of its run, within today's.
  Scenario loaded_;
  Scenario settings_;  // Without the datapoints, which would make each run slow to set up.
  Series minimum_;
  // Most changes move neither the times at which things happen nor the metrics, so these are worked out once.
  std::deque<Timetable> timetables_;
  std::deque<Loads> loads_;
  Count runs_ = 0;
};

// A change may add a schedule, which needs a date. Any will do for a scenario that has none.
void giveDate(Scenario& scenario);

// What one run costs, in evaluations of an alarm.
std::int64_t workOf(const Outcome& today);
// And that of filling the alarms' windows before it starts, which no shorter run saves.
std::int64_t workOfHistory(const Scenario& scenario);

}  // namespace scalecalc
