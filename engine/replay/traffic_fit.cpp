#include "engine/replay/traffic_fit.h"

#include <algorithm>
#include <cmath>

#include "engine/aws/metrics/expression.h"
#include "engine/base/text/format.h"
#include "engine/words/catalog/traffic.h"

namespace scalecalc {
namespace {

constexpr std::size_t kFewestObservations = 3;
constexpr Micro kWorstUsefulErrorPercent = 25 * kOne;
// Nearer its ceiling, the CPU no longer rises in step with the load.
constexpr Micro kHighestTellingCpu = 90 * kOne;

struct Observation {
  double x;
  double y;
};

struct Line {
  double intercept = 0;
  double slope = 0;
  Micro errorPercent = 0;
};

// It passes through the origin unless `mayOffset`, and x ranges widely enough to tell an offset from a slope.
Line lineThrough(const std::vector<Observation>& seen, bool mayOffset) {
  const auto size = static_cast<double>(seen.size());
  Observation mean{0, 0};
  for (const auto& [x, y] : seen) mean = {mean.x + x / size, mean.y + y / size};
  double squares = 0;
  double products = 0;
  for (const auto& [x, y] : seen) {
    squares += (x - mean.x) * (x - mean.x);
    products += (x - mean.x) * (y - mean.y);
  }
  if (mean.x <= 0 || mean.y <= 0) return {.errorPercent = 100 * kOne};
  Line line{.slope = mean.y / mean.x};
  if (mayOffset && squares / size > 0.04 * mean.x * mean.x && products > 0 && mean.y > products / squares * mean.x)
    line = {mean.y - products / squares * mean.x, products / squares};
  double misses = 0;
  for (const auto& [x, y] : seen)
    misses += (y - line.intercept - line.slope * x) * (y - line.intercept - line.slope * x);
  line.errorPercent = readingOfDatapoint(100 * std::sqrt(misses / size) / mean.y);
  return line;
}

// Zero unless it held through the period and the one before.
Count steadyCountAt(const RecordedCounts& counts, Seconds atSeconds, Seconds periodSeconds) {
  const bool steady =
      indexAt(counts.serving, atSeconds - periodSeconds) == indexAt(counts.serving, atSeconds + periodSeconds);
  return steady ? valueAt(counts.serving, atSeconds) : 0;
}

// A period with no datapoint had no messages.
double sumAt(const RecordedSeries& series, Seconds atSeconds, Seconds periodSeconds) {
  const Point& point = series.points[indexAt(series.points, atSeconds)];
  const bool covers = point.atSeconds <= atSeconds && atSeconds < point.atSeconds + series.periodSeconds;
  return covers
             ? datapointOf(point.value) * static_cast<double>(periodSeconds) / static_cast<double>(series.periodSeconds)
             : 0;
}

// Four digits are more than any fit knows.
Micro tidied(double amount) {
  const Micro whole = std::max<Micro>(readingOfDatapoint(amount), 1);
  Micro grain = 1;
  while (grain * 10'000 <= whole) grain *= 10;
  return (whole + grain / 2) / grain * grain;
}

std::optional<TrafficFit> requestsFitOf(const RecordedSeries& requests, const RecordedSeries& cpu,
                                        const RecordedCounts& counts, Coverage& coverage) {
  std::vector<Observation> seen;
  for (const auto& [at, reading] : cpu.points) {
    const Count count = steadyCountAt(counts, at, cpu.periodSeconds);
    const double perSecond = sumAt(requests, at, 1);
    if (count > 0 && perSecond > 0 && reading < kHighestTellingCpu)
      seen.push_back({perSecond / static_cast<double>(count), datapointOf(reading)});
  }
  if (seen.size() < kFewestObservations) {
    coverage.assume(msg::kTooFewToFitTraffic);
    return std::nullopt;
  }
  const Line line = lineThrough(seen, true);
  // An idle CPU that is most of the reading says that something else keeps it busy.
  if (line.errorPercent > kWorstUsefulErrorPercent || line.intercept > 40) {
    coverage.assume(msg::kRequestsDoNotExplainCpu(
        decimal(std::max(line.errorPercent, lineThrough(seen, false).errorPercent), 0) + " %"));
    return std::nullopt;
  }
  const double ceiling = datapointOf(plateauOf(cpu.points).value_or(100 * kOne));
  return TrafficFit{
      {.type = TrafficType::Requests,
       .perTaskPerSecond = std::min(tidied((ceiling - line.intercept) / line.slope), kMostArrivalsPerSecond),
       .idleCpu = readingOfDatapoint(std::round(line.intercept * 10) / 10),
       .observations = std::ssize(seen),
       .errorPercent = line.errorPercent},
      requests};
}

class QueueRecord {
 public:
  explicit QueueRecord(const ReplayedService& service)
      : visible_(*service.series(kVisibleRole)),
        sent_(service.series(kSentRole)),
        deleted_(service.series(kDeletedRole)) {}

  bool hasOnlyDepth() const { return sent_ == nullptr && deleted_ == nullptr; }

  // Task-seconds against messages done, in the periods in which every task had work throughout.
  std::vector<Observation> busyPeriods(const RecordedCounts& counts) const {
    std::vector<Observation> seen;
    for (std::size_t i = 0; i + 1 < visible_.points.size(); ++i) {
      const auto& [at, depth] = visible_.points[i];
      const Count count = steadyCountAt(counts, at, visible_.periodSeconds);
      const bool busy = count > 0 && depth > 0 && visible_.points[i + 1].value > 0 &&
                        visible_.points[i + 1].atSeconds == at + visible_.periodSeconds;
      if (busy && (!hasOnlyDepth() || riseIn(i) < 0))
        seen.push_back({static_cast<double>(count * visible_.periodSeconds), doneIn(i)});
    }
    return seen;
  }

  RecordedSeries arrivals(const RecordedCounts& counts, double ratePerTask) const {
    if (sent_ != nullptr) return *sent_;
    RecordedSeries arrivals{.periodSeconds = visible_.periodSeconds};
    for (std::size_t i = 0; i + 1 < visible_.points.size(); ++i) {
      const Seconds at = visible_.points[i].atSeconds;
      const double most = ratePerTask * static_cast<double>(valueAt(counts.serving, at) * visible_.periodSeconds);
      arrivals.points.push_back(
          {at, readingOfDatapoint(riseIn(i) + (hasOnlyDepth() && riseIn(i) > 0 ? most : doneIn(i)))});
    }
    return arrivals;
  }

 private:
  double riseIn(std::size_t i) const {
    return datapointOf(visible_.points[i + 1].value) - datapointOf(visible_.points[i].value);
  }

  double doneIn(std::size_t i) const {
    const Seconds at = visible_.points[i].atSeconds;
    if (deleted_ != nullptr) return sumAt(*deleted_, at, visible_.periodSeconds);
    return (sent_ != nullptr ? sumAt(*sent_, at, visible_.periodSeconds) : 0) - riseIn(i);
  }

  const RecordedSeries& visible_;
  const RecordedSeries* sent_;
  const RecordedSeries* deleted_;
};

std::optional<TrafficFit> queueFitOf(const ReplayedService& service, const RecordedCounts& counts, Coverage& coverage) {
  const QueueRecord record(service);
  const std::vector<Observation> seen = record.busyPeriods(counts);
  const Line line = seen.size() >= kFewestObservations ? lineThrough(seen, false) : Line();
  if (line.slope <= 0) {
    coverage.assume(msg::kTooFewToFitTraffic);
    return std::nullopt;
  }
  if (record.hasOnlyDepth()) coverage.assume(msg::kArrivalsInferred);
  return TrafficFit{{.type = TrafficType::Queue,
                     .secondsPerMessage = std::min(tidied(1 / line.slope), kDay * kOne),
                     .observations = std::ssize(seen),
                     .errorPercent = line.errorPercent},
                    record.arrivals(counts, line.slope)};
}

}  // namespace

std::optional<TrafficFit> trafficFitOf(const ReplayedService& service, const RecordedCounts& counts,
                                       const Imported& imported, Coverage& coverage) {
  if (!counts.known && !counts.steady) return std::nullopt;
  const RecordedSeries* requests = service.series(kRequestsRole);
  const RecordedSeries* cpu = service.cpuSeries();
  const bool hasRequests = requests != nullptr && cpu != nullptr;
  if (imported.saved) {
    const auto& rate = imported.saved->rate;
    if (rate && rate->type == TrafficType::Requests && hasRequests) return TrafficFit{*rate, *requests};
    if (!rate || rate->type == TrafficType::Requests || service.series(kVisibleRole) == nullptr) return std::nullopt;
    TrafficFit fit{*rate, QueueRecord(service).arrivals(counts, 1 / datapointOf(rate->secondsPerMessage))};
    return fit.arrivals.points.empty() ? std::nullopt : std::optional(fit);
  }
  if (service.series(kVisibleRole) != nullptr && (!hasRequests || !service.view.queueName().empty()))
    return queueFitOf(service, counts, coverage);
  return hasRequests ? requestsFitOf(*requests, *cpu, counts, coverage) : std::nullopt;
}

}  // namespace scalecalc
