#pragma once

#include <map>

#include "engine/files/export/blanks.h"
#include "engine/files/export/export_plan.h"

namespace scalecalc {

// Each may add notes of its own, about what its format cannot say.
std::string terraformOf(ExportPlan& plan, Language language);
std::string cloudFormationOf(ExportPlan& plan, Language language);
std::string cliCommandsOf(ExportPlan& plan, Language language);

// The commands that undo the changes, one a line. Only calls that read are in command substitutions.
std::vector<std::string> undoCommandsOf(const ExportPlan& plan, const Blanks& blanks, Language language);

// What a template has to hold: the resources that change, and those that they cannot be written without.
class TemplateResources {
 public:
  // `spell` makes a name one that the format takes.
  TemplateResources(ExportPlan& plan, bool schedulesAreInTarget, std::string (*spell)(std::string_view));

  const std::vector<const Resource*>& list() const { return list_; }
  // Null unless the template holds it.
  const std::string* idOf(Resource::Kind kind, const std::string& name = {}) const;

 private:
  std::vector<const Resource*> list_;
  std::map<std::pair<Resource::Kind, std::string>, std::string> ids_;
};

// The members that say whose it is, as AWS's API has them.
Json ownerMembersOf(const ServiceSettings& settings);

}  // namespace scalecalc
