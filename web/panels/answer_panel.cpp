#include "web/panels/answer_panel.h"

#include <algorithm>
#include <cmath>

#include "engine/text/catalog/page.h"
#include "engine/text/catalog/units.h"
#include "web/ui/controls.h"
#include "web/ui/surfaces.h"

namespace scalecalc {
namespace {

void drawSentence(Ui& ui, Stack& stack, const Report& report, Type type, Color ink) {
  ui.paragraph(stack, report.lead, kLead, ui.theme.muted);
  const float width = std::ceil(ui.widthOf(report.headline, type)) + 10;
  if (!report.lead.empty() && width + ui.widthOf(report.tail, kLead) <= stack.width) {
    const Rect row = stack.take(type.lineHeight, 4);
    ui.label({row.x, row.y, width, row.height}, report.headline, type, ink);
    // Lowered so that the two share a baseline.
    ui.label({row.x + width, row.y + 0.36F * (type.size - kLead.size), row.width - width, row.height}, report.tail,
             kLead, ink);
    return;
  }
  ui.paragraph(stack, report.headline, type, ink, 2);
  ui.paragraph(stack, report.tail, report.lead.empty() ? kBody : kLead, ink, 4);
}

void drawWorking(Ui& ui, Stack& stack, const Report& report, Color ink) {
  if (report.working.empty()) return;
  const float width = std::ceil(ui.widthOf(report.working, kBody)) + 8;
  if (report.evidence.empty()) {
    ui.paragraph(stack, report.working, kBody, ink, 6);
  } else if (width + badgeWidth(ui, report.evidence) <= stack.width) {
    const Rect row = stack.take(kBody.lineHeight, 6);
    ui.label({row.x, row.y, width, row.height}, report.working, kBody, ink);
    badge(ui, {row.x + width, row.y}, report.evidence, Tone::Caution);
  } else {
    ui.paragraph(stack, report.working, kBody, ink, 3);
    badge(ui, {stack.x, stack.take(20, 6).y}, report.evidence, Tone::Caution);
  }
}

// Returns whether the way onward was pressed.
bool drawSubject(Ui& ui, Stack& stack, const AnswerPanel& panel) {
  stack.y -= 4;
  const Rect row = stack.take(24);
  const float width = panel.onward.empty() ? 0 : buttonWidth(ui, panel.onward) - 12;
  if (ui.widthOf(panel.report->subject, kSmall) <= row.width - width)
    ui.label({row.x, row.y, row.width - width, row.height}, panel.report->subject, kSmall, ui.theme.muted);
  else
    ui.paragraph(stack, panel.report->subject, kSmall, ui.theme.muted, 2);
  return width > 0 && button(ui, {row.right() + 6 - width, row.y, width, row.height},
                             {"onward", panel.onward, Emphasis::Quiet, panel.fault || panel.working});
}

bool drawFigures(Ui& ui, Stack& stack, const AnswerPanel& panel, Color ink) {
  stack.y += 4;
  Flow flow(stack, kSmall.lineHeight + kFigure.lineHeight, ui.narrow ? 12 : 36, 8);
  const auto place = [&](const Text& label, const Text& value) {
    const float natural = std::ceil(std::max(ui.widthOf(label, kSmall), ui.widthOf(value, kFigure))) + 2;
    const Rect rect = flow.take(ui.narrow ? std::max(natural, (stack.width - 13) / 2 - 24) : natural);
    ui.label({rect.x, rect.y, rect.width, kSmall.lineHeight}, label, kSmall, ui.theme.muted);
    return Rect{rect.x, rect.y + kSmall.lineHeight, rect.width, kFigure.lineHeight};
  };
  for (const Figure& figure : panel.report->figures)
    ui.label(place(figure.label, figure.value), figure.value, kFigure, ink);
  if (!panel.offer || panel.fault) return false;
  const Text value = panel.offer->value + " →";
  ui.add({.role = "action",
          .id = "offer",
          .rect = place(panel.offer->label, value),
          .text = ui.say(value),
          .name = ui.say(msg::kLabelled(panel.offer->label, panel.offer->value)),
          .type = kFigure,
          .color = ui.theme.accent});
  return ui.happened("offer", "press").has_value();
}

}  // namespace

AnswerPresses drawAnswer(Ui& ui, Stack& stack, const AnswerPanel& panel) {
  const float top = stack.y;
  Card card(ui, stack, "answer", msg::kAnswer);
  const Report* report = panel.report;
  const Color ink = panel.fault || panel.working ? ui.theme.muted : ui.theme.ink;
  const bool whole = panel.fixedHeight == 0;
  AnswerPresses pressed;
  if (report != nullptr) pressed.onward = drawSubject(ui, card.body, panel);
  const Group status(ui, card.body, {.role = "status", .id = "status"});
  if (report == nullptr && panel.working) {
    ui.paragraph(card.body, *panel.working, kTitle, ui.theme.muted, 8);
    return pressed;
  }
  if (report == nullptr) {
    ui.paragraph(card.body, msg::kNoAnswerYet, kTitle, ui.theme.ink, 8);
    notice(ui, card.body, panel.fault.value_or(Text()), Tone::Danger);
    return pressed;
  }
  if (panel.fault && !ui.narrow) notice(ui, card.body, msg::kOutOfDate(*panel.fault), Tone::Danger);
  if (panel.working) notice(ui, card.body, *panel.working, Tone::Accent);
  drawSentence(ui, card.body, *report, panel.headline, ink);
  drawWorking(ui, card.body, *report, ink);
  ui.paragraph(card.body, report->footnote, kSmall, ui.theme.muted, 4);
  for (const Text& finding : whole ? report->findings : std::vector<Text>())
    ui.paragraph(card.body, finding, kBody, ink, 6);
  if (!report->figures.empty()) pressed.offer = drawFigures(ui, card.body, panel, ink);
  for (const Text& caution : whole ? report->cautions : std::vector<Text>())
    ui.paragraph(card.body, caution, kSmall, ui.theme.caution, 6);
  if (panel.fault && ui.narrow) notice(ui, card.body, msg::kOutOfDate(*panel.fault), Tone::Danger);
  if (!whole) card.body.y = top + panel.fixedHeight - kGap - kCardPadding / 2;
  return pressed;
}

}  // namespace scalecalc
