#pragma once

#include "web/chart/navigator.h"
#include "web/timeline/run_lanes.h"

namespace scalecalc {

// The Timeline's chart: its lanes, its cursor, and what happened at the cursor.
class RunChart {
 public:
  // Applies this frame's pointer. `editable` is the metric whose load is drawn, or null while it cannot be edited.
  void follow(const Pointer& pointer, ViewSettings& view, Metric* editable);
  void draw(Ui& ui, Stack& stack, const Runs& runs, std::size_t loadMetric, ViewSettings& view);

  bool dragging() const { return handles_.dragging(); }
  void goTo(Seconds atSeconds, ViewSettings& view) const { navigator_.goTo(atSeconds, view); }

 private:
  void takeKey(const std::string& key, const Outcome& outcome, ViewSettings& view) const;
  void drawToolbar(Ui& ui, Stack& stack, const LaneContext& context, ViewSettings& view);
  void drawLanes(Ui& ui, Stack& plot, const LaneContext& context, std::size_t loadMetric);

  Navigator navigator_;
  LoadHandles handles_;
};

// The moment of the decision that the cursor is on. Until the user moves it, that is the run's most telling one.
Seconds cursorOf(const Outcome& outcome, const ViewSettings& view);

}  // namespace scalecalc
