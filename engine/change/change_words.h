#pragma once

#include "engine/report/report.h"
#include "engine/change/harm.h"
#include "engine/change/remedies.h"

namespace scalecalc {

Text remedyName(RemedyKind kind);
Text riskOf(const Remedy& remedy, std::uint8_t choice, const Scenario& today);
Text risksText(const Choices& choices, const Remedies& remedies, const Scenario& today);
Text changeText(const Remedy& remedy, std::uint8_t choice, const Scenario& today);
Text changesText(const Choices& choices, const Remedies& remedies, const Scenario& today);

Text harmName(HarmKind kind);
Text harmText(std::int64_t harm, HarmKind kind, Platform platform);

// In dollars where there is a price, and else in task-hours.
Text costText(std::int64_t taskSeconds, const Scenario& scenario);
// The same in whole dollars from ten on.
Text roundCostText(std::int64_t taskSeconds, const Scenario& scenario);
// That with a sign.
Text moreOrLessText(std::int64_t taskSeconds, const Scenario& scenario);

Text costChange(const Summary& candidate, const Summary& today, const Scenario& scenario);
Text harmChange(const Summary& candidate, const Summary& today, HarmKind kind, Platform platform);

}  // namespace scalecalc
