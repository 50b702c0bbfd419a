#pragma once

#include "engine/scenario/scenario.h"

namespace scalecalc {

enum class ExportFormat { Terraform, CloudFormation, Cli };

// Whose settings an export is about: a replayed scenario's service, else what its title names, else a stand-in.
// It has no resources.
ServiceSettings ownerOf(const Scenario& scenario);

}  // namespace scalecalc
