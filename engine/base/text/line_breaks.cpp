#include "engine/base/text/line_breaks.h"

#include <algorithm>
#include <bit>

namespace scalecalc {

namespace {

bool isJapanese(unsigned character) { return character >= 0x3000; }
bool isKanji(unsigned character) { return character >= 0x4E00 && character <= 0x9FFF; }
bool isHiragana(unsigned character) { return character >= 0x3041 && character <= 0x3096; }
bool isKatakana(unsigned character) { return character >= 0x30A1 && character <= 0x30FC; }
bool isDigit(unsigned character) { return character >= '0' && character <= '9'; }

}  // namespace

unsigned takeCharacter(std::string_view& words) {
  const auto first = static_cast<unsigned char>(words.front());
  const std::size_t length = std::clamp<std::size_t>(std::countl_one(first), 1, words.size());
  unsigned character = length == 1 ? first : first & (0x7FU >> length);
  for (std::size_t i = 1; i < length; ++i) character = character << 6 | (words[i] & 0x3FU);
  words.remove_prefix(length);
  return std::min(character, 0x10FFFFU);
}

bool mayBreakBetween(unsigned earlier, unsigned before, unsigned after) {
  if (after == ' ' || std::u32string_view(U"、。）」：・ーっゃゅょ%").contains(after)) return false;
  // A number keeps its unit, and a loanword stays whole.
  if (before == ' ') return !isDigit(earlier) && earlier != U'約';
  if (after == U'（') return true;
  if (isKanji(before) && isKanji(after)) return false;
  // Endings and particles stay with the word before them.
  if (isHiragana(after) && isJapanese(before) && before != U'、' && before != U'。') return false;
  if (std::u32string_view(U"（「").contains(before) || isDigit(before) || (isKatakana(before) && isKatakana(after)))
    return false;
  return isJapanese(before) || isJapanese(after);
}

}  // namespace scalecalc
