#pragma once

#include "engine/base/input/json.h"
#include "engine/report/report.h"

namespace scalecalc {

// A report in both languages, as the page's worker sends it to the page.
Json textJson(const Text& text);
Text textFrom(const Json& json);
Json reportJson(const Report& report);
Report reportFrom(const Json& json);

}  // namespace scalecalc
