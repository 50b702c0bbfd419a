#pragma once

#include "engine/aws/requests/changes.h"
#include "engine/files/patch/text_edits.h"
#include "engine/files/read/record.h"

namespace scalecalc {

// What some files deploy in all their environments.
struct SourceReading {
  Imported imported;
  ResourceFingerprints fingerprints;
};

// The user's Terraform and templates, without the plans, states and logs that came with them. It points into itself.
class Source {
 public:
  Source(const Json& files, ImportOptions options);
  Source(const Source&) = delete;

  const GivenFiles& files() const { return given_; }
  const SourceReading& asWritten() const { return asWritten_; }
  SourceReading readWith(const TextEdits& edits) const;

  // The files that the edits change, each with its text as it is.
  std::map<std::string, std::string> textsUnder(const TextEdits& edits) const;
  std::string diffOf(const TextEdits& edits) const;

 private:
  ImportOptions options_;
  Json json_;
  GivenFiles given_;
  SourceReading asWritten_;
};

// What one service of the source is to become.
struct Wish {
  const RecordedService* service;
  std::vector<ResourceChange> changes;
  bool keepsCount = false;
  // The hosts' settings before and after, if they change.
  std::optional<std::pair<HostSettings, HostSettings>> hosts;
};

}  // namespace scalecalc
