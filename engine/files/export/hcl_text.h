#pragma once

#include "engine/aws/requests/api_shapes.h"

// Writing HCL as `terraform fmt` would.
namespace scalecalc {

// A string stays text, whatever it holds.
std::string hclValue(const Json& value);
// A name from Terraform stays as it is.
std::string terraformName(std::string_view id);
std::string terraformTypeOf(Resource::Kind kind, Platform platform);

// The attributes first, aligned, and then the blocks.
struct HclBody {
  std::vector<std::pair<std::string, std::string>> attributes;
  std::vector<HclBody> blocks;
  std::string blockName;

  std::string written(const std::string& indent) const;
};

// How one writer spells what a request leaves to it.
struct HclSpelling {
  std::function<std::string(const Json& value)> value;
  std::function<std::string(const std::string& policy)> addressOfPolicy;
  std::function<void(const ApiMember& member)> leaveOut;  // Hears of one that Terraform has no argument for.
};

void addMembers(HclBody& body, const Json& request, std::span<const ApiMember> members, const HclSpelling& spelling);

}  // namespace scalecalc
