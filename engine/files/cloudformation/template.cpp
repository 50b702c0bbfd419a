#include "engine/files/cloudformation/template.h"

#include <map>
#include <set>

#include "engine/aws/requests/api_shapes.h"
#include "engine/base/text/fingerprint.h"
#include "engine/files/cloudformation/intrinsics.h"
#include "engine/files/cloudformation/loops.h"
#include "engine/files/cloudformation/spans.h"
#include "engine/files/read/hosts.h"
#include "engine/files/read/readers.h"
#include "engine/files/read/scaling_words.h"
#include "engine/words/catalog/check.h"
#include "engine/words/catalog/files.h"

namespace scalecalc {

namespace {

struct TemplateResource {
  std::string id;
  Json properties;
  Json exists;  // Unresolved if its condition is.
  std::uint64_t fingerprint;
  bool restsOnDefault;
  std::vector<SourceLine> lines;
};

// What a stack shares with those that are nested in it.
struct StackFamily {
  const GivenFiles* files;
  FileReading& reading;
  std::map<std::string, std::string> names;  // Of services, by each way to refer to them.
  std::set<std::string> policies;
  std::set<std::string> declinedTargets;
  int stacks = 0;
};

// The CDK ends a logical id with eight digits of a hash.
std::string withoutHash(const std::string& id) {
  constexpr std::size_t kDigits = 8;
  const bool hasHash =
      id.size() > kDigits && id.find_first_not_of("0123456789ABCDEF", id.size() - kDigits) == std::string::npos;
  return hasHash ? id.substr(0, id.size() - kDigits) : id;
}

class TemplateReader {
 public:
  TemplateReader(const Stack& stack, StackFamily& family, Json exists)
      : stack_(stack),
        family_(family),
        reading_(family.reading),
        names_(family.names),
        policies_(family.policies),
        intrinsics_(stack, family.reading),
        exists_(std::move(exists)),
        fingerprint_(fingerprintOf(printJson(member(*stack.json, "Mappings")) +
                                   printJson(member(*stack.json, "Conditions")) + printJson(stack.passed))) {}

  void read() {
    for (const TemplateResource& target : resourcesOf("ApplicationAutoScaling::ScalableTarget")) readTarget(target);
    for (const TemplateResource& group : resourcesOf("AutoScaling::AutoScalingGroup")) {
      const std::string written = recordOf(group).text("AutoScalingGroupName");
      const std::string name = reading_.withoutSensitive(written);
      if (name != written) names_.try_emplace(written, name);
      RecordedService& service = adopt(Platform::Ec2, group.id, name.empty() ? referenceTo(group.id) : name);
      readGroup(recordOf(group), service, originOf(group));
      readCountReset(recordOf(group)["DesiredCapacity"], service);
      readMonitoring(group, service);
      reading_.noteOwner(stack_.prefix + group.id, {name, referenceTo(group.id)});
    }
    for (const TemplateResource& policy : resourcesOf("ApplicationAutoScaling::ScalingPolicy"))
      readPolicy(policy, Platform::Ecs);
    for (const TemplateResource& policy : resourcesOf("AutoScaling::ScalingPolicy")) readPolicy(policy, Platform::Ec2);
    for (const TemplateResource& hook : resourcesOf("AutoScaling::LifecycleHook"))
      readHook(recordOf(hook), groupOf(hook), originOf(hook));
    for (const TemplateResource& action : resourcesOf("AutoScaling::ScheduledAction"))
      readScheduledAction(recordOf(action), groupOf(action), originOf(action));
    for (const TemplateResource& pool : resourcesOf("AutoScaling::WarmPool"))
      groupOf(pool).notModelled.add(Feature::WarmPools);
    readProviders();
    for (const char* type : {"CloudWatch::Alarm", "CloudWatch::CompositeAlarm"}) {
      for (const TemplateResource& alarm : resourcesOf(type)) readAlarm(recordOf(alarm), originOf(alarm));
    }
    for (const auto& [name, platform] : own_)
      reading_.imported.service(platform, name).defaultsUsed = intrinsics_.defaultsUsed;
    if (!own_.empty()) readEcsServices();
    if (reading_.options.fingerprints != nullptr) noteEveryResource();
    readNestedStacks();
  }

