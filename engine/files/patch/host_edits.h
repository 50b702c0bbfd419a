#pragma once

#include "engine/files/patch/source_editor.h"

namespace scalecalc {

// The source's hosts with what was changed between the two.
HostSettings withChangesOfHosts(HostSettings source, const std::pair<HostSettings, HostSettings>& change);
// Edits the capacity provider, and the service's placement.
SourceEditor::Done editHosts(SourceEditor& editor, const RecordedService& service,
                             const std::pair<HostSettings, HostSettings>& change);

}  // namespace scalecalc
