#include "engine/words/catalog/page.h"
#include "engine/words/catalog/replay.h"
#include "engine/words/catalog/timeline.h"
#include "engine/words/catalog/tune.h"
#include "web/app/app.h"

namespace scalecalc {

namespace {

Text markdownLabel() { return ui::narrow() ? msg::kMarkdown : msg::kCopyMarkdown; }

// What follows on the line is centred in the header's height.
void startLine() {
  ImGui::Dummy({0, ui::px(50)});
  ImGui::SameLine(0, 0);
  ui::pass().onSameLine = true;
}

}  // namespace

void App::drawTabs() {
  const ui::Options tabs{
      "tabs", msg::kTools, {msg::kEstimateTab, msg::kTimelineTab, msg::kReplayTab, msg::kTuneTab}, tabOf(screen_)};
  if (const auto picked = ui::tabBar(tabs))
    turnTo(*picked == 0 ? estimateScreen_ : static_cast<Screen>(*picked + static_cast<std::size_t>(Screen::Group)));
}

void App::drawLanguageButton() {
  if (!ui::button({"language", msg::kOtherLanguage})) return;
  chosenLanguage_ = language() == Language::English ? Language::Japanese : Language::English;
  ui::ask({.kind = EffectKind::Remember, .id = "lang", .data = Text("en", "ja").in(language())});
  session_.changeAddress(false);
}

void App::drawCopyButtons() {
  const bool answered = report() != nullptr;
  if (ui::button({"copy-markdown", markdownLabel(), ui::Emphasis::Plain, !answered, msg::kCopyMarkdown}))
    ui::ask({EffectKind::CopyMarkdown, "copy-markdown"});
  ui::sameLine();
  if (ui::button({"copy-link", msg::kCopyLink, ui::Emphasis::Primary, !answered || !view().canLink()}))
    ui::ask({EffectKind::CopyLink, "copy-link"});
}

void App::drawHeader() {
  {
    const ui::Region banner({.role = Role::Banner, .id = "banner"});
    const ui::Spacing spacing(ui::narrow() ? 4 : 8, 0);
    const float titleWidth = ui::widthOf("scalecalc", kFigure) + ui::px(ui::narrow() ? 2 : 8);
    const float allButtons = ui::widthOfButtons({msg::kOtherLanguage, markdownLabel(), msg::kCopyLink});
    // On the narrowest phones the copy buttons get a line of their own.
    const bool oneLine = titleWidth + allButtons + ImGui::GetStyle().ItemSpacing.x <= ImGui::GetContentRegionAvail().x;
    ui::Columns ends("ends", 0, allButtons);
    ends.left();
    {
      ui::Columns start("start", titleWidth, 0);
      start.left();
      startLine();
      ui::text("scalecalc", {.type = kFigure, .role = Role::Title, .align = Align::Center, .width = titleWidth});
      start.right();
      if (!ui::narrow()) drawTabs();
    }
    ends.right();
    ui::narrow() ? ui::sameLine() : startLine();
    ui::alignRight(oneLine ? allButtons : ui::widthOfButtons({msg::kOtherLanguage}));
    drawLanguageButton();
    oneLine ? ui::sameLine() : ui::alignRight(ui::widthOfButtons({markdownLabel(), msg::kCopyLink}));
    drawCopyButtons();
    if (ui::narrow()) drawTabs();
  }
  const ImVec2 corner{ImGui::GetWindowWidth(), ImGui::GetItemRectMax().y};
  ImGui::GetBackgroundDrawList()->AddRectFilled({}, corner, ui::packed(ui::theme().card));
  ImGui::GetBackgroundDrawList()->AddRectFilled({0, corner.y - ImGui::GetStyle().ChildBorderSize}, corner,
                                                ui::packed(ui::theme().border));
}

}  // namespace scalecalc
