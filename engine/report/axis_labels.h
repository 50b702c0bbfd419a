#pragma once

#include <optional>

#include "engine/base/units.h"
#include "engine/words/text.h"

namespace scalecalc {

struct Clock {
  Seconds zeroSeconds;  // What the clock reads at time 0, counted from some midnight.
  bool dated = false;   // Whether that midnight is the first of 1970, so that dates can be shown.
};
// Elapsed time, or the clock's.
Text tickLabel(Seconds atSeconds, std::optional<Clock> clock);
// Short enough for a chart's margin: 1.5k, 20M.
std::string gridLabel(Micro amount);

}  // namespace scalecalc
