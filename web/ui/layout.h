#pragma once

#include <array>

#include "web/ui/pass.h"

namespace scalecalc::ui {

// ImGui::SameLine, but the next item starts a new line if it has no room, and is centred on this one if it has.
void sameLine();
// For a widget or a group that comes next.
void makeRoom(float width);
void place(ImVec2 size);
void alignRight(float width);
// While `held`, what follows stays at least as far down the page as it last was.
void keepRoom(const std::string& key, bool held);

// Each of these holds for what is drawn during its life.

class Spacing {
 public:
  Spacing(float across, float down) { ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(across), px(down)}); }
  Spacing(const Spacing&) = delete;
  ~Spacing() { ImGui::PopStyleVar(); }
};

// A group that has a real element.
class Region {
 public:
  explicit Region(Node node);
  Region(const Region&) = delete;
  ~Region();

 private:
  float width_;
};

struct CardLook {
  bool titled = false;
  bool held = false;  // At the height that it last had, so that what lies below it stays under the pointer.
};

// A child window as tall as its content.
class Card {
 public:
  Card(std::string id, const Text& name, CardLook look = {});
  Card(const Card&) = delete;
  ~Card();

 private:
  std::string id_;
  bool held_;
};

// Two columns that may be filled in any order, or else one for both. A width of 0 takes what is left.
class Columns {
 public:
  Columns(const char* id, float leftWidth, float rightWidth, bool stacked = narrow());
  Columns(const Columns&) = delete;
  ~Columns();

  void left() { enter(0); }
  void right() { enter(1); }

 private:
  void enter(int column);

  bool open_;
  std::array<float, 2> bottoms_{};
};

}  // namespace scalecalc::ui
