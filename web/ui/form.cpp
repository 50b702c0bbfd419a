#include "web/ui/form.h"

#include <algorithm>

#include "engine/base/series.h"

namespace scalecalc::ui {

namespace {

constexpr float kShortControl = 104;

void labelBeside(const std::string& id, const Text& words, float width) {
  drafts().labels[id] = words;
  textBeside(words, width, {.role = Role::Label, .id = id + "/label", .hint = id});
}

// The text that this pass's event puts into the box, if it does.
std::optional<std::string> newTextOf(const TextBox& box) {
  const bool isTyped = happened(EventKind::Type, box.id);
  if (!box.undoesAlone) return isTyped ? std::optional(pass().event.text) : std::nullopt;

  auto& [past, future] = drafts().ownSteps[box.id];
  if (isTyped) {
    past.push_back(box.value);
    future.clear();
    return pass().event.text;
  }
  const bool back = happened(EventKind::Undo, box.id);
  std::vector<std::string>& from = back ? past : future;
  if (from.empty() || (!back && !happened(EventKind::Redo, box.id))) return std::nullopt;
  (back ? future : past).push_back(box.value);
  std::string text = std::move(from.back());
  from.pop_back();
  return text;
}

bool typedInto(TextBox box, const Apply& apply) {
  drafts().labels[box.id] = box.name;
  bool changed = false;
  if (const auto text = newTextOf(box)) {
    const auto applied = apply(*text);
    changed = applied.has_value();
    drafts().texts[box.id] = {*text, changed ? std::nullopt : std::optional(applied.error())};
    if (box.undoesAlone) drafts().typing = box.id;
  }
  if (const auto draft = drafts().texts.find(box.id); draft != drafts().texts.end()) box.value = draft->second.text;
  if (drafts().reasonAgainst(box.id)) box.noteId = box.id + "/problem";
  textBox(box);
  return changed;
}

bool pick(const std::string& id, const Input& input, const Text& name) {
  const auto choices = input.field().choices;
  Options options{id, name, {}, choices.size()};
  for (const Choice& option : choices) {
    if (option.value == input.effective() && !drafts().texts.contains(id)) options.chosen = options.labels.size();
    options.labels.emplace_back(option.label);
  }
  const bool brief =
      choices.size() == 2 && options.chosen < 2 && widthOf(say(joined(options.labels, "")), kSmallStrong) < px(76);
  if (brief) labelBeside(id, name, px(kShortControl));
  const auto picked = brief ? segmented(options, px(kShortControl)) : choice(options);
  if (brief) explain(id);
  return picked && input.set(choices[*picked].value);
}

float widthOfBox(const Inputs& inputs, float width) {
  const auto count = static_cast<float>(inputs.size());
  return std::floor((width - (count - 1) * ImGui::GetStyle().ItemSpacing.x) / count);
}

}  // namespace

float label(const std::string& id, const Text& words, float leastWidth) {
  const float room = ImGui::GetContentRegionAvail().x;
  const float width = std::clamp(leastWidth, std::min(std::floor(room * 0.58F), px(240)), room);
  labelBeside(id, words, width);
  return width;
}

std::optional<std::size_t> choice(const Options& options) {
  const float needed =
      options.chosen < options.labels.size() ? widthOf(say(options.labels[options.chosen]), kBody) + px(34) : 0;
  const auto picked = dropdown(options, label(options.id, options.name, needed));
  if (picked) drafts().texts.erase(options.id);
  explain(options.id);
  return picked;
}

bool toggle(const std::string& id, const Text& label, bool on) {
  labelBeside(id, label, px(20));
  const bool pressed = checkbox(id, label, on);
  if (pressed) drafts().texts.erase(id);
  explain(id);
  return pressed;
}

bool entry(TextBox box, const Apply& apply) {
  if (box.width > 0) labelBeside(box.id, box.name, box.width);
  // A box that grew with each key would move under the caret.
  if (drafts().typing != box.id)
    note(box.id, static_cast<int>(widthOf(box.value.empty() ? box.placeholder : box.value, kBody) + px(18)));
  if (box.width == 0) box.width = label(box.id, box.name, static_cast<float>(recall(box.id)));
  const bool changed = typedInto(box, apply);
  explain(box.id);
  return changed;
}

bool field(const std::string& id, const Input& input, const FieldLook& look) {
  const Field& described = input.field();
  const Text name = look.label.empty() ? Text(described.label) : look.label;
  if (!described.choices.empty()) return pick(id, input, name);
  if (const bool on = input.effective().value_or(0) != 0; described.unit == Unit::Switch)
    return toggle(id, name, on) && input.set(on ? 0 : 1);
  const std::string shown = say(input.shown());
  const bool wordy = described.unit == Unit::Words || (input.isLoad() && described.flag.empty());
  return entry({id, name, shown.empty() ? "" : shown + std::string(look.suffix),
                described.unit == Unit::TimeOfDay ? "hh:mm" : "–", wordy ? 0 : px(kShortControl), "", look.undoesAlone},
               [&](std::string_view typed) {
                 return input.type(described.unit == Unit::TimeOfDay ? withNow(typed, pass().now) : trimmed(typed));
               });
}

void boxes(const std::string& place, const Inputs& inputs, float width, const Text& placeholder) {
  for (const Input& input : inputs) {
    if (&input != &inputs.front()) sameLine();
    const bool missing = input.value() == kMissing && input.field().least == 0;
    typedInto({memberPlace(place, input.field().key), input.field().label, missing ? "" : say(input.shown()),
               say(placeholder), widthOfBox(inputs, width)},
              [&](std::string_view typed) { return input.type(typed); });
  }
}

void boxTitles(const Inputs& inputs, float width) {
  for (const Input& input : inputs) {
    if (&input != &inputs.front()) sameLine();
    text(input.field().label,
         {.type = kSmall, .color = theme().muted, .align = Align::Right, .width = widthOfBox(inputs, width)});
  }
}

void explain(const std::string& id) {
  if (const auto reason = drafts().reasonAgainst(id))
    text(*reason, {.type = kSmall, .color = theme().danger, .id = id + "/problem"});
}

}  // namespace scalecalc::ui
