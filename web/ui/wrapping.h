#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "web/ui/pass.h"

namespace scalecalc::ui {

// In device pixels. What the fonts lack counts as a full-width character, which the browser will draw.
float widthOf(std::string_view words, Type type);
bool hasGlyphsFor(std::string_view words);
// Breaks at spaces and between Japanese characters, which ImGui's own wrapping does not.
std::vector<std::string_view> wrapped(std::string_view words, Type type, float width);
// With an ellipsis, if it does not fit on one line.
std::string shortened(std::string_view words, Type type, float width);

}  // namespace scalecalc::ui
