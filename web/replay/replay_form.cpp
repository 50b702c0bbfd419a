#include "web/replay/replay_form.h"

#include "engine/report/report_json.h"
#include "engine/text/catalog/files.h"
#include "engine/text/catalog/replay.h"
#include "engine/text/catalog/report.h"
#include "engine/text/catalog/scenario.h"
#include "engine/text/catalog/timeline.h"
#include "engine/text/catalog/units.h"
#include "engine/text/format.h"
#include "web/panels/settings_panels.h"
#include "web/ui/surfaces.h"
#include "web/ui/table_view.h"
#include "web/ui/wrapping.h"

namespace scalecalc {

void ReplayForm::setWindow(const std::string& from, const std::string& to) {
  put(options_, "from", from);
  put(options_, "to", to);
  windowOpen_ = true;
}

void ReplayForm::forgetChoices() {
  for (const char* key : {"service", "series", "values", "from", "to"}) options_.erase(key);
  form.clear();
}

Json ReplayForm::options() const {
  Json options = options_;

  for (const char* key : {"series", "values"}) {
    for (auto item = options[key].begin(); item != options[key].end();)
      item = scalarText(*item).empty() ? options[key].erase(item) : std::next(item);
  }
  return options;
}

void ReplayForm::showPricing(const Json& used) {
  for (const Input& input : inputsOf(pricing_)) {
    if (!readInput(input, member(used, input.field().key))) input.reset();
  }
}

void ReplayForm::drawCost(Ui& ui, Stack& stack, Platform platform) {
  Pricing before = pricing_;
  drawCostSection(ui, stack, form, pricing_, platform, placeOfFlag, costOpen_);
  const Inputs was = inputsOf(before);
  const Inputs now = inputsOf(pricing_);
  for (std::size_t i = 0; i < now.size(); ++i) {
    const bool ofSize = now[i].field().unit == Unit::Amount && sizeOf(before) != sizeOf(pricing_);
    if (!ofSize && now[i].value() == was[i].value()) continue;
    put(options_["pricing"], now[i].field().key, inputJson(now[i]));
    changed_ = true;
  }
}

void ReplayForm::optionBox(Ui& ui, Stack& stack, const std::string& id, const Text& label, Json& option,
                           const char* placeholder) {
  const bool typing = form.isTyping(id);
  form.entry(ui, form.labelledRow(ui, stack, id, label, true), {id, label, scalarText(option), placeholder},
             [&](std::string_view typed) -> std::expected<void, Text> {
               option = typed;
               return {};
             });
  form.explain(ui, stack, id);
  changed_ = changed_ || (typing && ui.happened(id, "commit"));
}

void ReplayForm::drawFiles(Ui& ui, Stack& stack, const Json& found, bool isExample) {
  ui.paragraph(stack, msg::kDropHint, kBody, ui.theme.ink, 8);
  Flow flow(stack, kControlHeight, 6, 8);
  if (button(ui, flow, {"choose-files", msg::kChooseFiles, Emphasis::Primary})) ui.ask({"pickFiles"});
  if (button(ui, flow, {"choose-folder", msg::kChooseFolder})) ui.ask({"pickFolder"});
  if (button(ui, flow, {"paste", msg::kPasteText})) ui.ask({"paste"});
  if (!isExample && button(ui, flow, {"start-again", msg::kStartAgain})) ui.ask({"removeFile"});
  pasteRefused_ = pasteRefused_ || ui.happened("clipboard", "refused");
  if (pasteRefused_) notice(ui, stack, msg::kPasteRefused, Tone::Caution);
  divider(ui, stack);
  heading(ui, stack, msg::kWhatWasRead);
  const Json& files = member(found, "files");
  std::size_t quiet = 0;
  for (std::size_t i = 0; i < files.size(); ++i) {
    quiet += files[i].contains("quiet") ? 1 : 0;
    if (files[i].contains("quiet")) continue;
    const Text name = scalarText(member(files[i], "name"));
    const Rect row = stack.take(kBody.lineHeight);
    ui.label({row.x, row.y, row.width - 28, row.height}, shortened(ui.paint, name.en, kBody, row.width - 28), kBody,
             ui.theme.ink);
    const std::string index = std::to_string(i);
    if (!isExample && button(ui, {row.right() - 24, row.y - 1, 24, 24},
                             {"remove-file" + index, "×", Emphasis::Quiet, false, msg::kLabelled(msg::kRemove, name)}))
      ui.ask({"removeFile", index});
    const bool used = member(files[i], "used") == true;
    const Text note = textFrom(member(files[i], "note"));
    ui.paragraph(stack, used ? note : msg::kNotUsed(note), kSmall, used ? ui.theme.muted : ui.theme.danger, 6);
  }
  if (quiet > 0) ui.paragraph(stack, msg::kQuietFiles(quiet), kSmall, ui.theme.muted, 6);
  if (!member(found, "missing").empty()) heading(ui, stack, msg::kStillMissing);
  for (const Json& missing : member(found, "missing"))
    ui.paragraph(stack, textFrom(missing), kSmall, ui.theme.caution, 6);
}

void ReplayForm::drawChoices(Ui& ui, Stack& stack, const Json& found) {
  const Json& services = member(found, "services");
  if (services.size() > 1) {
    Options options{"service", msg::kService};
    for (const Json& name : services) {
      if (name == member(found, "service")) options.chosen = options.labels.size();
      options.labels.emplace_back(scalarText(name).substr(scalarText(name).find('/') + 1));
    }
    if (const auto picked = form.choice(ui, stack, options)) {
      put(options_, "service", services[*picked]);
      changed_ = true;
    }
  }
  if (member(found, "zoneless") == true)
    optionBox(ui, stack, "timeZone", msg::kZoneOfTimes, options_["timeZone"], "UTC");
  if (member(found, "ambiguousDates") == true || options_.contains("dateOrder")) {
    constexpr const char* kOrders[] = {"", "dmy", "mdy", "ymd"};
    const std::size_t chosen = std::ranges::find(kOrders, scalarText(member(options_, "dateOrder"))) - kOrders;
    if (const auto picked = form.choice(ui, stack,
                                        {"dateOrder",
                                         msg::kDateOrder,
                                         {msg::kChooseOne, msg::kDayFirst, msg::kMonthFirst, msg::kYearFirst},
                                         chosen})) {
      put(options_, "dateOrder", kOrders[*picked]);
      changed_ = true;
    }
  }
  for (const Json& question : member(found, "questions")) {
    const std::string key = scalarText(member(question, "key"));
    optionBox(ui, stack, "value " + key, excerpt(key.substr(key.rfind('.') + 1)), options_["values"][key], "?");
    ui.paragraph(stack, textFrom(member(question, "question")), kSmall, ui.theme.muted, 8);
  }
}

void ReplayForm::drawSeries(Ui& ui, Stack& stack, const Json& found) {
  constexpr std::size_t kSeriesPerPage = 12;
  const Json& series = member(found, "series");
  if (series.empty()) return;
  divider(ui, stack);
  if (!disclosure(ui, stack, "series", msg::kSeriesTitle, series.size(), seriesOpen_)) return;
  std::vector<std::string> roles{"ignore", "desired", "running"};
  std::vector<Text> labels{msg::kNotUsedRole, msg::kDesiredCount, msg::kRunningCount};
  for (const Json& metric : member(found, "metrics")) labels.emplace_back(roles.emplace_back(scalarText(metric)));
  seriesPage_ = std::min(seriesPage_, (series.size() - 1) / kSeriesPerPage);
  for (std::size_t i = seriesPage_ * kSeriesPerPage; i < std::min(series.size(), (seriesPage_ + 1) * kSeriesPerPage);
       ++i) {
    const std::string label = scalarText(member(series[i], "label"));
    const std::size_t chosen = std::ranges::find(roles, scalarText(member(series[i], "role"))) - roles.begin();
    const Text name =
        member(series[i], "guessed") == true ? msg::kWithAside(excerpt(label), msg::kAGuess) : Text(excerpt(label));
    const auto picked = form.choice(ui, stack, {"series" + std::to_string(i), name, labels, chosen});
    if (!picked) continue;
    for (Json& role : options_["series"]) {
      if (role == roles[*picked]) role = "ignore";
    }
    put(options_["series"], label, roles[*picked]);
    changed_ = true;
  }
  if (series.size() > kSeriesPerPage) pager(ui, stack, "series", seriesPage_, series.size(), kSeriesPerPage);
}

bool ReplayForm::draw(Ui& ui, Stack& stack, const Json& found, bool isExample) {
  Card card(ui, stack, "inputs", msg::kInputs);
  changed_ = false;
  drawFiles(ui, card.body, found, isExample);
  drawChoices(ui, card.body, found);
  fetch.drawFields(ui, card.body);
  drawSeries(ui, card.body, found);
  divider(ui, card.body);
  windowOpen_ = windowOpen_ || form.refuses("from") || form.refuses("to");
  if (disclosure(ui, card.body, "window", msg::kWindowTitle, {}, windowOpen_)) {
    optionBox(ui, card.body, "from", msg::kWindowFrom, options_["from"], "2026-11-12 03:00Z");
    optionBox(ui, card.body, "to", msg::kWindowTo, options_["to"], "2026-11-12 09:00Z");
  }
  drawCost(ui, card.body, member(found, "platform") == 1 ? Platform::Ec2 : Platform::Ecs);
  return changed_;
}

}  // namespace scalecalc
