#include "engine/files/terraform/resource_values.h"

#include <algorithm>

#include "engine/base/text/fingerprint.h"
#include "engine/files/hcl/conversion.h"
#include "engine/files/terraform/skip_comments.h"

namespace scalecalc {
namespace {

constexpr std::string_view kMetaArguments =
    "count for_each depends_on provider lifecycle provisioner connection timeouts tags";

// Of a resource that is mostly about something else, the arguments that bear on scaling.
constexpr std::pair<std::string_view, std::string_view> kWantedArguments[] = {
    {"aws_autoscaling_group",
     "name name_prefix min_size max_size desired_capacity desired_capacity_type default_cooldown default_instance_warmup load_balancers "
     "target_group_arns mixed_instances_policy warm_pool protect_from_scale_in suspended_processes initial_lifecycle_hook tag "
     "launch_template launch_configuration"},
    {"aws_ecs_service",
     "name task_definition deployment_controller deployment_configuration capacity_provider_strategy desired_count launch_type "
     "deployment_minimum_healthy_percent deployment_maximum_percent ordered_placement_strategy"},
    {"aws_ecs_cluster_capacity_providers", "default_capacity_provider_strategy"},
    {"aws_launch_template", "monitoring"},
    {"aws_launch_configuration", "enable_monitoring"},
    {"aws_ecs_task_definition", "cpu memory runtime_platform"}};

bool isWanted(const std::string& type, const std::string& argument) {
  const auto* wanted = std::ranges::find(kWantedArguments, type, [](const auto& each) { return each.first; });
  return wanted != std::end(kWantedArguments) ? std::ranges::contains(splitAt(wanted->second, ' '), argument)
                                              : !std::ranges::contains(splitAt(kMetaArguments, ' '), argument);
}

// An error in one setting must not spoil the others, as it would within a value.
hcl::Value contained(const hcl::Value& value) {
  if (!value.isError()) return value;
  hcl::Unknown unknown = value.unknown();
  unknown.reason = hcl::Unknown::Reason::NotEvaluated;
  unknown.subject = "an expression that fails";
  return hcl::Value::ofUnknown(std::move(unknown)).placedAs(value);
}

bool isFigure(const hcl::Value& value) {
  return !value.is(hcl::Value::Kind::String) || !hcl::asNumber(value).isUnknown();
}

// A block becomes an object, and those of one type a list of them.
class BodyReader {
 public:
  enum class Extent { Scaling, Whole };

  BodyReader(const ResourceInstance& instance, Extent extent)
      : instance_(instance), evaluation_(instance.parent->evaluation()), extent_(extent) {}

  hcl::Value read(const hcl::Block& block, const hcl::Binding* bindings) {
    const auto wants = [&](const std::string& name) {
      if (&block != instance_.block) return true;
      return extent_ == Extent::Whole ? name != "lifecycle" && name != "depends_on" : isWanted(instance_.type(), name);
    };
    hcl::Value::Entries entries;
    for (const hcl::Attribute& attribute : block.attributes) {
      if (wants(attribute.name)) entries[attribute.name] = settingOf(attribute.value, bindings);
    }
    std::map<std::string, hcl::Value::Items> blocks;
    for (const hcl::Block& inner : block.blocks) {
      const bool isDynamic = inner.type == "dynamic" && !inner.labels.empty();
      const std::string& type = isDynamic ? inner.labels.front() : inner.type;
      if (wants(type) && isDynamic) expand(inner, bindings, blocks[type]);
      if (wants(type) && !isDynamic) blocks[type].push_back(read(inner, bindings));
    }
    for (auto& [type, bodies] : blocks) {
      // Blocks that cannot be worked out must not pass for one with nothing in it.
      const bool areAllUnknown = !bodies.empty() && std::ranges::all_of(bodies, &hcl::Value::isUnknown);
      entries[type] = areAllUnknown ? bodies.front() : hcl::Value::ofItems(hcl::Value::Kind::Tuple, std::move(bodies));
    }
    return hcl::Value::ofEntries(hcl::Value::Kind::Object, std::move(entries));
  }

  std::set<std::string> defaultsUsed;

 private:
  hcl::Value settingOf(const hcl::Expression& expression, const hcl::Binding* bindings) {
    evaluation_.defaultsUsed.clear();
    const hcl::Value value = contained(instance_.valueOf(expression, bindings));
    if (value.isPrimitive() ? isFigure(value) : value.isWhollyKnown() && !value.isNull())
      defaultsUsed.merge(evaluation_.defaultsUsed);
    return value;
  }

