#include "engine/estimate/estimate_spread.h"

#include <cassert>

#include "engine/estimate/overload.h"

namespace scalecalc {
namespace {

// The usual run comes first, so that a measure that nothing varies has a range too.
std::vector<Variation> estimateVariations(bool lagBears, Direction direction, bool settleBears) {
  const bool out = direction == Direction::Out;
  std::vector<Variation> variations = variationsFor(
      {.lag = lagBears, .start = out, .schedules = false, .tracking = false, .settle = out && settleBears});
  variations.insert(variations.begin(), Variation());
  return variations;
}

}  // namespace

EstimateSpread spreadOf(const Estimate& result) {
  assert(!result.steps.empty());
  EstimateSpread spread{Ranged(result.steps.front().atSeconds), Ranged(result.steps.back().atSeconds),
                        Ranged(endSecondsOf(result))};
  const Overload overload = overloadOf(result).value_or(Overload());
  if (overload.seconds) spread.overloadedSeconds.emplace(*overload.seconds);
  if (overload.failedRequests) spread.failedRequests.emplace(*overload.failedRequests);
  const Lag lag = lagOf(result.question.model);
  for (const Variation& variation :
       estimateVariations(true, result.direction, settlingIsInDoubt(result.question.timing))) {
    Question question = result.question;
    question.model.alarmLagSeconds = valueAtEnd(variation.lag, lag.usualSeconds, lag.rangeSeconds);
    question.timing = timingUnder(variation, question.timing, Platform::Ecs);
    question.hostsLagSeconds = valueAtEnd(variation.lag, kHostsLag.usualSeconds, kHostsLag.rangeSeconds);
    const Estimate other = estimate(question);
    spread.firstStepSeconds.admit(other.steps.front().atSeconds, variation);
    spread.lastStepSeconds.admit(other.steps.back().atSeconds, variation);
    spread.endSeconds.admit(endSecondsOf(other), variation);
    spread.running.admit(runningOf(other));
    if (overload.seconds) spread.overloadedSeconds->admit(*overloadOf(other)->seconds, variation);
    if (overload.failedRequests) spread.failedRequests->admit(*overloadOf(other)->failedRequests, variation);
  }
  return spread;
}

GroupSpread spreadOf(const GroupEstimate& result) {
  assert(!result.steps.empty());
  GroupSpread spread{Ranged(result.cooldownStart.afterSeconds), Ranged(result.nextActionSeconds),
                     Ranged(result.intervalSeconds), Ranged(result.totalSeconds)};
  for (const Variation& variation : estimateVariations(false, result.direction, false)) {
    GroupQuestion question = result.question;
    question.timing = timingUnder(variation, question.timing, Platform::Ec2);
    const GroupEstimate other = estimate(question);
    spread.cooldownStartSeconds.admit(other.cooldownStart.afterSeconds, variation);
    spread.nextActionSeconds.admit(other.nextActionSeconds, variation);
    spread.intervalSeconds.admit(other.intervalSeconds, variation);
    spread.endSeconds.admit(other.totalSeconds, variation);
  }
  return spread;
}

}  // namespace scalecalc
