#include "engine/simulation/metric_feed.h"

#include "engine/core/arithmetic.h"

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
      endSeconds_(-roundUpTo(model.alarmLagSeconds + historySeconds, model.reportSeconds)) {}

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
