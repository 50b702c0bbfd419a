#pragma once

#include "engine/report/report.h"
#include "engine/tune/search.h"

namespace scalecalc {

// Its tables are: before and after, the changed settings, the remedies one by one, and the finalists under stress.
// The first two and the last are empty when nothing beats today.
Report reportOf(const Tuning& tuning, const Outcome& today, const TuneOptions& options);
Text remedyName(RemedyKind kind);
Text changeText(const Remedy& remedy, std::uint8_t choice, const Scenario& today);
Text changesText(const Choices& choices, const Remedies& remedies, const Scenario& today);
// In dollars where there is a price, and else in task-hours.
Text costText(std::int64_t taskSeconds, const Scenario& scenario);
// The same with a sign, and in whole dollars from ten on.
Text moreOrLessText(std::int64_t taskSeconds, const Scenario& scenario);

}  // namespace scalecalc
