#include "engine/base/text/controls.h"

#include <utility>

namespace scalecalc {
namespace {

// The C0 and C1 controls, Unicode's separators of lines, and its Bidi_Control characters.
constexpr std::pair<char32_t, char32_t> kControlRanges[] = {{0x00, 0x1F},     {0x7F, 0x9F},     {0x061C, 0x061C},
                                                            {0x200E, 0x200F}, {0x2028, 0x202E}, {0x2066, 0x2069}};

struct Character {
  char32_t code;
  std::size_t bytes;
};

// Every control has at most three bytes, so any other byte is passed over by itself.
Character firstCharacterOf(std::string_view text) {
  const auto byte = [&](std::size_t at) { return static_cast<char32_t>(static_cast<unsigned char>(text[at])); };
  const auto continues = [&](std::size_t at) { return at < text.size() && (byte(at) & 0xC0) == 0x80; };
  if (byte(0) < 0x80) return {byte(0), 1};
  if ((byte(0) & 0xE0) == 0xC0 && continues(1)) return {(byte(0) & 0x1F) << 6 | (byte(1) & 0x3F), 2};
  if ((byte(0) & 0xF0) == 0xE0 && continues(1) && continues(2))
    return {(byte(0) & 0x0F) << 12 | (byte(1) & 0x3F) << 6 | (byte(2) & 0x3F), 3};
  return {U'\uFFFD', 1};
}

std::string withControlsReplaced(std::string_view text, std::string (*replacementOf)(char32_t)) {
  std::string result;
  while (!text.empty()) {
    const auto [code, bytes] = firstCharacterOf(text);
    bool isControl = false;
    for (const auto& [first, last] : kControlRanges) isControl = isControl || (code >= first && code <= last);
    result += isControl ? replacementOf(code) : text.substr(0, bytes);
    text.remove_prefix(bytes);
  }
  return result;
}

}  // namespace

std::string oneLine(std::string_view text) {
  return withControlsReplaced(text, [](char32_t) { return std::string(" "); });
}

bool hasControls(std::string_view text) { return oneLine(text) != text; }

std::string withControlsEscaped(std::string_view json) {
  return withControlsReplaced(json, [](char32_t code) {
    // Within strings the printer has escaped these, so one that is left is part of the layout.
    if (code == '\n') return std::string("\n");
    std::string escape = "\\u";
    for (int shift = 12; shift >= 0; shift -= 4) escape += "0123456789abcdef"[code >> shift & 0xF];
    return escape;
  });
}

}  // namespace scalecalc
