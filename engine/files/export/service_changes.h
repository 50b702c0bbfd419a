#pragma once

#include "engine/files/export/merged_settings.h"

// The changes that are not to the scaling settings: a target group's health check, a deployment's count, and the hosts.
namespace scalecalc {

// Tells each in the format's own names. For the AWS CLI, it also gives the plan their commands.
void planServiceChanges(const MergedSettings& merged, ExportFormat format, ExportPlan& plan);

}  // namespace scalecalc
