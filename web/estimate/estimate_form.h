#pragma once

#include "engine/estimate/estimate.h"
#include "web/panels/view.h"

namespace scalecalc {

// What the user has entered for an ECS service.
struct EstimateForm {
  Question question;
  Direction direction = Direction::In;
  Question otherDirection;  // The other mode's goal, and its example for whatever the user has not given.
  bool countIsUsers = false;
  bool metricIsUsers = false;
  bool isSurge = false;

  bool operator==(const EstimateForm&) const = default;

  static EstimateForm of(const Question& asked);
  // Checks the fields against each other.
  Checked<void> check() const;
  // Changes the direction, and keeps what the user has given.
  void turn();
  Intent draw();

 private:
  void drawOwnFields();
  void drawSurgeFields();
  void drawHostFields();
};

}  // namespace scalecalc
