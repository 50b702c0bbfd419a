#pragma once

#include "engine/estimate/backlog_report.h"
#include "engine/estimate/examples.h"
#include "web/estimate/question_view.h"

namespace scalecalc {

// The Estimate tab for a queue with a backlog.
class BacklogView : public QuestionView<BacklogQuestion> {
 public:
  BacklogView() : QuestionView(kBacklogExamples[0].second) {}

 private:
  Intent drawForm() override;
  void drawDetail() override;
};

}  // namespace scalecalc