 private:
  std::string referenceTo(const std::string& id) const { return placeholderFor(stack_.prefix + id); }
  Record recordOf(const TemplateResource& resource) { return {resource.properties, resource.id, reading_}; }

  // For the resource that is read next.
  Origin originOf(const TemplateResource& resource) {
    for (const Json* exists : {&std::as_const(exists_), &resource.exists}) {
      if (isUnresolved(*exists)) reading_.waitFor(*exists, resource.id + ".Condition");
    }
    return {.format = Origin::Format::CloudFormation,
            .id = resource.id,
            .reference = referenceTo(resource.id),
            .lines = resource.lines,
            .place = placeOf(resource)};
  }

  ResourcePlace placeOf(const TemplateResource& resource) const {
    const Json& found = member(member(*stack_.file->json, "places"), resource.id);
    ResourcePlace place{.file = stack_.file->name,
                        .line = wholeIn(found, "line").value_or(0),
                        .fingerprint = resource.fingerprint,
                        .restsOnDefault = resource.restsOnDefault};
    for (const Json& rule : member(found, "skips")) place.skips.push_back(scalarText(rule));
    return place;
  }

  // Only the alarms of scaling policies, so that nothing is asked about the others.
  bool matters(std::string_view type, const Json& properties) {
    return !type.starts_with("CloudWatch") || std::ranges::any_of(kActionLists, [&](std::string_view list) {
      return std::ranges::any_of(intrinsics_.resolved(member(properties, list)), [&](const Json& action) {
        return policies_.contains(markedText(action)) || markedText(action).contains(":scalingPolicy:");
      });
    });
  }

  Json existenceOf(const Json& resource) {
    return resource.contains("Condition") ? intrinsics_.holds(member(resource, "Condition")) : Json(true);
  }

  SourceLine lineOf(const std::string& id, const WrittenValue& written) const {
    const auto span = written.file != nullptr ? spanOf(*written.file, written.path) : std::nullopt;
    if (!span) return {.resource = stack_.prefix + id, .file = stack_.file->name, .line = placeOf({.id = id}).line};
    return {.resource = stack_.prefix + id, .file = written.file->name, .line = span->line, .bytes = span->bytes};
  }

  // Settings go by Terraform's names here too, so that a rule names each in one way. `value` is what `written` comes
  // to.
  void addLines(const WrittenValue& written, const Json& value, const std::string& setting,
                TemplateResource& resource) {
    const WrittenValue set = intrinsics_.followed(written);
    if (value.is_primitive() && !value.is_null()) {
      SourceLine& line = resource.lines.emplace_back(lineOf(resource.id, set));
      line.setting = setting;
      if (!value.is_string() || !reading_.holdsSensitive(scalarText(value))) line.value = value;
    }
    for (auto each = value.begin(); value.is_object() && !isUnresolved(value) && each != value.end(); ++each) {
      const bool isOnlyWords = each.key() == "Dimensions" || each.key() == "Tags" ||
                               each.key().ends_with("Description") || each.key().starts_with("Notification");
      if (!isOnlyWords)
        addLines(set[each.key()], *each, (setting.empty() ? "" : setting + ".") + snakeCase(each.key()), resource);
    }
    for (std::size_t i = 0; value.is_array() && value.size() == set.json->size() && i < value.size(); ++i) {
      if (value[i].is_object()) addLines(set.item(i), value[i], setting, resource);
    }
  }

  WrittenValue writtenResource(const std::string& id) const {
    return WrittenValue{&member(*stack_.json, "Resources"), stack_.file, "Resources"}[id];
  }

  void noteEveryResource() {
    for (const auto& each : member(*stack_.json, "Resources").items()) {
      if (isNestedStack(each.value()) && family_.files != nullptr &&
          nestedFileOf(each.value(), *stack_.file, *family_.files) != nullptr)
        continue;
      const Json whole =
          Json::array({existenceOf(each.value()), intrinsics_.resolved(member(each.value(), "Properties"))});
      if (whole.front() != false) reading_.noteFingerprint(stack_.prefix + each.key(), fingerprintOf(printJson(whole)));
    }
  }

