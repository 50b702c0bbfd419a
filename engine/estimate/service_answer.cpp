#include "engine/estimate/service_answer.h"

#include "engine/base/text/format.h"
#include "engine/change/advice.h"
#include "engine/estimate/to_scenario.h"
#include "engine/words/catalog/advice.h"

namespace scalecalc {
namespace {

OtherEstimate withSpread(Estimate estimate) {
  OtherEstimate both{.estimate = std::move(estimate)};
  if (!both.estimate.steps.empty()) both.spread = spreadOf(both.estimate);
  return both;
}

Outcome simulated(const Estimate& estimate) { return *outcomeOf(scenarioOf(estimate), nullptr, Detail::Activities); }

// A scale-out's cooldown is also what keeps it from overshooting.
std::optional<Estimate> withSafelyShorterCooldown(const Estimate& estimate) {
  auto shorter = withShorterCooldown(estimate);
  const bool overshoots = shorter && estimate.direction == Direction::Out &&
                          simulated(*shorter).run.summary.peakCount > shorter->finalCount;
  return overshoots ? std::nullopt : shorter;
}

void simulateScaleOut(ServiceAnswer& answer) {
  Outcome outcome = simulated(answer.estimate);
  if (isQuickToVary(outcome.scenario)) addRanges(outcome);
  answer.simulatedPeak = outcome.spread.peakCount;
  if (answer.simulatedPeak->usual() <= answer.estimate.finalCount) return;
  // The estimate is what a scaler that does not overshoot comes to.
  outcome.otherBasisPeak = answer.estimate.finalCount;
  answer.againstOvershoot = Adviser(outcome, nullptr, isQuickToVary(outcome.scenario)).againstOvershoot();
}

}  // namespace

Checked<ServiceAnswer> answerTo(const Question& question, const Circumstances& /*circumstances*/) {
  return checkQuestion(question).transform([&] {
    ServiceAnswer answer{withSpread(estimate(question))};
    const Estimate& own = answer.estimate;
    answer.shorterCooldown = withSafelyShorterCooldown(own).transform(withSpread);
    answer.toppedOut = withToppedOutMetric(own).transform(withSpread);
    answer.overload = overloadOf(own);
    if (answer.overload && answer.overload->seconds > 0) answer.overloadOnRequests = overloadWhenTrackingRequests(own);
    if (own.direction == Direction::Out) simulateScaleOut(answer);
    if (own.direction == Direction::In && question.metric > 0)
      answer.simulatedLeast = std::ranges::min(simulated(own).run.desired, {}, &Point::value).value;
    return answer;
  });
}

Document documentOf(const ServiceAnswer& answer) { return {scenarioOf(answer.estimate)}; }

}  // namespace scalecalc
