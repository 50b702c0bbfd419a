#include "engine/estimate/overload.h"

#include <cmath>

#include "engine/base/arithmetic.h"

namespace scalecalc {
namespace {

Overload overloadOn(const Series& running, const Question& question) {
  Overload overload{.enough = ceilDiv(loadOf(question), ceilingOf(question))};
  const auto failingOn = [&](Count count) {
    if (!question.requestsPerSecond) return 0.0;
    const double arrivals =
        static_cast<double>(*question.requestsPerSecond) / kOne * static_cast<double>(*question.times) / kOne;
    return arrivals - static_cast<double>(count) * requestsPerTaskOf(question);
  };
  double failed = 0;
  for (std::size_t i = 0; i < running.size(); ++i) {
    if (i > 0)
      failed += failingOn(running[i - 1].value) * static_cast<double>(running[i].atSeconds - running[i - 1].atSeconds);
    if (running[i].value < overload.enough) continue;
    overload.seconds = running[i].atSeconds;
    if (question.requestsPerSecond) overload.failedRequests = std::llround(failed);
    return overload;
  }
  overload.failingPerSecond = std::llround(failingOn(running.back().value));
  return overload;
}

}  // namespace

double requestsPerTaskOf(const Question& question) {
  return static_cast<double>(*question.requestsPerSecond) / static_cast<double>(*question.metric) *
         (static_cast<double>(ceilingOf(question)) / kOne) / static_cast<double>(question.tasks);
}

std::optional<Overload> overloadOf(const Estimate& result) {
  return topsOut(result.question) ? std::optional(overloadOn(runningOf(result), result.question)) : std::nullopt;
}

Overload overloadWhenTrackingRequests(const Estimate& result) {
  Question unbounded = result.question;
  unbounded.ceiling = kMostAmount;
  // Requests would tie what a task serves to that ceiling.
  unbounded.requestsPerSecond.reset();
  return overloadOn(runningOf(estimate(unbounded)), result.question);
}

}  // namespace scalecalc
