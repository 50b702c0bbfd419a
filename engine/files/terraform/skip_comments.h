#pragma once

#include "engine/files/hcl/source_file.h"

namespace scalecalc {

// The rules named by "scalecalc:skip RULE, RULE" within a block, or in the comments just above it.
std::vector<std::string> rulesSkippedAt(const hcl::Span& block);

}  // namespace scalecalc
