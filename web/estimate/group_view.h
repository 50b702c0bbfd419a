#pragma once

#include "engine/estimate/group_report.h"
#include "web/estimate/question_view.h"

namespace scalecalc {

// The Estimate tab for an EC2 group.
class GroupView : public QuestionView<GroupQuestion> {
 public:
  GroupView() : QuestionView({.instances = 2, .to = 6}) {}

  void turnTo(Direction direction) { wantedDirection_ = direction; }

 private:
  Intent drawForm() override;
  void drawDetail() override;

  std::optional<Direction> wantedDirection_;
};

}  // namespace scalecalc
