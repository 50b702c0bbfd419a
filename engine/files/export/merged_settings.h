#pragma once

#include <set>

#include "engine/files/export/export_plan.h"
#include "engine/files/settings/scenario_settings.h"

namespace scalecalc {

// An export meets three sets of settings: those that the service has now, those that the scenario started from, and the
// scenario's own. They differ when a replay is of an earlier window. So the user's edits are what differs between the
// last two, and only those are laid over the first.
struct MergedSettings {
  const Scenario& scenario;
  const Scenario& started;
  const RealService* real;  // Null if the scenario was typed, in which case `now` is what it started from.
  ServiceSettings now;
  std::vector<ResourceChange> edits;
  ServiceSettings wanted;  // `now` with the edits.
  std::set<ResourceKey> madeUpNames;
  std::vector<Text> limitsLeftAlone;  // Why an edit of a limit was dropped.

  // Null if the user left that resource as it was, or removed it.
  const ResourceChange* editOf(const Resource& resource) const;
};

// It must not outlive the scenario or the options.
Checked<MergedSettings> mergedSettingsOf(const Scenario& scenario, const ExportOptions& options);

}  // namespace scalecalc
