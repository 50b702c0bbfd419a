#pragma once

#include <optional>
#include <string_view>

#include "engine/base/units.h"

// The registry modules that are known without `terraform init`. Each is a few lines of Terraform in registry/, which
// state its inputs, their defaults and the scaling that it makes of them.
namespace scalecalc {

struct KnownModule {
  std::string_view name;
  std::string_view text;
  Count majorVersion;
};

// Nothing for another module, or for a version that is not covered. A constraint that allows several gets the newest.
std::optional<KnownModule> knownModuleOf(std::string_view source, std::string_view versionConstraint);

// Whether what `terraform init` installed can be what a call asks for now.
bool isSameRelease(std::string_view source, std::string_view versionConstraint, std::string_view installedSource,
                   std::string_view installedVersion);

}  // namespace scalecalc
