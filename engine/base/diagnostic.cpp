#include "engine/base/diagnostic.h"

#include <array>

#include "engine/base/by_enum.h"

namespace scalecalc {

std::string_view nameOf(Severity severity) { return entryFor(std::array{"note", "warning", "error"}, severity); }

}  // namespace scalecalc
