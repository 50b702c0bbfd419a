#pragma once

#include "engine/import/readers.h"

namespace scalecalc {

// One instance of a resource, from a plan or a state.
struct TerraformResource {
  std::string module;  // With its final dot.
  std::string type;
  std::string name;
  std::string index;  // With its brackets, if it has a count or a for_each.
  Json values;        // What is known only after applying is `unresolved`, or absent.
  Json writtenKeys;   // An object of those that its source sets, or null if that is not known.

  std::string address() const { return module + type + "." + name + index; }
};

// Returns the number of policies.
Count readTerraformResources(const std::vector<TerraformResource>& resources, FileReading& reading);

}  // namespace scalecalc
