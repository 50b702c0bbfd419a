#include "engine/change/money.h"

#include <cmath>

#include "engine/base/text/format.h"
#include "engine/report/report.h"

namespace scalecalc {

std::int64_t perMonth(std::int64_t taskSeconds, Seconds inSeconds) {
  return std::llround(static_cast<double>(taskSeconds) * kMonthSeconds / static_cast<double>(inSeconds));
}

Text roundDollars(Micro cost) { return cost >= 10 * kOne ? "$" + decimal(cost, 0) : dollars(cost); }

Text costText(std::int64_t taskSeconds, const Scenario& scenario) {
  const auto price = priceOf(scenario);
  return price ? Text(dollars(costOf(taskSeconds, *price))) : billedTime(taskSeconds, scenario);
}

Text roundCostText(std::int64_t taskSeconds, const Scenario& scenario) {
  const auto price = priceOf(scenario);
  return price ? roundDollars(costOf(taskSeconds, *price)) : costText(taskSeconds, scenario);
}

Text moreOrLessText(std::int64_t taskSeconds, const Scenario& scenario) {
  return signedText(taskSeconds, roundCostText(std::abs(taskSeconds), scenario));
}

Text costLabel(const Text& label, const Scenario& scenario) { return inRegion(label, priceOf(scenario)); }

Text costChange(const Summary& candidate, const Summary& today, const Scenario& scenario) {
  const std::int64_t difference = candidate.taskSeconds - today.taskSeconds;
  return signedText(difference, costText(std::abs(difference), scenario));
}

}  // namespace scalecalc
