#include "engine/simulation/outcome/spread.h"

#include <algorithm>
#include <iterator>

namespace scalecalc {
namespace {

std::optional<Seconds> firstActivitySeconds(const Run& run, bool out) {
  const auto first =
      std::ranges::find_if(run.activities, [&](const Decision& each) { return (each.to > each.from) == out; });
  return first != run.activities.end() ? std::optional(first->atSeconds) : std::nullopt;
}

constexpr std::pair<Ranged Spread::*, std::int64_t Summary::*> kSpreadMeasures[] = {
    {&Spread::peakCount, &Summary::peakCount},
    {&Spread::saturatedSeconds, &Summary::saturatedSeconds},
    {&Spread::shortSeconds, &Summary::shortSeconds},
    {&Spread::oversizedSeconds, &Summary::oversizedSeconds},
    {&Spread::shortfallTaskSeconds, &Summary::shortfallTaskSeconds},
    {&Spread::surplusTaskSeconds, &Summary::surplusTaskSeconds},
    {&Spread::taskSeconds, &Summary::taskSeconds},
    {&Spread::failedRequests, &Summary::failedRequests},
    {&Spread::overloadedSeconds, &Summary::overloadedSeconds},
    {&Spread::peakBacklog, &Summary::peakBacklog},
    {&Spread::longestWaitSeconds, &Summary::longestWaitSeconds}};

Agenda withSchedulesLate(const Agenda& agenda, Platform platform) {
  Agenda events;
  Agenda schedules;
  for (const AgendaItem& each : agenda)
    (each.kind == AgendaItem::Kind::ScheduleRuns ? schedules : events).push_back(each);
  for (AgendaItem& each : schedules) each.atSeconds += traitsOf(platform).mostScheduleDelaySeconds;
  Agenda late;
  std::ranges::merge(events, schedules, std::back_inserter(late), {}, &AgendaItem::atSeconds, &AgendaItem::atSeconds);
  return late;
}

}  // namespace

void Envelope::admit(const Series& counts) {
  if (most.empty()) fewest = most = counts;
  Envelope wider;
  Cursor low(fewest);
  Cursor high(most);
  Cursor own(counts);
  for (Seconds at = 0; at != kNever; at = std::min({low.nextSeconds(), high.nextSeconds(), own.nextSeconds()})) {
    hold(wider.fewest, at, std::min(low.at(at).value, own.at(at).value));
    hold(wider.most, at, std::max(high.at(at).value, own.at(at).value));
  }
  *this = std::move(wider);
}

Spread::Spread(const Run& usual) {
  if (const auto at = firstActivitySeconds(usual, true)) firstScaleOutSeconds.emplace(*at);
  if (const auto at = firstActivitySeconds(usual, false)) firstScaleInSeconds.emplace(*at);
  if (const auto at = usual.summary.drainedAtSeconds) drainedAtSeconds.emplace(*at);
  for (const auto& [ranged, measure] : kSpreadMeasures) this->*ranged = Ranged(usual.summary.*measure);
  if (usual.summary.hosts) waitedForHostsSeconds = Ranged(usual.summary.hosts->waitedSeconds);
}

void Spread::admit(const Run& run, const Variation& variation) {
  for (const bool out : {true, false}) {
    auto& first = out ? firstScaleOutSeconds : firstScaleInSeconds;
    if (const auto at = firstActivitySeconds(run, out); first && at) first->admit(*at, variation);
  }
  for (const auto& [ranged, measure] : kSpreadMeasures) (this->*ranged).admit(run.summary.*measure, variation);
  if (drainedAtSeconds && run.summary.drainedAtSeconds)
    drainedAtSeconds->admit(*run.summary.drainedAtSeconds, variation);
  if (run.summary.hosts) waitedForHostsSeconds.admit(run.summary.hosts->waitedSeconds, variation);
  serving.admit(run.serving);
  desired.admit(run.desired);
}

std::vector<Variation> variationsOf(const Scenario& scenario) {
  const std::vector<Policy>& policies = scenario.scaling.policies;
  const auto watchesBasicMonitoring = [&](const Policy& each) {
    return modelFor(scenario, metricOf(scenario, each)).reportSeconds == kBasicMonitoringSeconds;
  };
  return variationsFor(
      {.lag = !policies.empty() || scenario.scaling.hosts,
       .start = !scenario.capacity.timing.startSeconds,
       .schedules = !scenario.scaling.schedules.empty(),
       .tracking = std::ranges::any_of(policies, &Policy::tracks) || (!policies.empty() && runsOldBesideNew(scenario)),
       .settle = !policies.empty() && settlingIsInDoubt(scenario.capacity.timing, scenario.platform),
       .phase = std::ranges::any_of(policies, watchesBasicMonitoring)});
}

bool isQuickToVary(const Scenario& scenario) {
  // Two weeks of one metric and its two alarms. A point or an event costs about as much as an evaluation.
  constexpr std::int64_t kMostWork = 3 * (15 * kDay / kMinute);
  std::int64_t work = evaluationsIn(scenario) + std::ssize(scenario.events);
  for (const Metric& metric : scenario.metrics) work += std::ssize(metric.points);
  if (scenario.traffic) work += std::ssize(scenario.traffic->arrivals.points);
  return work <= kMostWork;
}

Scenario varied(Scenario scenario, const Variation& variation) {
  for (Metric& metric : scenario.metrics) {
    const Lag lag = lagOf(scenario, metric);
    metric.lagSeconds = valueAtEnd(variation.lag, lag.usualSeconds, lag.rangeSeconds);
  }
  if (auto& hosts = scenario.scaling.hosts)
    hosts->lagSeconds = valueAtEnd(variation.lag, hosts->lag().usualSeconds, hosts->lag().rangeSeconds);
  // AWS gives only the most that an idle queue takes to report again.
  if (scenario.traffic && variation.lag == End::Low) scenario.traffic->wakeSeconds = 0;
  scenario.capacity.timing = timingUnder(variation, timingSettingsOf(scenario), scenario.platform);
  ModelSettings& model = scenario.model;
  model.phaseSeconds = variation.phaseTenths * kBasicMonitoringSeconds / 10;
  if (variation.otherCountBasis)
    model.countBasis = model.countBasis == CountBasis::AtDatapoint ? CountBasis::Running : CountBasis::AtDatapoint;
  if (variation.otherDatapoint) {
    const bool highest = modelOf(model).scaleOutDatapoint == ScaleOutDatapoint::Highest;
    model.scaleOutDatapoint = highest ? ScaleOutDatapoint::Latest : ScaleOutDatapoint::Highest;
  }
  return scenario;
}

Run simulateUnder(const Variation& variation, const Scenario& scenario, const Workload& workload, const Agenda& agenda,
                  const RunOptions& options) {
  if (variation == Variation()) return simulate(scenario, workload, agenda, options);
  if (!variation.schedulesLate) return simulate(varied(scenario, variation), workload, agenda, options);
  return simulate(varied(scenario, variation), workload, withSchedulesLate(agenda, scenario.platform), options);
}

}  // namespace scalecalc
