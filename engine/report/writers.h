#pragma once

#include <string>

#include "engine/report/report.h"

namespace scalecalc {

std::string reportText(const Report& report, Language language);
// For a postmortem. `link` is a whole address, or empty.
std::string reportMarkdown(const Report& report, Language language, std::string_view link);

}  // namespace scalecalc
