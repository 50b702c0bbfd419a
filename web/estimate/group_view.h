#pragma once

#include "engine/estimate/group_estimate.h"
#include "web/panels/view.h"

namespace scalecalc {

// The Estimate tab for an EC2 group.
class GroupView : public View {
 public:
  Checked<void> open(const Settings& settings);

  void turnTo(Direction direction) { wantedDirection_ = direction; }

  History& history() override { return question_; }
  std::optional<Problem> refresh(bool asMeant) override;
  Intent draw() override;
  const Report* report() const override { return result_ ? &report_ : nullptr; }
  Link link() const override { return result_ ? Link{betweenMarks(settingsOf(answered_))} : Link(); }

 private:
  Intent drawForm();

  std::optional<Direction> wantedDirection_;

  HistoryOf<GroupQuestion> question_{{.instances = 2, .to = 6}};
  GroupQuestion answered_;
  std::optional<GroupEstimate> result_;
  Report report_;
};

}  // namespace scalecalc
