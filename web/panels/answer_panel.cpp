#include "web/panels/answer_panel.h"

#include <algorithm>

#include "engine/text/catalog/page.h"
#include "engine/text/catalog/units.h"
#include "web/ui/controls.h"

namespace scalecalc {

namespace {

void drawSentence(const Report& report, Type type, Color ink) {
  ImGui::BeginGroup();
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {ui::px(10), ui::px(2)});
  ui::text(report.lead, {kLead, ui::theme().muted});
  ui::text(report.headline, {type, ink});
  if (!report.lead.empty()) ui::sameLine();
  ui::text(report.tail,
           {.type = report.lead.empty() ? kBody : kLead, .color = ink, .drop = 0.36F * (type.size - kLead.size)});
  ImGui::PopStyleVar();
  ImGui::EndGroup();
}

// Returns whether the offer was pressed.
bool drawFigures(const AnswerPanel& panel, Color ink) {
  std::vector<Figure> figures = panel.report->figures;
  if (panel.offer) figures.push_back({panel.offer->label, panel.offer->value + " →"});
  const float room = ImGui::GetContentRegionAvail().x;
  const ui::Spacing between(ui::narrow() ? 12 : 36, 8);
  bool pressed = false;
  for (const auto& [label, value] : figures) {
    const float natural = std::max(ui::widthOf(ui::say(label), kSmall), ui::widthOf(ui::say(value), kFigure));
    const float width = std::clamp(natural, ui::narrow() ? std::floor(0.4F * room) : 0, room);
    if (&label != &figures.front().label) ui::sameLine();
    ui::place({width, FLT_MAX});
    ImGui::BeginGroup();
    {
      const ui::Spacing within(0, 0);
      ui::text(label, {.type = kSmall, .color = ui::theme().muted, .width = width});
      if (panel.offer && &label == &figures.back().label)
        pressed = ui::action("offer", value, {.type = kFigure, .name = msg::kLabelled(label, panel.offer->value)});
      else
        ui::text(value, {.type = kFigure, .color = ink, .width = width});
    }
    ImGui::EndGroup();
  }
  return pressed;
}

}  // namespace

AnswerPress drawAnswer(const AnswerPanel& panel) {
  const ui::Card card("answer", msg::kAnswer, {.held = panel.held});
  const ui::Spacing spacing(8, 7);
  const Report* report = panel.report;
  const std::optional<Text>& fault = ui::drafts().fault;
  const bool stale = ui::drafts().answerIsStale() || panel.working;
  const Color ink = stale ? ui::theme().muted : ui::theme().ink;
  AnswerPress pressed = AnswerPress::None;
  if (report != nullptr) ui::smallPrint(report->subject);
  if (!panel.onward.empty()) {
    if (report != nullptr && !report->subject.empty()) ui::sameLine();
    ui::alignRight(ui::widthOf(ui::say(panel.onward), kBody));
    if (ui::action("onward", panel.onward, {.disabled = stale && report != nullptr})) pressed = AnswerPress::Onward;
  }
  const ui::Region status({.role = Role::Status, .id = "status"});
  if (report == nullptr) {
    ui::text(panel.working.value_or(msg::kNoAnswerYet), {kTitle, panel.working ? ui::theme().muted : ui::theme().ink});
    if (fault && !panel.working) ui::notice(*fault, ui::Tone::Danger);
    return pressed;
  }
  if (fault && !ui::narrow()) ui::notice(msg::kOutOfDate(*fault), ui::Tone::Danger);
  if (panel.working) ui::notice(*panel.working, ui::Tone::Accent);
  drawSentence(*report, panel.headline, ink);
  ui::text(report->working, {.color = ink});
  if (!report->evidence.empty()) {
    ui::sameLine();
    ui::badge(report->evidence, ui::Tone::Caution);
  }
  ui::smallPrint(report->footnote);
  for (const Text& finding : panel.held ? std::span<const Text>() : report->findings) ui::text(finding, {.color = ink});
  if (drawFigures(panel, ink) && !stale) pressed = AnswerPress::Offer;
  for (const Text& caution : panel.held ? std::span<const Text>() : report->cautions)
    ui::smallPrint(caution, ui::theme().caution);
  if (fault && ui::narrow()) ui::notice(msg::kOutOfDate(*fault), ui::Tone::Danger);
  return pressed;
}

}  // namespace scalecalc
