#pragma once

#include <memory>

#include "engine/scenario/scenario.h"
#include "engine/simulation/recent_datapoints.h"

namespace scalecalc {

// Makes the datapoints of a metric that needs more than its load and the count. It is asked for each period in turn.
class Sampler {
 public:
  virtual ~Sampler() = default;
  virtual Micro read(Seconds fromSeconds, Seconds toSeconds) = 0;
};

// A metric as CloudWatch sees it: one datapoint a period, known only after the lag.
class MetricFeed {
 public:
  // `serving` may grow while the feed reads it. The first datapoint is `historySeconds` before the first evaluation.
  MetricFeed(const Metric& metric, const Model& model, const Series& load, const Series& serving,
             Seconds historySeconds, std::unique_ptr<Sampler> sampler = nullptr);

  // When the next datapoint is evaluated.
  Seconds dueSeconds() const { return endSeconds_ + lagSeconds_; }
  [[gnu::always_inline]] Datapoint next() {
    const Seconds endSeconds = endSeconds_;
    endSeconds_ += periodSeconds_;
    if (endSeconds <= steadyUntilSeconds_) {
      latestFromSeconds_ = endSeconds - reportSeconds_;
      return {latest_, count_};
    }
    if (reportSeconds_ != periodSeconds_ && (endSeconds - phaseSeconds_) % reportSeconds_ != 0) return {};
    const Seconds fromSeconds = latestFromSeconds_ = endSeconds - reportSeconds_;
    const Count count = count_ = serving_.at(fromSeconds).value;
    if (sampler_ != nullptr) return {latest_ = sampler_->read(fromSeconds, endSeconds), count};
    const Micro load = load_.at(fromSeconds).value;
    const Seconds changeSeconds = std::min(load_.nextSeconds(), serving_.nextSeconds());
    latest_ = changeSeconds >= endSeconds ? readingOf(load, count) : meanOver(fromSeconds, endSeconds);
    // The count is known up to now, which is the lag ahead of this datapoint.
    if (reportSeconds_ == periodSeconds_) steadyUntilSeconds_ = std::min(changeSeconds, endSeconds + lagSeconds_);
    return {latest_, count};
  }
  // If the count stays, the datapoints that are due before the returned time all lie among those readings.
  Seconds steadyUntil(const Range& readings, Seconds mostSeconds);
  // By whole periods, which it leaves unread.
  void skip(Seconds seconds) { endSeconds_ += seconds; }

  // Whether the last datapoint that was expected did not come.
  bool silent() const { return latest_ == kMissing; }
  Micro latest() const { return latest_; }
  Seconds latestFromSeconds() const { return latestFromSeconds_; }

 private:
  Micro readingOf(Micro load, Count serving) const {
    if (load == kMissing || (serving == 0 && !reportsAtZero_)) return kMissing;
    return std::min(shared_ && serving > 1 ? baseline_ + load / serving : baseline_ + load, ceiling_);
  }
  [[gnu::noinline]] Micro meanOver(Seconds fromSeconds, Seconds toSeconds);

  std::unique_ptr<Sampler> sampler_;
  Cursor<Point> load_;
  Cursor<Point> serving_;
  bool shared_;
  bool reportsAtZero_;
  Micro baseline_;
  Micro ceiling_;
  Seconds periodSeconds_;
  Seconds reportSeconds_;
  Seconds lagSeconds_;
  Seconds phaseSeconds_;
  Seconds endSeconds_;
  Seconds steadyUntilSeconds_ = std::numeric_limits<Seconds>::min();  // Datapoints that end by then repeat the latest.
  Count count_ = 0;
  Micro latest_ = kMissing;
  Seconds latestFromSeconds_ = 0;
};

}  // namespace scalecalc
