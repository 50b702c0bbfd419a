#pragma once

#include "engine/files/export/merged_settings.h"

// The comments at the top of an export.
namespace scalecalc {

// A template has conditions, counts and references that no export keeps, so its owner is told which values to copy.
void listChangedValues(ExportFormat format, ExportPlan& plan);
// What the reader has to fill in, remove by hand or know of each resource.
void noteResources(const MergedSettings& merged, ExportFormat format, ExportPlan& plan);
// What the scenario has that no setting of AWS can express.
void noteWhatIsNotExported(const MergedSettings& merged, const ExportOptions& options, ExportPlan& plan);

}  // namespace scalecalc
