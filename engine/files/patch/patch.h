#pragma once

#include "engine/files/patch/source.h"

namespace scalecalc {

// Edits that were read back, and seen to grant some wishes and to change nothing else.
struct Patch {
  TextEdits edits;
  std::vector<Text> refusals;  // By wish. One that is granted has none.
};

// Wishes that need the same edit, as the users of one module may, are granted together or not at all.
Patch patchOf(const Source& source, const std::vector<Wish>& wishes);

// Whether it is written in Terraform, and not as a template.
bool isInTerraform(const RecordedService& service);

}  // namespace scalecalc
