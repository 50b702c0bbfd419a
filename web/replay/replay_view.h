#pragma once

#include "web/panels/view.h"
#include "web/replay/replay_chart.h"
#include "web/replay/replay_form.h"
#include "web/ui/table_view.h"

namespace scalecalc {

// The Replay tab. The worker reads and judges the files; this shows what it sends.
class ReplayView : public View {
 public:
  explicit ReplayView(ZoneLookup zones) : zones_(zones) {}

  // News from the shell, which comes whichever tab is open.
  void hear(const Event& event);
  void setNow(Seconds epochSeconds) { form_.fetch.setNow(epochSeconds); }
  void refresh(Ui& ui) override;
  void draw(Ui& ui, Stack& page) override;
  const Report* currentReport() const override { return report_ && !fault_ && !working_ ? &*report_ : nullptr; }
  Json link() const override;
  bool canLink() const override { return runs_.has_value(); }
  Json address() const override;
  // The scenario made of the user's own files, if there is one.
  const Runs* ownRuns() const { return !isExample_ && runs_ && currentReport() != nullptr ? &*runs_ : nullptr; }

 private:
  void take(Json found);
  void drawChart(Ui& ui, Stack& stack);
  void drawActivities(Ui& ui, Stack& stack);

  ZoneLookup zones_;
  ReplayForm form_;
  bool isExample_ = true;
  bool stale_ = true;  // The worker has yet to be asked.
  std::optional<Text> working_;
  std::optional<Text> fault_;

  Json found_;
  std::optional<Report> report_;
  std::optional<Runs> runs_;
  std::vector<ReplayMark> marks_;  // By row of the activities.
  Navigator navigator_;
  ViewSettings view_;
  std::vector<TableView> tableViews_;
  bool onlyMisses_ = false;
};

}  // namespace scalecalc
