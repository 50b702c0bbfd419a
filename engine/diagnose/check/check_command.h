#pragma once

#include "engine/base/request.h"
#include "engine/diagnose/check/check.h"
#include "engine/files/read/record.h"

namespace scalecalc {

Checked<Json> checkCommand(Request& request);

// Of the request's files, against its `before` or else against what a plan among them starts from.
Checked<Check> checkOf(const Request& request, const Imported& imported, ImportOptions importing);

}  // namespace scalecalc
