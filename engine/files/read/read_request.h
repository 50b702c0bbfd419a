#pragma once

#include "engine/base/request.h"
#include "engine/files/read/record.h"

namespace scalecalc {

// How a request asks for its files to be read.
Checked<ImportOptions> importOptionsOf(const Request& request);
// An object's members, each as a person would type it.
std::map<std::string, std::string> pairsIn(const Json& object);
// With nothing to read, the file with the most to say explains it.
std::unexpected<Problem> refusalOf(const Imported& imported);

// Refuses an environment that the files do not have.
Checked<void> checkEnvironment(const Imported& imported, const ImportOptions& options);

}  // namespace scalecalc
