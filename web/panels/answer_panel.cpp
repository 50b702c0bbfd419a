#include "web/panels/answer_panel.h"

#include <algorithm>

#include "engine/report/writers.h"
#include "engine/words/catalog/page.h"
#include "engine/words/catalog/report.h"
#include "engine/words/catalog/units.h"
#include "web/ui/controls.h"

namespace scalecalc {

namespace {

void drawSentence(const Report& report, Type type, Color ink) {
  ImGui::BeginGroup();
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {ui::px(10), ui::px(2)});
  ui::text(report.lead, {kLead, ui::theme().muted});
  ui::text(report.headline, {type, ink});
  const float drop = 0.36F * (type.size - kLead.size);
  if (!report.range.empty()) {
    ui::sameLine();
    ui::text(msg::kInBrackets(report.range), {.type = kLead, .color = ui::theme().muted, .drop = drop});
  } else if (!report.lead.empty()) {
    ui::sameLine();
  }
  const bool besideHeadline = report.range.empty() && !report.lead.empty();
  ui::text(report.tail, {.type = report.lead.empty() ? kBody : kLead, .color = ink, .drop = besideHeadline ? drop : 0});
  ImGui::PopStyleVar();
  ImGui::EndGroup();
}

void drawFigures(const std::vector<Figure>& figures, Color ink) {
  const float room = ImGui::GetContentRegionAvail().x;
  const ui::Spacing between(ui::narrow() ? 12 : 36, 8);
  for (const auto& [label, value, range] : figures) {
    const float natural = std::max({ui::widthOf(ui::say(label), kSmall), ui::widthOf(ui::say(value), kFigure),
                                    ui::widthOf(ui::say(range), kSmall)});
    const float width = std::clamp(natural, ui::narrow() ? std::floor(0.4F * room) : 0, room);
    if (&label != &figures.front().label) ui::sameLine();
    ui::place({width, FLT_MAX});
    ImGui::BeginGroup();
    {
      const ui::Spacing within(0, 0);
      ui::text(label, {.type = kSmall, .color = ui::theme().muted, .width = width});
      ui::text(value, {.type = kFigure, .color = ink, .width = width});
      ui::text(range, {.type = kSmall, .color = ui::theme().muted, .width = width});
    }
    ImGui::EndGroup();
  }
}

void drawQuietly(const std::vector<Figure>& figures) {
  const ui::Spacing between(20, 2);
  for (const Figure& figure : figures) {
    if (&figure != &figures.front()) ui::sameLine();
    ui::text(figure.line(), {.color = ui::theme().muted});
  }
}

std::optional<std::size_t> drawOffers(const std::vector<Text>& offers) {
  std::optional<std::size_t> pressed;
  for (std::size_t i = 0; i < offers.size(); ++i) {
    if (ui::action(i == 0 ? "offer" : "offer" + std::to_string(i), offers[i] + " →", {.name = offers[i]})) pressed = i;
  }
  return pressed;
}

void drawCautions(const std::vector<Text>& cautions) {
  const bool showsAll = cautions.size() <= kMostCautionsShown || ui::recall("all-cautions") != 0;
  for (const Text& caution : std::span(cautions).first(showsAll ? cautions.size() : kMostCautionsShown))
    ui::smallPrint(withoutFlags(caution), ui::theme().caution);
  if (!showsAll &&
      ui::action("more-cautions", msg::kMoreCautions(cautions.size() - kMostCautionsShown), {.type = kSmall}))
    ui::note("all-cautions", 1);
}

void drawTopLine(const AnswerPanel& panel, bool stale, AnswerPress& pressed) {
  const Report* report = panel.report;
  if (report == nullptr && panel.onward.empty()) return;
  const Text chat = ui::pass().justCopied == "copy-brief" ? msg::kCopied : msg::kCopyForChat;
  const ui::Spacing spacing(18, 7);
  const float chatWidth = report != nullptr ? ui::widthOf(ui::say(chat), kBody) : 0;
  const float onwardWidth =
      panel.onward.empty() ? 0 : ui::widthOf(ui::say(panel.onward), kBody) + ui::px(report != nullptr ? 18 : 0);
  if (report != nullptr && !report->subject.empty()) {
    ui::smallPrint(report->subject);
    ui::sameLine();
  }
  ui::alignRight(std::min(chatWidth + onwardWidth, ImGui::GetWindowWidth() - 2 * ImGui::GetStyle().WindowPadding.x));
  if (report != nullptr && ui::action("copy-brief", chat, {.name = msg::kCopyForChat, .disabled = stale}))
    ui::ask({EffectKind::CopyBrief, "copy-brief"});
  if (panel.onward.empty()) return;
  if (report != nullptr) ui::sameLine();
  pressed.onward = ui::action("onward", panel.onward, {.disabled = stale && report != nullptr});
}

}  // namespace

bool drawModelSection(const Report& report) {
  if (!ui::section({"about-model", msg::kAboutModel})) return false;
  ui::text(withoutFlags(report.aboutModel));
  return true;
}

AnswerPress drawAnswer(const AnswerPanel& panel) {
  const ui::Card card("answer", msg::kAnswer, {.held = panel.held});
  const ui::Spacing spacing(8, 7);
  const Report* report = panel.report;
  const std::optional<Text>& fault = ui::drafts().fault;
  const bool stale = ui::drafts().answerIsStale() || panel.working;
  const Color ink = stale ? ui::theme().muted : ui::theme().ink;
  AnswerPress pressed;
  drawTopLine(panel, stale, pressed);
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
  for (const Text& finding : panel.held ? std::span<const Text>() : report->paragraphs)
    ui::text(withoutFlags(finding), {.color = ink});
  const Text advice = panel.held ? Text() : withoutFlags(panel.advice.value_or(report->fix.advice));
  ui::text(advice, {.color = ink});
  if (!advice.empty() && !panel.offers.empty()) ui::sameLine();
  if (const auto offer = drawOffers(panel.offers); !stale) pressed.offer = offer;
  panel.headline == kHeadline ? drawQuietly(report->figures) : drawFigures(report->figures, ink);
  if (!panel.held) ui::smallPrint(withoutFlags(report->footnote));
  if (!panel.held) drawCautions(report->cautions());
  if (fault && ui::narrow()) ui::notice(msg::kOutOfDate(*fault), ui::Tone::Danger);
  return pressed;
}

}  // namespace scalecalc
