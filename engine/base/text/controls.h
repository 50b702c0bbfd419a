#pragma once

#include <string>
#include <string_view>

// Users' names may hold characters that move a terminal's cursor, end a line, or make text read in another order.
namespace scalecalc {

bool hasControls(std::string_view text);
// With a space for each.
std::string oneLine(std::string_view text);
// For printed JSON, whose strings then mean the same and show what they hold.
std::string withControlsEscaped(std::string_view json);

}  // namespace scalecalc
