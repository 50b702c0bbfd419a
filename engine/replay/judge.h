#pragma once

#include "engine/replay/history.h"

namespace scalecalc {

// Gives each change its expected count and its verdict. The cap is the model's, so that a service can fail it.
void judge(std::vector<Change>& history, const Subject& subject, std::optional<Seconds> lagSeconds);

}  // namespace scalecalc
