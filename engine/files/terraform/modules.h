#pragma once

#include <deque>
#include <set>

#include "engine/files/read/record.h"
#include "engine/files/terraform/expressions.h"

namespace scalecalc {

// One instance of a resource or of a module call, or the root module.
struct TerraformInstance {
  const HclBlock* block = nullptr;            // Null for the root.
  const TerraformInstance* parent = nullptr;  // The module that declares it.
  const TerraformFolder* folder = nullptr;    // A module's own, if it is among the files.
  std::string address;
  std::string index;  // With its brackets, if it has a count or a for_each.
  Json repetition;    // `count` or `each`, by that name.
  Json existence;     // Unresolved, if its count or for_each is. It then stands for all of them.
  std::size_t number = 0;

  // What the addresses in a module start with.
  std::string prefix() const { return address.empty() ? "" : address + "."; }
};

// A root module and those that it calls. Nothing is worked out until it is asked for, and then only once.
class TerraformModules {
 public:
  // `variables` are from the .tfvars files, the last of which wins.
  TerraformModules(const TerraformFolder& root, const TerraformFolders& folders, std::vector<HclAttribute> variables,
                   FileReading& reading);

  const TerraformInstance& root() const { return instances_.front(); }
  // Of a resource or a module call that `module` declares.
  std::vector<const TerraformInstance*> instancesOf(const TerraformInstance& module, const std::string& name);
  // Of an attribute in the instance's block, or in a block within that.
  Json valueOf(const HclAttribute& attribute, const TerraformInstance& instance);

  EvaluationBudget budget;
  std::set<std::string> variablesAtDefaults;  // Of the root.

 private:
  HclScope scopeOf(const TerraformInstance& module, const Json& repetition, const HclPlace& place);
  Json remembered(const std::string& key, const std::function<Json()>& work);
  Json attributeOf(const Json& owner, const std::string& name);
  Json declared(const TerraformInstance& module, const std::string& name);
  Json ofInstance(const TerraformInstance& instance, const std::string& name);
  Json variable(const TerraformInstance& module, const std::string& name);
  Json givenOrUnknown(const std::string& name);
  Json membersOf(const Json& handle, const HclPlace& place);
  Json expanded(const TerraformInstance& module, const std::string& name, const HclBlock& block);
  Json addInstance(TerraformInstance instance);

  const TerraformFolders& folders_;
  std::vector<HclAttribute> variables_;
  FileReading& reading_;
  std::deque<TerraformInstance> instances_;
  std::map<std::string, Json> remembered_;
};

}  // namespace scalecalc
