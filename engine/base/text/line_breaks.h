#pragma once

#include <string_view>

namespace scalecalc {

// Removes the first character from UTF-8 text, and returns it.
unsigned takeCharacter(std::string_view& words);
// By the rules of English and Japanese. `earlier` is the character before `before`.
bool mayBreakBetween(unsigned earlier, unsigned before, unsigned after);

}  // namespace scalecalc
