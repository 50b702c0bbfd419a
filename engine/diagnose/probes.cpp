#include "engine/diagnose/probes.h"

#include <algorithm>

#include "engine/base/arithmetic.h"
#include "engine/base/text/format.h"
#include "engine/scenario/operands.h"

namespace scalecalc {

namespace {

bool areOneLoad(const Metric& one, const Metric& other) {
  return one.name == other.name || (one.source.known() && differOnlyInStatistic(one.source, other.source));
}

// Just under its target or threshold, where no alarm is on. A metric with only a low alarm goes by its other
// statistics.
std::optional<Micro> restingLoadOf(const Scenario& settings, const Metric& metric, Count count) {
  std::optional<Micro> level;
  for (const Metric& each : settings.metrics) {
    const auto healthy = areOneLoad(metric, each) ? healthyLevel(settings, each) : std::nullopt;
    if (!healthy) continue;
    const bool tracked = std::ranges::any_of(
        settings.scaling.policies, [&](const Policy& policy) { return policy.tracks() && policy.metric == each.name; });
    const Micro own = std::max<Micro>(*healthy - metric.baseline, 1);
    level = std::min(level.value_or(kMostAmount), tracked ? own : own - own / 1'000);
  }
  return level.transform([&](Micro each) {
    return std::min(mulDivFloor(metric.kind == MetricKind::Shared ? std::max<Count>(count, 1) : 1, each, 1),
                    kMostAmount);
  });
}

// With nothing, its policies are left out.
std::optional<Shape> loadOf(const Probe& probe, const Scenario& settings, const Metric& metric, Count count) {
  const auto resting = restingLoadOf(settings, metric, count);
  const Micro raised = std::min(mulDivFloor(probe.times, resting.value_or(0), kOne), kMostAmount);
  const auto step = [](Micro from, Micro to) { return Shape{ShapeType::Step, from, to, kProbeLeadSeconds}; };
  switch (probe.kind) {
    case Probe::Kind::Surge:
      return resting && followsLoad(metric, settings.platform) ? std::optional(step(*resting, raised)) : std::nullopt;
    case Probe::Kind::Steady:
      return resting && areOneLoad(metric, settings.metrics[metricIndex(settings, probe.metric)])
                 ? std::optional(step(raised, raised))
                 : std::nullopt;
    case Probe::Kind::Rise: return step(0, raised);
    case Probe::Kind::MemoryStays:
      if (resting && metric.name == probe.metric) return step(*resting / 20 * 19, *resting / 20 * 19);
      [[fallthrough]];
    case Probe::Kind::Drop: return step(resting.value_or(0), 0);
    case Probe::Kind::Schedules: return step(0, 0);
  }
  return std::nullopt;
}

}  // namespace

bool followsLoad(const Metric& metric, Platform platform) {
  const MetricIdentity identity = identityOf(metric, platform);
  return metric.kind == MetricKind::Shared && !behaviourOf(identity).hasBaseline &&
         (knownMetricOf(identity) != nullptr || !identity.known());
}

Scenario scenarioOf(const Probe& probe, const Scenario& settings) {
  Scenario scenario{.platform = settings.platform,
                    .title = settings.title,
                    .durationSeconds = std::min(probe.durationSeconds, kLongestRunSeconds),
                    .capacity = settings.capacity,
                    .scaling = {.limits = settings.scaling.limits, .group = settings.scaling.group},
                    .model = settings.model,
                    .pricing = settings.pricing};
  Capacity& capacity = scenario.capacity;
  const Limits& limits = scenario.scaling.limits;
  const bool falls = probe.kind == Probe::Kind::Drop || probe.kind == Probe::Kind::MemoryStays;
  const Count count = std::max<Count>(probe.count, probe.kind == Probe::Kind::Surge ? 1 : 0);
  capacity.initial = falls ? limits.max : std::min(std::max(count, limits.min), limits.max);
  if (probe.kind == Probe::Kind::Schedules) {
    scenario.start = isoInstant(probe.startSeconds);
    scenario.scaling.schedules = settings.scaling.schedules;
  }
  for (const Metric& metric : settings.metrics) {
    const bool watched = std::ranges::contains(settings.scaling.policies, metric.name, &Policy::metric);
    const auto load = watched ? loadOf(probe, settings, metric, capacity.initial) : std::nullopt;
    if (!load) continue;
    Metric& plain = scenario.metrics.emplace_back(metric);
    const std::size_t index = &metric - settings.metrics.data();
    if (!metric.hasOwnLoad()) plain.reportsAtZero = reportsAtZero(settings, index) && !staysZeroAtZero(settings, index);
    plain.reads.reset();
    plain.expression.clear();
    plain.points.clear();
    plain.source.math.clear();
    plain.shape = load;
  }
  std::ranges::copy_if(
      settings.scaling.policies, std::back_inserter(scenario.scaling.policies),
      [&](const Policy& each) { return metricIndex(scenario, each.metric) < scenario.metrics.size(); });
  return scenario;
}

}  // namespace scalecalc