  // A launch template has basic monitoring unless it says otherwise, and a launch configuration has detailed.
  void readMonitoring(const TemplateResource& group, RecordedService& service) {
    const std::string referred = printJson(group.properties);
    for (const auto& each : member(*stack_.json, "Resources").items()) {
      const bool isTemplate = textIn(each.value(), "Type") == "AWS::EC2::LaunchTemplate";
      if (!isTemplate && textIn(each.value(), "Type") != "AWS::AutoScaling::LaunchConfiguration") continue;
      if (!referred.contains("\"" + referenceTo(each.key()) + "\"")) continue;
      const WrittenValue properties = writtenResource(each.key())["Properties"];
      const WrittenValue monitoring =
          isTemplate ? intrinsics_.followed(intrinsics_.followed(properties["LaunchTemplateData"])["Monitoring"])
                     : properties;
      const Json enabled = intrinsics_.resolved(*monitoring[isTemplate ? "Enabled" : "InstanceMonitoring"].json);
      service.hasBasicMonitoring =
          enabled.is_null() ? isTemplate && monitoring.json->is_null() : plainText(markedText(enabled)) == "false";
      service.deployedAs = {.place = placeOf({.id = each.key()})};
    }
  }

  // With `keys`, only those properties are worked out.
  std::vector<TemplateResource> resourcesOf(const std::string& type,
                                            std::initializer_list<std::string_view> keys = {}) {
    std::vector<TemplateResource> found;
    const Json& resources = member(*stack_.json, "Resources");
    for (auto each = resources.begin(); each != resources.end(); ++each) {
      const Json& properties = member(*each, "Properties");
      if (textIn(*each, "Type") != "AWS::" + type || !matters(type, properties)) continue;
      const Json exists = existenceOf(*each);
      if (exists == false) continue;
      Json wanted;
      for (const std::string_view key : keys) put(wanted, key, member(properties, key));
      // A port would be asked about, and has no bearing on scaling.
      for (Json& balancer : wanted.contains("LoadBalancers") ? wanted["LoadBalancers"] : wanted) {
        if (balancer.is_object()) balancer.erase("ContainerPort");
      }
      std::set<std::string> earlierDefaults = std::exchange(intrinsics_.defaultsUsed, {});
      TemplateResource& resource = found.emplace_back(
          TemplateResource{.id = each.key(),
                           .properties = intrinsics_.resolved(wanted.is_null() ? properties : wanted),
                           .exists = exists,
                           .fingerprint = fingerprint_ + fingerprintOf(printJson(*each)),
                           .restsOnDefault = !intrinsics_.defaultsUsed.empty() && reading_.environment.files.empty()});
      intrinsics_.defaultsUsed.merge(earlierDefaults);
      if (!stack_.file->json->contains("spans")) continue;
      resource.lines.push_back(lineOf(resource.id, writtenResource(resource.id)));
      resource.lines.back().line = placeOf(resource).line;
      addLines(writtenResource(resource.id)["Properties"], resource.properties, "", resource);
    }
    return found;
  }

  // A service whose name the template does not settle goes by its logical id.
  RecordedService& adopt(Platform platform, const std::string& id, const std::string& awsName,
                         const std::string& knownPart = {}) {
    const std::string address = stack_.prefix + id;
    const std::string name = awsName.empty() || awsName.contains(kFillIn) ? address : awsName;
    names_.try_emplace(referenceTo(id), name);
    names_.try_emplace(awsName, name);
    own_[name] = platform;
    RecordedService& service = reading_.imported.service(platform, name);
    service.fromTemplate = true;
    service.aliases.insert(id);
    service.address = address;
    service.awsName = awsName.empty() ? std::string(kFillIn) : awsName;
    const std::string_view file = baseNameOf(reading_.name);
    service.context = {reading_.withoutSensitive(knownPart.substr(knownPart.rfind('/') + 1)), withoutHash(id)};
    for (const std::string_view stack : splitAt(stack_.prefix, '.')) service.context.emplace_back(stack);
    service.context.emplace_back(file.substr(0, file.find('.')));
    return service;
  }

