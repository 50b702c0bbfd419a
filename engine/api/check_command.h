#pragma once

#include "engine/api/request.h"
#include "engine/import/record.h"
#include "engine/survey/survey.h"

namespace scalecalc {

Checked<Json> checkCommand(Request& request);

// Of the request's files, against its `before` or else against what a plan among them starts from.
Checked<Survey> surveyOf(const Request& request, const Imported& imported, ImportOptions importing);

}  // namespace scalecalc
