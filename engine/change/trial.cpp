#include "engine/change/trial.h"

#include <cassert>

#include "engine/base/calendar/calendar.h"
#include "engine/base/text/format.h"
#include "engine/simulation/alarm.h"

namespace scalecalc {
namespace {

// What the workload depends on, of all that a change can do to the metrics.
std::string definitionsOf(const Scenario& scenario) {
  std::string definitions;
  for (const Metric& metric : scenario.metrics) definitions += metric.name + "=" + metric.expression + "\n";
  return definitions;
}

bool runsAtSameTimes(const Schedule& one, const Schedule& other) {
  return std::tie(one.expression, one.timeZone, one.startTime, one.endTime) ==
         std::tie(other.expression, other.timeZone, other.startTime, other.endTime);
}

}  // namespace

void giveDate(Scenario& scenario) {
  if (typedInstant(scenario.start)) return;
  scenario.start = isoInstant(*midnightOf({2026, 1, 5}) + startOf(scenario).value_or(Instant()).localSeconds);
}

Trial::Trial(const Outcome& today, ZoneLookup zones, const TrialConditions& conditions)
    : conditions_(conditions),
      zones_(zones),
      originSeconds_(conditions.stress == Stress::HeldOut ? *heldOutFromOf(today.scenario) : 0),
      loaded_(conditions.stress ? underStress(*conditions.stress, today)
                                : withHealthyLevelsOf(today.scenario, today.scenario)),
      minimum_(today.run.minimum) {
  loads_.push_back({definitionsOf(loaded_), conditions.stress ? workloadOf(loaded_) : today.workload});
  for (Point& point : minimum_) point.atSeconds -= originSeconds_;
  giveDate(loaded_);
  settings_ = withoutLoad(loaded_);
  settings_.durationSeconds = conditions.untilSeconds.value_or(settings_.durationSeconds);
}

Scenario Trial::changedBy(const Changes& changes, Scenario scenario) const {
  for (const Change& change : laterBy(-originSeconds_, changes)) applyChange(change, scenario);
  return scenario;
}

const Checked<Agenda>& Trial::agendaFor(const Scenario& changed) {
  for (const Timetable& each : timetables_) {
    if (each.events == changed.events && std::ranges::equal(each.schedules, changed.scaling.schedules, runsAtSameTimes))
      return each.agenda;
  }
  return timetables_.emplace_back(changed.scaling.schedules, changed.events, agendaOf(changed, zones_)).agenda;
}

const Workload& Trial::workloadFor(const Scenario& changed, const Changes& changes) {
  const std::string definitions = definitionsOf(changed);
  if (const auto known = std::ranges::find(loads_, definitions, &Loads::metrics); known != loads_.end())
    return known->workload;
  Workload workload = workloadOf(changedBy(changes, loaded_));
  workload.demand = loads_.front().workload.demand;
  return loads_.emplace_back(definitions, std::move(workload)).workload;
}

std::optional<Run> Trial::run(const Changes& changes, const std::optional<MostHarm>& mostHarm,
                              const Variation& variation) {
  Scenario changed = changedBy(changes, settings_);
  if (changed.scaling.limits.max > kMostTasks) return std::nullopt;
  const Workload& workload = workloadFor(changed, changes);
  const Checked<Agenda>& agenda = agendaFor(changed);
  if (!agenda) return std::nullopt;
  if (conditions_.stress == Stress::RestingStart) {
    changed.capacity.initial = restingCountOf(changed, workload);
    restHosts(changed);
  }

  ++runs_;
  Run result = simulateUnder(variation, changed, workload, *agenda,
                             {.detail = conditions_.detail, .minimum = &minimum_, .mostHarm = mostHarm});
  if (mostHarm && mostHarm->isPassedBy(result.summary)) return std::nullopt;
  return result;
}

std::vector<Ranged> Trial::gainsOf(const Changes& changes, std::span<const Measure> measures) {
  std::vector<Variation> variations = variationsOf(changedBy(changes, settings_));
  variations.insert(variations.begin(), Variation());
  std::vector<Ranged> gains;
  for (const Variation& variation : variations) {
    const auto before = run({}, {}, variation);
    const auto after = run(changes, {}, variation);
    assert(before && after);
    for (std::size_t i = 0; i < measures.size(); ++i) {
      const std::int64_t gain = measures[i](*before) - measures[i](*after);
      if (i == gains.size()) gains.emplace_back(gain);
      gains[i].admit(gain, variation);
    }
  }
  return gains;
}

std::int64_t workOfHistory(const Scenario& scenario) {
  Seconds historySeconds = 0;
  for (const Policy& policy : scenario.scaling.policies) {
    const Model model = modelFor(scenario, metricOf(scenario, policy));
    for (const PolicyAlarm& alarm : alarmsOf(policy, model))
      historySeconds = std::max(historySeconds, Alarm(alarm, model.periodSeconds).historySeconds());
  }
  return evaluationsIn(scenario) * historySeconds / scenario.durationSeconds;
}

std::int64_t workOf(const Outcome& today) {
  // An item of the agenda moves the fleet, which costs more than an alarm does.
  constexpr std::int64_t kWeightOfAgendaItem = 8;
  std::int64_t work = evaluationsIn(today.scenario) + kWeightOfAgendaItem * std::ssize(today.agenda) + 200;
  for (const Series& load : today.workload.loads) work += std::ssize(load) / 4;
  return work;
}

}  // namespace scalecalc
