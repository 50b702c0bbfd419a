#include "web/panels/settings_panels.h"

#include <algorithm>

#include "engine/base/by_enum.h"
#include "engine/base/text/format.h"
#include "engine/words/catalog/page.h"
#include "engine/words/catalog/pricing.h"
#include "engine/words/catalog/report.h"

namespace scalecalc {

namespace {

void drawTaskSize(Pricing& pricing) {
  const std::vector<TaskSize> sizes = fargateSizes();
  ui::Options options{"task-size",
                      msg::kTaskSize,
                      {},
                      static_cast<std::size_t>(std::ranges::find(sizes, sizeOf(pricing)) - sizes.begin())};
  for (const TaskSize& size : sizes) options.labels.push_back(msg::kSizeOf(decimal(size.vcpu), decimal(size.memoryGb)));
  if (const auto picked = ui::choice(options)) {
    pricing.vcpu = sizes[*picked].vcpu;
    pricing.memoryGb = sizes[*picked].memoryGb;
  }
}

bool refusesAny(const Inputs& inputs, PlaceOf placeOf) {
  return std::ranges::any_of(inputs, [&](const Input& input) { return ui::drafts().needs(placeOf(input.field())); });
}

}  // namespace

std::string placeOfFlag(const Field& field) { return std::string(field.flag); }

Checked<void> keepRefusedSettings(Drafts& drafts, const Inputs& inputs, const Settings& settings,
                                  const std::vector<Problem>& problems) {
  drafts = {};
  for (const Problem& problem : problems) {
    if (inputNamed(inputs, problem.place) == nullptr) return std::unexpected(problem);
    const Setting* given = findSetting(settings, problem.place);
    drafts.texts[problem.place] = {given != nullptr ? given->value : "", problem.reason};
  }
  return {};
}

std::optional<Platform> drawPlatformSwitch(Platform platform) {
  return ui::segmented(
             {"platform", msg::kPlatform, {msg::kEcsService, msg::kEc2Group}, static_cast<std::size_t>(platform)},
             ImGui::GetContentRegionAvail().x)
      .transform([](std::size_t index) { return static_cast<Platform>(index); });
}

void drawCostSection(Pricing& pricing, Platform platform, PlaceOf placeOf) {
  const Inputs inputs = inputsOf(pricing, platform);
  const auto price = priceOf(pricing, platform);
  if (!ui::section({"cost", msg::kCost, price ? msg::kPerHour("$" + decimal(price->perHour, 6)) : msg::kPriceWanted,
                    refusesAny(inputs, placeOf)}))
    return;
  const Pricing before = pricing;
  for (const Input& input : inputs) {
    const std::string_view flag = input.field().flag;
    // The size is one list, and a saved price has no field; each gets one only while it needs mending.
    const bool hidden = flag == "vcpu" || flag == "memory" || flag == "list-price" || flag == "price-date";
    if (flag == "vcpu") drawTaskSize(pricing);
    if (!hidden || ui::drafts().needs(placeOf(input.field()))) ui::field(placeOf(input.field()), input);
  }
  if (pricing.region != before.region)
    ui::ask({.kind = EffectKind::Remember, .id = "region", .data = regionCodeOf(pricing)});
  dropOutdatedListPrice(pricing, before);
  ui::smallPrint(describePrice(pricing, platform), price ? ui::theme().muted : ui::theme().caution);
}

void drawAssumptionsSection(const Assumptions& assumptions, PlaceOf placeOf) {
  const auto changed = std::ranges::count(assumptions, Evidence::Changed, &Assumption::evidence);
  if (!ui::section({"assumptions", msg::kAssumptions, changed > 0 ? msg::kChangedCount(changed) : Text(),
                    refusesAny(inputsOf(assumptions), placeOf)}))
    return;
  for (const Assumption& assumption : assumptions) {
    constexpr ui::Tone kTones[] = {ui::Tone::Good, ui::Tone::Caution, ui::Tone::Neutral, ui::Tone::Accent};
    ui::field(placeOf(assumption.input.field()), assumption.input);
    ui::badge(evidenceName(assumption.evidence()), entryFor(kTones, assumption.evidence()));
    ui::sameLine();
    ui::alignRight(ui::widthOf(ui::say(msg::kInTheManual), kSmall));
    ui::link(msg::kInTheManual, msg::kModelPage,
             {.type = kSmall, .name = msg::kLabelled(msg::kInTheManual, assumption.input.field().label)});
    ui::smallPrint(assumption.explained());
    ImGui::Spacing();
  }
  if (changed == 0 || !ui::action("restore-defaults", msg::kRestoreDefaults)) return;
  for (const Assumption& assumption : assumptions) {
    assumption.input.reset();
    ui::drafts().texts.erase(placeOf(assumption.input.field()));
  }
  ui::ask({EffectKind::Focus, "assumptions"});
}

std::optional<std::size_t> drawExamplesSection(const std::vector<Text>& titles, const Text& footnote) {
  if (!ui::section({"examples", msg::kExamples})) return std::nullopt;
  const ui::Spacing spacing(0, 9);
  std::optional<std::size_t> pressed;
  for (std::size_t i = 0; i < titles.size(); ++i) {
    if (ui::action("example" + std::to_string(i), titles[i])) pressed = i;
  }
  ui::smallPrint(footnote);
  if (!pressed) return pressed;
  ui::drafts().texts.clear();
  ui::ask({EffectKind::Reveal, "status"});
  return pressed;
}

std::optional<std::size_t> drawTableCard(const std::string& id, const Table& table, const ui::TableLook& look) {
  const ui::Card card(id, table.title, {.titled = true});
  return ui::table(id + "-table", table, look);
}

}  // namespace scalecalc
