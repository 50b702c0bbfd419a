#pragma once

#include "engine/input/json.h"
#include "engine/scenario/scenario.h"

namespace scalecalc {

struct ExportNames {
  std::string cluster = "my-cluster";
  std::string service = "my-service";  // Or the group.
  bool operator==(const ExportNames&) const = default;
};
// A replayed scenario's title names its service.
ExportNames exportNamesOf(const Scenario& scenario);

// One request to AWS, in the field names of its API.
struct Resource {
  enum class Kind { Target, Group, Hook, Policy, Alarm, Schedule };
  Kind kind;
  std::string id;  // Letters and digits only. An alarm's ends with that of its policy.
  Json request;
};

struct Resources {
  Platform platform;
  std::vector<Resource> list;  // Each after those that it refers to.
  std::vector<Text> notes;     // What could not be exported, or has to be filled in.
};
Resources resourcesOf(const Scenario& scenario, const ExportNames& names);
std::string policyIdOf(const Resource& alarm);

enum class ExportFormat { Terraform, CloudFormation, Cli };
std::string terraformOf(const Resources& resources, Language language);
std::string cloudFormationOf(const Resources& resources, Language language);
std::string cliCommandsOf(const Resources& resources, Language language);
std::string exported(const Resources& resources, ExportFormat format, Language language);

}  // namespace scalecalc
