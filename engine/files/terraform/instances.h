#pragma once

#include "engine/files/terraform/file_scope.h"

// A root module and all that it calls, in one environment. Nothing is worked out until it is asked for.
namespace scalecalc {

class ModuleInstance;

// One instance of a resource, a data source or a module call.
class Instance : public hcl::Referent {
 public:
  const std::string& address() const override { return address_; }

  // Of an expression in its block. `bindings` must lead back to `repetition()`.
  hcl::Value valueOf(const hcl::Expression& expression, const hcl::Binding* bindings = nullptr) const;
  // `count` or `each`, or null.
  const hcl::Binding* repetition() const { return repetition_.name.empty() ? nullptr : &repetition_; }

  const hcl::Block* block = nullptr;  // Null for the root.
  ModuleInstance* parent = nullptr;
  std::string index;     // With its brackets, if it has a count or a for_each.
  hcl::Value existence;  // Unknown if its count or for_each is. It then stands for all of them.

 private:
  friend class ModuleInstance;
  std::string address_;
  hcl::Binding repetition_;
};

class ResourceInstance : public Instance {
 public:
  const std::string& type() const { return block->labels.front(); }
  // Whether it is a scalable target or a group.
  bool ownsScaling() const;
  bool isPolicy() const { return block->type == "resource" && type().ends_with("autoscaling_policy"); }

  hcl::Value attribute(const std::string& name) override;
  hcl::Value members() override;

 private:
  Memory memory_;
};

// Where a root's variables get their values.
struct RootInputs {
  std::vector<const hcl::Attribute*> assigned;  // From its .tfvars files, the last of which wins.
  // An object, for those that no file assigns: Terragrunt's inputs. If it is unknown, so are they.
  hcl::Value beneath = hcl::Value::ofEntries(hcl::Value::Kind::Object, {});
};

class ModuleInstance : public Instance, public FileScope {
 public:
  ModuleInstance(Evaluation& evaluation, const CalledModule& root, const RootInputs& inputs);
  ModuleInstance(ModuleInstance& caller, const hcl::Block& call);

  // Null if it is not among the files.
  const TerraformFolder* folder() const { return called_.folder; }
  bool isLocal() const { return called_.isLocal; }
  // What the addresses within it start with.
  std::string prefix() const { return address().empty() ? "" : address() + "."; }
  CalledModule calledBy(const hcl::Block& call) const;

  // Each takes the name of a declaration of that kind.
  const std::deque<ResourceInstance>& resources(const std::string& name);
  std::deque<ModuleInstance>& calls(const std::string& name);
  // Null unless it is a resource of this root.
  const ResourceInstance* resourceOf(const hcl::Referent* referent) const;

  hcl::Value lookUp(const std::string& first, const std::string& second) override;
  hcl::Value attribute(const std::string& name) override;
  hcl::Value members() override;

 private:
  hcl::Value declared(const std::string& name);
  hcl::Value variable(const std::string& name);
  std::optional<hcl::Value> inputFor(const std::string& name);
  hcl::Value expanded(const std::string& name, const hcl::Block& declaration);
  hcl::Value expandedByCount(const std::string& name, const hcl::Block& declaration, hcl::Value count);
  hcl::Value expandedByKeys(const std::string& name, const hcl::Block& declaration, const hcl::Value& collection);
  Instance& add(const std::string& name, const hcl::Block& declaration, const std::string& brackets,
                hcl::Binding repeated);

  ModuleInstance& root_;
  CalledModule called_;
  std::string callKey_;  // The names of the calls from the root, joined by dots.
  const RootInputs* inputs_ = nullptr;
  Memory memory_;
  std::map<std::string, std::deque<ResourceInstance>> resources_;
  std::map<std::string, std::unique_ptr<std::deque<ModuleInstance>>> calls_;
  // These two are kept by the root alone.
  std::size_t instances_ = 0;
  std::map<const hcl::Referent*, const ResourceInstance*> resourcesByReferent_;
};

}  // namespace scalecalc
