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
    const auto ceiling = probedCeilingOf(metric, settings.platform);
    const auto level =
        followsLoad(metric, settings.platform) && ceiling ? probedLevelOf(settings, metric) : std::nullopt;
    if (level > 0) times = std::max(times.value_or(0), mulDivRound(kOne, *ceiling, *level));
  }
  return times;
}

std::optional<Seconds> secondsToReach(Count wanted, const Scenario& settings, Count loadCount) {
  Scenario probe = scenarioOf({.kind = Probe::Kind::Surge, .loadCount = loadCount}, settings);
  if (probe.scaling.policies.empty()) return std::nullopt;
  probe.scaling.limits.min = probe.capacity.initial;
  const auto caughtUp = [&](const Point& each) { return each.value >= wanted; };
  const auto run = runUntil(probe, [&](const Run& each) { return std::ranges::any_of(each.serving, caughtUp); });
  return run.transform([&](const Run& each) {
    return std::max<Seconds>(std::ranges::find_if(each.serving, caughtUp)->atSeconds - kProbeLeadSeconds, 0);
  });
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

ServiceBehaviour behaviourOf(const Scenario& settings, Count loadCount) {
  const Limits& limits = settings.scaling.limits;
  const Count resting = std::max<Count>(limits.min, 1);
  if (loadCount == 0) loadCount = resting;
  ServiceBehaviour behaviour{.absorbsTimes = absorbedTimesOf(settings).transform(
                                 [&](Micro times) { return mulDivRound(resting, times, loadCount); }),
                             .loadCount = loadCount};
  if (limits.assumed || settings.scaling.policies.empty()) return behaviour;
  behaviour.stopsShort = limits.max < 3 * loadCount;
  const auto seconds = secondsToReach(std::min(3 * loadCount, limits.max), settings, loadCount);
  if (behaviour.stopsShort)
    behaviour.reachesMaximum = seconds || limits.max <= resting;
  else
    behaviour.scaleOutSeconds = seconds;
  behaviour.scaleInSeconds = scaleInSecondsOf(settings);
  return behaviour;
}

}  // namespace scalecalc
