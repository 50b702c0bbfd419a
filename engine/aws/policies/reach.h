#pragma once

#include "engine/base/range.h"

namespace scalecalc {

// What bounds the effect of a policy, whatever the load.
struct Bounds {
  Range readings;  // That its alarm can see.
  Range counts;    // The limits.
};

// What a policy can ever do to the count.
struct Reach {
  bool adds = false;
  bool removes = false;
};

}  // namespace scalecalc
