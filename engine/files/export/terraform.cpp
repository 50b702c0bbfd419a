#include <algorithm>
#include <ranges>

#include "engine/base/text/controls.h"
#include "engine/files/export/hcl_text.h"
#include "engine/files/export/writers.h"
#include "engine/words/catalog/export.h"

namespace scalecalc {

namespace {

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
      hcl += "\nresource \"" + terraformTypeOf(resource->kind, plan_.settings.platform) + "\" \"" +
             *resources_.idOf(resource->kind, resource->name) + "\" {\n" + bodyOf(*resource).written("  ") + "}\n";
    for (const std::string& name : blanks_.names() | std::views::reverse)
      hcl.insert(0, "\nvariable \"" + name + "\" { type = string }\n");
    if (hcl.contains("${data.aws_caller_identity.scaling."))
      hcl.insert(0, "\ndata \"aws_caller_identity\" \"scaling\" {}\n");
    if (resources_.idOf(Resource::Kind::Group) != nullptr)
      hcl.insert(0, "\nvariable \"launch_template_id\" {}\nvariable \"subnet_ids\" { type = list(string) }\n");
    return hcl;
  }

 private:
  std::string addressOf(Resource::Kind kind, const std::string& name = {}) const {
    return terraformTypeOf(kind, plan_.settings.platform) + "." + *resources_.idOf(kind, name);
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
    addMembers(body, resource.request, apiMembersOf(resource.kind, plan_.settings.platform),
               {.value = [&](const Json& value) { return hclWithBlanks(value, blanks_); },
                .addressOfPolicy = [&](const std::string& policy) { return addressOf(Resource::Kind::Policy, policy); },
                .leaveOut =
                    [&](const ApiMember& lacking) {
                      plan_.notes.push_back(msg::kFormatLacks(resourceText(resource), lacking.key, "Terraform"));
                    }});
    if (!resource.name.empty() && std::ssize(body.attributes) > owned)
      std::rotate(body.attributes.begin(), body.attributes.begin() + owned, body.attributes.begin() + owned + 1);
    if (resource.kind == Resource::Kind::Group) {
      // The provider takes a 0 for a value that is left out.
      if (member(resource.request, "DefaultInstanceWarmup") == 0)
        plan_.notes.push_back(msg::kFormatLacks(resourceText(resource), "DefaultInstanceWarmup = 0", "Terraform"));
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
