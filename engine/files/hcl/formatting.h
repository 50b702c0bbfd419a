#pragma once

#include "engine/files/hcl/functions.h"

namespace scalecalc::hcl {

// These know %s, %d, %v, %t and %q, with a width and a number in brackets. Any other verb gives an unknown value.
Value formatOf(Arguments given);
Value formatlistOf(Arguments given);

}  // namespace scalecalc::hcl
