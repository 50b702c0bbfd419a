#pragma once

#include "engine/files/terraform/instances.h"
#include "engine/files/terraform/resources.h"

namespace scalecalc {

// Whether an alarm acts, or may act, on a scaling policy. Nothing else of the others need be worked out.
bool invokesSomePolicy(const ResourceInstance& alarm);

// An instance's settings that bear on scaling, with where each was set.
TerraformResource terraformResourceOf(const ResourceInstance& instance);
// Of all its arguments, whatever its type.
std::uint64_t fingerprintOfWhole(const ResourceInstance& instance);

// Where the user wrote it, or else the call that leads into the registry module that has it.
hcl::Span placeOf(const Instance& instance);

}  // namespace scalecalc
