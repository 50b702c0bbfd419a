#pragma once

#include "engine/scenario/scenario.h"
#include "engine/simulation/run.h"

namespace scalecalc {

inline constexpr Seconds kWeek = 7 * kDay;

// Of a month in which those seconds repeat.
std::int64_t perMonth(std::int64_t taskSeconds, Seconds inSeconds);

// In whole dollars from ten on.
Text roundDollars(Micro cost);
// In dollars where there is a price, and else in task-hours.
Text costText(std::int64_t taskSeconds, const Scenario& scenario);
// The same in whole dollars from ten on.
Text roundCostText(std::int64_t taskSeconds, const Scenario& scenario);
// That with a sign.
Text moreOrLessText(std::int64_t taskSeconds, const Scenario& scenario);
// As "Cost a month (Tokyo)".
Text costLabel(const Text& label, const Scenario& scenario);
Text costChange(const Summary& candidate, const Summary& today, const Scenario& scenario);

}  // namespace scalecalc
