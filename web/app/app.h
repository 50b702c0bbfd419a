#pragma once

#include "engine/estimate/examples.h"
#include "web/app/session.h"
#include "web/estimate/backlog_view.h"
#include "web/estimate/estimate_view.h"
#include "web/estimate/group_view.h"
#include "web/estimate/plan_view.h"
#include "web/replay/replay_view.h"
#include "web/timeline/timeline_view.h"
#include "web/tune/tune_view.h"

namespace scalecalc {

// What the shell found when the page was opened, or its address changed.
struct Opening {
  Settings pairs;
  std::string scenario;  // The link's, unpacked.
  std::string fault;     // What is wrong with it instead.
  std::string browserLanguage;
  std::string zone;
  double nowSeconds = 0;
  Json kept;   // What this browser was asked to remember. Given once.
  Json local;  // As the `Link` of this address had it.
};

// The page's state: which screen, which language, and each screen's view.
class App {
 public:
  explicit App(ZoneLookup zones)
      : backlog_(exports_),
        plan_(exports_, zones),
        timeline_(zones, usualPricing_),
        replay_(exports_, zones),
        tune_(timeline_, replay_, exports_, zones),
        zones_(zones) {}

  void open(const Opening& opening);
  void hear(const News& news);
  void point(const Pointer& pointer) { view().point(pointer); }
  bool dragging() const { return view().dragging(); }
  void draw();

  Link link(bool forAddress) const;
  std::string brief(std::string_view address) const;
  std::string markdown(std::string_view address) const;
  // The Timeline's scenario if this browser is to keep it, false if it is to forget it, and otherwise null.
  Json editedScenario() const { return timeline_.edited(); }
  bool takesScenario() const { return screen_ == Screen::Timeline || screen_ == Screen::Tune; }
  // The answer in one sentence, or nothing. Replay's and Tune's tails are too long for a title.
  Text brief() const {
    return report() == nullptr ? Text() : (screen_ >= Screen::Replay ? report()->headline : report()->sentence());
  }
  Language language() const { return chosenLanguage_.value_or(browserLanguage_); }

 private:
  View& view();
  const View& view() const { return const_cast<App*>(this)->view(); }
  // The answer to the input as it stands, or null.
  const Report* report() const { return linkProblem_ || view().drafts.answerIsStale() ? nullptr : view().report(); }
  void restore(const Json& kept, bool withoutLink);
  Checked<void> openLink(const Opening& opening);
  Checked<void> openScenario(const Settings& settings, const Opening& opening);
  Instant now() const;
  void turnTo(Screen screen);
  void follow(Intent intent);
  void drawHeader();
  void drawLanguageButton();
  void drawCopyButtons();
  void drawTabs();
  void drawLinkProblem();
  void drawFooter();

  Screen screen_ = Screen::Service;
  Screen estimateScreen_ = Screen::Service;
  Pricing usualPricing_;
  bool hasOpened_ = false;
  WorkerJob exports_;
  EstimateView estimate_{kQuestionExamples[0].question};
  EstimateView surge_{kSurgeExamples[0].question};
  BacklogView backlog_;
  PlanView plan_;
  GroupView group_;
  TimelineView timeline_;
  ReplayView replay_;
  TuneView tune_;
  ZoneLookup zones_;
  std::string viewerZone_;
  Seconds clockAheadSeconds_ = 0;              // Of the shell's clock, against the system's.
  std::optional<ServiceBasics> usersService_;  // As the last question about one had it.
  Session session_;
  Settings openedLink_;
  std::optional<Problem> linkProblem_;

  Language browserLanguage_ = Language::English;
  std::optional<Language> chosenLanguage_;
  std::string justCopied_;
  bool keepsSomething_ = false;
  bool arrived_ = false;  // At a screen by a file that was dropped, wherever the page was scrolled to.
};

}  // namespace scalecalc
