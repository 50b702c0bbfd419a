#pragma once

#include "engine/files/read/record.h"

namespace scalecalc {

// A template that is a file of its own, or a file of parameters for one.
bool isWholeTemplate(const GivenFile& file);

// Reads each template that is not nested in another, once for each of its environments.
void readTemplates(const GivenFiles& files, const ImportOptions& options, Imported& imported);

}  // namespace scalecalc
