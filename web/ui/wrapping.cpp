#include "web/ui/wrapping.h"

#include <algorithm>

#include "engine/base/text/line_breaks.h"

namespace scalecalc::ui {

namespace {

// Looking a character up in the font's file is slow, and one that was baked is known to be there.
bool isInFont(ImFontBaked& baked, unsigned character) {
  return character < 0x80 || baked.IsGlyphLoaded(character) || baked.ContainerFont->IsGlyphInFont(character);
}

ImFontBaked& bakedFor(Type type) { return *fontOf(type)->GetFontBaked(fontSizeOf(type)); }

float advanceOf(ImFontBaked& baked, unsigned character) {
  return isInFont(baked, character) ? baked.GetCharAdvance(character) : baked.Size / kLatinHeightPerEm;
}

// The length in bytes of the first line.
std::size_t firstLineOf(std::string_view words, ImFontBaked& baked, float width) {
  std::size_t lastBreak = 0;
  std::size_t lastResort = 0;  // After a space or hyphen that would better have held.
  float used = 0;
  unsigned earlier = 0;
  unsigned before = 0;
  for (std::string_view rest = words; !rest.empty();) {
    const std::size_t at = words.size() - rest.size();
    const unsigned character = takeCharacter(rest);
    if (at > 0 && mayBreakBetween(earlier, before, character)) lastBreak = at;
    if (before == ' ' || (before == '-' && (character < '0' || character > '9'))) lastResort = at;
    used += advanceOf(baked, character);
    if (at > 0 && character != ' ' && used > width + 0.5F)
      return lastBreak > 0 ? lastBreak : (lastResort > 0 ? lastResort : at);
    earlier = before;
    before = character;
  }
  return words.size();
}

}  // namespace

float widthOf(std::string_view words, Type type) {
  ImFontBaked& baked = bakedFor(type);
  float width = 0;
  while (!words.empty()) width += advanceOf(baked, takeCharacter(words));
  return std::ceil(width);
}

bool hasGlyphsFor(std::string_view words) {
  ImFontBaked& baked = bakedFor(kBody);
  while (!words.empty()) {
    if (const unsigned character = takeCharacter(words); character < ' ' || !isInFont(baked, character)) return false;
  }
  return true;
}

std::vector<std::string_view> wrapped(std::string_view words, Type type, float width) {
  if (widthOf(words, type) <= width) return {words};
  std::vector<std::string_view> lines;
  while (!words.empty()) {
    const std::string_view line = words.substr(0, firstLineOf(words, bakedFor(type), std::floor(width) - 0.5F));
    lines.push_back(line.substr(0, line.find_last_not_of(' ') + 1));
    words.remove_prefix(line.size());
  }
  return lines;
}

std::string shortened(std::string_view words, Type type, float width) {
  if (widthOf(words, type) <= width) return std::string(words);
  std::size_t kept = 0;
  float used = widthOf("…", type);
  for (std::string_view rest = words;
       !rest.empty() && (used += advanceOf(bakedFor(type), takeCharacter(rest))) <= width;)
    kept = words.size() - rest.size();
  return std::string(words.substr(0, kept)) + "…";
}

}  // namespace scalecalc::ui
