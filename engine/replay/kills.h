#pragma once

#include "engine/replay/replayed_service.h"

namespace scalecalc {

// Tasks or instances that were replaced for failing a health check.
struct Kill {
  Seconds atSeconds = 0;
  Count count = 1;
  bool wasOverloaded = false;  // The CPU was at its ceiling just before.
};

struct Kills {
  std::vector<Kill> oldestFirst;
  std::string targetGroup;  // That AWS's words name, if any do.
};

// `events` are the service's own.
Kills killsOf(const ReplayedService& service, const std::vector<RecordedEvent>& events);
// Why the check failed, in AWS's words, from the first event within the span that says. Empty if none does.
std::string reasonOfKills(const std::vector<RecordedEvent>& events, const Range& span);

}  // namespace scalecalc
