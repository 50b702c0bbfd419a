#include "web/ui/wrapping.h"

namespace scalecalc {
namespace {

bool isJapanese(unsigned character) { return character >= 0x3000; }
bool isKanji(unsigned character) { return character >= 0x4E00 && character <= 0x9FFF; }
bool isHiragana(unsigned character) { return character >= 0x3041 && character <= 0x3096; }
bool isKatakana(unsigned character) { return character >= 0x30A1 && character <= 0x30FC; }
bool isDigit(unsigned character) { return character >= '0' && character <= '9'; }

bool mayBreakBetween(unsigned earlier, unsigned before, unsigned after) {
  if (after == ' ' || std::u32string_view(U"、。）」：・ーっゃゅょ%").contains(after)) return false;
  // A number keeps its unit, and a loanword stays whole.
  if (before == ' ') return !isDigit(earlier);
  if (isKanji(before) && isKanji(after)) return false;
  // Endings and particles stay with the word before them.
  if (isHiragana(after) && isJapanese(before) && before != U'、' && before != U'。') return false;
  if (std::u32string_view(U"（「").contains(before) || isDigit(before) || (isKatakana(before) && isKatakana(after)))
    return false;
  return isJapanese(before) || isJapanese(after);
}

// The length in bytes of the first line.
std::size_t firstLineOf(const Painter& painter, std::string_view words, Type type, float width) {
  std::size_t lastBreak = 0;
  std::size_t lastResort = 0;  // After a space or hyphen that would better have held.
  float used = 0;
  unsigned earlier = 0;
  unsigned before = 0;
  for (std::string_view rest = words; !rest.empty();) {
    const std::size_t at = words.size() - rest.size();
    const unsigned character = takeCharacter(rest);
    if (at > 0 && mayBreakBetween(earlier, before, character)) lastBreak = at;
    if (before == ' ' || (before == '-' && !isDigit(character))) lastResort = at;
    used += painter.widthOf(words.substr(at, words.size() - rest.size() - at), type);
    if (at > 0 && character != ' ' && used > width + 0.5F)
      return lastBreak > 0 ? lastBreak : (lastResort > 0 ? lastResort : at);
    earlier = before;
    before = character;
  }
  return words.size();
}

}  // namespace

std::vector<std::string_view> wrapped(const Painter& painter, std::string_view words, Type type, float width) {
  if (painter.widthOf(words, type) <= width + 0.5F) return {words};
  std::vector<std::string_view> lines;
  while (!words.empty()) {
    const std::string_view line = words.substr(0, firstLineOf(painter, words, type, width));
    lines.push_back(line.substr(0, line.find_last_not_of(' ') + 1));
    words.remove_prefix(line.size());
  }
  return lines;
}

std::string shortened(const Painter& painter, std::string_view words, Type type, float width) {
  if (painter.widthOf(words, type) <= width + 0.5F) return std::string(words);
  std::size_t kept = 0;
  for (std::string_view rest = words; !rest.empty(); kept = words.size() - rest.size()) {
    takeCharacter(rest);
    if (painter.widthOf(words.substr(0, words.size() - rest.size()), type) + type.size > width) break;
  }
  return std::string(words.substr(0, kept)) + "…";
}

}  // namespace scalecalc
