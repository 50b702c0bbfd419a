#pragma once

#include <string>
#include <string_view>

#include "engine/base/text/controls.h"

namespace scalecalc {

// The text as one word of a POSIX shell, whatever it holds.
inline std::string shellWord(std::string_view text) {
  const bool plain = !text.empty() && text.find_first_not_of(
                                          "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=.,/:@") ==
                                          std::string_view::npos;
  if (plain) return std::string(text);
  std::string word = "'";
  for (const char letter : text) word += letter == '\'' ? "'\\''" : std::string(1, letter);
  return word + "'";
}

// A flag and its value. A value that starts with a dash is joined on, or it would be taken for a flag.
inline std::string shellFlag(std::string_view flag, std::string_view value) {
  return " --" + std::string(flag) + (value.starts_with('-') ? "=" : " ") + shellWord(value);
}

// A line that does nothing. Pasted into an interactive zsh, a comment would be run as a command.
inline std::string shellRemark(std::string_view text) { return ": " + shellWord(oneLine(text)) + "\n"; }

}  // namespace scalecalc
