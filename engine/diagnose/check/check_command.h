#pragma once

#include "engine/base/request.h"
#include "engine/files/read/record.h"
#include "engine/diagnose/check/survey.h"

namespace scalecalc {

Checked<Json> checkCommand(Request& request);

// Of the request's files, against its `before` or else against what a plan among them starts from.
Checked<Survey> surveyOf(const Request& request, const Imported& imported, ImportOptions importing);

}  // namespace scalecalc
