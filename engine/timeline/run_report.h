#pragma once

#include "engine/base/input/json.h"
#include "engine/diagnose/diagnosis.h"
#include "engine/report/narrator.h"
#include "engine/report/report.h"
#include "engine/simulation/outcome/outcome.h"

namespace scalecalc {

// Tables make their rows on demand, so none of these results may outlive the outcome.

// The answer alone, which is cheap enough to make while a value is dragged.
Report answerOf(const Outcome& outcome, const Diagnosis& diagnosis, const Narrator& narrator,
                const Outcome* baseline = nullptr);
// With every table. `baseline` is A in a comparison.
Report reportOf(const Outcome& outcome, const Diagnosis& diagnosis, const Narrator& narrator,
                const Outcome* baseline = nullptr);

// Where a metric has moved on from what its alarms can see, says so.
Text lagNote(const Outcome& outcome, Seconds atSeconds);

// Activities and notices together, oldest first.
std::vector<const Decision*> logOf(const Run& run);
// It must not outlive `log`.
Table logTable(const std::vector<const Decision*>& log, const Narrator& narrator);

// The main measures of two runs, and their difference.
struct Measured {
  const Summary& summary;
  std::optional<Price> price;
  Text title;
};
Table differencesTable(const Measured& before, const Measured& after, Platform platform, Text title);

// For CSV, with a header: one row for each activity, or for each decision of the timeline.

// With `emit`, all but the last rows go to it as JSON, some at a time.
Json timelineRows(const Outcome& outcome, const Narrator& narrator, Language language,
                  const std::function<void(const std::string&)>& emit = {});

}  // namespace scalecalc
