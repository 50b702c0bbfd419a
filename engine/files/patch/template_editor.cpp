#include <algorithm>

#include "engine/base/text/controls.h"
#include "engine/base/text/format.h"
#include "engine/files/cloudformation/intrinsics.h"
#include "engine/files/cloudformation/spans.h"
#include "engine/files/cloudformation/template.h"
#include "engine/files/patch/source_editor.h"

namespace scalecalc {
namespace {

std::string jsonText(const Json& value, int indent = -1) { return withControlsEscaped(printJson(value, indent)); }

// YAML 1.1 takes short words such as "no" and "off" for something else.
std::string yamlScalar(const Json& value) {
  const std::string words = value.is_string() ? scalarText(value) : "";
  const auto isPlain = [](char letter) { return std::isalnum(letter & 0x7F) != 0 || letter == ':' || letter == '-'; };
  const bool needsNoQuotes =
      words.size() > 5 && std::isalpha(words.front() & 0x7F) != 0 && !words.ends_with(':') &&
      std::ranges::all_of(words, [&](char letter) { return (letter & 0x80) == 0 && isPlain(letter); });
  return needsNoQuotes ? words : jsonText(value);
}

// Each line starts with a line feed.
std::string yamlLines(const Json& collection, const std::string& indent) {
  std::string text;
  for (auto each = collection.begin(); each != collection.end(); ++each) {
    const std::string inner =
        each->is_structured() && !each->empty() ? yamlLines(*each, indent + "  ") : " " + yamlScalar(*each);
    if (collection.is_object())
      text += ("\n" + indent).append(each.key()).append(":").append(inner);
    else
      text += "\n" + indent + "-" + (inner.starts_with('\n') ? inner.substr(indent.size() + 2) : inner);
  }
  return text;
}

// The members or items, to follow another between brackets or braces.
std::string flowText(const Json& collection, const std::optional<std::string>& indent) {
  const std::string whole = jsonText(collection, indent ? 2 : -1);
  if (!indent) return ", " + whole.substr(1, whole.size() - 2);
  std::string text = ",";
  for (const std::string_view line : splitAt(std::string_view(whole).substr(2, whole.size() - 4), '\n'))
    text += "\n" + *indent + std::string(line.substr(2));
  return text;
}

WrittenValue lastIn(const WrittenValue& collection) {
  return collection.json->is_array() ? collection.item(collection.json->size() - 1)
                                     : collection[std::prev(collection.json->end()).key()];
}

bool isPlainCollection(const Json& json) {
  return json.is_structured() && !json.empty() &&
         (json.is_array() || !(json.contains("Ref") || json.begin().key().starts_with("Fn::")));
}

class TemplateEditor : public SourceEditor {
 public:
  using SourceEditor::SourceEditor;

  Done add(const std::vector<Resource>& resources) override {
    const SourceLine& owner = ownerLine();
    if (const auto text = textAt(owner); !text) return std::unexpected(text.error());
    Json added = Json::object();
    Json actions = Json::array();
    for (const Resource& resource : resources) {
      if (resource.kind == Resource::Kind::Schedule && traits().hasScalableTarget) {
        push(actions, resource.request);
        continue;
      }
      const std::string id = freeIdFor(resource, added);
      if (resource.kind == Resource::Kind::Policy) addedPolicies_[resource.name] = id;
      put(added, id, {{"Type", typeOf(resource.kind)}, {"Properties", propertiesOf(resource)}});
    }

    const WrittenValue properties = resourceAt(owner)["Properties"];
    Done done;
    if (!actions.empty() && properties.json->contains("ScheduledActions"))
      done = appendTo(owner, properties["ScheduledActions"], actions);
    else if (!actions.empty())
      done = appendTo(owner, properties, {{"ScheduledActions", actions}});
    return done && !added.empty() ? insertAfter(owner, resourceAt(owner), added) : done;
  }

