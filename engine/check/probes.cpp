#include "engine/check/probes.h"

#include "engine/core/arithmetic.h"
#include "engine/scenario/operands.h"

namespace scalecalc {

namespace {

// `loadOf` gives a watched metric's load, or nothing to leave its policies out.
Scenario probeOf(const Scenario& settings, Count initial, Seconds durationSeconds,
                 const std::function<std::optional<Shape>(const Metric&)>& loadOf) {
  Scenario probe{.platform = settings.platform,
                 .title = settings.title,
                 .durationSeconds = durationSeconds,
                 .capacity = settings.capacity,
                 .group = settings.group,
                 .model = settings.model,
                 .pricing = settings.pricing};
  probe.capacity.initial = initial;
  for (const Metric& metric : settings.metrics) {
    const auto load =
        std::ranges::contains(settings.policies, metric.name, &Policy::metric) ? loadOf(metric) : std::nullopt;
    if (!load) continue;
    Metric& plain = probe.metrics.emplace_back(metric);
    if (!metric.hasOwnLoad()) plain.reportsAtZero = reportsAtZero(settings, &metric - settings.metrics.data());
    plain.reads.reset();
    plain.expression.clear();
    plain.points.clear();
    plain.source.math.clear();
    plain.shape = load;
  }
  std::ranges::copy_if(settings.policies, std::back_inserter(probe.policies),
                       [&](const Policy& each) { return metricIndex(probe, each.metric) < probe.metrics.size(); });
  return probe;
}

// Just under its target or threshold, where no alarm is on.
Micro restingLoadOf(const Scenario& settings, const Metric& metric, Count count) {
  const Micro level = std::max<Micro>(healthyLevel(settings, metric).value_or(kOne) - metric.baseline, 1);
  const bool tracked = std::ranges::any_of(
      settings.policies, [&](const Policy& each) { return each.tracks() && each.metric == metric.name; });
  const Micro each = tracked ? level : level - level / 1'000;
  return std::min(mulDivFloor(metric.kind == MetricKind::Shared ? std::max<Count>(count, 1) : 1, each, 1), kMostAmount);
}

}  // namespace

bool followsLoad(const Metric& metric, Platform platform) {
  const MetricIdentity identity = identityOf(metric, platform);
  return metric.kind == MetricKind::Shared && !behaviourOf(identity).hasBaseline &&
         (knownMetricOf(identity) != nullptr || !identity.known());
}

Scenario loadProbeOf(const Scenario& settings, Count count, Micro times, Seconds durationSeconds) {
  return probeOf(settings, count, durationSeconds, [&](const Metric& metric) -> std::optional<Shape> {
    if (!followsLoad(metric, settings.platform)) return std::nullopt;
    const Micro load = restingLoadOf(settings, metric, count);
    return Shape{ShapeType::Step, load, std::min(mulDivFloor(times, load, kOne), kMostAmount), kProbeLeadSeconds};
  });
}

Scenario dropProbeOf(const Scenario& settings, Seconds durationSeconds) {
  return probeOf(settings, settings.capacity.max, durationSeconds, [&](const Metric& metric) {
    return Shape{ShapeType::Step, restingLoadOf(settings, metric, settings.capacity.max), 0, kProbeLeadSeconds};
  });
}

Scenario riseProbeOf(const Scenario& settings, Seconds durationSeconds) {
  return probeOf(settings, settings.capacity.min, durationSeconds, [&](const Metric& metric) {
    return Shape{ShapeType::Step, 0, std::min(3 * restingLoadOf(settings, metric, settings.capacity.min), kMostAmount),
                 kProbeLeadSeconds};
  });
}

}  // namespace scalecalc
