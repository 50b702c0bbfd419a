#include "web/timeline/scenario_form.h"

#include <cmath>

#include "engine/report/scenario_tables.h"
#include "engine/scenario/edits.h"
#include "engine/scenario/fields.h"
#include "engine/text/catalog/scenario.h"
#include "engine/text/catalog/timeline.h"
#include "engine/text/format.h"
#include "web/panels/settings_panels.h"
#include "web/ui/surfaces.h"
#include "web/ui/table_view.h"

namespace scalecalc {
namespace {

std::string placeOfPrice(const Field& field) { return memberPlace("pricing", field.key); }

std::string placeOfAssumption(const Field& field) {
  Capacity capacity;
  return memberPlace(inputNamed(allInputsOf(capacity, Platform::Ecs), field.key) != nullptr ? "capacity" : "model",
                     field.key);
}

}  // namespace

void ScenarioForm::reset() {
  const bool costOpen = costOpen_;
  const bool assumptionsOpen = assumptionsOpen_;
  *this = {};
  costOpen_ = costOpen;
  assumptionsOpen_ = assumptionsOpen;
}

bool ScenarioForm::section(Ui& ui, Stack& stack, const std::string& place, const Text& title, const Text& aside) {
  bool open = open_.contains(place) || form.refusesWithin(place);
  divider(ui, stack);
  if (disclosure(ui, stack, "open " + place, title, aside, open)) {
    open_.insert(place);
  } else {
    open_.erase(place);
  }
  return open;
}

void ScenarioForm::fields(Ui& ui, Stack& stack, const std::string& place, const Inputs& inputs,
                          std::initializer_list<std::string_view> keys, bool rest, std::string_view amountUnit) {
  for (const Input& input : inputs) {
    if (std::ranges::contains(keys, input.field().key) == rest) continue;
    form.field(ui, stack, memberPlace(place, input.field().key), input,
               {.suffix = input.field().unit == Unit::Amount ? amountUnit : ""});
  }
}

bool ScenarioForm::showsMore(const std::string& place, const Inputs& inputs) const {
  return more_.contains(place) || std::ranges::any_of(inputs, [&](const Input& input) {
           return form.refuses(memberPlace(place, input.field().key));
         });
}

bool ScenarioForm::footer(Ui& ui, Stack& stack, const std::string& place, bool hasMore) {
  const Rect row = stack.take(26, 2);
  const Text more = more_.contains(place) ? msg::kFewerSettings : msg::kMoreSettings;
  if (hasMore &&
      button(ui, {row.x - 12, row.y, buttonWidth(ui, more), row.height}, {"more " + place, more, Emphasis::Quiet}) &&
      more_.erase(place) == 0)
    more_.insert(place);
  const float width = buttonWidth(ui, msg::kRemove);
  return button(ui, {row.right() + 12 - width, row.y, width, row.height},
                {"remove " + place, msg::kRemove, Emphasis::Quiet});
}

std::optional<std::int64_t> ScenarioForm::typeRow(Ui& ui, Stack& stack, const std::string& place,
                                                  const std::vector<Choice>& choices, std::int64_t chosen) {
  Options options{place + ".type", place.ends_with("shape") ? msg::kShape : msg::kType};
  for (const Choice& choice : choices) {
    if (choice.value == chosen) options.chosen = options.labels.size();
    options.labels.emplace_back(choice.label);
  }
  const auto picked = form.choice(ui, stack, options);
  if (!picked || *picked == options.chosen) return std::nullopt;
  form.clear();
  return choices[*picked].value;
}

bool ScenarioForm::boxRow(Ui& ui, Stack& stack, const std::string& place, const Inputs& inputs, bool removable,
                          const Text& placeholder) {
  const Rect row = stack.take(kControlHeight, 4);
  const float width = std::floor((row.width - 28) / static_cast<float>(inputs.size()));
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    const Input& input = inputs[i];
    const std::string shown = input.value() == kMissing && input.field().least == 0 ? "" : ui.say(input.shown());
    form.entry(ui, {row.x + static_cast<float>(i) * width, row.y, width - 4, row.height},
               {memberPlace(place, input.field().key), input.field().label, shown, ui.say(placeholder)},
               [&](std::string_view typed) { return input.type(typed); });
  }
  const bool removed = button(ui, {row.right() - 28, row.y, 28, row.height},
                              {"remove " + place, "×", Emphasis::Quiet, !removable, msg::kRemove});
  for (const Input& input : inputs) form.explain(ui, stack, memberPlace(place, input.field().key));
  form.explain(ui, stack, place);
  if (removed) form.clear();
  return removed;
}

template <class Item, class Draw>
void ScenarioForm::list(Ui& ui, Stack& stack, const char* key, std::vector<Item>& items, Draw drawItem) {
  constexpr std::size_t kItemsPerPage = 10;
  std::size_t& page = pages_[key];
  page = std::min(page, (std::max<std::size_t>(items.size(), 1) - 1) / kItemsPerPage);
  for (std::size_t i = page * kItemsPerPage; i < std::min(items.size(), (page + 1) * kItemsPerPage); ++i) {
    if (!drawItem(i)) continue;
    // The ids of the items after it have all moved up by one.
    form.clear();
    open_.erase(itemPlace(key, i));
    ui.ask({"focus", "add-policy"});
    return;
  }
  if (items.size() > kItemsPerPage) pager(ui, stack, key, page, items.size(), kItemsPerPage);
}

