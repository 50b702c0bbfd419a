#pragma once

#include "engine/estimate/estimate.h"
#include "web/panels/view.h"

namespace scalecalc {

// What the user has entered for an ECS service.
struct EstimateForm {
  Question question;
  Direction direction = Direction::In;
  Question otherDirection;  // The other mode's goal and metric, and its example for whatever the user has not given.
  bool countIsUsers = false;
  bool metricIsUsers = false;
  bool goalIsUsers = false;
  bool otherMetricIsUsers = false;
  bool otherGoalIsUsers = false;
  bool isSurge = false;
  bool isExample = true;
  std::optional<Question> linked;  // A link's question is answered whichever way its metric points.

  bool operator==(const EstimateForm&) const = default;

  static EstimateForm of(const Question& asked);
  // Checks the fields against each other.
  Checked<void> check() const;
  // Changes the direction. What the user gave comes along if it points that way, and otherwise waits for their return.
  void turn();
  void adopt(const ServiceBasics& service);
  Intent draw();

 private:
  bool goalPoints(Direction way) const;
  bool metricPoints(Direction way) const;
  void fitExampleToDirection();
  void drawOwnFields();
  void drawSurgeFields();
  void drawHostFields();
};

}  // namespace scalecalc
