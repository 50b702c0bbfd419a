#pragma once

#include "engine/files/read/read_request.h"
#include "engine/files/read/record.h"
#include "engine/replay/replayed_service.h"

namespace scalecalc {

// A request's files as they were read, and what it asks of them.
struct ReplayRequest {
  Imported imported;
  ImportOptions importing;
  ReplayOptions options;
  std::optional<std::size_t> chosen;  // Of the imported services.
  std::optional<Scenario> against;
  std::optional<Seconds> atSeconds;  // Near the incident to tell.

  const RecordedService* service() const { return chosen ? &imported.services[*chosen] : nullptr; }
};

// A `lenient` one leaves to the page what it can show better: files of no use, and a choice of services.
Checked<ReplayRequest> replayRequestOf(const Request& request, bool lenient);

}  // namespace scalecalc
