#pragma once

#include "web/panels/view.h"

namespace scalecalc {

enum class Asked { ScaleIn, ScaleOut, Surge, Backlog };

// The head of every form for an ECS service. Returns where the user wants to go.
Intent drawQuestionSwitch(Asked asked);

}  // namespace scalecalc
