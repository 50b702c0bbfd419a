#include "web/ui/painter.h"

#include <imgui_internal.h>

#include <algorithm>
#include <cmath>

namespace scalecalc {
namespace {

constexpr int kBehind = 0;
constexpr int kInFront = 1;

ImU32 packed(Color color) { return IM_COL32(color >> 16, (color >> 8) & 0xFF, color & 0xFF, 0xFF); }

}  // namespace

Painter::Painter(ImDrawList& list, Fonts fonts, float pixelRatio, float top)
    : list_(list), fonts_(fonts), ratio_(pixelRatio), top_(top) {
  list_.ChannelsSplit(2);
  list_.ChannelsSetCurrent(kInFront);
}

Painter::~Painter() { list_.ChannelsMerge(); }

ImVec2 Painter::device(Position at) const {
  return {nearestPixel(at.x * ratio_), nearestPixel((at.y - top_) * ratio_)};
}

float Painter::deviceSizeOf(Type type) const { return std::round(type.size * kLatinHeightPerEm * ratio_); }

void Painter::fill(Rect rect, Color color, float radius) {
  const ImVec2 least = device({rect.x, rect.y});
  ImVec2 most = device({rect.right(), rect.bottom()});
  // A hairline is equally thick wherever it falls.
  const float hairline = std::max(1.0F, std::floor(ratio_));
  if (rect.width <= 1) most.x = std::max(most.x, least.x + hairline);
  if (rect.height <= 1) most.y = least.y + hairline;
  list_.AddRectFilled(least, most, packed(color), radius * ratio_);
}

void Painter::box(Rect rect, Color inside, Color edge, float radius) {
  const ImVec2 least = device({rect.x, rect.y});
  const ImVec2 most = device({rect.right(), rect.bottom()});
  const float rim = std::max(1.0F, std::floor(ratio_));
  const float corner = radius * ratio_;
  const float cap = std::ceil(corner + rim) + 1;
  if (most.y - least.y > 4 * cap) {
    // Only where it shows: without a GPU, every pixel filled twice costs time.
    list_.AddRectFilled(least, {most.x, least.y + 2 * cap}, packed(edge), corner, ImDrawFlags_RoundCornersTop);
    list_.AddRectFilled({least.x, most.y - 2 * cap}, most, packed(edge), corner, ImDrawFlags_RoundCornersBottom);
    list_.AddRectFilled({least.x, least.y + cap}, {least.x + rim, most.y - cap}, packed(edge));
    list_.AddRectFilled({most.x - rim, least.y + cap}, {most.x, most.y - cap}, packed(edge));
  } else {
    list_.AddRectFilled(least, most, packed(edge), corner);
  }
  list_.AddRectFilled({least.x + rim, least.y + rim}, {most.x - rim, most.y - rim}, packed(inside), corner - rim);
}

void Painter::boxBehind(Rect rect, Color inside, Color edge, float radius) {
  list_.ChannelsSetCurrent(kBehind);
  box(rect, inside, edge, radius);
  list_.ChannelsSetCurrent(kInFront);
}

void Painter::stroke(std::initializer_list<Position> points, Color color, float thickness) {
  for (const Position point : points) list_.PathLineTo(device(point));
  list_.PathStroke(packed(color), ImDrawFlags_None, thickness * ratio_);
}

void Painter::dot(Position center, float radius, Color color) {
  list_.AddCircleFilled(device(center), radius * ratio_, packed(color));
}

void Painter::text(Position at, std::string_view words, Type type, Color color) {
  const float size = deviceSizeOf(type);
  const ImVec2 corner = device({at.x, at.y + (type.lineHeight - size / ratio_) / 2});
  list_.AddText(fontOf(type), size, corner, packed(color), words.data(), words.data() + words.size());
}

void Painter::clipTo(Rect rect) {
  list_.PushClipRect(device({rect.x, rect.y}), device({rect.right(), rect.bottom()}), true);
}

void Painter::unclip() { list_.PopClipRect(); }

float Painter::widthOf(std::string_view words, Type type) const {
  const float size = deviceSizeOf(type);
  ImFont* font = fontOf(type);
  ImFontBaked* baked = font->GetFontBaked(size);
  float width = 0;
  while (!words.empty()) {
    const unsigned character = takeCharacter(words);
    // The browser will draw what the fonts lack, most likely a full-width character.
    const bool known = character < 0x80 || font->IsGlyphInFont(character);
    width += known ? baked->GetCharAdvance(character) : size / kLatinHeightPerEm;
  }
  return width / ratio_;
}

bool Painter::hasGlyphsFor(std::string_view words) const {
  while (!words.empty()) {
    const unsigned character = takeCharacter(words);
    if (character < ' ' || (character >= 0x80 && !fonts_.regular->IsGlyphInFont(character))) return false;
  }
  return true;
}

unsigned takeCharacter(std::string_view& words) {
  unsigned character = static_cast<unsigned char>(words.front());
  words.remove_prefix(character < 0x80 ? 1 : ImTextCharFromUtf8(&character, words.data(), words.data() + words.size()));
  return character;
}

}  // namespace scalecalc
