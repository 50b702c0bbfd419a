#pragma once

#include "engine/aws/requests/api_shapes.h"

// What of a service's settings may leave the machine.
namespace scalecalc {

// The request, built again from the members that the table lets out. Each other value of the table becomes a mark,
// which tells an export that something belongs there. What the table does not know is dropped.
Json sharedRequestOf(const Json& request, std::span<const ApiMember> members, Masker& masker);
Json sharedQueriesOf(const Json& queries, Masker& masker);
// In every key and every string.
void maskSecrets(Json& json, Masker& masker);

}  // namespace scalecalc
