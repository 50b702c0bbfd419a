#include "engine/aws/requests/api_shapes.h"
#include "engine/base/by_enum.h"
#include "engine/base/text/controls.h"
#include "engine/files/export/writers.h"
#include "engine/words/catalog/export.h"

namespace scalecalc {

namespace {

Json refTo(const std::string& id) { return {{"Ref", id}}; }

Json joinOf(const std::string& separator, const Json& parts) { return {{"Fn::Join", Json::array({separator, parts})}}; }

std::string logicalId(std::string_view id) {
  std::string name(id);
  std::erase_if(name, [](char letter) { return std::isalnum(static_cast<unsigned char>(letter)) == 0; });
  return name;
}

// A parameter with no default stands for each blank, and CloudFormation starts nothing without its value.
std::string parameterFor(const std::string& blank) { return "FillIn" + logicalId(blank.substr(kFillIn.size())); }

Json valueOf(const Blanks::Piece& piece) {
  if (piece.kind == Blanks::Piece::Kind::OwnAccount) return refTo("AWS::AccountId");
  if (piece.kind == Blanks::Piece::Kind::Blank) return refTo(parameterFor(piece.text));
  // "{{resolve:" in a name would be looked up, unless the braces are only joined afterwards.
  return piece.text.contains("{{") ? joinOf("{", splitAt(piece.text, '{')) : Json(piece.text);
}

class TemplateWriter {
 public:
  explicit TemplateWriter(ExportPlan& plan)
      : plan_(plan),
        traits_(traitsOf(plan.settings.platform)),
        resources_(plan, traits_.hasScalableTarget, logicalId),
        blanks_(plan, resources_.list()) {}

  const Blanks& blanks() const { return blanks_; }

  Json write() {
    const std::string_view types[] = {"AWS::ApplicationAutoScaling::ScalableTarget",
                                      "AWS::AutoScaling::AutoScalingGroup",
                                      "AWS::AutoScaling::LifecycleHook",
                                      traits_.names.cloudFormationPolicy,
                                      "AWS::CloudWatch::Alarm",
                                      "AWS::AutoScaling::ScheduledAction"};
    Json json = Json::object();
    for (const Resource* resource : resources_.list()) {
      if (isDisabled(resource->kind == Resource::Kind::Policy ? resource->name : "")) {
        plan_.notes.push_back(msg::kCannotBeDisabled(resourceText(*resource)));
      } else if (traits_.hasScalableTarget && resource->kind == Resource::Kind::Schedule) {
        if (const std::string* target = resources_.idOf(Resource::Kind::Target))
          push(json[*target]["Properties"]["ScheduledActions"], literal(resource->request));
      } else {
        put(json, *resources_.idOf(resource->kind, resource->name),
            {{"Type", entryFor(types, resource->kind)}, {"Properties", propertiesOf(*resource)}});
      }
    }
    return json;
  }

 private:
  Json literal(Json value) const {
    for (auto each = value.begin(); value.is_structured() && each != value.end(); ++each)
      *each = literal(std::move(*each));
    if (!value.is_string()) return value;
    Json parts = Json::array();
    for (const Blanks::Piece& piece : blanks_.piecesOf(scalarText(value))) push(parts, valueOf(piece));
    return parts.size() == 1 ? parts[0] : joinOf("", parts);
  }
  bool isDisabled(const std::string& name) const {
    const Resource* policy = plan_.settings.find(Resource::Kind::Policy, name);
    return policy != nullptr && member(policy->request, "Enabled") == false;
  }

  Json ownerOf(const Resource& resource) const {
    const std::string* id =
        resource.kind != plan_.settings.ownerKind() ? resources_.idOf(plan_.settings.ownerKind()) : nullptr;
    if (id != nullptr && resource.kind != Resource::Kind::Alarm)
      return {{traits_.names.cloudFormationOwnerKey, refTo(*id)}};
    return resource.kind == Resource::Kind::Alarm ? Json::object() : literal(ownerMembersOf(plan_.settings));
  }

