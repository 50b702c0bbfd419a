#pragma once

#include "engine/change/remedy.h"

namespace scalecalc::remedy {

// Twice today's, and room for a fifth more than the most that was needed. None if today's is enough.
std::vector<Count> higherMaximumsFor(const Outcome& today);

}  // namespace scalecalc::remedy
