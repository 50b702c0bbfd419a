#include "web/app/app.h"

#include <algorithm>
#include <cmath>

#include "engine/api/request.h"
#include "engine/report/writers.h"
#include "engine/text/catalog/page.h"
#include "web/ui/surfaces.h"

namespace scalecalc {
namespace {

constexpr float kNarrowBelow = 860;
constexpr float kWidestPage = 1'680;
constexpr float kHeaderRow = 50;

}  // namespace

void App::open(const Json& request) {
  browserLanguage_ = languageOf(request);
  const auto opened = openTab(request);
  linkProblem_ = opened ? std::nullopt : std::optional(opened.error());
}

Checked<void> App::openTab(const Json& request) {
  const Settings pairs = settingsFrom(member(request, "pairs")).value_or(Settings());
  const Setting* lang = findSetting(pairs, "lang");
  if (lang != nullptr) chosenLanguage_ = languageNamed(lang->value);
  const auto settings = openLink(pairs);
  if (!settings) return std::unexpected(settings.error());
  if (const Json& fault = member(request, "fault"); !fault.is_null()) return refuse("", hostFault(scalarText(fault)));
  return estimate_.open(*settings);
}

Json App::link() const {
  if (report() == nullptr) return nullptr;
  Json link = view().link();
  if (chosenLanguage_) push(link["pairs"], Json::array({"lang", *chosenLanguage_ == Language::Japanese ? "ja" : "en"}));
  return link;
}

std::string App::markdown(std::string_view address) const {
  return report() != nullptr ? reportMarkdown(*report(), language(), address) : "";
}

Text App::title() const { return joined({report() != nullptr ? report()->sentence() : Text(), "scalecalc"}, " · "); }

void App::drawCopyButton(Ui& ui, Rect rect, Button described) {
  if (const auto copied = ui.happened(described.id, "copied")) justCopied_ = copied->empty() ? "" : described.id;
  if (justCopied_ == described.id) {
    described.name = described.label;
    described.label = msg::kCopied;
  }
  described.disabled = report() == nullptr;
  if (button(ui, rect, described)) ui.ask({"copy", described.id});
}

float App::drawHeader(Ui& ui, float width, const Stack& page) {
  const Rect bar{0, 0, width, ui.narrow ? 2 * kHeaderRow - 8 : kHeaderRow};
  ui.paint.fill(bar, ui.theme.card);
  ui.paint.fill({0, bar.bottom() - 1, width, 1}, ui.theme.border);
  ui.open({.role = "banner", .id = "banner"});
  const float nameWidth = std::ceil(ui.widthOf("scalecalc", kFigure)) + 2;
  ui.label({page.x + 4, 0, nameWidth, kHeaderRow}, "scalecalc", kFigure, ui.theme.ink, Align::Left, "title");
  const Rect tabsRow =
      ui.narrow ? Rect{page.x - 4, kHeaderRow - 2, 0, kHeaderRow - 6} : Rect{page.x + nameWidth + 20, 0, 0, kHeaderRow};
  tabs(ui, tabsRow, {"tabs", msg::kTools, {msg::kEstimateTab}, 0});

  const float right = page.x + page.width;
  const auto widthFor = [&](const Text& label) {
    return std::max(buttonWidth(ui, label), buttonWidth(ui, msg::kCopied));
  };
  const Rect copyLink{right - widthFor(msg::kCopyLink), 9, widthFor(msg::kCopyLink), kControlHeight};
  const float markdownWidth = widthFor(msg::kCopyMarkdown);
  const Rect copyMarkdown = ui.narrow ? Rect{right - markdownWidth, kHeaderRow, markdownWidth, kControlHeight}
                                      : Rect{copyLink.x - 8 - markdownWidth, 9, markdownWidth, kControlHeight};
  const float languageWidth = buttonWidth(ui, msg::kOtherLanguage);
  const Rect otherLanguage{(ui.narrow ? copyLink.x : copyMarkdown.x) - 8 - languageWidth, 9, languageWidth,
                           kControlHeight};
  if (button(ui, otherLanguage, {"language", msg::kOtherLanguage})) {
    chosenLanguage_ = language() == Language::English ? Language::Japanese : Language::English;
    ++ownRevision_;
  }
  drawCopyButton(ui, copyMarkdown, {"copy-markdown", msg::kCopyMarkdown});
  drawCopyButton(ui, copyLink, {"copy-link", msg::kCopyLink, Emphasis::Primary});
  ui.close(bar);
  return bar.height;
}

void App::drawLinkProblem(Ui& ui, Stack& page) {
  Card card(ui, page, "answer", msg::kAnswer);
  {
    const Group status(ui, card.body, {.role = "status", .id = "status"});
    ui.paragraph(card.body, msg::kLinkUnreadable, kTitle, ui.theme.ink, 8);
    notice(ui, card.body, linkProblem_->told(), Tone::Danger);
  }
  Flow flow(card.body, kControlHeight, 8, 8);
  if (button(ui, flow, {"start-over", msg::kStartFromExample, Emphasis::Primary})) {
    linkProblem_.reset();
    estimate_ = {};
    ++ownRevision_;
    ui.ask({"newHistoryEntry"});
  }
}

float App::draw(Ui& ui, float width) {
  ui.narrow = width < kNarrowBelow;
  const float margin = std::max(ui.narrow ? 10.0F : 16.0F, std::floor((width - kWidestPage) / 2));
  Stack page{margin, 0, width - 2 * margin};
  page.y = drawHeader(ui, width, page) + kGap;
  const Group main(ui, page, {.role = "main", .id = "main"});
  if (linkProblem_) {
    drawLinkProblem(ui, page);
  } else {
    view().draw(ui, page);
  }
  const Rect footer = page.take(28, kGap);
  hyperlink(ui, {footer.x + 4, footer.y, std::ceil(ui.widthOf(msg::kManual, kBody)) + 2, footer.height}, msg::kManual,
            "docs/index.html");
  return page.y;
}

}  // namespace scalecalc
