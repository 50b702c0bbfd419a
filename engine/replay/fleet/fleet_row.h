#pragma once

#include "engine/base/result/description.h"
#include "engine/replay/replay.h"

namespace scalecalc {

// So much a month, in dollars too where there is a price.
struct Monthly {
  std::int64_t taskSeconds = 0;
  std::optional<Micro> dollars;
};

// All that the fleet's table keeps of one service, so that its files need not stay in memory.
struct FleetRow {
  std::string folder;
  std::string name;
  Platform platform = Platform::Ecs;
  Text region;  // Of its price, if that is a list price.
  Seconds windowSeconds = 0;
  std::optional<Monthly> bill;
  std::optional<Monthly> waste;
  Text heldBy;
  std::optional<Count> incidents;  // Nothing if its files could not show any.
  Text change;                     // Empty if none is advised.
  std::optional<Monthly> cost;     // Of that change. A saving is negative.
  bool isRough = false;
  Text problem;  // Why a figure is missing.

  Monthly saving() const;
  // With no name, the last of its folder's path: the rest is the user's own business.
  std::string shownName() const { return name.empty() ? folder.substr(folder.find_last_of("/\\") + 1) : name; }
};

// The change is for safety if it had an incident, and otherwise for a saving that holds under stress.
FleetRow fleetRowOf(const Replay& replay, ZoneLookup zones);
// As it travels from one command to the next.
const Description<FleetRow>& fleetRowDescription();

}  // namespace scalecalc
