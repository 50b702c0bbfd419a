#pragma once

#include "engine/replay/command/replay_page.h"
#include "engine/simulation/outcome/outcome.h"
#include "web/chart/navigator.h"

namespace scalecalc {

// What AWS did, with the count that the model gives on the same load.
void drawReplayChart(const Recorded& recorded, const Outcome& model, const std::vector<ReplayMark>& marks,
                     Navigator& navigator, ViewSettings& view);

}  // namespace scalecalc
