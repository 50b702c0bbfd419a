#pragma once

#include <functional>
#include <map>
#include <set>

#include "engine/files/read/given_files.h"

// A Terraform root or a CloudFormation template is deployed once for each environment. This works out which there are.
namespace scalecalc {

// One under `check.environments` in .scalecalc.yml.
struct DeclaredEnvironment {
  std::string name;
  std::vector<std::string> varFiles;  // Each is the end of a path.
  std::map<std::string, std::string> values;
};

struct Deployable {
  std::string folder;
  std::set<std::string> declared;  // Its variables or parameters.
  // For what needs no declaration, such as terraform.workspace.
  std::function<bool(const std::string& name)> mentions;
};

// A .tfvars file that Terraform would not load by itself, or a file of CloudFormation parameters.
struct ValuesFile {
  const GivenFile* file;
  std::vector<std::string> names;
  // CloudFormation refuses a parameter that the template lacks, where Terraform only warns of a variable.
  bool mustAllBeDeclared = false;
};

struct Environment {
  std::string name;                     // Empty where there is only the one, of the defaults.
  std::vector<const GivenFile*> files;  // A later one wins.
  std::map<std::string, std::string> values;
};

struct EnvironmentSearch {
  std::span<const DeclaredEnvironment> declared;
  bool guesses = false;  // Otherwise only files that were named apply.
};

// By deployable. Each has at least one.
std::vector<std::vector<Environment>> environmentsOf(const std::vector<Deployable>& deployables,
                                                     const std::vector<ValuesFile>& files,
                                                     const EnvironmentSearch& search);

// What to add to .scalecalc.yml so that `name` has a value there: "prod: { set: { size: … } }".
// With no environment, `choices` are the values that it can have, and each makes one.
std::vector<std::string> declarationsGiving(const std::string& name, const Environment& environment,
                                            const std::set<std::string>& choices);

}  // namespace scalecalc
