#pragma once

#include "engine/estimate/estimate.h"
#include "engine/input/problem.h"

namespace scalecalc {

// What the user has entered for an ECS service.
struct EstimateForm {
  Question question;
  Direction direction = Direction::In;
  Question otherDirection;  // The other mode's goal, and its example for whatever the user has not given.
  bool countIsUsers = false;
  bool metricIsUsers = false;

  bool operator==(const EstimateForm&) const = default;

  static EstimateForm of(const Question& asked);
  // Checks the fields against each other.
  Checked<void> check() const;
  // Returns whether the user turned to EC2.
  bool draw();

 private:
  void turn();
  void drawOwnFields();
};

}  // namespace scalecalc
