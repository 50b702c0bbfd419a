#pragma once

#include "engine/scenario/scenario.h"

namespace scalecalc {

// The shape's load from time 0 to the end. A slope changes once a minute.
Series pointsOf(const Shape& shape, Seconds durationSeconds);

}  // namespace scalecalc
