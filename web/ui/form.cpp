#include "web/ui/form.h"

#include <algorithm>
#include <cmath>

#include "engine/text/catalog/units.h"

namespace scalecalc {
namespace {

std::string noteIdOf(const std::string& id) { return id + "/problem"; }

}  // namespace

Rect Form::labelledRow(Ui& ui, Stack& stack, const std::string& id, const Text& label, bool wide) {
  labels_[id] = label;
  const float controlWidth = wide ? std::round(stack.width * 0.58F) : 104;
  const float labelWidth = stack.width - controlWidth - 6;
  const Rect row = stack.take(std::max(kControlHeight, ui.heightOf(label, kBody, labelWidth)), 6);
  ui.add({.role = "label",
          .id = id + "/label",
          .rect = {row.x, row.y, labelWidth, row.height},
          .text = ui.say(label),
          .hint = id,
          .color = ui.theme.ink});
  return {row.right() - controlWidth, std::round(row.middleY() - kControlHeight / 2), controlWidth, kControlHeight};
}

std::optional<std::size_t> Form::choice(Ui& ui, Stack& stack, const Options& options) {
  const auto picked = dropdown(ui, labelledRow(ui, stack, options.id, options.name, true), options);
  if (picked) drafts_.erase(options.id);
  explain(ui, stack, options.id);
  return picked;
}

bool Form::pick(Ui& ui, Stack& stack, const std::string& id, const Input& input, const Text& label) {
  const auto choices = input.field().choices;
  Options options{id, label, {}, choices.size()};
  float labelsWidth = 0;
  for (const Choice& option : choices) {
    if (option.value == input.effective() && !drafts_.contains(id)) options.chosen = options.labels.size();
    options.labels.emplace_back(option.label);
    labelsWidth += ui.widthOf(option.label, kSmallStrong);
  }
  std::optional<std::size_t> picked;
  if (choices.size() == 2 && labelsWidth < 76 && !drafts_.contains(id)) {
    picked = segmented(ui, labelledRow(ui, stack, id, label, false), options);
    explain(ui, stack, id);
  } else {
    picked = choice(ui, stack, options);
  }
  return picked && input.set(choices[*picked].value);
}

bool Form::entry(Ui& ui, Rect rect, TextBox box, const Apply& apply) {
  labels_[box.id] = box.name;
  bool changed = false;
  if (const auto typed = ui.happened(box.id, "type")) {
    const auto applied = apply(*typed);
    changed = applied.has_value();
    const auto [draft, fresh] = drafts_.try_emplace(box.id, Draft{.before = box.value});
    if (fresh) ui.ask({"newHistoryEntry"});
    draft->second = {*typed, changed ? std::nullopt : std::optional(applied.error()), draft->second.before};
    // The answer that stays on show must not be the one for the first few keys of the bad text.
    if (!changed && !fresh) std::ignore = apply(draft->second.before);
  }
  if (const auto draft = drafts_.find(box.id); draft != drafts_.end()) {
    box.value = draft->second.text;
    // Good text gives way to the tidy form of its value once the user has moved on.
    if (ui.happened(box.id, "commit") && !draft->second.refusal) drafts_.erase(draft);
  }
  box.invalid = refuses(box.id);
  if (box.invalid) box.noteId = noteIdOf(box.id);
  textBox(ui, rect, box);
  return changed;
}

bool Form::field(Ui& ui, Stack& stack, const std::string& id, const Input& input, const FieldLook& look) {
  const Field& described = input.field();
  const Text label = look.label.empty() ? Text(described.label) : look.label;
  if (!described.choices.empty()) return pick(ui, stack, id, input, label);
  const Rect rect = labelledRow(ui, stack, id, label, look.wide || described.unit == Unit::Words);
  bool changed = false;
  if (described.unit == Unit::Switch) {
    const bool on = input.effective().value_or(0) != 0;
    changed = checkbox(ui, rect, id, label, on) && input.set(on ? 0 : 1);
    if (changed) drafts_.erase(id);
  } else {
    const std::string shown = ui.say(input.shown());
    const std::string placeholder = described.unit == Unit::TimeOfDay ? "hh:mm" : "–";
    changed = entry(ui, rect, {id, label, shown.empty() ? "" : shown + std::string(look.suffix), placeholder},
                    [&](std::string_view typed) { return input.type(typed); });
  }
  explain(ui, stack, id);
  return changed;
}

void Form::explain(Ui& ui, Stack& stack, const std::string& id) {
  const auto reason = reasonAgainst(id);
  if (!reason) return;
  const Rect rect = stack.take(ui.heightOf(*reason, kSmall, stack.width), 8);
  ui.add({.role = "text",
          .id = noteIdOf(id),
          .rect = rect,
          .text = ui.say(*reason),
          .type = kSmall,
          .color = ui.theme.danger});
}

void Form::keepRefused(const std::string& id, const Text& label, std::string text, Text reason) {
  labels_[id] = label;
  drafts_[id] = {std::move(text), std::move(reason)};
}

void Form::clear() {
  drafts_.clear();
  conflict_.reset();
}

std::optional<Text> Form::reasonAgainst(const std::string& id) const {
  if (const auto draft = drafts_.find(id); draft != drafts_.end() && draft->second.refusal)
    return draft->second.refusal;
  return conflict_ && conflict_->place == id ? std::optional(conflict_->reason) : std::nullopt;
}

bool Form::refusesWithin(const std::string& place) const {
  const auto refused = [&](const auto& draft) { return draft.second.refusal && draft.first.starts_with(place); };
  return std::ranges::any_of(drafts_, refused) || (conflict_ && conflict_->place.starts_with(place));
}

bool Form::hasRefusedText() const {
  return std::ranges::any_of(drafts_, [](const auto& draft) { return draft.second.refusal.has_value(); });
}

std::optional<Text> Form::fault() const {
  const auto labelled = [&](const Problem& problem) {
    const auto label = labels_.find(problem.place);
    return label == labels_.end() ? problem.told() : msg::kLabelled(label->second, problem.reason);
  };
  for (const auto& [id, draft] : drafts_) {
    if (draft.refusal) return labelled({id, *draft.refusal});
  }
  return conflict_.transform(labelled);
}

}  // namespace scalecalc
