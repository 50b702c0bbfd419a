#pragma once

#include <vector>

#include "engine/files/read/imported.h"

namespace scalecalc {

using Services = std::vector<const RecordedService*>;

// For each service after a change, the one that it was before, or null.
Services formerSelvesOf(const Services& after, const Services& before);

}  // namespace scalecalc