  Done keepCount(const SourceLine& resource) override {
    // Where a stack can turn its scaling off, that line alone then sets the count.
    const Json& condition = *resourceAt(ownerLine())["Condition"].json;
    if (!condition.is_null() && condition != *resourceAt(resource)["Condition"].json)
      return std::unexpected(msg::kScalingIsConditional(Place{.file = resource.file, .line = resource.line}.source(),
                                                        excerpt(scalarText(condition))));
    return removeMember(resource, resourceAt(resource)["Properties"],
                        traits().hasScalableTarget ? "DesiredCount" : "DesiredCapacity");
  }

 private:
  const PlatformTraits& traits() const { return traitsOf(service().settings.platform); }
  static std::string idAt(const SourceLine& line) { return line.resource.substr(line.resource.rfind('.') + 1); }

  std::string quoted(const std::string& words) const override { return jsonText(words); }

  WrittenValue resourcesAt(const SourceLine& line) const {
    const GivenFile* file = files().find(line.file);
    const Json& whole = file != nullptr ? templateIn(itemOf(member(*file->json, "values"), 0)) : member(Json(), "");
    return {.json = &member(whole, "Resources"), .file = file, .path = "Resources"};
  }
  WrittenValue resourceAt(const SourceLine& line) const { return resourcesAt(line)[idAt(line)]; }

  WrittenValue holderOf(const SourceLine& resource, const MemberChange& change) const {
    WrittenValue holder = resourceAt(resource)["Properties"];
    for (const MemberChange::Step& step : std::span(change.path).first(change.path.size() - 1)) {
      holder = holder[std::string(step.member->key)];
      if (step.member->holds == ApiMember::Holds::Blocks) holder = holder.item(step.index);
    }
    return holder;
  }

  // `more` is an object or a list, as is what holds the sibling.
  Done insertAfter(const SourceLine& resource, const WrittenValue& sibling, const Json& more) {
    const auto text = textAt(resource);
    if (!text) return std::unexpected(text.error());
    const auto span = spanOf(*sibling.file, sibling.path);
    if (!span || span->bytes.high > std::ssize(*text)) return cannotEdit(resource);
    const std::size_t column = span->start - lineStartAt(*text, span->start);
    const std::string indent = indentAt(*text, span->start);
    if (span->isInFlow) {
      replace(resource.file, span->bytes.high, span->bytes.high,
              flowText(more, column == indent.size() ? std::optional(indent) : std::nullopt));
    } else {
      const std::size_t end = lineEndAt(*text, span->bytes.high);
      const bool isOfResources = sibling.path == resourceAt(resource).path;
      replace(resource.file, end, end,
              (isOfResources ? "\n" : "") + yamlLines(more, more.is_array() ? indent : std::string(column, ' ')));
    }
    return {};
  }

  Done appendTo(const SourceLine& resource, const WrittenValue& collection, const Json& more) {
    if (!isPlainCollection(*collection.json) || collection.json->type() != more.type()) return cannotEdit(resource);
    return insertAfter(resource, lastIn(collection), more);
  }

  Done removeMember(const SourceLine& resource, const WrittenValue& holder, const std::string& key) {
    const auto text = textAt(resource);
    if (!text) return std::unexpected(text.error());
    const auto span = spanOf(*holder.file, holder[key].path);
    if (!span || holder.json->size() < 2 || !holder.json->contains(key)) return cannotEdit(resource);
    if (!span->isInFlow) {
      replace(resource.file, lineStartAt(*text, span->start),
              std::min(text->find('\n', span->bytes.high), text->size() - 1) + 1, "");
      return {};
    }
    // It takes one comma with it.
    const auto at = holder.json->find(key);
    const bool isFirst = at == holder.json->begin();
    const auto neighbour = spanOf(*holder.file, holder[(isFirst ? std::next(at) : std::prev(at)).key()].path);
    if (!neighbour || (neighbour->start > span->start) != isFirst) return cannotEdit(resource);
    replace(resource.file, isFirst ? span->start : neighbour->bytes.high, isFirst ? neighbour->start : span->bytes.high,
            "");
    return {};
  }

