#pragma once

#include "engine/replay/replay.h"
#include "engine/report/report.h"

namespace scalecalc {

// It must not outlive the replay. Its last table is the activities.
Report reportOf(const Replay& replay, const Dossier& dossier, const Pricing& pricing);
Text explanationOf(const Change& change, const Subject& subject);
// In report/replay_tables.cpp: how well each rule holds for this service.
std::vector<Table> studyTablesOf(const Replay& replay, const Pricing& pricing);
Text replayTime(Seconds epochSeconds, const Subject& subject);

}  // namespace scalecalc
