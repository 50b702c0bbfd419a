#include "web/app/app.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "engine/api/request.h"
#include "engine/report/writers.h"
#include "engine/text/catalog/page.h"
#include "engine/text/catalog/problems.h"
#include "engine/text/catalog/replay.h"
#include "engine/text/catalog/timeline.h"
#include "engine/text/catalog/tune.h"
#include "engine/text/format.h"
#include "web/ui/surfaces.h"

namespace scalecalc {
namespace {

constexpr float kNarrowBelow = 860;
constexpr float kWidestPage = 1'680;
constexpr float kHeaderRow = 50;

}  // namespace

void App::open(const Json& request) {
  browserLanguage_ = languageOf(request);
  replay_.setNow(typedCount(scalarText(member(request, "now"))).value_or(0));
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
  const Setting* tab = findSetting(*settings, "tab");
  if (tab != nullptr && tab->value == "replay") {
    tab_ = Tab::Replay;
    return {};
  }
  if (findSetting(*settings, "s") != nullptr) return openScenario(*settings, scalarText(member(request, "text")));
  if (tab != nullptr) return refuse("", msg::kLinkCutShort);
  tab_ = Tab::Estimate;
  return platformOf(*settings).and_then([&](Platform platform) {
    estimatePlatform_ = platform;
    return platform == Platform::Ecs ? estimate_.open(*settings) : group_.open(*settings);
  });
}

Checked<void> App::openScenario(const Settings& settings, std::string_view json) {
  const Setting* tab = findSetting(settings, "tab");
  if (tab != nullptr && tab->value != "tune")
    return refuse("tab", msg::kNotAChoice(excerpt(tab->value), "replay, tune"));
  Settings rest = settings;
  std::erase_if(rest, [](const Setting& each) { return sameKey(each.key, "s") || sameKey(each.key, "tab"); });
  tab_ = tab != nullptr ? Tab::Tune : Tab::Timeline;
  return readTuneOptions(rest).and_then([&](const TuneOptions& options) {
    if (tab != nullptr) tune_.options = options;
    return timeline_.open(json);
  });
}

View& App::view() {
  if (tab_ == Tab::Tune) return tune_;
  if (tab_ == Tab::Timeline) return timeline_;
  if (tab_ == Tab::Replay) return replay_;
  return estimatePlatform_ == Platform::Ecs ? static_cast<View&>(estimate_) : group_;
}

void App::turnTo(Ui& ui, Tab tab) {
  tab_ = tab;
  linkProblem_.reset();
  ++ownRevision_;
  ui.ask({"newHistoryEntry"});
}

Json App::link(bool forAddress) const {
  Json link = linkProblem_ ? Json() : (forAddress ? view().address() : view().link());
  if (chosenLanguage_ && !link.is_null())
    push(link["pairs"], Json::array({"lang", *chosenLanguage_ == Language::Japanese ? "ja" : "en"}));
  return link;
}

std::string App::markdown(std::string_view address) const {
  return report() != nullptr ? reportMarkdown(view().fullReport(), language(), address) : "";
}

void App::drawCopyButton(Ui& ui, Rect rect, Button described) {
  described.disabled = report() == nullptr || (described.id == "copy-link" && !view().canLink());
  if (copyButton(ui, rect, described)) ui.ask({"copy", described.id});
}

// What the shell reports is heard whichever tab is open.
void App::hear(Ui& ui) {
  const Event& event = ui.event();
  if (event.id == "copied") justCopied_ = event.value;
  ui.justCopied = justCopied_;
  if (event.id == "tune" || event.id == "export") tune_.hear(event);
  if (event.id == "replay" || event.id == "fetchScript") replay_.hear(event);
  if (event.id == "file")
    timeline_.openFile(event.kind == "text" ? Checked<std::string>(event.value) : refuse("", hostFault(event.value)));
  if (event.id != "file" && (event.id != "replay" || (event.kind != "files" && event.kind != "fault"))) return;
  turnTo(ui, event.id == "file" ? Tab::Timeline : Tab::Replay);
  ui.ask({"reveal", "banner"});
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
  const Options names{"tabs",
                      msg::kTools,
                      {msg::kEstimateTab, msg::kTimelineTab, msg::kReplayTab, msg::kTuneTab},
                      static_cast<std::size_t>(tab_)};
  if (const auto picked = tabs(ui, tabsRow, names)) turnTo(ui, static_cast<Tab>(*picked));

  const float right = page.x + page.width;
  const auto widthFor = [&](const Text& label) {
    return std::max(buttonWidth(ui, label), buttonWidth(ui, msg::kCopied));
  };
  const Text markdownLabel = ui.narrow ? msg::kMarkdown : msg::kCopyMarkdown;
  const Rect copyLink{right - widthFor(msg::kCopyLink), 9, widthFor(msg::kCopyLink), kControlHeight};
  const Rect copyMarkdown{copyLink.x - 8 - widthFor(markdownLabel), 9, widthFor(markdownLabel), kControlHeight};
  const float languageWidth = buttonWidth(ui, msg::kOtherLanguage) - (ui.narrow ? 8.0F : 0.0F);
  const Rect otherLanguage = ui.narrow ? Rect{right - languageWidth, kHeaderRow, languageWidth, kControlHeight}
                                       : Rect{copyMarkdown.x - 8 - languageWidth, 9, languageWidth, kControlHeight};
  if (button(ui, otherLanguage, {"language", msg::kOtherLanguage})) {
    chosenLanguage_ = language() == Language::English ? Language::Japanese : Language::English;
    ++ownRevision_;
  }
  drawCopyButton(ui, copyMarkdown, {.id = "copy-markdown", .label = markdownLabel, .name = msg::kCopyMarkdown});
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
    estimatePlatform_ = Platform::Ecs;
    std::ignore = estimate_.open({});
    turnTo(ui, Tab::Estimate);
  }
}

float App::draw(Ui& ui, float width) {
  ui.narrow = width < kNarrowBelow;
  const float margin = std::max(ui.narrow ? 10.0F : 16.0F, std::floor((width - kWidestPage) / 2));
  Stack page{margin, 0, width - 2 * margin};
  hear(ui);
  View& shown = view();
  shown.refresh(ui);
  page.y = drawHeader(ui, width, page) + kGap;
  const Group main(ui, page, {.role = "main", .id = "main"});
  if (linkProblem_) {
    drawLinkProblem(ui, page);
  } else {
    shown.draw(ui, page);
  }
  if (auto document = std::exchange(shown.forTimeline, std::nullopt)) {
    timeline_.show(std::move(*document));
    turnTo(ui, Tab::Timeline);
    ui.ask({"reveal", "banner"});
    ui.ask({"focus", "tabs/1"});
  }
  if (std::exchange(timeline_.wantsTuning, false)) {
    turnTo(ui, Tab::Tune);
    ui.ask({"focus", "tabs/3"});
  }
  if (&shown != &view()) ++ownRevision_;
  const Rect footer = page.take(28, kGap);
  hyperlink(ui, {footer.x + 4, footer.y, std::ceil(ui.widthOf(msg::kManual, kBody)) + 2, footer.height}, msg::kManual,
            ui.say(msg::kManualPage));
  return page.y;
}

}  // namespace scalecalc
