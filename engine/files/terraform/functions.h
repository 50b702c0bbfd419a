#pragma once

#include "engine/files/read/unresolved.h"

// The operators and the few functions of Terraform's that are evaluated.
namespace scalecalc {

// What Terraform would stop at, which `try` passes over: a key that is not there, or a sum of words.
Json failure();
// True, false, or unresolved.
Json truthOf(const Json& value);
// Nothing if the function is not one of these.
std::optional<Json> resultOf(std::string_view function, const Json& arguments);

}  // namespace scalecalc
