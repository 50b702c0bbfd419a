#pragma once

#include "web/panels/view.h"

namespace scalecalc {

enum class Asked { ScaleIn, ScaleOut, Surge, Backlog, Event };

// The head of every form of the Estimate tab. Returns where the user wants to go.
Intent drawQuestionSwitch(Platform platform, Asked asked);

}  // namespace scalecalc