  RecordedService& ownerOf(Platform platform, const std::string& reference) {
    const auto known = names_.find(reference);
    if (known != names_.end()) return reading_.imported.service(platform, known->second);
    return adopt(platform, std::string(namesOf(platform).owner) + (own_.empty() ? "" : std::to_string(own_.size())),
                 reference);
  }

  RecordedService& groupOf(const TemplateResource& resource) {
    return ownerOf(Platform::Ec2, recordOf(resource).marked("AutoScalingGroupName"));
  }

  static bool declines(const Record& record) {
    return !record.text("ServiceNamespace").empty() && record.text("ServiceNamespace") != "ecs" &&
           ecsServiceOf(record) == nullptr;
  }

  void readTarget(const TemplateResource& target) {
    const Record record = recordOf(target);
    if (declines(record)) return void(family_.declinedTargets.insert(referenceTo(target.id)));
    RecordedService& service =
        adopt(Platform::Ecs, target.id, record.marked("ResourceId"), knownText(record["ResourceId"].json()));
    readLimits(record, service, originOf(target));
    for (const Record& action : record["ScheduledActions"].items())
      readScheduledAction(action, service, {.format = Origin::Format::CloudFormation, .place = placeOf(target)});
  }

  void readPolicy(const TemplateResource& policy, Platform platform) {
    const Record record = recordOf(policy);
    const std::string target = record.marked("ScalingTargetId|ResourceId");
    if (declines(record) || family_.declinedTargets.contains(target)) return;
    policies_.insert(referenceTo(policy.id));
    // A scalable target's own id is its resource id, its dimension and its namespace.
    readScalingPolicy(
        record, platform == Platform::Ec2 ? groupOf(policy) : ownerOf(platform, target.substr(0, target.find('|'))),
        originOf(policy));
  }

  void readProviders() {
    for (const TemplateResource& each : resourcesOf("ECS::CapacityProvider", {"Name", "AutoScalingGroupProvider"})) {
      const std::string arn = recordOf(each)["AutoScalingGroupProvider"].marked("AutoScalingGroupArn");
      const auto group = names_.find(arn);
      if (group != names_.end())
        reading_.imported.service(Platform::Ec2, group->second).notModelled.add(Feature::CapacityProviders);
      readProvider(recordOf(each), group != names_.end() ? group->second : arn.substr(arn.rfind('/') + 1),
                   {referenceTo(each.id)},
                   {.format = Origin::Format::CloudFormation, .lines = each.lines, .place = placeOf(each)});
    }
    for (const char* type : {"ECS::Cluster", "ECS::ClusterCapacityProviderAssociations"}) {
      for (const TemplateResource& each : resourcesOf(type, {"DefaultCapacityProviderStrategy"}))
        readClusterDefaults(recordOf(each));
    }
  }

  void readEcsServices() {
    for (const TemplateResource& each :
         resourcesOf("ECS::Service", {"ServiceName", "TaskDefinition", "DeploymentController",
                                      "DeploymentConfiguration", "CapacityProviderStrategy", "LoadBalancers",
                                      "DesiredCount", "LaunchType", "PlacementStrategies"})) {
      const RecordedTenant tenant = readTenant(recordOf(each));
      const std::string name = recordOf(each).text("ServiceName");
      reading_.noteOwner(stack_.prefix + each.id, {name, referenceTo(each.id + ".Name")});
      for (RecordedService& service : reading_.imported.services) {
        if (!service.awsName.ends_with("/" + (name.empty() ? referenceTo(each.id + ".Name") : name))) continue;
        readEcsService(recordOf(each), service);
        service.tenancy = tenant;
        readCountReset(recordOf(each)["DesiredCount"], service);
        service.deployedAs = {.reading = reading_.number, .lines = each.lines, .place = placeOf(each)};
        service.context.insert(service.context.begin() + 1, withoutHash(each.id));
      }
    }
    for (const TemplateResource& each : resourcesOf("ECS::TaskDefinition", {"Cpu", "Memory", "RuntimePlatform"}))
      readTaskDefinition(recordOf(each), referenceTo(each.id));
  }

