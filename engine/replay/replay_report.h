#pragma once

#include "engine/replay/incident/review.h"
#include "engine/report/report.h"

namespace scalecalc {

// It must not outlive the replay. If there are activities, they are its last table.
Report reportOf(const Review& review, const Imported& imported);
Text explanationOf(const CountChange& change, const ReplayedService& service);
// In report/replay_tables.cpp: how well each rule holds for this service.
std::vector<Table> studyTablesOf(const Replay& replay);
// In report/replay_records.cpp.
Table eventsTable(const Replay& replay);
Table sourcesTable(const Replay& replay);
Text settingsInBrief(const SimulatedView& view);
Coverage unusedFilesOf(const Imported& imported);
Text replayTime(Seconds epochSeconds, const ReplayedService& service);

}  // namespace scalecalc
