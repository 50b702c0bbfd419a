#pragma once

#include "engine/replay/incident/review.h"
#include "engine/report/report.h"

namespace scalecalc {

Json replayJson(const Review& review, const Imported& imported, const Report& report, Language language,
                ZoneLookup zones);
// In api/replay_page_json.cpp: in both languages, with the chart's series.
Json pageJson(const Review& review, const Imported& imported, const Report& report);
// For CSV, with a header.
Json changeRows(const Replay& replay, Language language);

// What the user can choose or correct. `say` writes a text.
Json choicesJson(const Replay& replay, const Imported& imported, const std::function<Json(const Text&)>& say);

}  // namespace scalecalc
