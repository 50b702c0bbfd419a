#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "web/ui/painter.h"

namespace scalecalc {

// Breaks at spaces and between Japanese characters, which ImGui's own wrapping does not.
std::vector<std::string_view> wrapped(const Painter& painter, std::string_view words, Type type, float width);

// With an ellipsis, if it does not fit on one line.
std::string shortened(const Painter& painter, std::string_view words, Type type, float width);

}  // namespace scalecalc