void ScenarioForm::drawCapacity(Ui& ui, Stack& stack, Scenario& scenario) {
  const Inputs own = ownInputsOf(scenario);
  const Inputs counts = inputsOf(scenario.capacity);
  const Rect both = form.labelledRow(ui, stack, "capacity.min", msg::kMinAndMax, true);
  for (const int i : {1, 2}) {
    const Input& input = counts[i];
    const Rect half{i == 1 ? both.x : both.right() - std::floor(both.width / 2) + 2, both.y,
                    std::floor(both.width / 2) - 2, both.height};
    form.entry(ui, half, {memberPlace("capacity", input.field().key), input.field().label, ui.say(input.shown())},
               [&](std::string_view typed) { return input.type(typed); });
  }
  form.explain(ui, stack, "capacity.min");
  form.explain(ui, stack, "capacity.max");
  if (scenario.capacity.limitsAssumed) fields(ui, stack, "capacity", counts, {"limitsAssumed"});
  fields(ui, stack, "capacity", counts, {"initial"});
  fields(ui, stack, "", own, {"durationSeconds"});
  const auto start = typedInstant(scenario.start);
  const std::string shown = start ? isoDate(start->localSeconds) + " " + clockTime(start->localSeconds) +
                                        offsetText(start->utcOffsetSeconds.value_or(0))
                                  : scenario.start;
  Rect box = form.labelledRow(ui, stack, "start", msg::kStartsAt, true);
  box = {box.x - 16, box.y, box.width + 16, box.height};
  form.entry(ui, box, {"start", msg::kStartsAt, shown, "hh:mm"},
             [&](std::string_view typed) { return typeStart(typed, scenario); });
  form.explain(ui, stack, "start");
}

void ScenarioForm::drawAddButtons(Ui& ui, Stack& stack, const Context& context) {
  Scenario& scenario = context.scenario;
  divider(ui, stack);
  stack.y += 4;
  Flow flow(stack, kControlHeight, 6, 6);
  const auto adds = [&](const char* id, const Text& label, const char* key, std::size_t size, std::size_t most) {
    if (!button(ui, flow, {.id = id, .label = label, .disabled = size >= most})) return false;
    open_.insert(itemPlace(key, size));
    pages_[key] = size;
    ui.ask({"focus", "open " + itemPlace(key, size)});
    return true;
  };
  const Seconds atSeconds = context.cursorSeconds / kMinute * kMinute;
  if (adds("add-policy", msg::kAddPolicy, "policies", scenario.policies.size(), kMostPolicies)) addPolicy(scenario);
  if (adds("add-metric", msg::kAddMetric, "metrics", scenario.metrics.size(), kMostMetrics)) {
    loadMetric = scenario.metrics.size();
    more_.insert(itemPlace("metrics", loadMetric));
    addMetric(scenario);
  }
  if (adds("add-schedule", msg::kAddSchedule, "schedules", scenario.schedules.size(), kMostSchedules))
    addSchedule(scenario, atSeconds);
  if (adds("add-event", msg::kAddEvent, "events", scenario.events.size(), kMostEvents))
    scenario.events.push_back({atSeconds, SetDesired{scenario.capacity.initial}});
}

void ScenarioForm::draw(Ui& ui, Stack& stack, const Context& context) {
  Scenario& scenario = context.scenario;
  if (const auto platform = drawPlatformSwitch(ui, stack, scenario.platform)) {
    moveTo(*platform, scenario);
    form.clear();
  }
  drawCapacity(ui, stack, scenario);
  const auto removing = [](auto& items, std::size_t i, bool removed) {
    if (removed) items.erase(items.begin() + static_cast<std::ptrdiff_t>(i));
    return removed;
  };
  list(ui, stack, "metrics", scenario.metrics, [&](std::size_t i) { return drawMetric(ui, stack, context, i); });
  list(ui, stack, "policies", scenario.policies,
       [&](std::size_t i) { return removing(scenario.policies, i, drawPolicy(ui, stack, scenario, i)); });
  list(ui, stack, "schedules", scenario.schedules,
       [&](std::size_t i) { return removing(scenario.schedules, i, drawSchedule(ui, stack, scenario, i)); });
  list(ui, stack, "events", scenario.events,
       [&](std::size_t i) { return removing(scenario.events, i, drawEvent(ui, stack, scenario, i)); });
  drawAddButtons(ui, stack, context);
  if (scenario.platform == Platform::Ec2 && section(ui, stack, "group", msg::kGroup)) {
    for (const Input& input : inputsOf(scenario.group)) {
      const std::string_view key = input.field().key;
      const bool ofAbsentHook =
          !key.ends_with("HookSeconds") && ((key.starts_with("launch") && !scenario.group.launchHookSeconds) ||
                                            (key.starts_with("terminate") && !scenario.group.terminateHookSeconds));
      if (!ofAbsentHook || form.refuses(memberPlace("group", key)))
        form.field(ui, stack, memberPlace("group", key), input);
    }
  }
  drawCostSection(ui, stack, form, scenario.pricing, scenario.platform, placeOfPrice, costOpen_);
  drawAssumptionsSection(ui, stack, form, assumptionsOf(scenario), placeOfAssumption, assumptionsOpen_);
  dropUnusedSettings(scenario);
  loadMetric = std::min(loadMetric, std::max<std::size_t>(scenario.metrics.size(), 1) - 1);
}

}  // namespace scalecalc
