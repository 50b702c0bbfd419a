#pragma once

#include "engine/simulation/outcome/outcome.h"
#include "web/chart/navigator.h"

namespace scalecalc {

// A moment worth marking on the chart, in epoch seconds.
struct ReplayMark {
  Seconds atSeconds;
  bool miss;
  bool external;
};

// What the files hold, from the start of the replay's scenario.
struct Recorded {
  struct Lane {
    Text name;
    Series values;
    Json about;  // A metric's thresholds, or whether an alarm scales out.
  };

  Recorded() = default;
  explicit Recorded(const Json& chart);

  std::vector<Lane> metrics;
  std::vector<Lane> alarms;
  Series desired;
  Series running;
  bool runningIsInferred = false;
  Series errors;
  std::vector<Range> incidents;
  std::vector<Range> scaleIns;
};

// From times and values in turn.
Series seriesFrom(const Json& steps);

// What AWS did, with the count that the model gives on the same load.
void drawReplayChart(const Recorded& recorded, const Outcome& model, const std::vector<ReplayMark>& marks,
                     Navigator& navigator, ViewSettings& view);

}  // namespace scalecalc
