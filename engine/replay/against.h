#pragma once

#include "engine/replay/incident/symptoms.h"
#include "engine/report/report.h"

namespace scalecalc {

// One measure of a real run, beside what a scenario predicted of it. Times count from the load's rise.
struct HeldAgainst {
  enum class Measure { FirstScaleOut, Peak, CatchUp, FailedRequests, WayDown };

  Measure measure;
  std::optional<Ranged> predicted;     // Nothing if it never happens.
  std::optional<std::int64_t> actual;  // Nothing if it had not happened when the files end, or they cannot show it.
  std::optional<bool> inRange;         // Nothing if the files cannot tell.
};

struct Against {
  std::vector<HeldAgainst> measures;
  Seconds riseSeconds = 0;  // Of the real load, since 1970.
  Coverage coverage;
};

Checked<Against> againstOf(const Scenario& prediction, const Replay& replay, const Symptoms& symptoms,
                           ZoneLookup zones);
// The comparison becomes the report's answer.
void tellAgainst(const Against& against, const Replay& replay, Report& report);

}  // namespace scalecalc
