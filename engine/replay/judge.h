#pragma once

#include "engine/replay/fit.h"

namespace scalecalc {

// Gives each change its expected count and its verdict. The cap is the model's, so that a service can fail it.
// A fitted lag that explains fewer actions than the usual one came from actions that were held up, and is dropped.
void judge(std::vector<CountChange>& history, const ReplayedService& service, Fit& fit);

}  // namespace scalecalc
