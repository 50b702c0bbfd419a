#include "engine/simulation/gauge.h"

#include "engine/core/arithmetic.h"

namespace scalecalc {

Gauge::Gauge(const Metric& metric, const Model& model, const Series& load, const Series& serving,
             Seconds historySeconds)
    : load_(load),
      serving_(serving),
      shared_(metric.kind == MetricKind::Shared),
      reportsAtZero_(reportsAtZero(metric)),
      baseline_(metric.baseline),
      ceiling_(metric.ceiling.value_or(2 * kMostAmount)),
      periodSeconds_(model.periodSeconds),
      reportSeconds_(model.reportSeconds),
      lagSeconds_(model.alarmLagSeconds),
      endSeconds_(-roundUpTo(model.alarmLagSeconds + historySeconds, model.reportSeconds)) {}

Micro Gauge::readingOf(Micro load, Count serving) const {
  if (load == kMissing || (serving == 0 && !reportsAtZero_)) return kMissing;
  return std::min(shared_ ? baseline_ + load / std::max<Count>(serving, 1) : load, ceiling_);
}

Datapoint Gauge::meanOver(Seconds fromSeconds, Seconds toSeconds) {
  const Count count = serving_.at(fromSeconds).value;
  const Micro first = readingOf(load_.at(fromSeconds).value, count);
  if (std::min(load_.nextSeconds(), serving_.nextSeconds()) >= toSeconds) return {first, count};
  Wide sum = 0;
  Seconds reportedSeconds = 0;
  for (Seconds at = fromSeconds; at < toSeconds;) {
    const Micro reading = readingOf(load_.at(at).value, serving_.at(at).value);
    const Seconds until = std::min({load_.nextSeconds(), serving_.nextSeconds(), toSeconds});
    if (reading != kMissing) {
      sum += Wide{reading} * (until - at);
      reportedSeconds += until - at;
    }
    at = until;
  }
  return {reportedSeconds == 0 ? kMissing : narrowDiv(sum, reportedSeconds), count};
}

Datapoint Gauge::next() {
  const Seconds endSeconds = endSeconds_;
  endSeconds_ += periodSeconds_;
  if (reportSeconds_ != periodSeconds_ && endSeconds % reportSeconds_ != 0) return {};
  latestFromSeconds_ = endSeconds - reportSeconds_;
  const Datapoint datapoint = meanOver(latestFromSeconds_, endSeconds);
  latest_ = datapoint.value;
  return datapoint;
}

}  // namespace scalecalc
