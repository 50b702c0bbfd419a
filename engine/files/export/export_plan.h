#pragma once

#include "engine/aws/requests/changes.h"
#include "engine/base/calendar/recurrence.h"
#include "engine/files/export/aws_spelling.h"
#include "engine/files/export/export_names.h"

namespace scalecalc {

struct ExportOptions {
  ExportFormat format = ExportFormat::Terraform;
  ServiceSettings owner;
  bool onlyChanges = false;
  // What a scenario that was not replayed is compared with. It stands for the service's settings now.
  const Scenario* before = nullptr;
  ZoneLookup zones = nullptr;
  ZoneSpelling zoneSpelling = nullptr;
};

// What an export has to say, in any format.
struct ExportPlan {
  ServiceSettings settings;  // All of them, as they are to be.
  // In the order of their making. Unless only changes are wanted, every resource is here as if it were new.
  std::vector<ResourceChange> changes;
  bool onlyChanges = false;
  std::vector<Text> notes;
  // Something other than the scaling settings changes, as the notes say. The commands are for the AWS CLI.
  bool changesService = false;
  std::vector<std::string> serviceCommands;
  std::vector<std::string> serviceUndoCommands;

  // It ignores empty words and a repeat.
  void note(const Text& text);
};

// Refuses, with every reason, what AWS would.
Checked<ExportPlan> exportPlanOf(const Scenario& scenario, const ExportOptions& options);

}  // namespace scalecalc
