#pragma once

#include "engine/base/input/json.h"
#include "engine/diagnose/check/check_writers.h"

namespace scalecalc {

Json surveyJson(const Survey& survey, Language language, const Linker& linkOf);

// What web/replay/review_panel.cpp shows, with the findings of one service.
Json surveyPageJson(const Survey& survey, const CheckedService& chosen);

}  // namespace scalecalc
