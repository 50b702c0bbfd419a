#pragma once

#include "engine/aws/requests/api_shapes.h"

namespace scalecalc {

// One member of a request that differs between two versions of it. It is a whole block or list where the two do not
// have the same shape.
struct MemberChange {
  struct Step {
    const ApiMember* member;
    std::size_t index = 0;  // Within a list of blocks.
  };

  std::vector<Step> path;
  Json before;  // Each is null if that version lacks it.
  Json after;
  // How many members of that key and that value come earlier in the version, which tells it from its like.
  std::size_t likeBefore = 0;
  std::size_t likeAfter = 0;

  const ApiMember& member() const { return *path.back().member; }
};

std::vector<MemberChange> memberChangesBetween(const Resource& before, const Resource& after, Platform platform);
std::string terraformNameOf(const ApiMember& member);

}  // namespace scalecalc
