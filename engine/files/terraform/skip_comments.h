#pragma once

#include "engine/files/hcl/source_file.h"

namespace scalecalc {

// The rules named by "scalecalc:skip RULE, RULE" within a block, or in the comments just above it.
std::vector<std::string> rulesSkippedAt(const hcl::Span& block);
// The same for a value that is set outside its resource: beside it, above it or above what holds it. In a file of
// variables, a comment at the top speaks for them all.
std::vector<std::string> rulesSkippedAtValue(const hcl::Span& value);

}  // namespace scalecalc
