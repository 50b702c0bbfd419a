#pragma once

#include "engine/replay/command/replay_request.h"
#include "engine/replay/incident/review.h"

namespace scalecalc {

// The whole window, exactly.
Json savedFileJson(const Review& review, const ReplayRequest& read);

// What a link could hold, the fullest first. Only the host, which compresses them, can tell which is the first to fit.
// Each is {saved} and, where it holds only the time around the incident, {part} in words.
Json linkChoicesJson(const Review& review, const ReplayRequest& read, const Request& request);

}  // namespace scalecalc
