#pragma once

#include "engine/files/fetch/calls.h"

// Finding every scaled service and group, for `fetch --all`.
namespace scalecalc {

// Every page that the replies so far make possible, those already fetched included. A cluster leaves the groups out.
std::vector<AwsCall> listingCalls(const std::string& cluster, const Json& replies);

struct Listed {
  ServiceSettings owner;  // Its names alone.
  std::string folder;     // No two are alike, even to a file system that ignores case.
};
std::vector<Listed> listedIn(const std::string& cluster, const Json& replies);

}  // namespace scalecalc
