#include "web/panels/settings_panels.h"

#include <algorithm>
#include <cmath>

#include "engine/api/request.h"
#include "engine/text/catalog/page.h"
#include "engine/text/catalog/pricing.h"
#include "engine/text/catalog/report.h"
#include "engine/text/format.h"
#include "web/ui/surfaces.h"

namespace scalecalc {
namespace {

void drawTaskSize(Ui& ui, Stack& stack, Form& form, Pricing& pricing) {
  const std::vector<TaskSize> sizes = fargateSizes();
  Options options{"task-size",
                  msg::kTaskSize,
                  {},
                  static_cast<std::size_t>(std::ranges::find(sizes, sizeOf(pricing)) - sizes.begin())};
  for (const TaskSize& size : sizes) options.labels.push_back(msg::kSizeOf(decimal(size.vcpu), decimal(size.memoryGb)));
  if (const auto picked = form.choice(ui, stack, options)) {
    pricing.vcpu = sizes[*picked].vcpu;
    pricing.memoryGb = sizes[*picked].memoryGb;
  }
}

Tone toneOf(Evidence evidence) {
  constexpr Tone kTones[] = {Tone::Good, Tone::Caution, Tone::Neutral, Tone::Accent};
  return kTones[static_cast<int>(evidence)];
}

}  // namespace

std::string placeOfFlag(const Field& field) { return std::string(field.flag); }

Checked<void> keepRefusedSettings(Form& form, const Inputs& inputs, const Settings& settings,
                                  const std::vector<Problem>& problems) {
  form.clear();
  for (const Problem& problem : problems) {
    const Input* input = inputNamed(inputs, problem.place);
    if (input == nullptr) return std::unexpected(problem);
    const Setting* given = findSetting(settings, problem.place);
    form.keepRefused(problem.place, input->field().label, given != nullptr ? given->value : "", problem.reason);
  }
  return {};
}

Json linkOfSettings(const Settings& settings) {
  Json link;
  put(link, "pairs", settingsJson(versionedLink(settings)));
  return link;
}

Json linkOfDocument(const Settings& settings, const Document& document) {
  Json link = linkOfSettings(settings);
  put(link, "scenario", documentJson(document));
  return link;
}

std::optional<Platform> drawPlatformSwitch(Ui& ui, Stack& stack, Platform platform) {
  const auto picked =
      segmented(ui, stack.take(34, 8),
                {"platform", msg::kPlatform, {msg::kEcsService, msg::kEc2Group}, static_cast<std::size_t>(platform)});
  if (picked) ui.ask({"newHistoryEntry"});
  return picked.transform([](std::size_t index) { return static_cast<Platform>(index); });
}

void drawCostSection(Ui& ui, Stack& stack, Form& form, Pricing& pricing, Platform platform, PlaceOf placeOf,
                     bool& open) {
  const Inputs inputs = inputsOf(pricing, platform);
  const auto price = priceOf(pricing, platform);
  open = open || std::ranges::any_of(inputs, [&](const Input& input) { return form.refuses(placeOf(input.field())); });
  divider(ui, stack);
  if (!disclosure(ui, stack, "cost", msg::kCost, price ? msg::kPerHour("$" + decimal(price->perHour, 6)) : Text(),
                  open))
    return;
  const Pricing before = pricing;
  for (const Input& input : inputs) {
    const std::string place = placeOf(input.field());
    const std::string_view flag = input.field().flag;
    // The size is one list, and a saved price has no field; each gets one only while it needs mending.
    const bool hidden = flag == "vcpu" || flag == "memory" || flag == "list-price" || flag == "price-date";
    if (flag == "vcpu") drawTaskSize(ui, stack, form, pricing);
    if (!hidden || form.refuses(place) || form.isTyping(place)) form.field(ui, stack, place, input);
  }
  dropOutdatedListPrice(pricing, before);
  ui.paragraph(stack, describePrice(pricing, platform), kSmall, ui.theme.muted, 6);
}

void drawAssumptionsSection(Ui& ui, Stack& stack, Form& form, const Assumptions& assumptions, PlaceOf placeOf,
                            bool& open) {
  const auto changed = std::ranges::count(assumptions, Evidence::Changed, &Assumption::evidence);
  open = open || std::ranges::any_of(assumptions,
                                     [&](const Assumption& each) { return form.refuses(placeOf(each.input.field())); });
  divider(ui, stack);
  if (!disclosure(ui, stack, "assumptions", msg::kAssumptions, changed > 0 ? msg::kChangedCount(changed) : Text(),
                  open))
    return;
  for (const Assumption& assumption : assumptions) {
    form.field(ui, stack, placeOf(assumption.input.field()), assumption.input);
    stack.y -= 3;
    const Rect row = stack.take(24, 1);
    badge(ui, {row.x, row.y + 2}, evidenceName(assumption.evidence()), toneOf(assumption.evidence()));
    const float width = std::ceil(ui.widthOf(msg::kInTheManual, kSmall)) + 2;
    ui.add({.role = "link",
            .rect = {row.right() - width, row.y, width, row.height},
            .text = ui.say(msg::kInTheManual),
            .name = ui.say(msg::kLabelled(msg::kInTheManual, assumption.input.field().label)),
            .hint = ui.say(msg::kModelPage),
            .type = kSmall,
            .color = ui.theme.accent});
    ui.paragraph(stack, assumption.explained(), kSmall, ui.theme.muted, 12);
  }
  if (changed > 0 && action(ui, stack, "restore-defaults", msg::kRestoreDefaults)) {
    for (const Assumption& assumption : assumptions) {
      assumption.input.reset();
      form.forget(placeOf(assumption.input.field()));
    }
    ui.ask({"focus", "assumptions"});
  }
}

std::optional<std::size_t> drawExamplesSection(Ui& ui, Stack& stack, const std::vector<Text>& titles, bool& open) {
  divider(ui, stack);
  if (!disclosure(ui, stack, "examples", msg::kExamples, {}, open)) return std::nullopt;
  std::optional<std::size_t> pressed;
  for (std::size_t i = 0; i < titles.size(); ++i) {
    if (action(ui, stack, "example" + std::to_string(i), titles[i])) pressed = i;
  }
  if (pressed) {
    ui.ask({"newHistoryEntry"});
    ui.ask({"reveal", "status"});
  }
  return pressed;
}

}  // namespace scalecalc
