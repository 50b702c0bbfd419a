#include "engine/files/terraform/source.h"

#include <algorithm>

#include "engine/base/diagnostic.h"
#include "engine/base/text/format.h"
#include "engine/files/terraform/resources.h"
#include "engine/words/catalog/files.h"

namespace scalecalc {

namespace {

constexpr std::string_view kMetaArguments =
    "count for_each depends_on provider lifecycle provisioner connection timeouts";

// Of a resource that is mostly about something else, the arguments that bear on scaling.
constexpr std::pair<std::string_view, std::string_view> kWantedArguments[] = {
    {"aws_autoscaling_group",
     "name min_size max_size desired_capacity desired_capacity_type default_cooldown default_instance_warmup load_balancers "
     "target_group_arns mixed_instances_policy warm_pool protect_from_scale_in suspended_processes initial_lifecycle_hook tag"},
    {"aws_ecs_service",
     "name task_definition deployment_controller deployment_configuration capacity_provider_strategy"},
    {"aws_ecs_task_definition", "cpu memory runtime_platform"}};

bool isWanted(const std::string& type, const std::string& argument) {
  const auto* wanted = std::ranges::find(kWantedArguments, type, [](const auto& each) { return each.first; });
  return wanted != std::end(kWantedArguments) ? std::ranges::contains(splitAt(wanted->second, ' '), argument)
                                              : !std::ranges::contains(splitAt(kMetaArguments, ' '), argument);
}

bool mayHoldScaling(const HclBlock& call) {
  std::string words = call.labels.front() + " " + sourceOf(call);
  for (const HclAttribute& attribute : call.attributes) words += " " + attribute.name;
  return std::ranges::any_of(splitAt("scaling scale ecs asg fargate min_capacity min_size", ' '),
                             [&](std::string_view mark) { return plainText(words).contains(mark); });
}

class RootReader {
 public:
  RootReader(const TerraformFolder& root, const TerraformFolders& folders, std::vector<HclAttribute> variables,
             FileReading& reading)
      : modules_(root, folders, std::move(variables), reading), reading_(reading) {}

  void read(const std::string& namePrefix) {
    collect(modules_.root());
    if (modules_.budget.exhausted()) return reading_.fail("", msg::kTerraformTooLarge);
    const Count policies = readTerraformResources(resources_, namePrefix, reading_);
    if (reading_.imported.services.empty()) return explainLack();
    for (const Text& absent : absentModules_)
      reading_.imported.coverage.leaveUnread(sentences({absent, reading_.howToSettle}), Severity::Warning);
    reading_.held.push_back(msg::kHeldTemplate("Terraform", reading_.imported.services.size(), policies));
    std::vector<Text> defaults(modules_.variablesAtDefaults.begin(), modules_.variablesAtDefaults.end());
    const std::string region = regionOfProvider();
    for (RecordedService& service : reading_.imported.services) {
      if (!defaults.empty()) service.coverage.assume(msg::kVariablesAtDefaults(listed(defaults)));
      if (service.region.empty()) service.region = region;
      service.lacksModules = !absentModules_.empty();
    }
  }

 private:
  void explainLack() {
    reading_.isUnread = !absentModules_.empty() && !reading_.problem;
    if (!absentModules_.empty()) return reading_.fail("", sentences({sentences(absentModules_), reading_.howToSettle}));
    reading_.failAsStray(reading_.declined.empty() ? Text(msg::kNoScalingIn) : sentences(reading_.declined));
  }

  // With several, which resource has which is not followed.
  std::string regionOfProvider() {
    const std::vector<HclBlock>& providers = modules_.root().folder->awsProviders;
    const HclAttribute* region = providers.size() == 1 ? providers.front().attribute("region") : nullptr;
    const Json value = region != nullptr ? modules_.valueOf(*region, modules_.root()) : Json();
    return value.is_string() && scalarText(value).size() < 40 ? scalarText(value) : "";
  }

  void collect(const TerraformInstance& module) {
    if (module.folder->problem) reading_.fail(module.folder->problem->place, module.folder->problem->reason);
    for (const auto& [name, block] : module.folder->declarations) {
      if (block.type == "resource" && isScalingResource(block.labels.front())) {
        for (const TerraformInstance* instance : modules_.instancesOf(module, name)) collectResource(*instance);
      }
      if (block.type != "module") continue;
      for (const TerraformInstance* call : modules_.instancesOf(module, name)) {
        if (call->folder != nullptr)
          collect(*call);
        else
          noteAbsent(block, module);
      }
    }
  }

  void noteAbsent(const HclBlock& call, const TerraformInstance& module) {
    constexpr std::size_t kMostNamed = 5;
    const bool local = localFolderOf(call, *module.folder).has_value();
    const Text said = (local ? msg::kModuleFolderAbsent : msg::kRegistryModule)(
        call.labels.front(), withoutCredentials(sourceOf(call)), call.place.said());
    if ((local || mayHoldScaling(call)) && absentModules_.size() < kMostNamed &&
        !std::ranges::contains(absentModules_, said))
      absentModules_.push_back(said);
  }

