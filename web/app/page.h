#pragma once

#include <deque>
#include <string>

#include "web/app/app.h"

namespace scalecalc {

// What the shell is to change after a frame.
struct Frame {
  TreeChanges tree;
  std::vector<Effect> effects;
  float height = 0;
  Theme colors{};
  std::string language;
  std::string brief;
  bool takesScenario = false;  // Whether a file given now is meant as one.
  // For the shell's own elements.
  std::string copied;
  std::string copyByHand;
  std::string close;
};

// Runs the app inside ImGui's frames. It knows no browser and no WebGL.
class Page {
 public:
  explicit Page(ZoneLookup zones);
  Page(const Page&) = delete;
  ~Page();

  App app;
  std::vector<Effect> effects;  // Asked for since the last frame.

  // The Japanese fonts are merged into the Latin ones. The shell calls this again when it has fuller ones.
  void setFonts(std::string regular, std::string bold, std::string japaneseRegular, std::string japaneseBold);
  void dispatch(Event event);
  // Leaves ImGui's draw data ready.
  std::vector<Node> layOut(const Viewport& viewport);
  Frame frame(const Viewport& viewport);

 private:
  ImFont* addFont(std::string latin, std::string japanese);

  std::deque<std::string> fontFiles_;
  ui::Fonts fonts_;
  Viewport viewport_;
  TreeMirror mirror_;
};

}  // namespace scalecalc
