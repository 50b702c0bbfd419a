#include "engine/files/terraform/modules.h"

#include <algorithm>
#include <ranges>

#include "engine/base/text/format.h"
#include "engine/words/catalog/files.h"

namespace scalecalc {

namespace {

constexpr std::size_t kMostInstances = 10'000;

// An instance, or with `path` the names in a module that start so: "var.", "data.aws_vpc.".
Json handleOf(const TerraformInstance& instance, const std::string& path = {}) {
  Json handle;
  put(handle, kHandle, instance.number);
  put(handle, "path", path);
  if (path.empty() && instance.block->labels.front().ends_with("autoscaling_policy"))
    put(handle, kPolicies, Json::array({placeholderFor(instance.address)}));
  return handle;
}

}  // namespace

TerraformModules::TerraformModules(const TerraformFolder& root, const TerraformFolders& folders,
                                   std::vector<HclAttribute> variables, FileReading& reading)
    : folders_(folders), variables_(std::move(variables)), reading_(reading), instances_{{.folder = &root}} {}

HclScope TerraformModules::scopeOf(const TerraformInstance& module, const Json& repetition, const HclPlace& place) {
  return {[&module, &repetition](const std::string& name) {
            return repetition.contains(name) ? member(repetition, name) : handleOf(module, name + ".");
          },
          [this](const Json& owner, const std::string& name) { return attributeOf(owner, name); }, budget, place};
}

Json TerraformModules::valueOf(const HclAttribute& attribute, const TerraformInstance& instance) {
  const TerraformInstance& module = instance.parent != nullptr ? *instance.parent : instance;
  return evaluate(*attribute.expression, scopeOf(module, instance.repetition, attribute.place));
}

Json TerraformModules::remembered(const std::string& key, const std::function<Json()>& work) {
  // What refers to itself finds the failure.
  const auto [known, fresh] = remembered_.try_emplace(key, failure());
  if (fresh) known->second = work();
  budget.spendOn(known->second);
  return budget.exhausted() ? failure() : known->second;
}

Json TerraformModules::givenOrUnknown(const std::string& name) {
  for (const std::string& key : {name, "var." + name}) {
    reading_.imported.settable.insert(key);
    const auto given = reading_.options.values.find(key);
    if (given == reading_.options.values.end()) continue;
    reading_.imported.ask({key, msg::kValueGiven(excerpt(key))});
    const Json parsed = parseJson(given->second).value_or(Json());
    return parsed.is_null() ? Json(given->second) : parsed;
  }
  Json unknown = unresolved(name, placeholderFor(name));
  put(unknown, "path", name + ".");
  return unknown;
}

Json TerraformModules::variable(const TerraformInstance& module, const std::string& name) {
  const HclBlock* declaration = module.folder->find("var." + name);
  const auto part = [&](std::string_view key) {
    return declaration != nullptr ? declaration->attribute(key) : nullptr;
  };
  const Json none;
  const HclScope scope = scopeOf(module, none, declaration != nullptr ? declaration->place : HclPlace());
  std::optional<Json> value;
  if (module.parent == nullptr) {
    const auto assigned = std::ranges::find(variables_ | std::views::reverse, name, &HclAttribute::name);
    if (Json given = givenOrUnknown(name); !isUnresolved(given))
      value = std::move(given);
    else if (assigned.base() != variables_.begin())
      value = valueOf(*assigned, module);
  } else if (const HclAttribute* argument = module.block->attribute(name)) {
    value = valueOf(*argument, module);
  }
  const bool refusesNull = part("nullable") != nullptr && *part("nullable")->expression == false;
  if (part("default") != nullptr && (!value || (value->is_null() && refusesNull))) {
    value = evaluate(*part("default")->expression, scope);
    if (module.parent == nullptr) variablesAtDefaults.insert(name);
  }
  if (!value) return givenOrUnknown(module.prefix() + name);
  if (part("sensitive") != nullptr && *part("sensitive")->expression == true) reading_.noteSensitive(*value);
  return part("type") != nullptr ? conformed(std::move(*value), *part("type")->expression, scope) : *value;
}

Json TerraformModules::addInstance(TerraformInstance instance) {
  if (instances_.size() > kMostInstances) budget.exhaust();
  if (budget.exhausted()) return failure();
  instance.address += instance.index;
  instance.number = instances_.size();
  if (instance.block->type == "module") {
    const auto path = localFolderOf(*instance.block, *instance.parent->folder);
    const auto folder = path ? folders_.find(*path) : folders_.end();
    instance.folder = folder != folders_.end() ? &folder->second : nullptr;
    // A module that calls itself would never end.
    for (const TerraformInstance* above = instance.parent; above != nullptr; above = above->parent) {
      if (above->folder == instance.folder) instance.folder = nullptr;
    }
  }
  return handleOf(instances_.emplace_back(std::move(instance)));
}

// A module call is an object of its outputs. A resource's attributes are known only to its provider.
Json TerraformModules::membersOf(const Json& handle, const HclPlace& place) {
  const auto number = static_cast<std::size_t>(wholeIn(handle, kHandle).value_or(0));
  if (number >= instances_.size() || instances_[number].folder == nullptr || !textIn(handle, "path").empty())
    return notEvaluated("for_each", place);
  Json outputs = Json::object();
  for (const auto& [name, block] : instances_[number].folder->declarations) {
    if (block.type == "output") put(outputs, block.labels.front(), declared(instances_[number], name));
  }
  return outputs;
}

// A handle, or a list or an object of them.
Json TerraformModules::expanded(const TerraformInstance& module, const std::string& name, const HclBlock& block) {
  TerraformInstance instance{&block, &module, nullptr, module.prefix() + name};
  const HclAttribute* count = block.attribute("count");
  const HclAttribute* each = block.attribute("for_each");
  if (count == nullptr && each == nullptr) return addInstance(instance);
  Json given = valueOf(count != nullptr ? *count : *each, instance);
  if (given == Json::array()) given = Json::object();
  if (each != nullptr && given.contains(kHandle)) given = membersOf(given, each->place);
  const std::string countKey = instance.address + ".count";
  if (count != nullptr && isUnresolved(given) && !isUnresolved(givenOrUnknown(countKey)))
    given = givenOrUnknown(countKey);
  if (count != nullptr ? !amountOf(given) : !given.is_object() || isUnresolved(given))
    instance.existence = isUnresolved(given) ? dependentOn(given) : failure();
  Json all = count != nullptr ? Json::array() : Json::object();
  if (count != nullptr) {
    for (std::int64_t i = 0; i < amountOf(given).value_or(kOne) / kOne && !budget.exhausted(); ++i) {
      instance.index = "[" + std::to_string(i) + "]";
      put(instance.repetition["count"], "index", i);
      push(all, addInstance(instance));
    }
  } else if (isUnresolved(instance.existence)) {
    for (const char* key : {"key", "value"}) put(instance.repetition["each"], key, instance.existence);
    all = instance.existence;
    put(all, "instance", addInstance(instance));
  } else {
    for (auto item = given.begin(); item != given.end() && !budget.exhausted(); ++item) {
      instance.index = "[" + printJson(item.key()) + "]";
      put(instance.repetition["each"], "key", item.key());
      put(instance.repetition["each"], "value", *item);
      put(all, item.key(), addInstance(instance));
    }
  }
  return all;
}

Json TerraformModules::declared(const TerraformInstance& module, const std::string& name) {
  return remembered(module.prefix() + name, [&] {
    if (name.starts_with("var.")) return variable(module, name.substr(4));
    const HclBlock* block = module.folder->find(name);
    // Another file, which was not given, may declare it.
    if (block == nullptr) return givenOrUnknown(module.prefix() + name);
    if (block->type == "resource" || block->type == "module") return expanded(module, name, *block);
    const HclAttribute* value = block->attribute("value");
    return value != nullptr ? valueOf(*value, {.parent = &module}) : failure();
  });
}

Json TerraformModules::ofInstance(const TerraformInstance& instance, const std::string& name) {
  const HclBlock& block = *instance.block;
  if (block.type == "module")
    return instance.folder != nullptr ? declared(instance, "output." + name) : givenOrUnknown(instance.prefix() + name);
  const bool isGroup = block.labels.front() == "aws_autoscaling_group";
  const bool owns = isGroup || block.labels.front() == "aws_appautoscaling_target";
  const std::string written = owns && name == "id" ? (isGroup ? "name" : "resource_id") : name;
  return remembered(instance.address + " " + written, [&] {
    const HclAttribute* attribute = block.attribute(written);
    Json value = attribute != nullptr ? valueOf(*attribute, instance) : Json();
    // What the source does not set is known only once the resource exists.
    if (value.is_null()) {
      const bool identifies = name == "arn" || name == "id" || isGroup;
      value = unresolved("", placeholderFor(identifies ? instance.address : instance.prefix() + name));
      if (const Json handle = handleOf(instance); handle.contains(kPolicies) && identifies)
        put(value, kPolicies, member(handle, kPolicies));
    }
    if (owns && isUnresolved(value)) put(value, "owner", instance.address);
    return value;
  });
}

Json TerraformModules::attributeOf(const Json& owner, const std::string& name) {
  if (owner.contains("instance")) return member(owner, "instance");
  if (isUnresolved(owner))
    return owner.contains("path") ? givenOrUnknown(textIn(owner, "path") + name) : dependentOn(owner);
  const auto number = static_cast<std::size_t>(wholeIn(owner, kHandle).value_or(0));
  if (number >= instances_.size() || (number == 0 && textIn(owner, "path").empty())) return failure();
  const TerraformInstance& instance = instances_[number];
  if (textIn(owner, "path").empty()) return ofInstance(instance, name);
  if (instance.folder == nullptr) return failure();
  return textIn(owner, "path") == "terraform." ? givenOrUnknown("terraform." + name)
                                               : declared(instance, textIn(owner, "path") + name);
}

std::vector<const TerraformInstance*> TerraformModules::instancesOf(const TerraformInstance& module,
                                                                    const std::string& name) {
  const Json all = declared(module, name);
  const Json& one = all.contains("instance") ? member(all, "instance") : all;
  std::vector<const TerraformInstance*> found;
  for (const Json& handle : one.contains(kHandle) ? Json::array({one}) : one) {
    if (member(handle, kHandle).is_number()) found.push_back(&instances_[member(handle, kHandle).get<std::size_t>()]);
  }
  return found;
}

}  // namespace scalecalc
