#include "web/replay/replay_form.h"

#include "engine/base/text/format.h"
#include "engine/report/report_result.h"
#include "engine/words/catalog/causes.h"
#include "engine/words/catalog/check.h"
#include "engine/words/catalog/files.h"
#include "engine/words/catalog/replay.h"
#include "engine/words/catalog/report.h"
#include "engine/words/catalog/scenario.h"
#include "engine/words/catalog/timeline.h"
#include "engine/words/catalog/units.h"
#include "web/panels/settings_panels.h"

namespace scalecalc {

void ReplayForm::optionBox(const char* group, const std::string& key, const Text& label,
                           const std::string& placeholder) {
  const std::string value = textIn(group != nullptr ? member(options_, group) : options_, key);
  ui::entry({group != nullptr ? "value " + key : key, label, value, placeholder},
            [&](std::string_view typed) -> std::expected<void, Text> {
              Json& holder = group != nullptr ? options_[group] : options_;
              put(holder, key, trimmed(typed));
              if (trimmed(typed).empty()) holder.erase(key);
              return {};
            });
}

// It shows the price that the result used: the user's choices, and otherwise the service's own region and size.
void ReplayForm::drawCost() {
  Pricing before;
  for (const Input& input : inputsOf(before)) {
    const std::string_view key = input.field().key;
    const Json& own = member(options_, "pricing");
    if (!readInput(input, member(own.contains(key) ? own : member(found_, "pricing"), key))) input.reset();
  }
  Pricing pricing = before;
  drawCostSection(pricing, member(found_, "platform") == 1 ? Platform::Ec2 : Platform::Ecs, placeOfFlag);
  const Inputs was = inputsOf(before);
  const Inputs now = inputsOf(pricing);
  for (std::size_t i = 0; i < now.size(); ++i) {
    const bool ofSize = now[i].field().unit == Unit::Amount && sizeOf(before) != sizeOf(pricing);
    if (ofSize || now[i].value() != was[i].value()) put(options_["pricing"], now[i].field().key, inputJson(now[i]));
  }
}

void ReplayForm::drawFiles(bool isExample) {
  const Json& files = member(found_, "files");
  if (!ui::section({.id = isExample ? "example-files" : "files",
                    .title = msg::kWhatWasRead,
                    .aside = files.size(),
                    .startsOpen = !isExample}))
    return;
  std::size_t quiet = 0;
  for (std::size_t i = 0; i < files.size(); ++i) {
    quiet += files[i].contains("quiet") ? 1 : 0;
    if (files[i].contains("quiet")) continue;
    const std::string name = textIn(files[i], "name");
    const bool used = member(files[i], "used") == true;
    const Text note = Plain<Text>::read(member(files[i], "note"));
    if (isExample) {
      ui::text(name);
    } else {
      ui::textBeside(name, ui::px(24));
      if (ui::button({"remove-file" + std::to_string(i), "×", ui::Emphasis::Quiet, false,
                      msg::kLabelled(msg::kRemove, name), ui::px(24)}))
        ui::ask({.kind = EffectKind::RemoveFile, .data = i});
    }
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() - ImGui::GetStyle().ItemSpacing.y);
    ui::smallPrint(used ? note : msg::kNotUsed(note), used ? ui::theme().muted : ui::theme().danger);
  }
  if (quiet > 0) ui::smallPrint(msg::kQuietFiles(quiet));
  if (!member(found_, "missing").empty()) ui::heading(msg::kStillMissing);
  for (const Json& missing : member(found_, "missing")) ui::smallPrint(Plain<Text>::read(missing), ui::theme().caution);
}

