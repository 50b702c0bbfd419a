#pragma once

#include <optional>
#include <string>
#include <vector>

#include "web/ui/ui.h"

// Immediate-mode controls: each draws itself, and returns what the user did to it in this pass.
namespace scalecalc {

enum class Emphasis { Plain, Primary, Quiet };

struct Button {
  std::string id;
  Text label;
  Emphasis emphasis = Emphasis::Plain;
  bool disabled = false;
  Text name;  // For screen readers, where the label alone says too little.
};

float buttonWidth(const Ui& ui, const Text& label);
bool button(Ui& ui, Rect rect, const Button& described);
bool button(Ui& ui, Flow& flow, const Button& described);
// Says "Copied" for a moment after it was used.
bool copyButton(Ui& ui, Rect rect, Button described);
// A row of blue words that acts when pressed.
bool action(Ui& ui, Stack& stack, const std::string& id, const Text& label);
void hyperlink(Ui& ui, Rect rect, const Text& label, std::string_view address);

struct Options {
  std::string id;
  Text name;
  std::vector<Text> labels;
  std::size_t chosen = 0;
};

std::optional<std::size_t> segmented(Ui& ui, Rect rect, const Options& options);
std::optional<std::size_t> dropdown(Ui& ui, Rect rect, const Options& options);
// As wide as its labels need, from the left of `rect`.
std::optional<std::size_t> tabs(Ui& ui, Rect rect, const Options& options);
bool checkbox(Ui& ui, Rect rect, const std::string& id, const Text& name, bool checked);

struct TextBox {
  std::string id;
  Text name;
  std::string value;
  std::string placeholder;
  std::string noteId;
  bool invalid = false;
};

// Typing arrives as the events "type" and "commit".
void textBox(Ui& ui, Rect rect, const TextBox& described);

// A heading that opens and closes. Returns whether it is open.
bool disclosure(Ui& ui, Stack& stack, const std::string& id, const Text& title, const Text& aside, bool& open);

}  // namespace scalecalc
