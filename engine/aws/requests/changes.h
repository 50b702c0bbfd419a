#pragma once

#include "engine/aws/requests/settings.h"

namespace scalecalc {

// One resource as it was and as it is to be. An added one has no `before`, and a removed one no `after`.
struct ResourceChange {
  std::optional<Resource> before;
  std::optional<Resource> after;

  const Resource& either() const { return after ? *after : *before; }
};

// What is added or changed, as `after` lists it, and then what is removed.
// The requests must be in the API's order.
std::vector<ResourceChange> changesBetween(const ServiceSettings& before, const ServiceSettings& after);

// Whether AWS would refuse `added` while `present` is there: a service may have one target tracking policy for a
// metric, and a group one scheduled action for a time.
bool standsInTheWay(const Resource& present, const Resource& added);
// The same changes, each after any that clears the way for it.
std::vector<ResourceChange> inWorkableOrder(std::vector<ResourceChange> changes);

// `now` with the changes made to it, member by member, so that all that they do not touch stays as it is.
ServiceSettings withChanges(ServiceSettings now, const std::vector<ResourceChange>& changes);

}  // namespace scalecalc
