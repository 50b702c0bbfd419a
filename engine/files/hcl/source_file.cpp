#include "engine/files/hcl/source_file.h"

#include <algorithm>

namespace scalecalc::hcl {

Count SourceFile::lineAt(std::size_t offset) const {
  if (lineStarts_.empty()) {
    lineStarts_.push_back(0);
    for (std::size_t at = 0; (at = text.find('\n', at)) != std::string::npos;) lineStarts_.push_back(++at);
  }
  return std::ranges::upper_bound(lineStarts_, offset) - lineStarts_.begin();
}

}  // namespace scalecalc::hcl