  void leaveStackUnread(const std::string& id, const Json& resource) {
    std::vector<std::string> inputs;
    for (const auto& each : member(member(resource, "Properties"), "Parameters").items()) inputs.push_back(each.key());
    const std::string address = printJson(member(member(resource, "Properties"), "TemplateURL"));
    if (!speaksOfScaling(address, inputs)) return;
    reading_.imported.coverage.leaveUnread(
        {.message = msg::kStackUnread(id, stack_.file->name),
         .fix = {msg::kGiveTemplate},
         .id = unread::kFile,
         .place = {.file = stack_.file->name, .fingerprint = fingerprintOf(printJson(resource))}});
  }

  void readNestedStacks();

  const Stack& stack_;
  StackFamily& family_;
  FileReading& reading_;
  std::map<std::string, std::string>& names_;
  std::set<std::string>& policies_;
  Intrinsics intrinsics_;
  Json exists_;  // Unresolved if the condition of a stack around it is.
  std::uint64_t fingerprint_;
  std::map<std::string, Platform> own_;  // The services that this stack adds, by name.
};

void readStack(Stack stack, StackFamily& family, const Json& exists) {
  Json expanded;
  if (hasLoops(member(*stack.json, "Resources"))) {
    Intrinsics intrinsics(stack, family.reading);
    expanded = *stack.json;
    put(expanded, "Resources", withLoopsExpanded(member(*stack.json, "Resources"), intrinsics, family.reading));
    stack.json = &expanded;
  }
  if (!family.reading.problem) TemplateReader(stack, family, exists).read();
}

void TemplateReader::readNestedStacks() {
  // A template that nests itself would never end.
  constexpr int kMostStacks = 200;
  for (const auto& each : member(*stack_.json, "Resources").items()) {
    const Json& resource = each.value();
    if (!isNestedStack(resource) || existenceOf(resource) == false) continue;
    const GivenFile* file = family_.files != nullptr ? nestedFileOf(resource, *stack_.file, *family_.files) : nullptr;
    if (file == nullptr) leaveStackUnread(each.key(), resource);
    // One that is among the files and is no template says nothing of scaling, or has a note of its own.
    if (file == nullptr || templateIn(itemOf(member(*file->json, "values"), 0)).is_null()) continue;
    reading_.isPastLimit = ++family_.stacks > kMostStacks;
    if (reading_.isPastLimit) return reading_.fail("", msg::kTooManyStacks(kMostStacks));
    readStack({.json = &templateIn(member(*file->json, "values").front()),
               .file = file,
               .parent = &stack_,
               .prefix = stack_.prefix + each.key() + ".",
               .passed = intrinsics_.resolved(member(member(resource, "Properties"), "Parameters"))},
              family_, isUnresolved(exists_) ? exists_ : existenceOf(resource));
  }
}

}  // namespace

const Json& templateIn(const Json& value) {
  const Json& whole = value.contains("TemplateBody") ? member(value, "TemplateBody") : value;
  return member(whole, "Resources").is_object() ? whole : member(Json(), "");
}

void readTemplate(const Json& json, const GivenFiles* files, FileReading& reading) {
  for (const auto& each : member(json, "Parameters").items()) reading.imported.settable.insert(each.key());
  StackFamily family{.files = files, .reading = reading};
  readStack({.json = &json, .file = &reading.file}, family, true);
  if (!reading.imported.services.empty())
    reading.held.push_back(
        msg::kHeldTemplate("CloudFormation", reading.imported.services.size(), family.policies.size()));
}

bool readCloudFormation(const Record& file) {
  const Json& json = templateIn(file.json());
  if (!json.is_null()) readTemplate(json, nullptr, file.reading());
  return !json.is_null();
}

}  // namespace scalecalc
