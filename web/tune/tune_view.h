#pragma once

#include "engine/tune/search.h"
#include "web/replay/replay_view.h"
#include "web/timeline/timeline_view.h"
#include "web/tune/export_panel.h"

namespace scalecalc {

// The Tune tab. The worker searches on the Timeline's scenario; this shows what it sends.
class TuneView : public View {
 public:
  TuneView(TimelineView& timeline, const ReplayView& replay) : timeline_(timeline), replay_(replay) {}

  // News from the shell, which comes whichever tab is open.
  void hear(const Event& event);
  void refresh(Ui& ui) override;
  void draw(Ui& ui, Stack& page) override;
  const Report* currentReport() const override { return report_ && !percent_ && !fault_ ? &*report_ : nullptr; }
  Json link() const override;
  // The request for the worker, or null if no search should be running.
  Json wantedSearch() const;

  TuneOptions options;

 private:
  void take(const Json& found);
  void compare(const Candidate& candidate);
  void drawWhoseScenario(Ui& ui, Stack& stack);
  void drawSide(Ui& ui, Stack& stack);
  void drawFindings(Ui& ui, Stack& stack);
  void drawTable(Ui& ui, Stack& stack, std::size_t index);

  TimelineView& timeline_;
  const ReplayView& replay_;
  bool isExample_ = false;
  std::optional<Outcome> today_;  // What the search is, or was last, about.
  TuneOptions searched_;
  std::optional<int> percent_;
  std::optional<Text> fault_;
  Tuning tuning_;  // As much of it as the page shows.
  std::optional<Report> report_;
  std::optional<Scenario> recommended_;
  // Where the locks and the page's end were beside the last result. One column has the locks under the answer.
  float locksTop_ = 0;
  float pageBottom_ = 0;
  ExportPanel export_;
};

}  // namespace scalecalc
