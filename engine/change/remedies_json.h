#pragma once

#include "engine/change/remedies.h"

namespace scalecalc {

// As the page's worker sends them to the page, which makes a candidate's scenario from them. Their times move later by
// `laterSeconds`.
Json remediesJson(const Remedies& remedies, Seconds laterSeconds);
Remedies remediesFrom(const Json& json);

}  // namespace scalecalc
