#pragma once

#include "engine/change/change.h"
#include "engine/diagnose/diagnosis.h"
#include "web/panels/view.h"
#include "web/timeline/run_chart.h"

namespace scalecalc {

// What the user has entered on the Timeline tab.
struct TimelineInput {
  Scenario scenario;
  std::optional<Scenario> pinned;
  // After a switch of platform: the scenario as it was left, and as it arrived.
  std::optional<std::pair<Scenario, Scenario>> switched;
  int service = 0;                           // Grows when another one is loaded.
  std::shared_ptr<const Scenario> asOpened;  // Whatever differs from this is the user's own.

  bool operator==(const TimelineInput&) const = default;
};

class TimelineView : public View {
 public:
  TimelineView(ZoneLookup zones, const Pricing& usualPricing) : zones_(zones), usualPricing_(usualPricing) {}

  // A bad one changes nothing.
  Checked<void> open(const Checked<Json>& json);
  void show(Document document, bool sameService = false);
  void showExample();
  // What is shown now came from this browser's storage.
  void markKept() { keptService_ = service(); }
  // From what `Link::local` held.
  void restoreSwitch(const Json& local);
  void hear(const News& news);
  bool isEdited() const { return input_.now.asOpened && *input_.now.asOpened != input_.now.scenario; }
  // The document if the user has edited it, false if they have undone all their edits of it, and otherwise null.
  Json edited() const;
  // The last good ones, or null.
  const Runs* runs() const { return runs_ ? &*runs_ : nullptr; }
  int service() const { return input_.now.service; }

  History& history() override { return input_; }
  std::optional<Problem> refresh(bool asMeant) override;
  Intent draw() override;
  const Report* report() const override { return runs_ ? &answer_ : nullptr; }
  Report fullReport() const override;
  Link link() const override;
  void point(const Pointer& pointer) override;
  bool dragging() const override { return chart_.dragging(); }

 private:
  Checked<void> simulate(const TimelineInput& input);

  void workOutRanges();
  void answer();
  Narrator narrator() const { return Narrator(runs_->outcome.scenario, view_.elapsedTime); }
  void switchTo(Platform platform);
  void drawSide(Intent& intent);
  void drawNotices();
  void drawComparison();
  void drawLog();
  Changes offeredFixes() const;
  void tryFix(const Change& fix);

  ZoneLookup zones_;
  const Pricing& usualPricing_;
  HistoryOf<TimelineInput> input_;
  ViewSettings view_;
  int keptService_ = -1;
  int editedService_ = -1;
  int servicesLoaded_ = 0;
  std::size_t loadMetric_ = 0;
  RunChart chart_;
  std::optional<Runs> runs_;
  bool complete_ = false;  // Whether what a drag leaves out has been worked out.
  std::optional<ViewSettings> answeredView_;
  Diagnosis diagnosis_;
  Report answer_;
  std::vector<const Decision*> log_;
  Table changes_;
  Text leftBehind_;  // What the platform that was just chosen has no place for.
  std::optional<Text> fileFault_;
  int linkLength_ = 0;  // Negative if the scenario is too large for one.
};

}  // namespace scalecalc
