#include "engine/scenario/traffic_edits.h"

#include <algorithm>

#include "engine/scenario/edits.h"

namespace scalecalc {
namespace {

// Whatever it was published as, it is another metric now.
void startAfresh(Metric& metric) { metric = {.name = metric.name, .periodSeconds = metric.periodSeconds}; }

}  // namespace

void addTraffic(Scenario& scenario) {
  Traffic& traffic = scenario.traffic.emplace();
  const auto cpu = std::ranges::find_if(scenario.metrics, [](const Metric& each) {
    return each.hasOwnLoad() && each.kind == MetricKind::Shared && each.ceiling && each.baseline == 0;
  });
  traffic.arrivals.points = {{0, std::max<Count>(scenario.capacity.initial, 1) * traffic.perTaskPerSecond * 2 / 5}};
  if (cpu == scenario.metrics.end()) return;
  // At one request a second for each point of CPU, the two loads are the same numbers.
  traffic.perTaskPerSecond = std::min(*cpu->ceiling, kMostArrivalsPerSecond);
  traffic.arrivals.points = std::exchange(cpu->points, {});
  traffic.arrivals.shape = std::exchange(cpu->shape, std::nullopt);
  cpu->reads = Reads::Cpu;
}

void removeTraffic(Scenario& scenario) {
  scenario.traffic.reset();
  for (Metric& metric : scenario.metrics) {
    if (metric.reads && lackFor(*metric.reads, scenario.traffic)) setReads(metric, std::nullopt, scenario);
  }
}

void retypeTraffic(Scenario& scenario, TrafficType type) {
  scenario.traffic = Traffic{type, scenario.traffic->arrivals};
  for (Metric& metric : scenario.metrics) {
    if (metric.reads && lackFor(*metric.reads, scenario.traffic))
      setReads(metric, type == TrafficType::Queue ? Reads::BacklogPerTask : Reads::RequestsPerTarget, scenario);
  }
}

void setReads(Metric& metric, std::optional<Reads> reads, const Scenario& scenario) {
  const Metric before = metric;
  startAfresh(metric);
  metric.reads = reads;
  settleKind(metric);
  // The real metric stays the one that is exported where it is only fed another way.
  const bool sameMetric = !reads || (before.hasOwnLoad() && before.source.math.empty() &&
                                     identityOf(metric, scenario.platform).metricName == before.source.metricName);
  if (sameMetric)
    metric.source = before.reads || before.source.known() ? identityOf(before, scenario.platform) : before.source;
  if (!reads) {
    metric.kind = before.expression.empty() ? before.kind : MetricKind::Shared;
    metric.ceiling = before.ceiling;
    giveSteadyLoad(metric, scenario);
  }
  if (!scenario.model.alarmLagSeconds && !scenario.model.periodSeconds) giveSourceLag(metric, scenario.platform);
}

void makeExpression(Metric& metric, const Scenario& scenario) {
  const auto other = std::ranges::find_if(
      scenario.metrics, [&](const Metric& each) { return &each != &metric && each.expression.empty(); });
  startAfresh(metric);
  metric.expression = other != scenario.metrics.end() ? other->name : "m1";
  settleKind(metric);
}

Metric* loadBehind(Scenario& scenario, std::size_t metric) {
  if (metric < scenario.metrics.size() && scenario.metrics[metric].hasOwnLoad()) return &scenario.metrics[metric];
  return scenario.traffic ? &scenario.traffic->arrivals : nullptr;
}

const Metric* loadBehind(const Scenario& scenario, std::size_t metric) {
  return loadBehind(const_cast<Scenario&>(scenario), metric);
}

}  // namespace scalecalc
