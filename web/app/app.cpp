#include "web/app/app.h"

#include <algorithm>
#include <ctime>
#include <utility>

#include "engine/base/request.h"
#include "engine/base/text/format.h"
#include "engine/estimate/settings.h"
#include "engine/report/writers.h"
#include "engine/words/catalog/page.h"
#include "engine/words/catalog/problems.h"

namespace scalecalc {

namespace {

Seconds systemSeconds() { return static_cast<Seconds>(std::time(nullptr)); }

}  // namespace

Instant App::now() const {
  const Seconds epochSeconds = systemSeconds() + clockAheadSeconds_;
  const Seconds offsetSeconds = viewerZone_.empty() ? 0 : zones_(viewerZone_, epochSeconds).value_or(0);
  return {epochSeconds + offsetSeconds, offsetSeconds};
}

View& App::view() {
  View* views[] = {&estimate_, &surge_, &backlog_, &plan_, &group_, &timeline_, &replay_, &tune_};
  return *views[static_cast<int>(screen_)];
}

// A link's answer never depends on who opens it.
void App::restore(const Json& kept, bool withoutLink) {
  keepsSomething_ = !kept.empty();
  if (withoutLink) {
    chosenLanguage_ = languageNamed(textIn(kept, "lang"));
    setRegion(usualPricing_, textIn(kept, "region"));
  }
  if (member(kept, "replay").is_object()) replay_.restore(member(kept, "replay"));
  if (kept.contains("scenario") && timeline_.open(member(kept, "scenario"))) timeline_.markKept();
}

void App::open(const Opening& opening) {
  browserLanguage_ = languageNamed(opening.browserLanguage).value_or(Language::English);
  viewerZone_ = opening.zone;
  usersService_.reset();
  clockAheadSeconds_ = static_cast<Seconds>(opening.nowSeconds) - systemSeconds();
  replay_.fetch.setNow(static_cast<Seconds>(opening.nowSeconds));
  // A link's answer never depends on who opens it, so this prices only the examples and the user's own files.
  const bool isFirst = !std::exchange(hasOpened_, true);
  if (isFirst) setRegion(usualPricing_, regionNear(opening.zone));
  if (opening.kept.is_object()) restore(opening.kept, opening.pairs.empty());
  backlog_.setClock(static_cast<Seconds>(opening.nowSeconds), usualPricing_);
  plan_.setClock(static_cast<Seconds>(opening.nowSeconds), opening.zone, usualPricing_);
  if (isFirst) {
    estimate_.openExample(kQuestionExamples[0].question, usualPricing_);
    surge_.openExample(kSurgeExamples[0].question, usualPricing_);
  }
  replay_.setUsualRegion(regionCodeOf(usualPricing_));
  if (const Setting* lang = findSetting(opening.pairs, "lang")) chosenLanguage_ = languageNamed(lang->value);
  const auto opened = openLink(opening);
  linkProblem_ = opened ? std::nullopt : std::optional(opened.error());
  session_.keepAddress();
}

Checked<void> App::openLink(const Opening& opening) {
  const auto settings = scalecalc::openLink(opening.pairs);
  if (!settings) return std::unexpected(settings.error());
  if (!opening.fault.empty()) return refuse("", hostFault(opening.fault));
  const Setting* tab = findSetting(*settings, "tab");
  if (tab != nullptr && tab->value == "replay") {
    screen_ = Screen::Replay;
    replay_.open(*settings);
    return {};
  }
  if (findSetting(*settings, "s") != nullptr) return openScenario(*settings, opening);
  if (tab != nullptr) return refuse("", msg::kLinkCutShort);
  openedLink_ = *settings;
  return platformOf(*settings).and_then([&](Platform platform) -> Checked<void> {
    const auto on = [&](Screen screen, auto& view) {
      screen_ = estimateScreen_ = screen;
      return view.open(*settings);
    };
    if (asksForPlan(*settings)) return on(Screen::Plan, plan_);
    if (platform == Platform::Ec2) return on(Screen::Group, group_);
    if (asksAboutBacklog(*settings)) return on(Screen::Backlog, backlog_);
    if (findSetting(*settings, "times") != nullptr) return on(Screen::Surge, surge_);
    if (!settings->empty()) return on(Screen::Service, estimate_);
    screen_ = estimateScreen_ = Screen::Service;
    estimate_.openExample(kQuestionExamples[0].question, usualPricing_);
    return {};
  });
}

Checked<void> App::openScenario(const Settings& settings, const Opening& opening) {
  const Setting* tab = findSetting(settings, "tab");
  if (tab != nullptr && tab->value != "tune")
    return refuse("tab", msg::kNotAChoice(excerpt(tab->value), "replay, tune"));
  Settings rest = settings;
  std::erase_if(rest, [](const Setting& each) { return sameKey(each.key, "s") || sameKey(each.key, "tab"); });
  screen_ = tab != nullptr ? Screen::Tune : Screen::Timeline;
  return readTuneOptions(rest).and_then([&](const TuneOptions& options) {
    if (tab != nullptr) tune_.open(options);
    const Json& whole = member(opening.local, "document");
    return timeline_.open(whole.is_null() ? parseJson(opening.scenario) : whole).transform([&] {
      timeline_.restoreSwitch(opening.local);
    });
  });
}

void App::turnTo(Screen screen) {
  // The user's own edits in the Timeline are never replaced unasked. Tune then offers the replay instead.
  if (const Runs* replayed = tune_.replayedInstead();
      replayed != nullptr && screen_ == Screen::Replay && screen == Screen::Tune && !timeline_.isEdited())
    timeline_.show(documentOf(*replayed, {}));
  screen_ = screen;
  if (screen <= Screen::Group) estimateScreen_ = screen;
  linkProblem_.reset();
  session_.changeAddress(true);
}

void App::hear(const News& news) {
  using enum NewsKind;
  if (news.kind == Copied) {
    justCopied_ = news.text;
  } else if (news.kind == LinkLength || news.kind == ScenarioFile || news.kind == ScenarioRefused) {
    timeline_.hear(news);
  } else if (news.job == Job::Replay) {
    replay_.hear(news);
  } else if (news.job == Job::FetchScript) {
    replay_.fetch.script.hear(news);
  } else if (news.job == Job::Export) {
    exports_.hear(news);
  } else {
    tune_.hear(news);
  }
  const bool ofScenario = news.kind == ScenarioFile || news.kind == ScenarioRefused;
  if (!ofScenario && news.kind != FilesRefused && (news.kind != Files || news.number == 0)) return;
  turnTo(ofScenario ? Screen::Timeline : Screen::Replay);
  arrived_ = true;
}

Link App::link(bool forAddress) const {
  if (linkProblem_) return {};
  Link link = forAddress ? view().address() : view().link();
  // A link that has yet to be mended stays as it came.
  if (link.pairs.empty() && link.scenario.is_null()) link.pairs = openedLink_;
  link.pairs = versionedLink(link.pairs);
  // People copy from the address bar too, so it holds no more than a link does.
  if (!link.scenario.is_null()) {
    Json whole = std::exchange(link.scenario, sharedDocumentOf(link.scenario));
    if (whole != link.scenario) put(link.local, "document", std::move(whole));
  }
  if (chosenLanguage_) link.pairs.push_back({"lang", Text("en", "ja").in(*chosenLanguage_)});
  return link;
}

std::string App::brief(std::string_view address) const {
  return report() != nullptr ? reportBrief(*report(), language(), view().canLink() ? address : "") : "";
}

std::string App::markdown(std::string_view address) const {
  return report() != nullptr ? reportMarkdown(view().fullReport(), language(), address) : "";
}

void App::follow(Intent intent) {
  if (!intent.screen) return;
  if (intent.direction)
    intent.screen == Screen::Group ? group_.turnTo(*intent.direction) : estimate_.turnTo(*intent.direction);
  if (intent.prediction) replay_.holdAgainst(*intent.prediction);
  if (intent.platform) plan_.moveTo(*intent.platform);
  if (intent.forTimeline) timeline_.show(std::move(*intent.forTimeline), intent.sameService);
  if (intent.screen != screen_ && intent.screen >= Screen::Timeline) {
    ui::ask({EffectKind::Reveal, "banner"});
    ui::ask({EffectKind::Focus, "tabs/" + std::to_string(tabOf(*intent.screen))});
  }
  const bool changesQuestion = *intent.screen <= Screen::Plan && *intent.screen != screen_;
  if (changesQuestion && screen_ != Screen::Backlog) usersService_ = view().usersService();
  turnTo(*intent.screen);
  if (changesQuestion && usersService_) view().adopt(*usersService_);
}

void App::drawLinkProblem() {
  const ui::Card card("answer", msg::kAnswer);
  {
    const ui::Region status({.role = Role::Status, .id = "status"});
    ui::text(msg::kLinkUnreadable, {kTitle});
    ui::notice(linkProblem_->told(), ui::Tone::Danger);
  }
  if (!ui::button({"start-over", msg::kStartFromExample, ui::Emphasis::Primary})) return;
  estimate_.openExample(kQuestionExamples[0].question, usualPricing_);
  turnTo(Screen::Service);
}

void App::drawFooter() {
  const ui::Spacing spacing(20, 12);
  ImGui::Indent(ui::px(4));
  ui::link(msg::kManual, msg::kManualPage, {.id = "manual"});
  keepsSomething_ = keepsSomething_ || timeline_.isEdited() ||
                    std::ranges::contains(ui::pass().effects, EffectKind::Remember, &Effect::kind);
  if (keepsSomething_) ui::sameLine();
  if (keepsSomething_ && ui::action("forget", msg::kForgetKept)) {
    ui::ask({EffectKind::Forget});
    usualPricing_ = {};
    timeline_.showExample();
    keepsSomething_ = false;
  }
  ImGui::Unindent(ui::px(4));
}

void App::draw() {
  ui::pass().justCopied = justCopied_;
  // Only typing needs it, and looking a zone up is slow.
  if (ui::pass().event.kind == EventKind::Type) ui::pass().now = now();
  if (std::exchange(arrived_, false)) ui::ask({EffectKind::Reveal, "banner"});
  View& shown = view();
  const bool hasView = !linkProblem_;
  ui::pass().screen = static_cast<int>(screen_);
  if (hasView) session_.begin(shown);
  drawHeader();
  const ui::Region main({.role = Role::Main, .id = "main"});
  ImGui::PushID(ui::pass().screen);
  if (hasView) {
    Intent intent = shown.draw();
    session_.end(shown);
    follow(std::move(intent));
  } else {
    drawLinkProblem();
  }
  ImGui::PopID();
  drawFooter();
}

}  // namespace scalecalc