  Done insert(const SourceLine& resource, const MemberChange& change) override {
    const WrittenValue holder = holderOf(resource, change);
    if (holder.json->contains(change.member().key)) return cannotEdit(resource);
    return appendTo(resource, holder, {{keyOf(change.member()), valueOf(change.after, change.member())}});
  }

  Done remove(const SourceLine& resource, const MemberChange& change) override {
    return removeMember(resource, holderOf(resource, change), keyOf(change.member()));
  }

  static std::string keyOf(const ApiMember& described) {
    return std::string(described.key == "DefaultCooldown" ? described.alsoKnownAs : described.key);
  }

  std::string typeOf(Resource::Kind kind) const {
    if (kind == Resource::Kind::Policy) return std::string(traits().names.cloudFormationPolicy);
    return kind == Resource::Kind::Alarm ? "AWS::CloudWatch::Alarm" : "AWS::AutoScaling::ScheduledAction";
  }

  std::string freeIdFor(const Resource& resource, const Json& added) const {
    std::string id;
    for (const std::string& word : wordsOf(resource.name)) id += capitalized(word).en;
    std::erase_if(id, [](char letter) { return (letter & 0x80) != 0 || std::isalnum(letter) == 0; });
    id += resource.kind == Resource::Kind::Policy ? "Policy"
                                                  : (resource.kind == Resource::Kind::Alarm ? "Alarm" : "Action");
    while (added.contains(id) || resourcesAt(ownerLine()).json->contains(id)) id += "2";
    return id;
  }

  Json withOwnNames(Json value) const {
    if (value != kOwnCluster && value != kOwnName) {
      for (auto each = value.begin(); value.is_structured() && each != value.end(); ++each)
        *each = withOwnNames(std::move(*each));
      return value;
    }
    if (!traits().hasScalableTarget) return {{"Ref", idAt(ownerLine())}};
    const Json parts{{"Fn::Split", Json::array({"/", *resourceAt(ownerLine())["Properties"]["ResourceId"].json})}};
    return {{"Fn::Select", Json::array({value == kOwnCluster ? 1 : 2, parts})}};
  }

  Json referenceToPolicy(const Json& action) const {
    const std::string name = textIn(action, "Policy");
    const WrittenResource* written = service().writtenAs(Resource::Kind::Policy, name);
    if (addedPolicies_.contains(name)) return {{"Ref", addedPolicies_.at(name)}};
    return written != nullptr && !written->lines.empty() ? Json{{"Ref", idAt(written->lines.front())}} : action;
  }

  Json valueOf(const Json& value, const ApiMember& described) const {
    if (described.is(ApiMember::QuotedInCloudFormation)) return scalarText(value);
    if (described.holds != ApiMember::Holds::Actions) return withOwnNames(value);
    Json actions = Json::array();
    for (const Json& action : value) push(actions, referenceToPolicy(action));
    return actions;
  }

  Json propertiesOf(const Resource& resource) const {
    Json properties = Json::object();
    const bool isAlarm = resource.kind == Resource::Kind::Alarm;
    if (!isAlarm) put(properties, traits().names.cloudFormationOwnerKey, {{"Ref", idAt(ownerLine())}});
    for (const ApiMember& described : apiMembersOf(resource.kind, service().settings.platform)) {
      // CloudFormation names a group's policies and schedules itself. An alarm's name is the whole account's, so one
      // that it makes up cannot clash with another stack's.
      const bool isNamedByStack = described.key == nameKeyOf(resource.kind) && (isAlarm || !traits().hasScalableTarget);
      if (resource.request.contains(described.key) && !isNamedByStack)
        put(properties, described.key, valueOf(member(resource.request, described.key), described));
    }
    return properties;
  }

  std::map<std::string, std::string> addedPolicies_;  // Their logical ids, by name.
};

}  // namespace

std::unique_ptr<SourceEditor> templateEditorOf(const GivenFiles& files, const ConfiguredService& service) {
  return std::make_unique<TemplateEditor>(files, service);
}

}  // namespace scalecalc
