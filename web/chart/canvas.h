#pragma once

#include "web/ui/text.h"

namespace scalecalc::paint {

// Charts are drawn on the window's ImDrawList, in CSS pixels of the document. Every edge is rounded to a device pixel.

// A chart's region. Its rows have no spacing of their own, and start `margin` from the left, which is for labels.
class Picture {
 public:
  Picture(Node node, float margin);
  Picture(const Picture&) = delete;
  ~Picture();

 private:
  ui::Region region_;
  ui::Spacing spacing_{14, 0};
  float margin_;
};

// Where the next row will be, with no height.
Rect cursor();
// Takes it from ImGui's cursor.
Rect row(float height, float gapAfter = 0);

void fill(Rect rect, Color color, float radius = 0);
void dot(Position center, float radius, Color color);
// `at` is on the line's middle.
void mark(Position at, const Text& words, Color color, Align align = Align::Left);
// On the left of a rectangle, shortened to fit it.
void markWithin(Rect rect, const Text& words, Color color);
float widthOf(const Text& words);
void hotspot(Node node, Position center, float radius);
// Says so in the chart's place.
bool lacksGraphics();

}  // namespace scalecalc::paint
