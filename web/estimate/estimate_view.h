#pragma once

#include "engine/estimate/estimate_spread.h"
#include "engine/estimate/estimate_report.h"
#include "web/estimate/estimate_form.h"
#include "web/panels/view.h"

namespace scalecalc {

// The Estimate tab for an ECS service.
class EstimateView : public View {
 public:
  explicit EstimateView(const Question& example) : form_(EstimateForm::of(example)) {}

  // Bad values stay in their fields to be mended. Refuses what has no field to go in.
  Checked<void> open(const Settings& settings);
  void openExample(const Pricing& pricing);
  // From another screen. It turns when it is next drawn, since only then are its drafts the current ones.
  void turnTo(Direction direction) { wantedDirection_ = direction; }

  History& history() override { return form_; }
  std::optional<Problem> refresh(bool asMeant) override;
  Intent draw() override;
  const Report* report() const override { return answer_ ? &answer_->report : nullptr; }
  Link link() const override;

 private:
  struct Answer {
    Estimate result;
    Report report;
    std::vector<Offer> offers;
    Envelope running;
    Table phases;
    Table steps;
    Table bands;
  };

  void drawTables();

  HistoryOf<EstimateForm> form_;
  std::optional<Answer> answer_;
  std::optional<Direction> wantedDirection_;
  bool everyStep_ = false;
};

}  // namespace scalecalc