  // An action that cannot be worked out stands for the policies that it mentions.
  static Json actionsOf(const Json& written, TerraformResource& alarm) {
    Json actions = Json::array();
    for (const Json& action : written.is_array() ? written : Json::array({written})) {
      if (!action.contains(kPolicies)) push(actions, action);
      for (const Json& policy : member(action, kPolicies)) push(actions, policy);
      if (action.contains(kPolicies) && (action.contains("cause") || !textIn(action, kUnresolved).empty()))
        alarm.actions = action;
    }
    return actions;
  }

  Json valuesOf(const HclBlock& block, const std::string& path, const TerraformInstance& instance,
                TerraformResource& resource) {
    Json values = Json::object();
    for (const HclAttribute& attribute : block.attributes) {
      if (path.empty() && !isWanted(resource.type, attribute.name)) continue;
      Json value = modules_.valueOf(attribute, instance);
      if (attribute.name.ends_with("_actions") && !value.is_null()) value = actionsOf(value, resource);
      resource.lines.push_back({instance.address, path + attribute.name, attribute.place.file, attribute.place.line,
                                value.is_structured() ? Json() : value});
      put(values, attribute.name, std::move(value));
    }
    for (const HclBlock& inner : block.blocks) {
      const bool dynamic = inner.type == "dynamic" && !inner.labels.empty();
      const std::string& type = dynamic ? inner.labels.front() : inner.type;
      if (path.empty() && !isWanted(resource.type, type)) continue;
      const HclAttribute* each = dynamic ? inner.attribute("for_each") : nullptr;
      if (each != nullptr && modules_.valueOf(*each, instance).empty()) continue;
      if (!member(values, type).is_array()) put(values, type, Json::array());
      push(values[type], dynamic ? notEvaluated("dynamic \"" + type + "\"", inner.place)
                                 : valuesOf(inner, path + type + ".", instance, resource));
    }
    // Unresolved blocks must not pass for a block with nothing in it.
    for (Json& value : values) {
      const auto isDynamic = [](const Json& each) { return each.contains("cause"); };
      if (value.is_array() && !value.empty() && std::ranges::all_of(value, isDynamic)) value = Json(value[0]);
    }
    return values;
  }

  bool invokesPolicy(const TerraformInstance& alarm) {
    TerraformResource unused;
    return std::ranges::any_of(alarm.block->attributes, [&](const HclAttribute& attribute) {
      return attribute.name.ends_with("_actions") && namesPolicy(actionsOf(modules_.valueOf(attribute, alarm), unused));
    });
  }

  void collectResource(const TerraformInstance& instance) {
    const HclBlock& block = *instance.block;
    if (block.labels.front().ends_with("_alarm") && !invokesPolicy(instance)) return;
    TerraformResource resource{instance.parent->prefix(), block.labels.front(), block.labels.back(), instance.index};
    resource.lines.push_back({instance.address, "", block.place.file, block.place.line});
    resource.values = valuesOf(block, "", instance, resource);
    // Early providers took the steps' settings without a block around them.
    if (resource.type == "aws_appautoscaling_policy" && resource.values.contains("step_adjustment")) {
      Json steps;
      for (const char* key :
           {"adjustment_type", "cooldown", "metric_aggregation_type", "min_adjustment_magnitude", "step_adjustment"}) {
        put(steps, key, member(resource.values, key));
        resource.values.erase(key);
      }
      put(resource.values, "step_scaling_policy_configuration", std::move(steps));
    }
    resource.writtenKeys = resource.values;
    resource.place = {block.place.file, block.place.line};
    for (const TerraformInstance* each = &instance; each != nullptr; each = each->parent) {
      if (each->block != nullptr) std::ranges::copy(each->block->skips, std::back_inserter(resource.place.skips));
      if (isUnresolved(each->existence))
        resource.unsure.push_back({each->address.substr(0, each->address.size() - each->index.size()), each->existence,
                                   each->block->attribute("count") != nullptr});
    }
    resources_.push_back(std::move(resource));
  }

  TerraformModules modules_;
  FileReading& reading_;
  std::vector<TerraformResource> resources_;
  std::vector<Text> absentModules_;
};

}  // namespace

void readTerraformRoot(const TerraformFolder& root, const TerraformFolders& folders,
                       std::vector<HclAttribute> variables, const std::string& namePrefix, FileReading& reading) {
  for (const auto& [name, block] : root.declarations) {
    if (block.type == "variable") reading.imported.settable.insert({name, block.labels.front()});
  }
  RootReader(root, folders, std::move(variables), reading).read(namePrefix);
}

}  // namespace scalecalc
