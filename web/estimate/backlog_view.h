#pragma once

#include "engine/estimate/examples.h"
#include "web/panels/view.h"

namespace scalecalc {

// The Estimate tab for a queue with a backlog.
class BacklogView : public View {
 public:
  Checked<void> open(const Settings& settings);

  History& history() override { return question_; }
  std::optional<Problem> refresh(bool asMeant) override;
  Intent draw() override;
  const Report* report() const override { return result_ ? &report_ : nullptr; }
  Link link() const override { return result_ ? Link{betweenMarks(settingsOf(result_->question))} : Link(); }

 private:
  Intent drawForm();

  HistoryOf<BacklogQuestion> question_{kBacklogExamples[0].second};
  std::optional<BacklogEstimate> result_;
  Report report_;
};

}  // namespace scalecalc
