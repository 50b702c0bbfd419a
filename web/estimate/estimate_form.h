#pragma once

#include "engine/estimate/estimate.h"
#include "web/ui/form.h"

namespace scalecalc {

// The Estimate tab's inputs.
class EstimateForm {
 public:
  EstimateForm();

  void draw(Ui& ui, Stack& stack, Platform& platform);
  void show(const Question& question);
  // A variation of the question in hand, in the same mode.
  void adopt(const Question& question);
  // Bad values stay in their fields to be mended. Refuses what has no field to go in.
  Checked<void> open(const Settings& settings);

  const Question& question() const { return question_; }
  // Checks the fields against each other, and returns why the question cannot be answered.
  std::optional<Text> check();

 private:
  void drawOwnFields(Ui& ui, Stack& stack);
  void turnTo(Direction direction);

  Question question_;
  Direction direction_ = Direction::In;
  Question otherDirection_;  // What the other mode held, so that looking at it loses nothing.
  bool metricIsUsers_ = false;
  Form form_;
  bool costOpen_ = false;
  bool assumptionsOpen_ = false;
  bool examplesOpen_ = false;
};

}  // namespace scalecalc
