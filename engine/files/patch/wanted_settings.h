#pragma once

#include "engine/aws/requests/settings.h"
#include "engine/scenario/scaling.h"

namespace scalecalc {

// All of a service that a patch can change.
struct WantedSettings {
  ServiceSettings settings;
  DeploymentSettings deployment;
};

}  // namespace scalecalc
