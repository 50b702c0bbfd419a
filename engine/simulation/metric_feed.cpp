#include "engine/simulation/metric_feed.h"

#include "engine/base/arithmetic.h"

namespace scalecalc {

MetricFeed::MetricFeed(const Metric& metric, const Model& model, const Series& load, const Series& serving,
                       Seconds historySeconds, std::unique_ptr<Sampler> sampler)
    : sampler_(std::move(sampler)),
      load_(load),
      serving_(serving),
      shared_(metric.kind == MetricKind::Shared),
      reportsAtZero_(reportsAtZero(metric)),
      baseline_(metric.baseline),
      ceiling_(metric.ceiling.value_or(2 * kMostAmount)),
      periodSeconds_(model.periodSeconds),
      reportSeconds_(model.reportSeconds),
      lagSeconds_(model.alarmLagSeconds),
      phaseSeconds_(model.phaseSeconds),
      endSeconds_(phaseSeconds_ - roundUpTo(phaseSeconds_ + lagSeconds_ + historySeconds, reportSeconds_)) {}

Seconds MetricFeed::steadyUntil(const Range& readings, Seconds mostSeconds) {
  const Seconds fromSeconds = endSeconds_ - periodSeconds_;
  const Count count = serving_.at(fromSeconds).value;
  const bool plain = sampler_ == nullptr && reportSeconds_ == periodSeconds_ && (count > 0 || reportsAtZero_);
  if (!plain || serving_.nextSeconds() != kNever || readings.low > ceiling_) return 0;
  // A reading rises with the load, so the readings are turned into loads once, and no datapoint is worked out.
  const Count sharers = shared_ ? std::max<Count>(count, 1) : 1;
  const auto leastFor = [&](Micro reading) { return mulDivFloor(sharers, std::max<Micro>(reading - baseline_, 0), 1); };
  const Range loads{leastFor(readings.low), readings.high >= ceiling_ ? kNever : leastFor(readings.high + 1) - 1};
  load_.at(fromSeconds);
  return std::min(load_.firstSecondsOutside(loads.low, loads.high, mostSeconds), mostSeconds) + lagSeconds_;
}

Micro MetricFeed::meanOver(Seconds fromSeconds, Seconds toSeconds) {
  // A reading times a period fits 64 bits if it is split at 2³², which is faster than 128-bit arithmetic.
  std::int64_t high = 0;
  std::int64_t low = 0;
  Seconds reportedSeconds = 0;
  for (Seconds at = fromSeconds; at < toSeconds;) {
    const Micro reading = readingOf(load_.at(at).value, serving_.at(at).value);
    const Seconds until = std::min(std::min(load_.nextSeconds(), serving_.nextSeconds()), toSeconds);
    if (reading != kMissing) {
      high += (reading >> 32) * (until - at);
      low += (reading & UINT32_MAX) * (until - at);
      reportedSeconds += until - at;
    }
    at = until;
  }
  return reportedSeconds == 0 ? kMissing : narrowDiv((Wide{high} << 32) + low, reportedSeconds);
}

}  // namespace scalecalc
