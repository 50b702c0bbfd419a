#pragma once

#include "engine/import/imported.h"

namespace scalecalc {

struct ImportedSettings {
  ServiceSettings settings;  // It holds no account id.
  // Those that target tracking made, by their policies' names. They are AWS's to keep, and no part of the settings.
  std::vector<std::pair<std::string, Json>> managedAlarms;
  NotModelled notModelled;
  std::vector<Text> warnings;
  std::vector<OpenQuestion> questions;
  bool complete = true;  // Otherwise some resource waits for an answer, and is left out.
  std::vector<SourceLine> lines;
};

// The service's resources, with the alarms that act on its policies.
ImportedSettings settingsOf(const RecordedService& service, const Imported& imported);

// An id is known by its place in an ARN or a queue's address. `own` may be empty.
std::string withoutAccountIds(std::string text, std::string_view own);

}  // namespace scalecalc
