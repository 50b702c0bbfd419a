#pragma once

#include "engine/report/narrator.h"
#include "engine/simulation/outcome/outcome.h"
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

// Each takes its rows from ImGui's cursor.
void drawCountLane(const LaneContext& context);
// Requests with those that fail, or a queue's backlog, wait and arrivals. The arrivals get the handles, if any.
void drawTrafficLanes(const LaneContext& context, LoadHandles* handles);
void drawStageLane(const LaneContext& context);
// The hosts, and the tasks that wait for one.
void drawHostLanes(const LaneContext& context);
void drawLoadLane(const LaneContext& context, std::size_t metric, LoadHandles& handles);
void drawMetricLane(const LaneContext& context, std::size_t metric);
// Alarms, cooldowns, deployments and suspensions. Returns how many alarms found no room.
std::size_t drawStateRows(const LaneContext& context);

std::vector<LegendEntry> countLegend(const LaneContext& context);

}  // namespace scalecalc
