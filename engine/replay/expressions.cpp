#include "engine/replay/expressions.h"

#include <algorithm>
#include <set>

#include "engine/scenario/operands.h"

namespace scalecalc {
namespace {

Micro datapointAt(const RecordedSeries& series, Seconds atSeconds) {
  const Point& point = series.points[indexAt(series.points, atSeconds)];
  return point.atSeconds <= atSeconds && atSeconds < point.atSeconds + series.periodSeconds ? point.value : kMissing;
}

std::optional<RecordedSeries> seriesOf(const Scenario& all, std::size_t metric, const ReplayedService& service,
                                       const RecordedCounts& counts) {
  MetricMath math(all, metric);
  RecordedSeries result{.label = all.metrics[metric].name, .periodSeconds = kDay};
  std::vector<const RecordedSeries*> parts;
  std::set<Seconds> times;
  for (const std::size_t leaf : math.leaves()) {
    const RecordedSeries* part = parts.emplace_back(service.series(all.metrics[leaf].name));
    // The activities stand in for a series of the count.
    if (part == nullptr && (readsOf(all.metrics[leaf].source) != Reads::RunningCount || !counts.known))
      return std::nullopt;
    if (part == nullptr) continue;
    result.periodSeconds = std::min(result.periodSeconds, part->periodSeconds);
    for (const Point& point : part->points) times.insert(point.atSeconds);
  }
  std::vector<Micro> readings(parts.size());
  for (const Seconds at : times) {
    const Count count = valueAt(counts.serving, at + result.periodSeconds / 2);
    const Micro ofCount = count > 0 || traitsOf(all.platform).countReportsAtZero ? count * kOne : kMissing;
    for (std::size_t i = 0; i < parts.size(); ++i)
      readings[i] = parts[i] != nullptr ? datapointAt(*parts[i], at) : ofCount;
    if (const Micro value = math.evaluate(readings); value != kMissing) result.points.push_back({at, value});
  }
  return result.points.empty() ? std::nullopt : std::optional(std::move(result));
}

}  // namespace

void evaluateExpressions(ReplayedService& service, const RecordedCounts& counts) {
  Scenario all{.platform = service.recorded.platform, .metrics = service.view.metrics};
  all.metrics.insert(all.metrics.end(), service.view.operands.begin(), service.view.operands.end());
  for (std::size_t i = 0; i < service.view.metrics.size(); ++i) {
    const Metric& metric = all.metrics[i];
    const auto given = service.matches.byRole.find(metric.name);
    if (metric.expression.empty() || (given != service.matches.byRole.end() && !given->second.guessed)) continue;
    if (auto series = seriesOf(all, i, service, counts))
      service.matches.byRole[metric.name] = {&service.evaluated.emplace_back(std::move(*series)), false};
  }
}

}  // namespace scalecalc
