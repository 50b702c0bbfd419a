#pragma once

#include "engine/base/input/problem.h"
#include "engine/files/read/environments.h"

namespace scalecalc {

// A team's defaults, from .scalecalc.yml.
struct TeamConfiguration {
  std::vector<DeclaredEnvironment> environments;
};

// It refuses a key that it does not know. Null is a file with nothing in it.
Checked<TeamConfiguration> teamConfigurationOf(const Json& json);

}  // namespace scalecalc
