#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>

#include "engine/input/field.h"
#include "web/ui/controls.h"

namespace scalecalc {

struct FieldLook {
  Text label;               // Instead of the field's own.
  std::string_view suffix;  // A unit that the field cannot know.
  bool wide = false;        // For long values.
};

// Rows of fields made from their descriptions. It keeps what the user typed until it is a good value.
class Form {
 public:
  // `id` is the place that a problem would name. Returns whether the value was set in this pass.
  bool field(Ui& ui, Stack& stack, const std::string& id, const Input& input, const FieldLook& look = {});
  // A row with a label and a drop-down list.
  std::optional<std::size_t> choice(Ui& ui, Stack& stack, const Options& options);
  // The label of a row; returns where its control goes.
  Rect labelledRow(Ui& ui, Stack& stack, const std::string& id, const Text& label, bool wide);
  // A text box for a value that no field describes. `apply` stores the text or says why not.
  using Apply = std::function<std::expected<void, Text>(std::string_view)>;
  bool entry(Ui& ui, Rect rect, TextBox box, const Apply& apply);
  // What is wrong with the field, if anything, on a row of its own.
  void explain(Ui& ui, Stack& stack, const std::string& id);

  // Shows text that came from elsewhere, such as a link, as though it had been typed.
  void keepRefused(const std::string& id, const Text& label, std::string text, Text reason);
  // A problem between fields, shown beside the one that it names.
  void setConflict(std::optional<Problem> problem) { conflict_ = std::move(problem); }
  void forget(const std::string& id) { drafts_.erase(id); }
  void clear();

  bool isTyping(const std::string& id) const { return drafts_.contains(id); }
  bool refuses(const std::string& id) const { return reasonAgainst(id).has_value(); }
  // The same for any field whose id starts with `place`.
  bool refusesWithin(const std::string& place) const;
  bool hasRefusedText() const;
  // The first thing that keeps the input from being answered, with its field's label.
  std::optional<Text> fault() const;

 private:
  struct Draft {
    std::string text;
    std::optional<Text> refusal;
    std::string before;  // What the field held when typing began.
  };

  std::optional<Text> reasonAgainst(const std::string& id) const;
  bool pick(Ui& ui, Stack& stack, const std::string& id, const Input& input, const Text& label);

  std::map<std::string, Draft> drafts_;
  std::map<std::string, Text> labels_;
  std::optional<Problem> conflict_;
};

}  // namespace scalecalc