  Json actionsOf(const Json& actions) const {
    Json written = Json::array();
    for (const Json& action : actions) {
      const std::string policy = textIn(action, "Policy");
      if (!isDisabled(policy))
        push(written, action.is_string() ? literal(action) : refTo(*resources_.idOf(Resource::Kind::Policy, policy)));
    }
    return written;
  }

  // CloudFormation names a group's policies and schedules itself, and may be left to name an alarm or a hook.
  bool leavesNameOut(const Resource& resource) {
    const bool unnamed = awsNameOf(resource) == std::string(kFillIn) + "_" + resource.id;
    if (resource.kind != Resource::Kind::Policy && resource.kind != Resource::Kind::Schedule) return unnamed;
    if (!traits_.hasScalableTarget && !unnamed)
      plan_.notes.push_back(msg::kCloudFormationNamesIt(resourceText(resource)));
    return !traits_.hasScalableTarget;
  }

  Json propertiesOf(const Resource& resource) {
    Json properties = ownerOf(resource);
    for (const ApiMember& described : apiMembersOf(resource.kind, plan_.settings.platform)) {
      const Json& value = member(resource.request, described.key);
      if (value.is_null() || described.key == "Enabled" ||
          (described.key == nameKeyOf(resource.kind) && leavesNameOut(resource)))
        continue;
      if (described.is(ApiMember::NoCloudFormation))
        plan_.notes.push_back(msg::kFormatLacks(resourceText(resource), described.key, "CloudFormation"));
      else if (described.holds == ApiMember::Holds::Actions)
        put(properties, described.key, actionsOf(value));
      else if (described.is(ApiMember::QuotedInCloudFormation))
        put(properties, described.key == "DefaultCooldown" ? described.alsoKnownAs : described.key, scalarText(value));
      else
        put(properties, described.key, literal(value));
    }
    if (resource.kind != Resource::Kind::Group) return properties;
    put(properties, "LaunchTemplate",
        {{"LaunchTemplateId", refTo("LaunchTemplateId")}, {"Version", refTo("LaunchTemplateVersion")}});
    put(properties, "VPCZoneIdentifier", refTo("SubnetIds"));
    return properties;
  }

  ExportPlan& plan_;
  const PlatformTraits& traits_;
  TemplateResources resources_;
  Blanks blanks_;
};

}  // namespace

std::string cloudFormationOf(ExportPlan& plan, Language language) {
  TemplateWriter writer(plan);
  const Json resources = writer.write();
  // A stack drops whatever its template lacks.
  if (plan.onlyChanges && !resources.empty()) plan.notes.emplace_back(msg::kNotAWholeStack);
  Json json{{"AWSTemplateFormatVersion", "2010-09-09"}};
  const auto remark = [&](const char* key, std::string text) {
    for (std::size_t at = 0; (at = text.find("{{resolve:")) != std::string::npos;) text.replace(at + 2, 1, "\\u0072");
    push(json["Metadata"][key], text);
  };
  for (const Text& note : plan.notes) remark("Notes", note.in(language));
  for (const std::string& line : undoCommandsOf(plan, writer.blanks(), language)) remark("Undo", line);
  if (printJson(resources).contains("\"Ref\":\"SubnetIds\""))
    put(json, "Parameters",
        {{"LaunchTemplateId", {{"Type", "String"}}},
         {"LaunchTemplateVersion", {{"Type", "String"}}},
         {"SubnetIds", {{"Type", "List<AWS::EC2::Subnet::Id>"}}}});
  for (const std::string& blank : writer.blanks().names()) {
    if (printJson(resources).contains("\"" + parameterFor(blank) + "\""))
      put(json["Parameters"], parameterFor(blank), {{"Type", "String"}, {"Description", blank}});
  }
  put(json, "Resources", resources);
  return withControlsEscaped(printJson(json, 2)) + "\n";
}

}  // namespace scalecalc
