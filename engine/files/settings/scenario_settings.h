#pragma once

#include <set>

#include "engine/base/calendar/recurrence.h"
#include "engine/scenario/scenario.h"

namespace scalecalc {

using ResourceKey = std::pair<Resource::Kind, std::string>;

struct WrittenSettings {
  ServiceSettings settings;
  std::set<ResourceKey> madeUpNames;
};

// The resources that would give the owner the scenario's settings. None takes a name in `reserved`.
WrittenSettings writtenSettingsOf(const Scenario& scenario, ServiceSettings owner,
                                  const std::set<ResourceKey>& reserved, ZoneLookup zones);

}  // namespace scalecalc
