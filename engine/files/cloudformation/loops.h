#pragma once

#include "engine/files/cloudformation/intrinsics.h"

namespace scalecalc {

bool hasLoops(const Json& resources);

// A template's resources, with each Fn::ForEach written out. A loop over what is not known fails the reading.
Json withLoopsExpanded(const Json& resources, Intrinsics& intrinsics, FileReading& reading);

}  // namespace scalecalc
