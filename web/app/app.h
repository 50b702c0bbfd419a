#pragma once

#include "web/estimate/estimate_view.h"
#include "web/estimate/group_view.h"
#include "web/replay/replay_view.h"
#include "web/timeline/timeline_view.h"
#include "web/tune/tune_view.h"

namespace scalecalc {

// The page's state: which tab, which language, and each tab's view.
class App {
 public:
  explicit App(ZoneLookup zones) : timeline_(zones), replay_(zones) {}

  // Draws the whole page at the given width, and returns its height.
  float draw(Ui& ui, float width);

  // {"pairs": a link's, "text": its unpacked scenario, "fault": what the shell found wrong, "lang": the browser's}
  void open(const Json& request);
  // Null while there is no answer to share.
  Json link(bool forAddress) const;
  bool takesScenario() const { return tab_ == Tab::Timeline || tab_ == Tab::Tune; }
  std::string markdown(std::string_view address) const;
  Json exported(std::string_view kind) const {
    return kind == "search" ? tune_.wantedSearch() : timeline_.exported(kind, language());
  }
  // Changes whenever `link` would.
  int revision() const {
    return ownRevision_ + estimate_.revision + group_.revision + timeline_.revision + tune_.revision;
  }
  // The answer in one sentence, or nothing. Tune's list of changes is too long for a title.
  Text brief() const {
    return report() == nullptr ? Text() : (tab_ == Tab::Tune ? report()->headline : report()->sentence());
  }
  Language language() const { return chosenLanguage_.value_or(browserLanguage_); }

 private:
  enum class Tab { Estimate, Timeline, Replay, Tune };

  View& view();
  const View& view() const { return const_cast<App*>(this)->view(); }
  const Report* report() const { return linkProblem_ ? nullptr : view().currentReport(); }
  Checked<void> openTab(const Json& request);
  Checked<void> openScenario(const Settings& settings, std::string_view json);
  void hear(Ui& ui);
  void turnTo(Ui& ui, Tab tab);
  float drawHeader(Ui& ui, float width, const Stack& page);
  void drawCopyButton(Ui& ui, Rect rect, Button described);
  void drawLinkProblem(Ui& ui, Stack& page);

  Tab tab_ = Tab::Estimate;
  Platform estimatePlatform_ = Platform::Ecs;
  EstimateView estimate_{estimatePlatform_};
  GroupView group_{estimatePlatform_};
  TimelineView timeline_;
  ReplayView replay_;
  TuneView tune_{timeline_, replay_};
  std::optional<Problem> linkProblem_;
  Language browserLanguage_ = Language::English;
  std::optional<Language> chosenLanguage_;
  std::string justCopied_;  // The id of the button that says "Copied".
  int ownRevision_ = 0;
};

}  // namespace scalecalc
