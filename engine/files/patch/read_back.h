#pragma once

#include "engine/files/patch/source.h"

namespace scalecalc {

// What the source would deploy with some edits, held against what was wished for.
struct ReadBack {
  bool grantsWishes = false;
  std::set<std::string> othersChanged;  // Services, or else resources of any other type.

  bool isExact() const { return grantsWishes && othersChanged.empty(); }
};

ReadBack readBack(const Source& source, const TextEdits& edits, const std::vector<const Wish*>& wishes);

}  // namespace scalecalc
