#pragma once

#include "engine/estimate/plan_report.h"
#include "web/estimate/question_view.h"
#include "web/panels/export_panel.h"

namespace scalecalc {

// The Estimate tab for a known event.
class PlanView : public QuestionView<PlanQuestion> {
 public:
  PlanView(WorkerJob& exports, ZoneLookup zones) : export_(exports) { circumstances_.zones = zones; }

  // The example is tomorrow evening, in the viewer's zone.
  void setClock(Seconds nowSeconds, const std::string& zone, const Pricing& pricing);
  void moveTo(Platform platform) { wantedPlatform_ = platform; }
  std::optional<ServiceBasics> usersService() const override;
  void adopt(const ServiceBasics& service) override;

 private:
  Intent drawForm() override;
  void drawDetail() override;
  void takeAnswer() override;

  std::optional<Platform> wantedPlatform_;
  ServiceBasics ofExample_;
  ExportPanel export_;
};

}  // namespace scalecalc
