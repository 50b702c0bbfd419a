#pragma once

#include "engine/replay/history.h"

namespace scalecalc {

// The limits over time, in epoch seconds, and kMissing where they are not known. The files give only those of today.
struct LimitsInForce {
  Series minimum;
  Series maximum;

  bool operator==(const LimitsInForce&) const = default;
};

// From the activities that set a limit, AWS's word that it was at one, and, once the history has been judged, the
// scale-outs that stopped short of their formula.
LimitsInForce limitsOf(const std::vector<CountChange>& history, const ReplayedService& service);
// Gives each change the limits of its moment.
void applyLimits(const LimitsInForce& limits, std::vector<CountChange>& history);

}  // namespace scalecalc
