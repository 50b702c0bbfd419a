#pragma once

#include "engine/diagnose/check/check.h"

namespace scalecalc {

// All that keeps a review from being whole: files and modules, and the values that some services wait for. Each is
// there once, however many services and environments share it, with what would settle it.
Diagnostics unreadIn(const Imported& imported, const std::vector<const ServiceUnderCheck*>& services);

}  // namespace scalecalc
