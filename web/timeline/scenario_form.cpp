#include "web/timeline/scenario_form.h"

#include "engine/base/text/format.h"
#include "engine/report/scenario_tables.h"
#include "engine/scenario/edits.h"
#include "engine/scenario/fields.h"
#include "engine/scenario/traffic_edits.h"
#include "engine/words/catalog/scenario.h"
#include "engine/words/catalog/timeline.h"
#include "engine/words/catalog/traffic.h"
#include "web/panels/settings_panels.h"

namespace scalecalc {
namespace {

std::string placeOfPrice(const Field& field) { return memberPlace("pricing", field.key); }

std::string placeOfAssumption(const Field& field) {
  Capacity capacity;
  Limits limits;
  return memberPlace(
      inputNamed(allInputsOf(capacity, limits, Platform::Ecs), field.key) != nullptr ? "capacity" : "model", field.key);
}

template <class Item>
void removeAt(std::vector<Item>& items, std::optional<std::size_t> index) {
  if (index) items.erase(items.begin() + static_cast<std::ptrdiff_t>(*index));
}

// The ids of what follows a removed item all move up by one, so their drafts no longer fit.
void forgetDraftsOf(const std::string& place) {
  std::erase_if(ui::drafts().texts,
                [&](const auto& each) { return each.first.starts_with(place.substr(0, place.rfind('['))); });
}

}  // namespace

bool ScenarioForm::section(const std::string& place, const Text& title, const Text& aside) {
  return ui::section(
      {"open " + place, title, aside, ui::drafts().refusesWithin(place),
       place == "metrics[0]" || place == "policies[0]" || place == "group" || place == "traffic" || place == "hosts"});
}

void ScenarioForm::fields(const std::string& place, const Inputs& inputs, Keys keys, bool rest,
                          std::string_view amountUnit) {
  for (const Input& input : inputs) {
    if (std::ranges::contains(keys, input.field().key) != rest)
      ui::field(memberPlace(place, input.field().key), input,
                {.suffix = input.field().unit == Unit::Amount ? amountUnit : ""});
  }
}

bool ScenarioForm::showsMore(const std::string& place, Keys keys) {
  if (std::ranges::any_of(keys,
                          [&](std::string_view key) { return ui::drafts().refusesWithin(memberPlace(place, key)); }))
    ui::note("more " + place, 1);
  return ui::recall("more " + place) != 0;
}

bool ScenarioForm::footer(const std::string& place, bool hasMore) {
  const bool more = showsMore(place, {});
  if (hasMore && ui::action("more " + place, more ? msg::kFewerSettings : msg::kMoreSettings))
    ui::note("more " + place, more ? 0 : 1);
  if (hasMore) ui::sameLine();
  ui::alignRight(ui::widthOf(ui::say(msg::kRemove), kBody));
  return ui::action("remove " + place, msg::kRemove);
}

std::optional<std::int64_t> ScenarioForm::typeRow(const std::string& place, const std::vector<Choice>& choices,
                                                  std::int64_t chosen) {
  ui::Options options{place + ".type", place.ends_with("shape") ? msg::kShape : msg::kType};
  for (const Choice& choice : choices) {
    if (choice.value == chosen) options.chosen = options.labels.size();
    options.labels.emplace_back(choice.label);
  }
  const auto picked = ui::choice(options);
  return picked && *picked != options.chosen ? std::optional(choices[*picked].value) : std::nullopt;
}

bool ScenarioForm::boxRow(const std::string& place, const Inputs& inputs, bool titled, bool removable,
                          const Text& placeholder) {
  const float width = ImGui::GetContentRegionAvail().x - ui::px(24) - ImGui::GetStyle().ItemSpacing.x;
  if (titled) ui::boxTitles(inputs, width);
  ui::boxes(place, inputs, width, placeholder);
  ui::sameLine();
  const bool removed = ui::button({"remove " + place, "×", ui::Emphasis::Quiet, !removable, msg::kRemove, ui::px(24)});
  for (const Input& input : inputs) ui::explain(memberPlace(place, input.field().key));
  ui::explain(place);
  if (removed) forgetDraftsOf(place);
  return removed;
}

std::optional<std::size_t> ScenarioForm::list(const char* key, std::size_t count,
                                              bool (ScenarioForm::*drawItem)(std::size_t)) {
  constexpr std::size_t kItemsPerPage = 10;
  std::optional<std::size_t> removed;
  for (const std::size_t i : ui::pageOf(key, count, kItemsPerPage)) {
    if ((this->*drawItem)(i)) removed = i;
  }
  ui::pager(key, count, kItemsPerPage);
  if (removed) forgetDraftsOf(key);
  if (removed) ui::ask({EffectKind::Focus, "add-policy"});
  return removed;
}

void ScenarioForm::drawCapacity() {
  Limits& limits = scenario_.scaling.limits;
  const Inputs counts = inputsOf(scenario_.capacity, limits);
  Capacity& capacity = scenario_.capacity;
  const Count minimum = limits.min;
  ui::boxes("capacity", {counts[1], counts[2]}, ui::label("capacity.min", msg::kMinAndMax));
  // A service with a higher minimum would have been at it before the run began.
  if (limits.min > minimum && capacity.initial >= minimum) capacity.initial = std::max(capacity.initial, limits.min);
  ui::explain("capacity.min");
  ui::explain("capacity.max");
  if (scenario_.scaling.limits.assumed) fields("capacity", counts, {"limitsAssumed"});
  fields("capacity", counts, {"initial"});
  fields("", ownInputsOf(scenario_), {"durationSeconds"});
  const auto start = typedInstant(scenario_.start);
  const std::string shown = start ? isoDate(start->localSeconds) + " " + clockTime(start->localSeconds) +
                                        offsetText(start->utcOffsetSeconds.value_or(0))
                                  : scenario_.start;
  ui::entry({"start", msg::kStartsAt, shown, "hh:mm"},
            [&](std::string_view typed) { return typeStart(withNow(typed, ui::pass().now), scenario_); });
}

void ScenarioForm::drawHosts() {
  HostSettings& hosts = *scenario_.scaling.hosts;
  if (!section("hosts", msg::kHosts, msg::kPerHost(hosts.tasksPerHost))) return;
  const Keys usual{"initial", "max", "tasksPerHost", "targetCapacity", "placement"};
  const Count targetBefore = hosts.targetCapacity;
  fields("hosts", inputsOf(hosts), usual);
  // A group with that target would have been at it before the run began.
  if (hosts.targetCapacity != targetBefore) restHosts(scenario_);
  if (showsMore("hosts", {"min", "minimumStep", "maximumStep"})) fields("hosts", inputsOf(hosts), usual, true);
  if (footer("hosts")) scenario_.scaling.hosts.reset();
}

void ScenarioForm::drawAddButtons() {
  const auto adds = [&](const char* id, const Text& label, const char* key, std::size_t count, std::size_t most) {
    if (!ui::button({.id = id, .label = label, .disabled = count >= most})) return false;
    ui::note("open " + itemPlace(key, count), 1);
    ui::turnToItem(key, count);
    ui::ask({EffectKind::Focus, "open " + itemPlace(key, count)});
    return true;
  };
  ImGui::Separator();
  if (adds("add-policy", msg::kAddPolicy, "policies", scenario_.scaling.policies.size(), kMostPolicies))
    addPolicy(scenario_);
  ui::sameLine();
  if (adds("add-metric", msg::kAddMetric, "metrics", scenario_.metrics.size(), kMostMetrics)) {
    loadMetric_ = scenario_.metrics.size();
    ui::note("more " + itemPlace("metrics", loadMetric_), 1);
    addMetric(scenario_);
  }
  ui::sameLine();
  if (adds("add-schedule", msg::kAddSchedule, "schedules", scenario_.scaling.schedules.size(), kMostSchedules))
    addSchedule(scenario_, cursorSeconds_);
  ui::sameLine();
  if (adds("add-event", msg::kAddEvent, "events", scenario_.events.size(), kMostEvents))
    scenario_.events.push_back({cursorSeconds_, SetDesired{scenario_.capacity.initial}});
  if (traitsOf(scenario_.platform).mayRunOnHosts() && !scenario_.scaling.hosts) {
    ui::sameLine();
    if (ui::button({"add-hosts", msg::kAddHosts})) {
      addHosts(scenario_);
      ui::ask({EffectKind::Focus, "open hosts"});
    }
  }
  if (scenario_.traffic) return;
  ui::sameLine();
  if (!ui::button({"add-traffic", msg::kAddTraffic})) return;
  addTraffic(scenario_);
  ui::ask({EffectKind::Focus, "open traffic"});
}

void ScenarioForm::draw() {
  drawCapacity();
  if (scenario_.traffic) drawTraffic();
  if (const auto removed = list("metrics", scenario_.metrics.size(), &ScenarioForm::drawMetric))
    removeMetric(scenario_, *removed);
  removeAt(scenario_.scaling.policies, list("policies", scenario_.scaling.policies.size(), &ScenarioForm::drawPolicy));
  removeAt(scenario_.scaling.schedules,
           list("schedules", scenario_.scaling.schedules.size(), &ScenarioForm::drawSchedule));
  removeAt(scenario_.events, list("events", scenario_.events.size(), &ScenarioForm::drawEvent));
  if (scenario_.scaling.hosts) drawHosts();
  drawAddButtons();
  if (traitsOf(scenario_.platform).hasGroupSettings() && section("group", msg::kGroup)) {
    for (const Input& input : inputsOf(scenario_.scaling.group)) {
      const std::string_view key = input.field().key;
      const bool ofAbsentHook = !key.ends_with("HookSeconds") &&
                                ((key.starts_with("launch") && !scenario_.scaling.group.launchHookSeconds) ||
                                 (key.starts_with("terminate") && !scenario_.scaling.group.terminateHookSeconds));
      if (!ofAbsentHook || ui::drafts().needs(memberPlace("group", key))) ui::field(memberPlace("group", key), input);
    }
  }
  drawCostSection(scenario_.pricing, billedPlatformOf(scenario_), placeOfPrice);
  const auto lagSeconds = scenario_.model.alarmLagSeconds;
  drawAssumptionsSection(assumptionsOf(scenario_), placeOfAssumption);
  if (scenario_.model.alarmLagSeconds != lagSeconds) followModelLag(scenario_);
  if (ui::pass().event.kind != EventKind::None) dropUnusedSettings(scenario_);
  // Past the last metric, it stands for the traffic.
  if (!scenario_.traffic) loadMetric_ = std::min(loadMetric_, std::max<std::size_t>(scenario_.metrics.size(), 1) - 1);
}

}  // namespace scalecalc
