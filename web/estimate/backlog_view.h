#pragma once

#include "engine/estimate/backlog_report.h"
#include "engine/estimate/examples.h"
#include "web/estimate/question_view.h"
#include "web/panels/export_panel.h"

namespace scalecalc {

// The Estimate tab for a queue with a backlog.
class BacklogView : public QuestionView<BacklogQuestion> {
 public:
  explicit BacklogView(WorkerJob& exports) : QuestionView(kBacklogExamples[0].second), export_(exports) {}

  // The example takes the viewer's prices.
  void setClock(Seconds nowSeconds, const Pricing& pricing);

 private:
  Intent drawForm() override;
  void drawDetail() override;
  void takeAnswer() override;

  ExportPanel export_;
};

}  // namespace scalecalc
