#pragma once

#include "engine/replay/replay.h"
#include "engine/report/report.h"

namespace scalecalc {

// It must not outlive the replay. Its last table is the activities.
Report reportOf(const Replay& replay, const Imported& imported);
Text explanationOf(const Change& change, const ReplayedService& service);
// In report/replay_tables.cpp: how well each rule holds for this service.
std::vector<Table> studyTablesOf(const Replay& replay);
Text replayTime(Seconds epochSeconds, const ReplayedService& service);

}  // namespace scalecalc
