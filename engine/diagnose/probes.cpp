#include "engine/diagnose/probes.h"

#include <algorithm>
#include <set>

#include "engine/base/arithmetic.h"
#include "engine/base/text/format.h"
#include "engine/diagnose/abilities.h"
#include "engine/scenario/operands.h"

namespace scalecalc {

namespace {

bool areOneLoad(const Metric& one, const Metric& other) {
  return one.name == other.name || (one.source.known() && differOnlyInStatistic(one.source, other.source));
}

bool isOwnCount(const Metric& metric, Platform platform) {
  const KnownMetric* known = knownMetricOf(identityOf(metric, platform));
  return known != nullptr && known->reads >= KnownMetric::Reads::DesiredCount;
}

// An alarm such as IF(cpu > 70, 1, 0) is a threshold in another form. A probe gives its operands a load, and not it.
bool isVerdictOnOwnMetrics(const Scenario& settings, const Policy& policy) {
  const std::size_t metric = metricIndex(settings, policy.metric);
  if (policy.adjusting() == nullptr || settings.metrics[metric].expression.empty()) return false;
  return std::ranges::all_of(metricsBehind(settings, metric), [&](std::size_t each) {
    const Metric& part = settings.metrics[each];
    return !part.expression.empty() || identityOf(part, settings.platform).own;
  });
}

// With the other operands idle, and the count at its minimum.
std::optional<Micro> readingThatSetsOff(const Policy& policy, const Metric& operand, const Scenario& settings) {
  MetricMath math(settings, metricIndex(settings, policy.metric));
  const auto isOnAt = [&](Micro reading) {
    std::vector<Micro> readings;
    for (const std::size_t leaf : math.leaves()) {
      const Metric& each = settings.metrics[leaf];
      const Micro idle =
          isOwnCount(each, settings.platform) ? std::max<Count>(settings.scaling.limits.min, 1) * kOne : 0;
      readings.push_back(&each == &operand ? reading : idle);
    }
    const Micro result = math.evaluate(readings);
    return result != kMissing && policy.adjusting()->alarm.isBreachedBy(result);
  };
  Range readings{0, probedCeilingOf(operand, settings.platform).value_or(0)};
  if (isOnAt(readings.low) || !isOnAt(readings.high)) return std::nullopt;
  while (readings.width() > 1) {
    const Micro middle = readings.low + readings.width() / 2;
    (isOnAt(middle) ? readings.high : readings.low) = middle;
  }
  return roundTo(readings.high, kOne / 1'000);
}

// Just under its target or threshold, where no alarm is on. A metric with only a low alarm goes by its other
// statistics.
std::optional<Micro> restingLoadOf(const Scenario& settings, const Metric& metric, Count count) {
  std::optional<Micro> level;
  for (const Metric& each : settings.metrics) {
    const auto healthy = areOneLoad(metric, each) ? probedLevelOf(settings, each) : std::nullopt;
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

// Nothing for a metric that has no part in the probe, whose policies are then left out.
std::optional<Shape> loadOf(const Probe& probe, const Scenario& settings, const Metric& metric, Count count) {
  const auto resting = restingLoadOf(settings, metric, count);
  const Micro raised = std::min(mulDivFloor(probe.times, resting.value_or(0), kOne), kMostAmount);
  const auto step = [](Micro from, Micro to) { return Shape{ShapeType::Step, from, to, kProbeLeadSeconds}; };
  if (metric.name == probe.idleMetric) return step(0, 0);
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

std::optional<Micro> probedLevelOf(const Scenario& settings, const Metric& metric) {
  std::optional<Micro> level = healthyLevel(settings, metric);
  for (const Policy& policy : settings.scaling.policies) {
    if (!level && isVerdictOnOwnMetrics(settings, policy) && reachOf(policy, settings).adds)
      level = readingThatSetsOff(policy, metric, settings);
  }
  return level;
}

std::optional<Micro> probedCeilingOf(const Metric& metric, Platform platform) {
  const MetricIdentity identity = identityOf(metric, platform);
  return !metric.ceiling && metric.source.own && behaviourOf(identity).isPercentage ? 100 * kOne : metric.ceiling;
}

Scenario scenarioOf(const Probe& probe, const Scenario& settings) {
  Scenario scenario{.platform = settings.platform,
                    .title = settings.title,
                    .durationSeconds = std::min(probe.durationSeconds, kLongestRunSeconds),
                    .capacity = settings.capacity,
                    .scaling = {.limits = settings.scaling.limits,
                                .group = settings.scaling.group,
                                .deployment = settings.scaling.deployment,
                                .hosts = settings.scaling.hosts},
                    .model = settings.model,
                    .pricing = settings.pricing};
  Capacity& capacity = scenario.capacity;
  const Limits& limits = scenario.scaling.limits;
  const bool falls = probe.kind == Probe::Kind::Drop || probe.kind == Probe::Kind::MemoryStays;
  const Count count = std::max<Count>(probe.count, probe.kind == Probe::Kind::Surge ? 1 : 0);
  capacity.initial = falls ? limits.max : std::min(std::max(count, limits.min), limits.max);
  restHosts(scenario);
  if (probe.kind == Probe::Kind::Schedules) {
    scenario.start = isoInstant(probe.startSeconds);
    scenario.scaling.schedules = settings.scaling.schedules;
  }
  std::set<std::size_t> ofVerdicts;
  for (const Policy& policy : settings.scaling.policies) {
    if (isVerdictOnOwnMetrics(settings, policy))
      std::ranges::copy(metricsBehind(settings, metricIndex(settings, policy.metric)),
                        std::inserter(ofVerdicts, ofVerdicts.end()));
  }
  for (const Metric& metric : settings.metrics) {
    const bool isOfVerdict = ofVerdicts.contains(&metric - settings.metrics.data());
    if (isOfVerdict && (!metric.expression.empty() || isOwnCount(metric, settings.platform))) {
      Metric& derived = scenario.metrics.emplace_back(metric);
      if (derived.expression.empty()) derived.reads = Reads::RunningCount;
      derived.points.clear();
      derived.shape.reset();
      continue;
    }
    const bool watched = isOfVerdict || std::ranges::contains(settings.scaling.policies, metric.name, &Policy::metric);
    auto load = watched ? loadOf(probe, settings, metric, probe.loadCount > 0 ? probe.loadCount : capacity.initial)
                        : std::nullopt;
    if (!load && isOfVerdict) load = Shape{.type = ShapeType::Step};
    if (!load) continue;
    Metric& plain = scenario.metrics.emplace_back(metric);
    const std::size_t index = &metric - settings.metrics.data();
    if (!metric.hasOwnLoad()) plain.reportsAtZero = reportsAtZero(settings, index) && !staysZeroAtZero(settings, index);
    if (isOfVerdict && plain.kind == MetricKind::Shared) {
      plain.ceiling = probedCeilingOf(metric, settings.platform);
      plain.healthyAt = probedLevelOf(settings, metric);
    }
    plain.reads.reset();
    plain.expression.clear();
    plain.points.clear();
    plain.source.math.clear();
    plain.shape = load;
  }
  std::ranges::copy_if(settings.scaling.policies, std::back_inserter(scenario.scaling.policies),
                       [&](const Policy& each) {  // No forecast foresees a probe.
                         return !each.forecasts() && metricIndex(scenario, each.metric) < scenario.metrics.size();
                       });
  return scenario;
}

}  // namespace scalecalc
