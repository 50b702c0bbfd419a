#include <algorithm>
#include <ranges>

#include "engine/aws/requests/api_shapes.h"
#include "engine/base/text/controls.h"
#include "engine/files/export/writers.h"
#include "engine/words/catalog/export.h"

namespace scalecalc {

namespace {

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

// A variable with no default stands for each blank, and Terraform plans nothing without its value.
std::string hclWithBlanks(const Json& value, const Blanks& blanks) {
  if (!value.is_string()) return hclValue(value);
  const std::vector<Blanks::Piece> pieces = blanks.piecesOf(scalarText(value));
  const auto referenceTo = [](const Blanks::Piece& piece) {
    return piece.kind == Blanks::Piece::Kind::Blank ? "var." + piece.text
                                                    : "data.aws_caller_identity.scaling.account_id";
  };
  if (pieces.size() == 1 && pieces.front().kind == Blanks::Piece::Kind::Blank) return referenceTo(pieces.front());

  std::string hcl;
  for (const Blanks::Piece& piece : pieces) {
    if (piece.kind == Blanks::Piece::Kind::Words) {
      const std::string quoted = hclValue(piece.text);
      hcl += quoted.substr(1, quoted.size() - 2);
      continue;
    }
    // A dollar sign just before the template's own would escape it.
    if (hcl.ends_with('$')) hcl.replace(hcl.size() - 1, 1, "${\"$\"}");
    hcl += "${" + referenceTo(piece) + "}";
  }
  return "\"" + hcl + "\"";
}

// A name from Terraform stays as it is.
std::string terraformName(std::string_view id) {
  const bool plain =
      !id.empty() && id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-") == std::string_view::npos;
  std::string name = plain ? std::string(id) : snakeCase(id);
  std::erase_if(name, [](char letter) { return (letter & 0x80) != 0; });
  return name.erase(0, name.find_first_not_of("0123456789-"));
}

// The attributes first, aligned as `terraform fmt` has them, and then the blocks.
struct HclBody {
  std::vector<std::pair<std::string, std::string>> attributes;
  std::vector<HclBody> blocks;
  std::string blockName;

  std::string written(const std::string& indent) const {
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
};

class TerraformWriter {
 public:
  explicit TerraformWriter(ExportPlan& plan)
      : plan_(plan),
        traits_(traitsOf(plan.settings.platform)),
        resources_(plan, false, terraformName),
        blanks_(plan, resources_.list()) {}

  const Blanks& blanks() const { return blanks_; }

  std::string write() {
    std::string hcl;
    for (const Resource* resource : resources_.list())
      hcl += "\nresource \"" + typeOf(resource->kind) + "\" \"" + *resources_.idOf(resource->kind, resource->name) +
             "\" {\n" + bodyOf(*resource).written("  ") + "}\n";
    for (const std::string& name : blanks_.names() | std::views::reverse)
      hcl.insert(0, "\nvariable \"" + name + "\" { type = string }\n");
    if (hcl.contains("${data.aws_caller_identity.scaling."))
      hcl.insert(0, "\ndata \"aws_caller_identity\" \"scaling\" {}\n");
    if (resources_.idOf(Resource::Kind::Group) != nullptr)
      hcl.insert(0, "\nvariable \"launch_template_id\" {}\nvariable \"subnet_ids\" { type = list(string) }\n");
    return hcl;
  }

 private:
  std::string typeOf(Resource::Kind kind) const {
    const std::string_view names[] = {"target", "group", "lifecycle_hook",
                                      "policy", "",      traits_.names.terraformSchedule};
    return kind == Resource::Kind::Alarm
               ? "aws_cloudwatch_metric_alarm"
               : std::string(traits_.names.terraformPrefix) + std::string(names[static_cast<int>(kind)]);
  }

  std::string addressOf(Resource::Kind kind, const std::string& name = {}) const {
    return typeOf(kind) + "." + *resources_.idOf(kind, name);
  }

  // In a map, a reference is a key only between brackets.
  std::string keyOf(const std::string& name) const {
    const std::string hcl = hclWithBlanks(name, blanks_);
    return hcl.starts_with('"') ? hcl : "(" + hcl + ")";
  }

