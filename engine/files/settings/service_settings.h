#pragma once

#include "engine/aws/requests/member_changes.h"
#include "engine/base/coverage.h"
#include "engine/files/read/imported.h"

namespace scalecalc {

// Where the files have one of a service's resources.
struct WrittenResource {
  Resource::Kind kind;
  std::string name;
  ResourcePlace place;
  std::vector<SourceLine> lines;

  // Where the member was set to that value, with `earlier` of its like before it. Null if that is not known.
  const SourceLine* lineOf(const ApiMember& described, const Json& value, std::size_t earlier) const;
};

struct ImportedSettings {
  ServiceSettings settings;
  // Those that target tracking made, by their policies' names. They are AWS's to keep, and no part of the settings.
  std::vector<std::pair<std::string, Json>> managedAlarms;
  NotModelled notModelled;
  Coverage coverage;
  std::vector<OpenQuestion> questions;
  bool complete = true;  // Otherwise some resource waits for an answer, and is left out.
  std::vector<WrittenResource> written;
};

// The service's resources, with the alarms that act on its policies.
ImportedSettings settingsOf(const RecordedService& service, const Imported& imported);

}  // namespace scalecalc
