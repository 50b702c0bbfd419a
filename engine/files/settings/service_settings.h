#pragma once

#include "engine/base/coverage.h"
#include "engine/files/read/imported.h"

namespace scalecalc {

struct ImportedSettings {
  ServiceSettings settings;
  // Those that target tracking made, by their policies' names. They are AWS's to keep, and no part of the settings.
  std::vector<std::pair<std::string, Json>> managedAlarms;
  NotModelled notModelled;
  Coverage coverage;
  std::vector<OpenQuestion> questions;
  bool complete = true;  // Otherwise some resource waits for an answer, and is left out.
  std::vector<SourceLine> lines;
};

// The service's resources, with the alarms that act on its policies.
ImportedSettings settingsOf(const RecordedService& service, const Imported& imported);

}  // namespace scalecalc
