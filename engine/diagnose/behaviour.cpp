#include "engine/diagnose/behaviour.h"

#include "engine/base/arithmetic.h"
#include "engine/diagnose/abilities.h"
#include "engine/diagnose/probes.h"
#include "engine/estimate/estimate.h"
#include "engine/simulation/simulator.h"

namespace scalecalc {

namespace {

// The first run that gets there, since most do within hours and a few take days.
std::optional<Run> runUntil(Scenario probe, const std::function<bool(const Run&)>& arrived) {
  for (const Seconds seconds : {6 * kHour, 2 * kDay, 30 * kDay}) {
    probe.durationSeconds = seconds;
    if (evaluationsIn(probe) > kMostEvaluations / 20) break;
    Run run = simulate(probe, workloadOf(probe), {});
    if (arrived(run)) return run;
    if (run.activities.empty() || 2 * run.activities.back().atSeconds < seconds) break;
  }
  return std::nullopt;
}

std::optional<Micro> absorbedTimesOf(const Scenario& settings) {
  std::optional<Micro> times;
  for (const Metric& metric : settings.metrics) {
    const auto level = healthyLevel(settings, metric);
    if (followsLoad(metric, settings.platform) && metric.ceiling && level > 0)
      times = std::max(times.value_or(0), mulDivRound(kOne, *metric.ceiling, *level));
  }
  return times;
}

std::optional<Seconds> scaleOutSecondsOf(const Scenario& settings, Count from) {
  Scenario probe = scenarioOf({Probe::Kind::Surge}, settings);
  probe.scaling.limits.min = from;
  const auto caughtUp = [&](const Point& each) { return each.value >= 3 * from; };
  const auto run = runUntil(probe, [&](const Run& each) { return std::ranges::any_of(each.serving, caughtUp); });
  return run.transform(
      [&](const Run& each) { return std::ranges::find_if(each.serving, caughtUp)->atSeconds - kProbeLeadSeconds; });
}

std::optional<Seconds> scaleInSecondsOf(const Scenario& settings) {
  const Limits& limits = settings.scaling.limits;
  if (limits.min >= limits.max || !anyPolicyCanRemove(settings)) return std::nullopt;
  const auto only = std::ranges::find_if(settings.scaling.policies, scalesIn);
  if (traitsOf(settings.platform).policiesHaveCooldowns &&
      std::ranges::count_if(settings.scaling.policies, scalesIn) == 1 && only->tracks())
    return estimate(Question{.tasks = limits.max,
                             .to = limits.min,
                             .scaleInCooldownSeconds = only->as<TargetTracking>()->scaleInCooldownSeconds,
                             .timing = settings.capacity.timing,
                             .model = settingsFor(metricOf(settings, *only), settings.model)})
        .totalSeconds;
  const auto run = runUntil(scenarioOf({Probe::Kind::Drop}, settings),
                            [&](const Run& each) { return each.summary.finalCount <= limits.min; });
  if (!run) return std::nullopt;
  // The estimate counts an interval for each step. A single step has none, and is counted from the drop.
  const std::vector<Decision>& steps = run->activities;
  if (steps.size() == 1) return std::max<Seconds>(steps.front().atSeconds - kProbeLeadSeconds, 0);
  return 2 * steps.back().atSeconds - steps[steps.size() - 2].atSeconds - steps.front().atSeconds;
}

}  // namespace

ServiceBehaviour behaviourOf(const Scenario& settings) {
  ServiceBehaviour behaviour{.absorbsTimes = absorbedTimesOf(settings)};
  if (settings.scaling.limits.assumed || settings.scaling.policies.empty()) return behaviour;
  const Count from = std::max<Count>(settings.scaling.limits.min, 1);
  behaviour.stopsShort = settings.scaling.limits.max < 3 * from;
  if (!behaviour.stopsShort) behaviour.scaleOutSeconds = scaleOutSecondsOf(settings, from);
  behaviour.scaleInSeconds = scaleInSecondsOf(settings);
  return behaviour;
}

}  // namespace scalecalc
