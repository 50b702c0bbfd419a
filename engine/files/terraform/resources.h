#pragma once

#include "engine/files/read/readers.h"

namespace scalecalc {

// A `count` or a `for_each` that cannot be worked out, on a resource or on a module call that holds it.
struct UnsureRepetition {
  std::string place;
  Json unknown;
};

// One instance of a resource, from source, a plan or a state.
struct TerraformResource {
  std::string module;  // With its final dot.
  std::string type;
  std::string name;
  std::string index;  // With its brackets, if it has a count or a for_each.
  Json values;        // What is known only after applying is `unresolved`, or absent.
  Json writtenKeys;   // An object of those that its source sets, or null if that is not known.
  std::vector<SourceLine> lines;
  std::vector<UnsureRepetition> unsure;
  Json actions;  // Unresolved, if an alarm's only mention its policies.
  ResourcePlace place;
  // Source knows which target or group it refers to, or else has a key that is equal where the names are, known or not.
  std::string ownerAddress;
  std::string ownerIdentity;
  std::set<std::string> defaultsUsed;
  std::string launchAddress;  // Of a group's launch template or configuration, in source.
  bool isSource = false;
  bool ignoresCount = false;  // Its `ignore_changes` holds the desired count.
  Json countBefore;           // In a plan, the desired count that it starts from.

  std::string address() const { return module + type + "." + name + index; }
};

bool isScalingResource(std::string_view type);
// Whether an alarm's list of actions has a scaling policy.
bool namesPolicy(const Json& actions);
// Returns the number of policies.
Count readTerraformResources(const std::vector<TerraformResource>& resources, FileReading& reading);

}  // namespace scalecalc
