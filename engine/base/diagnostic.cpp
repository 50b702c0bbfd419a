#include "engine/base/diagnostic.h"

#include <array>

namespace scalecalc {

std::string_view nameOf(Severity severity) {
  return std::array{"note", "warning", "error"}[static_cast<std::size_t>(severity)];
}

}  // namespace scalecalc
