#pragma once

#include <functional>

#include "engine/base/input/field.h"
#include "web/ui/controls.h"

namespace scalecalc::ui {

// Rows of fields. What is typed into them stays in the tab's `Drafts` until it is a good value.

struct FieldLook {
  Text label;               // Instead of the field's own.
  std::string_view suffix;  // A unit that the field cannot know.
  bool undoesAlone = false;
};
// Made from its description. Returns whether the value was set in this pass.
bool field(const std::string& id, const Input& input, const FieldLook& look = {});
std::optional<std::size_t> choice(const Options& options);
bool toggle(const std::string& id, const Text& label, bool on);

// For a value that no field describes. `apply` stores the text or says why not.
using Apply = std::function<std::expected<void, Text>(std::string_view)>;
bool entry(TextBox box, const Apply& apply);
// Several inputs side by side in that width, with no labels.
void boxes(const std::string& place, const Inputs& inputs, float width, const Text& placeholder = {});
void boxTitles(const Inputs& inputs, float width);
// Returns the width of the controls that come next.
float label(const std::string& id, const Text& words, float leastWidth = 0);
// What is wrong with the field, if anything, on a row of its own.
void explain(const std::string& id);

}  // namespace scalecalc::ui
