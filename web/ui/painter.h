#pragma once

#include <imgui.h>

#include <initializer_list>
#include <string_view>

#include "web/ui/geometry.h"
#include "web/ui/theme.h"

namespace scalecalc {

struct Fonts {
  ImFont* regular = nullptr;
  ImFont* bold = nullptr;
};

// ImGui sizes a font by its ascent plus descent, which for these two is this many ems.
inline constexpr float kLatinHeightPerEm = 1.21F;
inline constexpr float kJapaneseHeightPerEm = 1.448F;

// Draws with ImGui. ImGui works in device pixels here and every edge is rounded to one, which is what
// keeps lines and text sharp at a fractional pixel ratio.
class Painter {
 public:
  // `top` is where the picture lies in the document.
  Painter(ImDrawList& list, Fonts fonts, float pixelRatio, float top);
  Painter(const Painter&) = delete;
  ~Painter();

  void fill(Rect rect, Color color, float radius = 0);
  void box(Rect rect, Color inside, Color edge, float radius);
  // A box under everything else, for a card whose height is known only after its content.
  void boxBehind(Rect rect, Color inside, Color edge, float radius);
  void stroke(std::initializer_list<Position> points, Color color, float thickness);
  void dot(Position center, float radius, Color color);
  // `at` is the top left of the line box.
  void text(Position at, std::string_view words, Type type, Color color);
  void clipTo(Rect rect);
  void unclip();

  float widthOf(std::string_view words, Type type) const;
  bool hasGlyphsFor(std::string_view words) const;

 private:
  ImVec2 device(Position at) const;
  ImFont* fontOf(Type type) const { return type.bold ? fonts_.bold : fonts_.regular; }
  float deviceSizeOf(Type type) const;

  ImDrawList& list_;
  Fonts fonts_;
  float ratio_;
  float top_;
};

// Removes the first character from UTF-8 text, and returns it.
unsigned takeCharacter(std::string_view& words);

}  // namespace scalecalc
