#include "engine/files/terraform/instances.h"

#include <algorithm>
#include <ranges>

#include "engine/files/hcl/conversion.h"
#include "engine/files/hcl/operators.h"

namespace scalecalc {
namespace {

using hcl::Value;
using UnknownReason = hcl::Unknown::Reason;

constexpr std::size_t kMostInstances = 10'000;

hcl::Binding countBinding(const Value& index) {
  return {.name = "count", .value = Value::ofEntries(Value::Kind::Object, {{"index", index}})};
}
hcl::Binding eachBinding(const Value& key, const Value& value) {
  return {.name = "each", .value = Value::ofEntries(Value::Kind::Object, {{"key", key}, {"value", value}})};
}

bool isSetTo(const hcl::Block& block, std::string_view name, std::string_view truth) {
  const hcl::Attribute* attribute = block.attribute(name);
  return attribute != nullptr && attribute->value.text == truth;
}

// One that stands for an unknown number of them.
Value standingForAll(Instance& instance, const Value& unknown) {
  instance.existence = unknown;
  return hcl::unknownFrom(
      "instances", std::array{unknown.isError() ? hcl::notEvaluated("count") : unknown, Value::ofReferent(instance)});
}

}  // namespace

Value Instance::valueOf(const hcl::Expression& expression, const hcl::Binding* bindings) const {
  return hcl::evaluate(expression, *parent, bindings != nullptr ? bindings : repetition());
}

bool ResourceInstance::ownsScaling() const {
  return block->type == "resource" && (type() == "aws_autoscaling_group" || type() == "aws_appautoscaling_target");
}

Value ResourceInstance::attribute(const std::string& name) {
  const bool isGroup = type() == "aws_autoscaling_group";
  std::string written = name;
  if (ownsScaling() && name == "id") written = isGroup ? "name" : "resource_id";
  return memory_.recall(written, parent->evaluation(), [&] {
    const hcl::Attribute* setting = block->attribute(written);
    Value value = setting != nullptr ? valueOf(setting->value) : Value();
    // What the source does not set is known only once the resource exists.
    if (value.isNull()) value = parent->given(address() + "." + written, UnknownReason::Deployed);
    const bool identifies = written == "arn" || written == "id" || written == "name" || written == "resource_id";
    if (value.isUnknown() && !value.isError() && identifies) {
      hcl::Unknown present = value.unknown();
      present.isPresent = true;
      value = Value::ofUnknown(std::move(present)).placedAs(value);
    }
    // A policy's `resource_id` that was its target's still leads to the target.
    const ResourceInstance* inner = parent->resourceOf(value.readFrom);
    if (inner == nullptr || !inner->ownsScaling() || ownsScaling()) value.readFrom = this;
    return value;
  });
}

Value ResourceInstance::members() { return hcl::unknownFrom("members", std::array{Value::ofReferent(*this)}); }

ModuleInstance::ModuleInstance(Evaluation& evaluation, const CalledModule& root, const RootInputs& inputs)
    : FileScope(evaluation, root.folder->path), root_(*this), called_(root), inputs_(&inputs) {}

ModuleInstance::ModuleInstance(ModuleInstance& caller, const hcl::Block& call)
    : FileScope(caller.evaluation(), caller.root_.folder()->path),
      root_(caller.root_),
      called_(caller.calledBy(call)),
      callKey_(joined({caller.callKey_, call.labels.front()}, ".").en) {
  constexpr int kDeepestCalls = 50;
  int depth = 0;
  // A module that calls itself would never end.
  for (const ModuleInstance* above = &caller; above != nullptr; above = above->parent, ++depth) {
    if (above->folder() == folder()) called_.folder = nullptr;
  }
  if (depth > kDeepestCalls) evaluation().budget.exhaust();
}

CalledModule ModuleInstance::calledBy(const hcl::Block& call) const {
  CalledModule called =
      evaluation().folders.resolve(call, *folder(), root_.folder(), joined({callKey_, call.labels.front()}, ".").en);
  // The parts of a registry module are of its own version.
  if (!call.span.isUsers()) called.registryVersion = called_.registryVersion;
  return called;
}

const std::deque<ResourceInstance>& ModuleInstance::resources(const std::string& name) {
  declared(name);
  return resources_[name];
}

std::deque<ModuleInstance>& ModuleInstance::calls(const std::string& name) {
  declared(name);
  auto& instances = calls_[name];
  if (!instances) instances = std::make_unique<std::deque<ModuleInstance>>();
  return *instances;
}

const ResourceInstance* ModuleInstance::resourceOf(const hcl::Referent* referent) const {
  const auto found = root_.resourcesByReferent_.find(referent);
  return found != root_.resourcesByReferent_.end() ? found->second : nullptr;
}

Value ModuleInstance::lookUp(const std::string& first, const std::string& second) {
  if (first == "path") return absolutePath(second == "module" ? folder()->path : root_.folder()->path);
  if (first == "terraform" || first == "tofu") return given("terraform." + second, UnknownReason::NotGiven);
  if (first == "registry" && second == "major_version") return Value::ofWhole(called_.registryVersion);
  return declared(first + "." + second);
}

Value ModuleInstance::attribute(const std::string& name) {
  // Our account of a registry module has only the outputs that bear on scaling.
  const bool isKnown = folder() != nullptr && folder()->find("output." + name) != nullptr;
  if (isKnown) return declared("output." + name);
  const bool hasAllOutputs = folder() != nullptr && folder()->sources.size() == folder()->files.size();
  return hasAllOutputs ? hcl::error() : given(prefix() + name, UnknownReason::Deployed);
}

Value ModuleInstance::members() {
  if (folder() == nullptr || folder()->files.empty()) return hcl::unknownSubject(UnknownReason::Deployed, address());
  Value::Entries outputs;
  for (const auto& [name, declaration] : folder()->declarations) {
    if (declaration.type == "output") outputs[declaration.labels.front()] = declared(name);
  }
  return Value::ofEntries(Value::Kind::Object, std::move(outputs));
}

Value ModuleInstance::declared(const std::string& name) {
  return memory_.recall(name, evaluation(), [&] {
    if (name.starts_with("var.")) return variable(name.substr(4));
    const hcl::Block* declaration = folder()->find(name);
    // Another file, which was not given, may declare it.
    if (declaration == nullptr)
      return given(prefix() + name, name.starts_with("local.") ? UnknownReason::NotGiven : UnknownReason::Deployed);
    if (declaration->type != "local" && declaration->type != "output") return expanded(name, *declaration);
    const hcl::Attribute* value = declaration->attribute("value");
    return value != nullptr ? hcl::evaluate(value->value, *this) : hcl::error();
  });
}

std::optional<Value> ModuleInstance::inputFor(const std::string& name) {
  if (inputs_ == nullptr) {
    const hcl::Attribute* argument = block->attribute(name);
    return argument != nullptr ? std::optional(valueOf(argument->value)) : std::nullopt;
  }
  if (Value typed = given(name, UnknownReason::NotGiven); !typed.isUnknown()) return typed;
  for (const hcl::Attribute* each : inputs_->assigned | std::views::reverse) {
    if (each->name == name) return hcl::evaluate(each->value, *this);
  }
  const Value beneath = hcl::elementOf(inputs_->beneath, Value::ofString(name));
  return beneath.isError() && !inputs_->beneath.isError() ? std::nullopt : std::optional(beneath);
}

Value ModuleInstance::variable(const std::string& name) {
  std::optional<Value> value = inputFor(name);
  const hcl::Block* declaration = folder()->find("var." + name);
  if (declaration == nullptr) return value ? *value : given(prefix() + name, UnknownReason::NotGiven);

  const bool refusesNull = isSetTo(*declaration, "nullable", "false") || !declaration->span.isUsers();
  if (value && value->isNull() && refusesNull) value.reset();
  if (const hcl::Attribute* byDefault = declaration->attribute("default"); !value && byDefault != nullptr) {
    value = hcl::evaluate(byDefault->value, *this);
    if (inputs_ != nullptr && declaration->span.isUsers()) evaluation().defaultsUsed.insert(name);
  }
  if (!value) return given(prefix() + name, UnknownReason::NotGiven);
  if (const hcl::Attribute* type = declaration->attribute("type")) {
    const Value conformed = hcl::conformed(*value, type->value, *this);
    // Terraform would stop here, which no `try` further on could catch.
    value = conformed.isError() && !value->isError() ? hcl::notEvaluated("var." + name + ", which is not of its type")
                                                     : conformed;
  }
  if (isSetTo(*declaration, "sensitive", "true")) evaluation().reading.noteSensitive(recordJsonOf(*value));
  return *value;
}

Instance& ModuleInstance::add(const std::string& name, const hcl::Block& declaration, const std::string& brackets,
                              hcl::Binding repeated) {
  if (++root_.instances_ > kMostInstances) evaluation().budget.exhaust();
  Instance* instance = nullptr;
  if (declaration.type == "module") {
    instance = &calls(name).emplace_back(*this, declaration);
  } else {
    ResourceInstance& resource = resources_[name].emplace_back();
    root_.resourcesByReferent_[&resource] = &resource;
    instance = &resource;
  }
  instance->block = &declaration;
  instance->parent = this;
  instance->index = brackets;
  instance->address_ = prefix() + name + brackets;
  instance->repetition_ = std::move(repeated);
  return *instance;
}

Value ModuleInstance::expandedByCount(const std::string& name, const hcl::Block& declaration, Value count) {
  // Terraform 0.11 took a boolean for 1 or 0.
  count = count.is(Value::Kind::Bool) ? Value::ofWhole(count.truth() ? 1 : 0) : hcl::asNumber(count);
  if (count.isUnknown()) {
    const Value typed = given(prefix() + name + ".count", UnknownReason::NotGiven);
    if (!typed.isUnknown()) count = hcl::asNumber(typed);
  }
  const auto whole = hcl::wholeOf(count);
  if (!whole || *whole < 0) {
    const Value unknown = count.isUnknown() ? count : hcl::error();
    return standingForAll(add(name, declaration, "[0]", countBinding(Value::ofWhole(0))), unknown);
  }
  Value::Items instances;
  for (std::int64_t i = 0; i < *whole && !evaluation().budget.isSpent(); ++i)
    instances.push_back(
        Value::ofReferent(add(name, declaration, "[" + std::to_string(i) + "]", countBinding(Value::ofWhole(i)))));
  return Value::ofItems(Value::Kind::Tuple, std::move(instances));
}

Value ModuleInstance::expandedByKeys(const std::string& name, const hcl::Block& declaration, const Value& collection) {
  auto elements = hcl::elementsOf(collection);
  for (std::size_t i = 0; elements && i < elements->size(); ++i) {
    const Value key = (*elements)[i].first;
    if (!key.is(Value::Kind::String)) elements = std::unexpected(key.isUnknown() ? key : hcl::error());
  }
  if (!elements) {
    const Value& unknown = elements.error();
    const Value part = hcl::unknownFrom(prefix() + name, {&unknown, 1});
    return standingForAll(add(name, declaration, "", eachBinding(part, part)), unknown);
  }
  Value::Entries instances;
  for (const auto& [key, value] : *elements) {
    if (evaluation().budget.isSpent()) break;
    instances[key.text()] =
        Value::ofReferent(add(name, declaration, "[" + printJson(key.text()) + "]", eachBinding(key, value)));
  }
  return Value::ofEntries(Value::Kind::Object, std::move(instances));
}

Value ModuleInstance::expanded(const std::string& name, const hcl::Block& declaration) {
  if (const hcl::Attribute* count = declaration.attribute("count"))
    return expandedByCount(name, declaration, hcl::evaluate(count->value, *this));
  if (const hcl::Attribute* each = declaration.attribute("for_each"))
    return expandedByKeys(name, declaration, hcl::evaluate(each->value, *this));
  return Value::ofReferent(add(name, declaration, "", {}));
}

}  // namespace scalecalc
