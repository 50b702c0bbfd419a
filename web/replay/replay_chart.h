#pragma once

#include "engine/outcome/outcome.h"
#include "web/chart/navigator.h"

namespace scalecalc {

// A moment worth marking on the chart, in epoch seconds.
struct ReplayMark {
  Seconds atSeconds;
  bool miss;
  bool external;
};

// What AWS did against what the model does on the same load.
void drawReplayChart(const Runs& runs, const std::vector<ReplayMark>& marks, Navigator& navigator, ViewSettings& view);

}  // namespace scalecalc
