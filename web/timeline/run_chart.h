#pragma once

#include "engine/timeline/moment.h"
#include "web/chart/navigator.h"
#include "web/timeline/run_lanes.h"

namespace scalecalc {

// The Timeline's chart: its lanes, its cursor, and what happened at the cursor.
class RunChart {
 public:
  // Applies the pointer. `editable` is the metric whose load is drawn, or null while it cannot be edited.
  void follow(const Pointer& pointer, ViewSettings& view, Metric* editable);
  void draw(const Runs& runs, std::size_t loadMetric, ViewSettings& view);

  // Until the user moves the cursor.
  void restCursorAt(Seconds atSeconds) { restingSeconds_ = atSeconds; }
  Seconds cursorIn(const Outcome& outcome, const ViewSettings& view) const {
    return nearestDecision(outcome, view.cursorSeconds.value_or(restingSeconds_));
  }
  bool dragging() const { return handles_.dragging(); }
  void goTo(Seconds atSeconds, ViewSettings& view) { navigator_.goTo(atSeconds, view); }

 private:
  void takeKey(const std::string& key, const Outcome& outcome, ViewSettings& view);
  void drawToolbar(const LaneContext& context, ViewSettings& view);
  void drawLanes(const LaneContext& context, std::size_t loadMetric);

  Navigator navigator_;
  LoadHandles handles_;
  Seconds restingSeconds_ = 0;
};

}  // namespace scalecalc
