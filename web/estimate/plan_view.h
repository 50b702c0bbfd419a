#pragma once

#include "engine/estimate/plan.h"
#include "web/panels/export_panel.h"
#include "web/panels/view.h"

namespace scalecalc {

// The Estimate tab for a known event.
class PlanView : public View {
 public:
  PlanView(Errand& exports, ZoneLookup zones) : zones_(zones), export_(exports) {}

  // The example is tomorrow evening, in the viewer's zone.
  void setClock(Seconds nowSeconds, const std::string& zone);
  Checked<void> open(const Settings& settings);
  void moveTo(Platform platform) { wantedPlatform_ = platform; }

  History& history() override { return question_; }
  std::optional<Problem> refresh(bool asMeant) override;
  Intent draw() override;
  const Report* report() const override { return plan_ ? &report_ : nullptr; }
  Link link() const override { return plan_ ? Link{betweenMarks(settingsOf(plan_->question))} : Link(); }

 private:
  Intent drawForm();

  ZoneLookup zones_;
  Seconds nowSeconds_ = 0;
  HistoryOf<PlanQuestion> question_;
  std::optional<Platform> wantedPlatform_;
  std::optional<Plan> plan_;
  Report report_;
  ExportPanel export_;
};

}  // namespace scalecalc
