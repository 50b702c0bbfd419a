#pragma once

#include <optional>

#include "web/ui/text.h"

namespace scalecalc::ui {

// ImGui draws each widget, and a real element over it takes the clicks and keys. Each returns what the user did to it.

enum class Emphasis { Plain, Primary, Quiet };

struct Button {
  std::string id;
  Text label;
  Emphasis emphasis = Emphasis::Plain;
  bool disabled = false;
  Text name;  // For screen readers, where the label alone says too little.
  float width = 0;
};
bool button(const Button& described);
float widthOfButtons(std::initializer_list<Text> labels);
void copyButton(const Button& described, const std::string& copied);
// Blue words that act when pressed.
bool action(const std::string& id, const Text& label, Look look = {});
void link(const Text& label, const Text& address, Look look = {});

struct Options {
  std::string id;
  Text name;
  std::vector<Text> labels;
  std::size_t chosen = 0;
};
// As wide as its labels need, unless a width is given.
std::optional<std::size_t> segmented(const Options& options, float width = 0);
float widthOfSegments(const Options& options);
bool either(const std::string& id, const Text& name, const Text& first, const Text& second, bool& isSecond);
std::optional<std::size_t> tabBar(const Options& options);
std::optional<std::size_t> dropdown(const Options& options, float width);
bool checkbox(const std::string& id, const Text& name, bool checked);

struct TextBox {
  std::string id;
  Text name;
  std::string value;
  std::string placeholder;
  float width = 0;
  std::string noteId;        // Of what is wrong with it.
  bool undoesAlone = false;  // Its value is no part of the tab's history, so Undo within it takes back its own keys.
};
// Text is typed into the real element, and arrives as events.
void textBox(const TextBox& described);

struct Section {
  std::string id;
  Text title;
  Text aside;
  bool forced = false;
  bool startsOpen = false;
};
// A heading that opens and closes, under a separator. Returns whether it is open.
bool section(const Section& described);

}  // namespace scalecalc::ui
