#pragma once

#include <deque>
#include <string>

#include "web/app/app.h"

namespace scalecalc {

// The part of the document that the picture shows.
struct Viewport {
  float width = 1'280;
  float top = 0;
  float height = 800;
  float pixelRatio = 1;
  bool dark = false;
  bool graphics = false;  // Whether a WebGL context is ready to draw on.
};

// Runs the app inside ImGui's frames, and tells the shell what changed. It knows no browser and no WebGL.
class Page {
 public:
  explicit Page(ZoneLookup zones);
  Page(const Page&) = delete;
  ~Page();

  App app;

  // The Japanese fonts are merged into the Latin ones. The shell calls this again when it has fuller ones.
  void setFonts(std::string regular, std::string bold, std::string japaneseRegular, std::string japaneseBold);
  // Applies the event at once, so that an effect such as copying still counts as the user's own act.
  std::string dispatch(Event event);
  // Queues the state of a pointer on a chart for the next frame. The place is in the document.
  static void point(float x, float y, bool down, float zoom, float pan);
  // Leaves ImGui's draw data ready, and returns the changes for the shell as JSON.
  std::string frame(const Viewport& viewport);

 private:
  ImFont* addFont(std::string latin, std::string japanese);
  std::vector<Node> pass(Event event);
  Json takeEffects();

  std::deque<std::string> fontFiles_;
  Fonts fonts_;
  Viewport viewport_;
  TreeMirror mirror_;
  std::vector<Effect> effects_;
  float height_ = 0;
};

}  // namespace scalecalc
