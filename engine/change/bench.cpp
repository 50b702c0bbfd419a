#include "engine/change/bench.h"

#include "engine/base/arithmetic.h"
#include "engine/simulation/outcome/part.h"
#include "engine/simulation/alarm.h"
#include "engine/change/outage_remedies.h"

namespace scalecalc {

namespace {

Scenario underStress(Stress stress, const Outcome& today) {
  constexpr Seconds kShiftSeconds = 10 * kMinute;
  Scenario scenario = withYardstickOf(today.scenario, today.scenario);
  if (stress == Stress::OtherCountBasis) return varied(scenario, {.otherCountBasis = true});
  if (stress == Stress::SlowAws) return varied(scenario, {.lag = End::High, .start = End::High});
  if (stress == Stress::RestingStart) return scenario;
  if (stress == Stress::HeldOut)
    return withYardstickOf(partOf(today, {*heldOutFromOf(scenario), scenario.durationSeconds}), scenario);
  if (stress == Stress::LongerLag) {
    scenario.model.extraLagSeconds = kMinute;
    return scenario;
  }
  const auto strain = [&](Metric& metric, const Series& load) {
    metric.shape.reset();
    Series& points = metric.points = load;
    for (Point& point : points) {
      if (stress == Stress::MoreLoad && point.value > 0)
        point.value = std::min(point.value + point.value / 5, kMostAmount);
      if (stress != Stress::MoreLoad && &point != points.data())
        point.atSeconds =
            std::max<Seconds>(point.atSeconds + (stress == Stress::LaterLoad ? kShiftSeconds : -kShiftSeconds), 0);
    }
  };
  for (std::size_t i = 0; i < scenario.metrics.size(); ++i) {
    if (scenario.metrics[i].hasOwnLoad()) strain(scenario.metrics[i], today.workload.loads[i]);
  }
  if (scenario.traffic) strain(scenario.traffic->arrivals, today.workload.arrivals);
  if (scenario.traffic && stress == Stress::MoreLoad)
    scenario.traffic->initialBacklog += scenario.traffic->initialBacklog / 5;
  return scenario;
}

// What its own targets need for the first load.
Count restingCountOf(const Scenario& scenario, const Workload& workload) {
  std::optional<Count> count;
  for (const Policy& policy : scenario.scaling.policies) {
    const Metric& metric = metricOf(scenario, policy);
    const Micro load = workload.loads[metricIndex(scenario, policy.metric)].front().value;
    const auto* tracking = policy.as<TargetTracking>();
    if (tracking != nullptr && metric.kind == MetricKind::Shared && tracking->target > metric.baseline &&
        load != kMissing)
      count = std::max({count.value_or(0), ceilDiv(load, tracking->target - metric.baseline),
                        std::min<Count>(scenario.capacity.initial, 1)});
  }
  return count ? std::clamp(*count, scenario.scaling.limits.min, scenario.scaling.limits.max) : scenario.capacity.initial;
}

}  // namespace

std::optional<Seconds> heldOutFromOf(const Scenario& scenario) {
  return scenario.durationSeconds >= 4 * kDay ? std::optional(scenario.durationSeconds * 3 / 4 / kMinute * kMinute)
                                              : std::nullopt;
}

Bench::Bench(const Outcome& today, const Remedies& remedies, ZoneLookup zones, std::optional<Stress> stress,
             std::optional<Seconds> untilSeconds)
    : settings_(stress ? underStress(*stress, today) : withYardstickOf(today.scenario, today.scenario)),
      workload_(stress ? workloadOf(settings_) : today.workload),
      remedies_(&remedies),
      minimum_(today.run.minimum),
      zones_(zones),
      startsAtRest_(stress == Stress::RestingStart) {
  if (const auto remedy = std::ranges::find(remedies.list, RemedyKind::TrackRequests, &Remedy::kind);
      remedy != remedies.list.end()) {
    Scenario tracking = settings_;
    trackRequests(tracking, remedy->policy);
    withRequests_.emplace(workload_).loads.push_back(workloadOf(tracking).loads.back());
  }
  for (Point& point : minimum_) point.atSeconds -= stress == Stress::HeldOut ? *heldOutFromOf(today.scenario) : 0;
  settings_.durationSeconds = untilSeconds.value_or(settings_.durationSeconds);
  // The load is in the workload, and would only make each candidate slow to copy.
  for (Metric& metric : settings_.metrics) metric.points = {};
  if (settings_.traffic) settings_.traffic->arrivals.points = {};
  originSeconds_ = stress == Stress::HeldOut ? *heldOutFromOf(today.scenario) : 0;
}

unsigned Bench::timingKeyOf(const Choices& choices) const {
  unsigned key = 0;
  for (std::size_t i = 0; i < choices.size(); ++i)
    key |= choices[i] != 0 && remedies_->list[i].kind >= RemedyKind::RaiseMinimum ? 1U << i : 0;
  return key;
}

std::optional<Summary> Bench::run(const Choices& choices, const std::optional<MostHarm>& mostHarm) {
  Scenario scenario = settings_;
  remedies_->apply(choices, scenario, originSeconds_);
  const Workload& workload = scenario.metrics.size() > settings_.metrics.size() ? *withRequests_ : workload_;
  if (startsAtRest_) scenario.capacity.initial = restingCountOf(scenario, workload);
  // When things happen depends only on which of the remedies that add appointments are taken.
  const auto [agenda, fresh] = agendas_.try_emplace(timingKeyOf(choices));
  if (fresh) agenda->second = agendaOf(scenario, zones_);
  if (!agenda->second) return std::nullopt;
  ++runs_;
  const Summary summary =
      simulate(scenario, workload, *agenda->second, {Detail::Activities, &minimum_, mostHarm}).summary;
  return mostHarm && mostHarm->isPassedBy(summary) ? std::nullopt : std::optional(summary);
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
  // An appointment moves the fleet, which costs more than an alarm does.
  constexpr std::int64_t kWeightOfAppointment = 8;
  std::int64_t work = evaluationsIn(today.scenario) + kWeightOfAppointment * std::ssize(today.agenda) + 200;
  for (const Series& load : today.workload.loads) work += std::ssize(load) / 4;
  return work;
}

}  // namespace scalecalc
