#pragma once

#include "web/estimate/estimate_form.h"
#include "web/panels/view.h"
#include "web/ui/table_view.h"

namespace scalecalc {

class EstimateView : public View {
 public:
  // `platform` is the tab's, which this view's switch changes.
  explicit EstimateView(Platform& platform) : platform_(platform) {}

  void refresh(Ui& ui) override;
  void draw(Ui& ui, Stack& page) override;
  const Report* currentReport() const override { return answer_ && !fault_ ? &answer_->report : nullptr; }
  Json link() const override;

  // No settings means the opening example.
  Checked<void> open(const Settings& settings);

 private:
  struct Answer {
    Estimate result;
    Report report;
    std::optional<ShorterCooldown> shorter;
    Table phases;
    Table steps;
    Table bands;
  };

  void drawSteps(Ui& ui, Stack& stack);
  void drawBreakdown(Ui& ui, Stack& stack);

  Platform& platform_;
  EstimateForm form_;
  std::optional<Answer> answer_;  // The last good one.
  std::optional<Text> fault_;
  bool everyStep_ = false;
  TableView stepsView_;
  TableView bandsView_;
};

}  // namespace scalecalc
