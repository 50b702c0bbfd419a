#include "engine/files/export/hcl_text.h"

#include <algorithm>

#include "engine/aws/requests/member_changes.h"
#include "engine/base/by_enum.h"
#include "engine/base/text/controls.h"

namespace scalecalc {
namespace {

std::string inlineListOf(const Json& items, const ApiMember& described, const HclSpelling& spelling) {
  // In a map, a reference is a key only between brackets.
  const auto keyOf = [&](const std::string& name) {
    const std::string hcl = spelling.value(name);
    return hcl.starts_with('"') ? hcl : "(" + hcl + ")";
  };
  std::string text;
  for (const Json& item : items) {
    text += text.empty() ? "" : ", ";
    if (described.holds != ApiMember::Holds::Actions)
      text += keyOf(textIn(item, "Name")) + " = " + spelling.value(textIn(item, "Value"));
    else
      text += item.is_string() ? spelling.value(item) : spelling.addressOfPolicy(textIn(item, "Policy")) + ".arn";
  }
  return described.holds == ApiMember::Holds::Actions ? "[" + text + "]" : "{ " + text + " }";
}

}  // namespace

// JSON's escapes are HCL's, but for two. "${" and "%{" would start a template.
std::string hclValue(const Json& value) {
  const std::string json = withControlsEscaped(printJson(value));
  std::string hcl;
  for (std::size_t i = 0; i < json.size(); ++i) {
    if (json[i] == '\\') {
      const char escaped = json[++i];
      hcl += escaped == 'b' ? "\\u0008" : (escaped == 'f' ? "\\u000c" : std::string{'\\', escaped});
    } else if ((json[i] == '$' || json[i] == '%') && (json[i + 1] == '{' || json[i + 1] == json[i])) {
      // Doubling is ambiguous in a run of these signs, and a template that yields the sign never is.
      const bool alone = json[i + 1] == '{' && json[i - 1] != json[i];
      hcl += alone ? std::string(2, json[i]) : (json[i] == '$' ? "${\"$\"}" : "${\"%\"}");
    } else {
      hcl += json[i];
    }
  }
  return hcl;
}

std::string terraformName(std::string_view id) {
  const bool plain =
      !id.empty() && id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-") == std::string_view::npos;
  std::string name = plain ? std::string(id) : snakeCase(id);
  std::erase_if(name, [](char letter) { return (letter & 0x80) != 0; });
  return name.erase(0, name.find_first_not_of("0123456789-"));
}

std::string terraformTypeOf(Resource::Kind kind, Platform platform) {
  const std::string_view names[] = {"target", "group", "lifecycle_hook",
                                    "policy", "",      namesOf(platform).terraformSchedule};
  return kind == Resource::Kind::Alarm
             ? "aws_cloudwatch_metric_alarm"
             : std::string(namesOf(platform).terraformPrefix) + std::string(entryFor(names, kind));
}

std::string HclBody::written(const std::string& indent) const {
  std::size_t width = 0;
  for (const auto& [name, value] : attributes) width = std::max(width, name.size());
  std::string text;
  for (const auto& [name, value] : attributes)
    text.append(indent).append(name).append(width - name.size(), ' ').append(" = ").append(value).append("\n");
  for (const HclBody& body : blocks)
    text.append(text.empty() ? "" : "\n")
        .append(indent)
        .append(body.blockName)
        .append(" {\n")
        .append(body.written(indent + "  "))
        .append(indent)
        .append("}\n");
  return text;
}

void addMembers(HclBody& body, const Json& request, std::span<const ApiMember> members, const HclSpelling& spelling) {
  for (const ApiMember& described : members) {
    const Json& value = member(request, described.key);
    const std::string name = terraformNameOf(described);
    if (value.is_null()) {
      if (!described.unsetInTerraform.empty()) body.attributes.emplace_back(name, described.unsetInTerraform);
    } else if (described.is(ApiMember::NoTerraform)) {
      spelling.leaveOut(described);
    } else if (described.is(ApiMember::Flattened)) {
      addMembers(body, value, described.members, spelling);
    } else if (described.holds == ApiMember::Holds::Actions || described.is(ApiMember::AsMap)) {
      body.attributes.emplace_back(name, inlineListOf(value, described, spelling));
    } else if (value.is_structured()) {
      for (const Json& item : value.is_array() ? value : Json::array({value}))
        addMembers(body.blocks.emplace_back(HclBody{.blockName = name}), item, described.members, spelling);
    } else {
      body.attributes.emplace_back(name, spelling.value(value));
    }
  }
}

}  // namespace scalecalc
