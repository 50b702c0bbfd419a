#pragma once

#include "engine/simulation/outcome/outcome.h"

namespace scalecalc {

// The running count on one load, without a change and with it.
struct BeforeAndAfter {
  std::string id;
  Text description;
  const Outcome& before;
  const Outcome& after;
  std::pair<Text, Text> names;
  Seconds untilSeconds = kNever;
};

void drawBeforeAndAfter(const BeforeAndAfter& chart);

}  // namespace scalecalc