  void expand(const hcl::Block& dynamic, const hcl::Binding* bindings, hcl::Value::Items& bodies) {
    const hcl::Attribute* collection = dynamic.attribute("for_each");
    const auto content = std::ranges::find(dynamic.blocks, "content", &hcl::Block::type);
    const auto elements = hcl::elementsOf(collection != nullptr && content != dynamic.blocks.end()
                                              ? settingOf(collection->value, bindings)
                                              : hcl::error());
    if (!elements) return bodies.push_back(contained(elements.error()));
    const hcl::Attribute* iterator = dynamic.attribute("iterator");
    for (const auto& [key, value] : *elements) {
      evaluation_.budget.spend(1);
      if (evaluation_.budget.isSpent()) return;
      const hcl::Binding binding{
          .name = iterator != nullptr ? iterator->value.text : dynamic.labels.front(),
          .value = hcl::Value::ofEntries(hcl::Value::Kind::Object, {{"key", key}, {"value", value}}),
          .outer = bindings};
      bodies.push_back(read(*content, &binding));
    }
  }

  const ResourceInstance& instance_;
  Evaluation& evaluation_;
  Extent extent_;
};

// A module that `terraform init` installed would lose the change at the next one.
Range bytesToChange(const hcl::Span& span) {
  return span.isUsers() && !span.file->path.contains(".terraform/") ? Range{span.from, span.to} : Range();
}

bool ignoresCount(const hcl::Block& resource) {
  const auto namesCount = [](std::string_view name) {
    return name == "desired_count" || name == "desired_capacity" || name == "all" || name == "*";
  };
  const auto holdsCount = [&](const hcl::Expression& written) {
    return namesCount(written.text) || std::ranges::any_of(written.parts, namesCount, &hcl::Expression::text);
  };
  for (const hcl::Block& inner : resource.blocks) {
    const hcl::Attribute* ignored = inner.type == "lifecycle" ? inner.attribute("ignore_changes") : nullptr;
    if (ignored != nullptr && holdsCount(ignored->value)) return true;
  }
  // In JSON a block is an object, whose keys and values come in turn.
  const hcl::Attribute* asObject = resource.attribute("lifecycle");
  return asObject != nullptr && std::ranges::any_of(asObject->value.parts, holdsCount);
}

void addLines(const hcl::Value& value, const std::string& setting, const ResourceInstance& instance,
              TerraformResource& resource) {
  if (value.hasEntries() && !setting.ends_with("dimensions")) {
    for (const auto& [key, entry] : value.entries())
      addLines(entry, setting.empty() ? key : (setting + ".").append(key), instance, resource);
  } else if (value.hasItems() && std::ranges::all_of(value.items(), &hcl::Value::hasEntries)) {
    for (const hcl::Value& item : value.items()) addLines(item, setting, instance, resource);
  } else if (!value.isNull()) {
    const hcl::Span place = value.origin.isUsers() ? value.origin : placeOf(instance);
    resource.lines.push_back({.resource = instance.address(),
                              .setting = setting,
                              .file = place.file->path,
                              .line = place.line(),
                              .value = value.isPrimitive() ? recordJsonOf(value) : Json(),
                              .bytes = bytesToChange(value.origin)});
    // A name is shared by too many resources for a comment beside it to be meant for this one.
    if (value.origin.isUsers() && value.isPrimitive() && isFigure(value))
      std::ranges::move(rulesSkippedAtValue(value.origin), std::back_inserter(resource.place.skips));
  }
}

std::vector<const ResourceInstance*> resourcesMentionedBy(const hcl::Value& value, const Instance& user) {
  std::vector<const hcl::Referent*> mentions;
  hcl::gatherMentions(value, mentions);
  std::vector<const ResourceInstance*> resources;
  for (const hcl::Referent* each : mentions) {
    if (const ResourceInstance* resource = user.parent->resourceOf(each)) resources.push_back(resource);
  }
  return resources;
}

// An action that cannot be worked out stands for the policies that it mentions, and is noted in `doubt`.
Json actionsOf(const hcl::Value& written, const ResourceInstance& alarm, Json& doubt) {
  Json actions = Json::array();
  for (const hcl::Value& action : written.hasItems() ? written.items() : hcl::Value::Items{written}) {
    // Terraform 0.11 let a list stand within a list.
    if (action.hasItems()) {
      for (const Json& inner : actionsOf(action, alarm, doubt)) push(actions, inner);
      continue;
    }
    const std::size_t before = actions.size();
    for (const ResourceInstance* each : resourcesMentionedBy(action, alarm)) {
      if (!each->isPolicy()) continue;
      push(actions, placeholderFor(each->address()));
      if (each != action.readFrom && !each->existence.isUnknown()) doubt = recordJsonOf(action);
    }
    if (actions.size() == before && !action.isNull()) push(actions, recordJsonOf(action));
  }
  return actions;
}

// It is the one that the name was read from. Where the number of instances is unknown, it is the only one mentioned.
std::string ownerAddressOf(const hcl::Value& name, const ResourceInstance& instance) {
  const ResourceInstance* direct = instance.parent->resourceOf(name.readFrom);
  if (direct != nullptr && direct->ownsScaling()) return direct->address();
  std::vector<const ResourceInstance*> owners = resourcesMentionedBy(name, instance);
  std::erase_if(owners, [](const ResourceInstance* each) { return !each->ownsScaling(); });
  const bool isUnsure = owners.size() == 1 && (owners.front()->existence.isUnknown() || instance.existence.isUnknown());
  return isUnsure ? owners.front()->address() : "";
}

void addTies(const hcl::Value::Entries& settings, const ResourceInstance& instance, TerraformResource& resource) {
  for (const auto& [name, value] : settings) {
    if (name.ends_with("_actions") && !value.isNull())
      put(resource.values, name, actionsOf(value, instance, resource.actions));
    const bool namesOwner =
        name == "resource_id" || name == "autoscaling_group_name" || (name == "name" && instance.ownsScaling());
    if (namesOwner && !value.isNull()) resource.ownerIdentity = value.identity();
    if (namesOwner && !instance.ownsScaling()) resource.ownerAddress = ownerAddressOf(value, instance);
    if (name.starts_with("launch_") || name == "mixed_instances_policy") {
      for (const ResourceInstance* each : resourcesMentionedBy(value, instance)) {
        if (each->block->type == "resource" && each->type().starts_with("aws_launch_"))
          resource.launchAddress = each->address();
      }
    }
    if (name == "auto_scaling_group_provider") {
      for (const ResourceInstance* each : resourcesMentionedBy(value, instance)) {
        if (each->ownsScaling()) resource.ownerAddress = each->address();
      }
    }
  }
}

// Early providers took the steps' settings without a block around them.
void wrapEarlySteps(TerraformResource& resource) {
  if (resource.type != "aws_appautoscaling_policy" || !resource.values.contains("step_adjustment")) return;
  Json steps;
  for (const char* key :
       {"adjustment_type", "cooldown", "metric_aggregation_type", "min_adjustment_magnitude", "step_adjustment"}) {
    put(steps, key, member(resource.values, key));
    resource.values.erase(key);
  }
  put(resource.values, "step_scaling_policy_configuration", std::move(steps));
}

}  // namespace

hcl::Span placeOf(const Instance& instance) {
  const Instance* written = &instance;
  while (!written->block->span.isUsers() && written->parent->block != nullptr) written = written->parent;
  if (written->block->span.isUsers()) return written->block->span;
  // The root itself is a registry module, which Terragrunt calls.
  Evaluation& evaluation = instance.parent->evaluation();
  return {.file = &evaluation.folders.keep(evaluation.reading.name, "")};
}

bool invokesSomePolicy(const ResourceInstance& alarm) {
  Json doubt;
  return std::ranges::any_of(alarm.block->attributes, [&](const hcl::Attribute& each) {
    return each.name.ends_with("_actions") && namesPolicy(actionsOf(alarm.valueOf(each.value), alarm, doubt));
  });
}

std::uint64_t fingerprintOfWhole(const ResourceInstance& instance) {
  const hcl::Value body = BodyReader(instance, BodyReader::Extent::Whole).read(*instance.block, instance.repetition());
  return fingerprintOf(body.identity() + (ignoresCount(*instance.block) ? "ignored" : ""));
}

TerraformResource terraformResourceOf(const ResourceInstance& instance) {
  BodyReader reader(instance, BodyReader::Extent::Scaling);
  const hcl::Value body = reader.read(*instance.block, instance.repetition());
  const hcl::Span place = placeOf(instance);
  TerraformResource resource{.module = instance.parent->prefix(),
                             .type = instance.type(),
                             .name = instance.block->labels.back(),
                             .index = instance.index,
                             .isSource = true,
                             .ignoresCount = ignoresCount(*instance.block)};
  if (instance.parent->budget().isSpent()) return resource;

  resource.values = recordJsonOf(body);
  resource.defaultsUsed = std::move(reader.defaultsUsed);
  resource.place = {.file = place.file->path, .line = place.line(), .fingerprint = fingerprintOf(body.identity())};
  // An environment's own files say what it is deployed with, so a default that they leave alone holds there.
  resource.place.restsOnDefault =
      !resource.defaultsUsed.empty() && instance.parent->evaluation().reading.environment.files.empty();
  resource.lines.push_back({.resource = instance.address(),
                            .file = resource.place.file,
                            .line = resource.place.line,
                            .bytes = bytesToChange(instance.block->span)});
  addLines(body, "", instance, resource);
  addTies(body.entries(), instance, resource);
  wrapEarlySteps(resource);
  resource.writtenKeys = Json::object();
  for (auto each = resource.values.begin(); each != resource.values.end(); ++each) {
    if (!each->is_null()) put(resource.writtenKeys, each.key(), *each);
  }

  for (const Instance* each = &instance; each->block != nullptr; each = each->parent) {
    std::ranges::move(rulesSkippedAt(each->block->span), std::back_inserter(resource.place.skips));
    if (!each->existence.isUnknown()) continue;
    const std::string address = each->address().substr(0, each->address().size() - each->index.size());
    resource.unsure.push_back({.place = address + (each->block->attribute("count") != nullptr ? ".count" : ".for_each"),
                               .unknown = recordJsonOf(each->existence)});
    resource.place.fingerprint += fingerprintOf(each->existence.identity());
  }
  return resource;
}

}  // namespace scalecalc
