#pragma once

#include "engine/tune/tune_page.h"
#include "engine/tune/tuning.h"
#include "web/panels/export_panel.h"
#include "web/replay/replay_view.h"
#include "web/timeline/run_chart.h"
#include "web/timeline/timeline_view.h"

namespace scalecalc {

// The Tune tab. The worker searches on the Timeline's scenario; this shows what it sends.
class TuneView : public View {
 public:
  TuneView(TimelineView& timeline, const ReplayView& replay, WorkerJob& exports, ZoneLookup zones)
      : timeline_(timeline), replay_(replay), zones_(zones), export_(exports) {}

  // A link with no goal is from when the cheapest was usual, and keeps that answer.
  void open(TuneOptions options) {
    options.goal = options.goal.value_or(Goal::Cheapest);
    options_.replace(options);
    searched_.reset();
  }
  void hear(const News& news);
  // What was replayed from the user's own files, unless that is what the Timeline has.
  const Runs* replayedInstead() const;

  History& history() override { return options_; }
  std::optional<Problem> refresh(bool asMeant) override;
  Intent draw() override;
  const Report* report() const override { return report_ ? &*report_ : nullptr; }
  Link link() const override;
  // With the user's edits, which a reload must not lose.
  Link address() const override;
  void point(const Pointer& pointer) override {
    if (preview_) previewChart_.follow(pointer, previewView_, nullptr);
  }

 private:
  TuneOptions asked() const;
  void pick(const Candidate& candidate);

  void drawDetails();
  void startSearch(const Runs& runs);
  void take(const Json& found);
  Scenario scenarioOf(const Candidate& candidate) const { return scenarioWith(candidate.changes, today_->scenario); }
  void compare(const Candidate& candidate);
  bool timelineHoldsWork() const;
  void showRun(Document document);
  void drawPreview();
  void drawWhoseScenario();
  void drawHeadline();
  void drawSide();
  void drawFindings();
  void drawResults();

  TimelineView& timeline_;
  const ReplayView& replay_;
  ZoneLookup zones_;
  HistoryOf<TuneOptions> options_;
  std::optional<std::pair<int, TuneOptions>> searched_;  // With the Timeline's revision.
  std::optional<Outcome> today_;  // The real settings, as far as they are known, on the Timeline's load.
  Text whose_;                    // What "today" is, where that needs saying.
  std::optional<int> percent_;
  std::optional<Problem> problem_;
  TunePage found_;
  std::optional<Report> report_;
  std::optional<Outcome> recommended_;
  bool hadReport_ = false;

  std::optional<Document> sent_;  // What it last had the Timeline show.
  std::optional<Runs> preview_;   // What it shows itself, where the Timeline holds the user's work.
  ViewSettings previewView_;
  RunChart previewChart_;
  ExportPanel export_;
  Intent intent_;
};

}  // namespace scalecalc
