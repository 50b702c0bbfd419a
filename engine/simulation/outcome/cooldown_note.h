#pragma once

#include "engine/report/narrator.h"
#include "engine/simulation/run.h"

namespace scalecalc {

// When the cooldown that a simple policy waits for starts and ends. Nothing for any other decision. The run must have a
// timeline.
Text cooldownNote(const Run& run, const Decision& decision, const Narrator& narrator);

}  // namespace scalecalc
