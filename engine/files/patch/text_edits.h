#pragma once

#include <set>
#include <string>

#include "engine/base/units.h"

namespace scalecalc {

// Replaces the bytes from `from` to before `to`. Its lines end with a line feed, whatever the file's do.
struct TextEdit {
  std::string file;
  std::size_t from = 0;
  std::size_t to = 0;
  std::size_t order = 0;  // Among those that insert at one place.
  std::string text;

  auto operator<=>(const TextEdit&) const = default;
};

// Those of one file must not overlap.
using TextEdits = std::set<TextEdit>;

bool overlap(const TextEdits& edits);
std::string edited(const std::string& file, const std::string& text, const TextEdits& edits);
// As `git apply` takes it. It has one line of context, since the lines around a value may hold a secret.
std::string unifiedDiff(const std::string& file, const std::string& text, const TextEdits& edits,
                        const std::string& shownPath);

std::size_t lineStartAt(std::string_view text, std::size_t offset);
// Before the line's own ending.
std::size_t lineEndAt(std::string_view text, std::size_t offset);
std::string indentAt(std::string_view text, std::size_t offset);
Count lineNumberAt(std::string_view text, std::size_t offset);

}  // namespace scalecalc
