#pragma once

#include "engine/files/read/given_files.h"

namespace scalecalc {

// Where a template or a file of parameters has one of its values, as shell/formats/spans.ts found it.
struct NodeSpan {
  Count line = 0;
  Range bytes;
  std::size_t start = 0;  // Of its key, if it has one.
  bool isInFlow = false;  // What holds it is written between brackets or braces, as all JSON is.
};

// `path` has the keys and indexes that lead to the value, joined by slashes.
std::optional<NodeSpan> spanOf(const GivenFile& file, const std::string& path);

}  // namespace scalecalc