void ReplayForm::drawChoices() {
  if (const Json& environments = member(found_, "environments"); environments.size() > 1) {
    ui::Options options{"environment", msg::kEnvironment};
    options.labels.emplace_back(msg::kAllEnvironments);
    for (const Json& name : environments) {
      if (name == member(options_, "env")) options.chosen = options.labels.size();
      options.labels.emplace_back(scalarText(name));
    }
    if (const auto picked = ui::choice(options))
      put(options_, "env", *picked == 0 ? Json() : environments[*picked - 1]);
  }
  if (const Json& services = member(found_, "services"); services.size() > 1) {
    ui::Options options{"service", msg::kService};
    for (const Json& name : services) {
      if (name == member(found_, "service")) options.chosen = options.labels.size();
      options.labels.emplace_back(scalarText(name).substr(scalarText(name).find('/') + 1));
    }
    if (const auto picked = ui::choice(options)) put(options_, "service", services[*picked]);
  }
  if (member(found_, "zoneless") == true || options_.contains("timeZone"))
    optionBox(nullptr, "timeZone", msg::kZoneOfTimes, "UTC");
  if (member(found_, "ambiguousDates") == true || options_.contains("dateOrder")) {
    constexpr const char* kOrders[] = {"", "dmy", "mdy", "ymd"};
    const std::size_t chosen = std::ranges::find(kOrders, textIn(options_, "dateOrder")) - kOrders;
    if (const auto picked = ui::choice({"dateOrder",
                                        msg::kDateOrder,
                                        {msg::kChooseOne, msg::kDayFirst, msg::kMonthFirst, msg::kYearFirst},
                                        chosen}))
      put(options_, "dateOrder", kOrders[*picked]);
  }
  for (const Json& question : member(found_, "questions")) {
    const std::string key = textIn(question, "key");
    // The answer has put these questions, and their boxes are always there.
    if (key == "timeZone" || key == "from") continue;
    optionBox("values", key, excerpt(key.substr(key.rfind('.') + 1)), "?");
    ui::smallPrint(Plain<Text>::read(member(question, "question")));
  }
  // A bad answer that was kept from an earlier visit has let no question be asked.
  const Json answers = found_.is_null() ? member(options_, "values") : Json();
  for (const auto& answer : answers.items()) optionBox("values", answer.key(), excerpt(answer.key()), "?");
}

void ReplayForm::drawSeries() {
  constexpr std::size_t kSeriesPerPage = 12;
  const Json& series = member(found_, "series");
  if (series.empty() || !ui::section({"series", msg::kSeriesTitle, series.size()})) return;
  std::vector<std::string> roles{"ignore", "desired", "running"};
  std::vector<Text> labels{msg::kNotUsedRole, msg::kDesiredCount, msg::kRunningCount};
  for (const Json& metric : member(found_, "metrics")) labels.emplace_back(roles.emplace_back(scalarText(metric)));
  for (const Json& each : series) {
    if (!std::ranges::contains(roles, textIn(each, "role")))
      labels.emplace_back(roles.emplace_back(textIn(each, "role")));
  }
  for (const std::size_t i : ui::pageOf("series", series.size(), kSeriesPerPage)) {
    const std::string label = textIn(series[i], "label");
    const std::size_t chosen = std::ranges::find(roles, textIn(series[i], "role")) - roles.begin();
    const Text name =
        member(series[i], "guessed") == true ? msg::kWithAside(excerpt(label), msg::kAGuess) : Text(excerpt(label));
    const auto picked = ui::choice({"series" + std::to_string(i), name, labels, chosen});
    if (!picked) continue;
    for (Json& role : options_["series"]) {
      if (role == roles[*picked]) role = "ignore";
    }
    put(options_["series"], label, roles[*picked]);
  }
  ui::pager("series", series.size(), kSeriesPerPage);
}

void ReplayForm::draw(FetchPanel& fetch, bool isExample, bool pasteRefused) {
  const ui::Card card("inputs", msg::kInputs);
  ui::text(msg::kDropHint);
  if (ui::button({"choose-files", msg::kChooseFiles, ui::Emphasis::Primary})) ui::ask({EffectKind::PickFiles});
  ui::sameLine();
  if (ui::button({"choose-folder", msg::kChooseFolder})) ui::ask({EffectKind::PickFolder});
  ui::sameLine();
  if (ui::button({"paste", msg::kPasteText})) ui::ask({EffectKind::Paste});
  if (!isExample && ui::button({"start-again", msg::kStartAgain})) ui::ask({EffectKind::RemoveFile});
  if (pasteRefused) ui::notice(msg::kPasteRefused, ui::Tone::Caution);
  drawFiles(isExample);
  drawChoices();
  const auto isResponseTime = [](const Json& each) { return textIn(each, "role").ends_with("esponseTime"); };
  if (options_.contains("slo") || std::ranges::any_of(member(found_, "series"), isResponseTime))
    optionBox(nullptr, "slo", msg::kLatencyGoal, "300ms");
  fetch.drawFields();
  drawSeries();
  const bool narrowed = options_.contains("from") || options_.contains("to");
  if (ui::section({"window", msg::kWindowTitle, {}, narrowed})) {
    optionBox(nullptr, "from", msg::kWindowFrom, "2026-11-12 03:00");
    optionBox(nullptr, "to", msg::kWindowTo, "2026-11-12 09:00");
  }
  drawCost();
}

}  // namespace scalecalc
