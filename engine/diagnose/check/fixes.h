#pragma once

#include "engine/diagnose/check/check.h"
#include "engine/files/patch/patch.h"

namespace scalecalc {

// The findings that have one right fix, as edits of the source.
struct Fixes {
  enum class Extent { Safe, All };

  std::string diff;
  std::map<std::string, std::string> texts;  // Of the files that change, as they are to be.
  std::vector<Text> notes;                   // What was left alone, and why.
};

// With `Extent::Safe` it also marks the findings that it mends as fixable.
Fixes fixesOf(Check& check, const Json& files, const ImportOptions& importing, Fixes::Extent extent);

}  // namespace scalecalc
