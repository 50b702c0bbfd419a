#pragma once

#include "engine/base/request.h"

namespace scalecalc {

// Each request has the fields of a `FetchQuestion`, with "group" for an EC2 group's name, and "nowSeconds".
Checked<Json> fetchScriptCommand(const Json& request);
// The calls to make, given the "replies" so far, and the usual folder. It refuses if "outHasFiles".
Checked<Json> fetchCallsCommand(const Json& request);
// For "all": the calls that list, given the "replies" so far, and the question and the folder of each that they list.
Checked<Json> fetchListCommand(const Json& request);
Checked<Json> fetchFailureCommand(const Json& request);
// What to say once the files are "saved" in the folder "out".
Checked<Json> fetchSummaryCommand(const Json& request);

}  // namespace scalecalc
