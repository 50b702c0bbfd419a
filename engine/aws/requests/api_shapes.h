#pragma once

#include "engine/aws/requests/settings.h"

namespace scalecalc {

// The members of AWS's requests, with the spellings of Terraform and CloudFormation. Readers and writers follow these.

struct ApiMember {
  enum class Holds { Words, Whole, Number, Flag, Time, Actions, Block, Blocks, Verbatim };
  enum Trait : unsigned {
    Needed = 1,       // A reader asks for it.
    ZeroIsUnset = 2,  // In Terraform's JSON, which writes 0 for what was never given.
    MinusOneIsUnset = 4,
    Flattened = 8,  // Terraform has its members in the block above.
    AsMap = 16,     // Terraform has a map where the API has names and values.
    NoTerraform = 32,
    NoCloudFormation = 64,
    QuotedInCloudFormation = 128,
    Shared = 256,  // Its words are simulated or shown, so a link may hold them. Any other words stay out.
  };

  std::string_view key;
  Holds holds = Holds::Words;
  std::span<const ApiMember> members;
  unsigned traits = 0;
  std::string_view terraform;  // Unless it is the key in snake case.
  std::string_view alsoKnownAs;
  std::int64_t least = 0;
  std::int64_t most = kMostTasks;
  // Where leaving it out means one thing to Terraform and another to AWS: what each takes it for, as JSON.
  std::string_view terraformSends;
  std::string_view unsetInTerraform;

  bool is(Trait trait) const { return (traits & trait) != 0; }
};

std::span<const ApiMember> apiMembersOf(Resource::Kind kind, Platform platform);

// Of one query of metric math.
std::span<const ApiMember> queryMembers();
std::string snakeCase(std::string_view name);

// The request with its members in the table's order, so that two can be compared. Refuses what is not in the table.
Checked<Json> inApiOrder(const Json& request, std::span<const ApiMember> members);

}  // namespace scalecalc