  std::string listOf(const Json& items, const ApiMember& described) const {
    std::string text;
    for (const Json& item : items) {
      text += text.empty() ? "" : ", ";
      if (described.holds != ApiMember::Holds::Actions)
        text += keyOf(textIn(item, "Name")) + " = " + hclWithBlanks(textIn(item, "Value"), blanks_);
      else
        text += item.is_string() ? hclWithBlanks(item, blanks_)
                                 : addressOf(Resource::Kind::Policy, textIn(item, "Policy")) + ".arn";
    }
    return described.holds == ApiMember::Holds::Actions ? "[" + text + "]" : "{ " + text + " }";
  }

  void addMembers(HclBody& body, const Json& request, std::span<const ApiMember> members, const Resource& resource) {
    for (const ApiMember& described : members) {
      const Json& value = member(request, described.key);
      const std::string name =
          described.terraform.empty() ? snakeCase(described.key) : std::string(described.terraform);
      if (value.is_null()) {
        if (!described.unsetInTerraform.empty()) body.attributes.emplace_back(name, described.unsetInTerraform);
      } else if (described.is(ApiMember::NoTerraform)) {
        plan_.notes.push_back(msg::kFormatLacks(resourceText(resource), described.key, "Terraform"));
      } else if (described.is(ApiMember::Flattened)) {
        addMembers(body, value, described.members, resource);
      } else if (described.holds == ApiMember::Holds::Actions || described.is(ApiMember::AsMap)) {
        body.attributes.emplace_back(name, listOf(value, described));
      } else if (value.is_structured()) {
        for (const Json& item : value.is_array() ? value : Json::array({value}))
          addMembers(body.blocks.emplace_back(HclBody{.blockName = name}), item, described.members, resource);
      } else {
        body.attributes.emplace_back(name, hclWithBlanks(value, blanks_));
      }
    }
  }

  HclBody bodyOf(const Resource& resource) {
    const Resource::Kind ownerKind = plan_.settings.ownerKind();
    HclBody body;
    // By reference where the owner is here too, so that Terraform makes it first.
    const bool refers = resource.kind != ownerKind && resources_.idOf(ownerKind) != nullptr;
    const Json owner = resource.kind == Resource::Kind::Alarm ? Json::object() : ownerMembersOf(plan_.settings);
    for (auto item = owner.begin(); item != owner.end(); ++item) {
      const std::string attribute = traits_.hasScalableTarget ? snakeCase(item.key()) : "name";
      body.attributes.emplace_back(
          traits_.hasScalableTarget || resource.kind == ownerKind ? attribute : "autoscaling_group_name",
          refers ? addressOf(ownerKind) + "." + attribute : hclWithBlanks(*item, blanks_));
    }
    const auto owned = std::ssize(body.attributes);
    addMembers(body, resource.request, apiMembersOf(resource.kind, plan_.settings.platform), resource);
    if (!resource.name.empty() && std::ssize(body.attributes) > owned)
      std::rotate(body.attributes.begin(), body.attributes.begin() + owned, body.attributes.begin() + owned + 1);
    if (resource.kind == Resource::Kind::Group) {
      body.attributes.emplace_back("vpc_zone_identifier", "var.subnet_ids");
      body.blocks.push_back({{{"id", "var.launch_template_id"}}, {}, "launch_template"});
    }
    // AWS refuses two updates of one service's scaling at once.
    if (resource.kind == Resource::Kind::Policy || resource.kind == Resource::Kind::Schedule) {
      if (!previous_.empty()) body.attributes.emplace_back("depends_on", "[" + previous_ + "]");
      previous_ = addressOf(resource.kind, resource.name);
    }
    return body;
  }

  ExportPlan& plan_;
  const PlatformTraits& traits_;
  TemplateResources resources_;
  Blanks blanks_;
  std::string previous_;
};

std::string commentOf(const std::string& text) { return "# " + oneLine(text) + "\n"; }

}  // namespace

std::string terraformOf(ExportPlan& plan, Language language) {
  TerraformWriter writer(plan);
  const std::string resources = writer.write();
  std::string hcl;
  for (const Text& note : plan.notes) hcl += commentOf(note.in(language));
  hcl += resources.substr(hcl.empty() && !resources.empty() ? 1 : 0);
  const std::vector<std::string> undo = undoCommandsOf(plan, writer.blanks(), language);
  if (!undo.empty()) hcl += "\n" + commentOf(Text(msg::kToUndo).in(language));
  for (const std::string& line : undo) hcl += commentOf(line);
  return hcl;
}

}  // namespace scalecalc
