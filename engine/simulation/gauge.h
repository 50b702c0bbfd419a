#pragma once

#include "engine/scenario/scenario.h"

namespace scalecalc {

struct Datapoint {
  Micro value = kMissing;
  Count count = 0;  // Those serving when its period began.
};

// A metric as CloudWatch sees it: one datapoint a period, known only after the lag.
class Gauge {
 public:
  // `serving` may grow while the gauge reads it. The first datapoint is `historySeconds` before the first evaluation.
  Gauge(const Metric& metric, const Model& model, const Series& load, const Series& serving, Seconds historySeconds);

  // When the next datapoint is evaluated.
  Seconds dueSeconds() const { return endSeconds_ + lagSeconds_; }
  Datapoint next() {
    const Seconds endSeconds = endSeconds_;
    endSeconds_ += periodSeconds_;
    if (reportSeconds_ != periodSeconds_ && endSeconds % reportSeconds_ != 0) return {};
    latestFromSeconds_ = endSeconds - reportSeconds_;
    const Count count = serving_.at(latestFromSeconds_).value;
    const Micro load = load_.at(latestFromSeconds_).value;
    const bool steady = load_.nextSeconds() >= endSeconds && serving_.nextSeconds() >= endSeconds;
    latest_ = steady ? readingOf(load, count) : meanOver(latestFromSeconds_, endSeconds);
    return {latest_, count};
  }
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

  Cursor<Point> load_;
  Cursor<Point> serving_;
  bool shared_;
  bool reportsAtZero_;
  Micro baseline_;
  Micro ceiling_;
  Seconds periodSeconds_;
  Seconds reportSeconds_;
  Seconds lagSeconds_;
  Seconds endSeconds_;
  Micro latest_ = kMissing;
  Seconds latestFromSeconds_ = 0;
};

}  // namespace scalecalc
