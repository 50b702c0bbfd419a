#pragma once

#include "engine/report/narrator.h"
#include "engine/simulation/outcome.h"
#include "web/chart/trace.h"
#include "web/timeline/load_handles.h"

namespace scalecalc {

// What the lanes of one chart share.
struct LaneContext {
  const Outcome& outcome;
  const Outcome* pinned;
  TimeAxis axis;
  Seconds cursorSeconds;
};

// Each takes its height from the stack, which is as wide as the plot.
void drawCountLane(Ui& ui, Stack& stack, const LaneContext& context);
void drawStageLane(Ui& ui, Stack& stack, const LaneContext& context);
void drawLoadLane(Ui& ui, Stack& stack, const LaneContext& context, std::size_t metric, LoadHandles& handles);
void drawMetricLane(Ui& ui, Stack& stack, const LaneContext& context, std::size_t metric);
// Alarms, cooldowns, deployments and suspensions. Returns how many alarms found no room.
std::size_t drawStateRows(Ui& ui, Stack& stack, const LaneContext& context);

std::vector<LegendEntry> countLegend(const Ui& ui, const LaneContext& context);

}  // namespace scalecalc
