#include "engine/simulation/samplers.h"

#include <cmath>

#include "engine/scenario/operands.h"

namespace scalecalc {
namespace {

// What is no plain share of the load: retries, failures, and the count itself.
class FleetSampler final : public Sampler {
 public:
  FleetSampler(const MetricSources& sources, std::size_t metric)
      : load_(sources.workload.loads[metric]),
        serving_(sources.serving),
        reads_(*sources.scenario.metrics[metric].reads),
        reportsAtZero_(reportsAtZero(sources.scenario, metric)) {
    if (!sources.scenario.traffic) return;
    perTaskPerMinute_ = sources.scenario.traffic->ratePerTask() * kMinute;
    retries_ = sources.scenario.traffic->retries;
  }

  Micro read(Seconds fromSeconds, Seconds toSeconds) override {
    double sum = 0;
    Seconds reportedSeconds = 0;
    for (Seconds at = fromSeconds; at < toSeconds;) {
      const Micro load = load_.at(at).value;
      const Count serving = serving_.at(at).value;
      const Seconds until = std::min({load_.nextSeconds(), serving_.nextSeconds(), toSeconds});
      if (load != kMissing && (serving > 0 || reportsAtZero_)) {
        sum += valueOf(datapointOf(load), static_cast<double>(serving)) * static_cast<double>(until - at);
        reportedSeconds += until - at;
      }
      at = until;
    }
    return reportedSeconds == 0 ? kMissing : readingOfDatapoint(sum / static_cast<double>(reportedSeconds));
  }

 private:
  double valueOf(double arrivalsPerMinute, double serving) const {
    if (reads_ == Reads::RunningCount) return serving;
    const double capacity = serving * perTaskPerMinute_;
    const double offered = offeredRate(arrivalsPerMinute, capacity, retries_);
    if (reads_ == Reads::FailedRequests) return std::max(offered - capacity, 0.0);
    return reads_ == Reads::Requests ? offered : offered / std::max(serving, 1.0);
  }

  Cursor<Point> load_;
  Cursor<Point> serving_;
  Reads reads_;
  bool reportsAtZero_;
  double perTaskPerMinute_ = 0;
  Count retries_ = 0;
};

// It reads the queue in the middle of the period, which is its mean while it changes evenly.
class QueueSampler final : public Sampler {
 public:
  QueueSampler(QueueFlow& queue, const Metric& metric)
      : queue_(queue), metric_(metric), reportsAtZero_(reportsAtZero(metric)) {}

  Micro read(Seconds fromSeconds, Seconds toSeconds) override {
    const Seconds at = std::max<Seconds>((fromSeconds + toSeconds) / 2, 0);
    const QueueFlow::Stretch& stretch = queue_.stretchAt(at, index_);
    const double waiting = stretch.waitingAt(at);
    if (metric_.reads == Reads::Cpu) {
      if (stretch.serving == 0) return reportsAtZero_ ? metric_.baseline : kMissing;
      if (waiting > 0 || stretch.inflow >= stretch.capacity) return *metric_.ceiling;
      return metric_.baseline + static_cast<Micro>(std::rint(stretch.inflow / stretch.capacity *
                                                             static_cast<double>(*metric_.ceiling - metric_.baseline)));
    }
    // A message in work is not visible.
    const double depth = waiting > 0 ? std::max(std::rint(queue_.messagesIn(waiting)) - stretch.capacity, 0.0) : 0;
    // Whoever publishes the backlog per task asks the queue, and so keeps it awake.
    if (metric_.reads == Reads::BacklogPerTask)
      return readingOfDatapoint(depth / static_cast<double>(std::max<Count>(stretch.serving, 1)));
    if (stretch.isSilentAt(at)) return kMissing;
    if (metric_.reads == Reads::MessagesInFlight) return readingOfDatapoint(queue_.inFlightAt(at, stretch));
    return readingOfDatapoint(metric_.reads == Reads::QueueDepth ? depth : std::rint(queue_.ageSecondsAt(at, stretch)));
  }

 private:
  QueueFlow& queue_;
  const Metric& metric_;
  bool reportsAtZero_;
  std::size_t index_ = 0;
};

// Its operands are read at its own period and lag, as in one query of CloudWatch's.
class MathSampler final : public Sampler {
 public:
  MathSampler(const MetricSources& sources, std::size_t metric, Model model, Seconds historySeconds)
      : math_(sources.scenario, metric) {
    model.periodSeconds = model.reportSeconds;
    for (const std::size_t leaf : math_.leaves()) feeds_.push_back(feedOf(sources, leaf, model, historySeconds));
    readings_.resize(feeds_.size());
  }

  Micro read(Seconds /*fromSeconds*/, Seconds /*toSeconds*/) override {
    for (std::size_t i = 0; i < feeds_.size(); ++i) readings_[i] = feeds_[i].next().value;
    return math_.evaluate(readings_);
  }

 private:
  MetricMath math_;
  std::vector<MetricFeed> feeds_;
  std::vector<Micro> readings_;
};

// Null where the metric's load and the count say it all.
std::unique_ptr<Sampler> samplerOf(const MetricSources& sources, std::size_t index, const Model& model,
                                   Seconds historySeconds) {
  const Metric& metric = sources.scenario.metrics[index];
  if (metric.hasOwnLoad()) return nullptr;
  if (!metric.reads) return std::make_unique<MathSampler>(sources, index, model, historySeconds);
  if (metric.reads == Reads::RunningCount || metric.reads == Reads::FailedRequests)
    return std::make_unique<FleetSampler>(sources, index);
  if (sources.queue != nullptr)
    return metric.reads == Reads::Requests ? nullptr : std::make_unique<QueueSampler>(*sources.queue, metric);
  // Retries come only once the CPU is at its ceiling, so they do not change it.
  const bool countsRetries = sources.scenario.traffic->retries > 0 && metric.reads != Reads::Cpu;
  return countsRetries ? std::make_unique<FleetSampler>(sources, index) : nullptr;
}

}  // namespace

MetricFeed feedOf(const MetricSources& sources, std::size_t metric, const Model& model, Seconds historySeconds) {
  return {sources.scenario.metrics[metric],
          model,
          sources.workload.loads[metric],
          sources.serving,
          historySeconds,
          samplerOf(sources, metric, model, historySeconds)};
}

}  // namespace scalecalc
