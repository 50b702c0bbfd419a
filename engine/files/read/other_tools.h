#pragma once

#include "engine/files/read/record.h"

// Tools whose source is a program or a manifest of their own. It is not read, but it must not pass for having no
// scaling.
namespace scalecalc {

bool isOfOtherTool(const GivenFile& file);
// Leaves each tool's files unread, with the command that makes something readable of them.
void noteOtherTools(const GivenFiles& files, const ImportOptions& options, Imported& imported);

}  // namespace scalecalc
