#include "engine/replay/rebuilt_traffic.h"

#include <algorithm>

#include "engine/base/text/format.h"
#include "engine/scenario/operands.h"
#include "engine/words/catalog/replay.h"
#include "engine/words/catalog/traffic.h"

namespace scalecalc {
namespace {

bool hasNoData(const Metric& metric) {
  return metric.hasOwnLoad() &&
         std::ranges::all_of(metric.points, [](const Point& each) { return each.value == kMissing; });
}

bool readsQueue(const Metric& metric) {
  return readsOf(metric.source).value_or(Reads::RunningCount) != Reads::RunningCount;
}

Traffic trafficOf(const TrafficFit& fit, const ReplayedService& service, Seconds zeroSeconds, Seconds durationSeconds) {
  Traffic traffic{fit.type};
  Metric summed{.kind = MetricKind::Fixed, .source = {.statistic = "Sum"}};
  rebuildLoad(summed, fit.arrivals, {{0, kMissing}}, {zeroSeconds, durationSeconds, 1});
  // AWS leaves a period blank when nothing came.
  for (const Point& point : summed.points)
    hold(traffic.arrivals.points, point.atSeconds, std::clamp<Micro>(point.value, 0, kMostArrivalsPerSecond));
  if (traffic.isQueue()) {
    traffic.secondsPerMessage = fit.secondsPerMessage;
    traffic.initialBacklog = std::min(valueAt(service.series(kVisibleRole)->points, zeroSeconds) / kOne, kMostBacklog);
  } else {
    traffic.perTaskPerSecond = fit.perTaskPerSecond;
  }
  return traffic;
}

// A load balancer's count may be of more target groups than this one.
bool agreesWithTraffic(const Metric& perTarget, const Traffic& traffic, Seconds durationSeconds) {
  double recorded = 0;
  double arriving = 0;
  for (Seconds at = 0; at < durationSeconds; at += kMinute) {
    if (valueAt(perTarget.points, at) == kMissing) continue;
    recorded += static_cast<double>(valueAt(perTarget.points, at));
    arriving += static_cast<double>(valueAt(traffic.arrivals.points, at) * kMinute);
  }
  return std::abs(recorded - arriving) <= 0.15 * arriving;
}

std::optional<Reads> readsIn(const Scenario& scenario, const Metric& metric, const std::string& queueName) {
  const auto reads = readsOf(metric.source);
  if (reads == Reads::RunningCount || !scenario.traffic) return reads == Reads::RunningCount ? reads : std::nullopt;
  if (scenario.traffic->isQueue()) {
    // A busy worker's CPU may be anything, so a recorded one is kept.
    if (isAverageCpu(metric, scenario.platform)) return hasNoData(metric) ? std::optional(Reads::Cpu) : std::nullopt;
    return queueNameOf(metric.source).empty() || queueNameOf(metric.source) == queueName ? reads : std::nullopt;
  }
  if (isAverageCpu(metric, scenario.platform)) return Reads::Cpu;
  const bool perTarget = metric.source.metricName == "RequestCountPerTarget";
  return perTarget && agreesWithTraffic(metric, *scenario.traffic, scenario.durationSeconds)
             ? std::optional(Reads::RequestsPerTarget)
             : std::nullopt;
}

void read(Metric& metric, Reads reads, Replay& replay) {
  metric.reads = reads;
  metric.points.clear();
  metric.baseline = reads == Reads::Cpu && replay.trafficFit ? replay.trafficFit->idleCpu : 0;
  if (reads != Reads::Cpu) metric.ceiling.reset();
  settleKind(metric);
  replay.coverage.withdraw(msg::kSaturationHidesLoad(excerpt(metric.name)));
}

// Returns those that an expression which is kept has for operands, and itself.
std::vector<std::size_t> settleExpression(Replay& replay, Scenario& scenario, std::size_t index) {
  Metric& metric = scenario.metrics[index];
  std::vector<std::size_t> behind = metricsBehind(scenario, index);
  const bool recorded = peakOf(metric.points) > 0 || (!metric.points.empty() && metric.points.back().value != kMissing);
  const bool lacksOperand =
      std::ranges::any_of(behind, [&](std::size_t each) { return hasNoData(scenario.metrics[each]); });
  // Without traffic, a recorded share of the load says how many are needed, which an expression cannot.
  if (recorded && (lacksOperand || (!scenario.traffic && metric.kind == MetricKind::Shared))) {
    metric.expression.clear();
    replay.service.view.notModelled.add(Feature::MetricMath, lacksOperand);
    return {};
  }
  metric.points.clear();
  metric.ceiling.reset();
  settleKind(metric);
  return behind;
}

}  // namespace

void takeTraffic(Replay& replay, Scenario& scenario, Seconds zeroSeconds) {
  const SimulatedView& view = replay.service.view;
  std::vector<Metric>& metrics = scenario.metrics;
  const bool settingsAlone = std::ranges::any_of(metrics, readsQueue) && replay.service.matches.byRole.empty();
  if (replay.trafficFit)
    scenario.traffic = trafficOf(*replay.trafficFit, replay.service, zeroSeconds, scenario.durationSeconds);
  if (settingsAlone) scenario.traffic.emplace(TrafficType::Queue).arrivals.points = {{0, 0}};
  std::vector<Text> otherQueues;
  for (Metric& metric : metrics) {
    if (const auto reads = metric.hasOwnLoad() ? readsIn(scenario, metric, view.queueName()) : std::nullopt) {
      read(metric, *reads, replay);
    } else if (settingsAlone && readsQueue(metric)) {
      metric.points = {{0, 0}};
      otherQueues.emplace_back(excerpt(metric.name));
    }
  }
  if (!otherQueues.empty()) replay.coverage.assume(msg::kOtherQueuesEmpty(listed(otherQueues)));
  std::vector<bool> used(metrics.size());
  for (std::size_t i = 0; i < view.metrics.size(); ++i) {
    if (metrics[i].expression.empty()) continue;
    for (const std::size_t each : settleExpression(replay, scenario, i)) used[each] = true;
  }
  for (std::size_t i = metrics.size(); i-- > view.metrics.size();) {
    if (!metrics[i].expression.empty()) metrics[i].points.clear();
    if (!used[i]) metrics.erase(metrics.begin() + static_cast<std::ptrdiff_t>(i));
  }
}

}  // namespace scalecalc
