#pragma once

#include <imgui.h>

#include "engine/base/input/typed.h"
#include "web/ui/drafts.h"
#include "web/ui/host.h"
#include "web/ui/tree.h"

namespace scalecalc::ui {

struct Fonts {
  ImFont* regular = nullptr;
  ImFont* bold = nullptr;
};

// One frame of ImGui, with the page as its window, and what the wrappers in this folder add to it.
// ImGui works in device pixels, which keeps lines and text sharp at a fractional pixel ratio.
class Pass {
 public:
  Pass(const Viewport& shown, Fonts faces, Language spoken, Event happened, std::vector<Effect>& asked);
  Pass(const Pass&) = delete;
  ~Pass();

  // Later nodes are its children until `close`.
  void open(Node node);
  void close(ImVec2 least, ImVec2 most);
  void report(Node node, ImVec2 least, ImVec2 most);

  const Viewport viewport;
  const Fonts fonts;
  const Language language;
  const Event event;
  std::vector<Effect>& effects;
  std::vector<Node> nodes;
  Drafts* drafts = nullptr;
  std::string justCopied;  // The id of the button that says "Copied".
  int screen = 0;
  Instant now;  // On the viewer's clock.
  bool onSameLine = false;
  bool again = false;  // ImGui sizes some things by the frame before, and one of them has changed.

 private:
  std::vector<std::pair<std::size_t, int>> parents_;  // Each with the number of its unnamed children.
};

inline Pass* current = nullptr;
inline Pass& pass() { return *current; }
inline const Theme& theme() { return pass().viewport.dark ? kDarkTheme : kLightTheme; }
inline Drafts& drafts() { return *pass().drafts; }
inline bool narrow() { return pass().viewport.width < 860; }
inline bool hasGraphics() { return pass().viewport.graphics; }
inline const std::string& say(const Text& text) { return text.in(pass().language); }
inline float px(float cssPixels) { return nearestPixel(cssPixels * pass().viewport.pixelRatio); }
inline float fontSizeOf(Type type) { return px(type.size * kLatinHeightPerEm); }
inline ImFont* fontOf(Type type) { return type.bold ? pass().fonts.bold : pass().fonts.regular; }
inline ImU32 packed(Color color) {
  return color == 0 ? 0 : IM_COL32(color >> 16, (color >> 8) & 0xFF, color & 0xFF, 0xFF);
}
Rect rectOf(ImVec2 least, ImVec2 most);

bool happened(EventKind kind, std::string_view id);
void ask(Effect effect);
void reportItem(Node node);
// Whether a section is open, or which page of a list is shown, in ImGui's storage of the current window.
int recall(const std::string& key, int otherwise = 0);
void note(const std::string& key, int value);

}  // namespace scalecalc::ui
