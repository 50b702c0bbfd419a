#include <map>
#include <set>

#include "engine/base/text/format.h"
#include "engine/files/terraform/resources.h"
#include "engine/words/catalog/files.h"

namespace scalecalc {

// What `terraform show -json` prints, and state files.

namespace {

TerraformResource resourceOf(const Record& resource, const std::string& module, const Json& index, const Json& values) {
  return {module.empty() ? "" : module + ".", resource.text("type"), resource.text("name"),
          index.is_null() ? "" : "[" + printJson(index) + "]", values};
}

bool isAboutScaling(const Record& resource) {
  return resource.text("mode") != "data" && isScalingResource(resource.text("type"));
}

// `flags` has the shape of `values`, with true for each part that is sensitive.
void noteFlagged(const Json& values, const Json& flags, FileReading& reading) {
  if (flags == true) reading.noteSensitive(values);
  for (auto flag = flags.begin(); flags.is_object() && flag != flags.end(); ++flag)
    noteFlagged(member(values, flag.key()), *flag, reading);
  for (std::size_t i = 0; flags.is_array() && i < flags.size(); ++i) noteFlagged(itemOf(values, i), flags[i], reading);
}

// A state file lists a path to each, whose steps are an attribute's name, or an index with its type.
void noteListed(const Json& values, const Json& paths, FileReading& reading) {
  for (const Json& path : paths) {
    const Json* value = &values;
    for (const Json& step : path) {
      const Json& given = member(step, "value");
      const Json& key = given.is_object() ? member(given, "value") : given;
      value = key.is_number_unsigned() ? &itemOf(*value, key.get<std::size_t>()) : &member(*value, scalarText(key));
    }
    reading.noteSensitive(*value);
  }
}

void noteSensitiveVariables(const Record& plan) {
  const Json& declared = member(member(member(plan.json(), "configuration"), "root_module"), "variables");
  for (auto each = declared.begin(); declared.is_object() && each != declared.end(); ++each) {
    if (member(*each, "sensitive") == true)
      plan.reading().noteSensitive(member(member(plan.json(), "variables"), each.key()));
  }
}

void collectModule(const Record& module, std::vector<TerraformResource>& resources) {
  for (const Record& resource : module["resources"].items()) {
    if (!isAboutScaling(resource)) continue;
    noteFlagged(resource["values"].json(), resource["sensitive_values"].json(), module.reading());
    resources.push_back(
        resourceOf(resource, module.text("address"), resource["index"].json(), resource["values"].json()));
  }
  for (const Record& child : module["child_modules"].items()) collectModule(child, resources);
}

void collectState(const Record& file, std::vector<TerraformResource>& resources) {
  for (const Record& resource : file["resources"].items()) {
    if (!isAboutScaling(resource)) continue;
    for (const Record& instance : resource["instances"].items()) {
      noteListed(instance["attributes"].json(), instance["sensitive_attributes"].json(), file.reading());
      resources.push_back(
          resourceOf(resource, resource.text("module"), instance["index_key"].json(), instance["attributes"].json()));
    }
  }
}

void collectBeforePlan(const Record& file, std::vector<TerraformResource>& resources) {
  if (file.has("prior_state")) return collectModule(file["prior_state"]["values"]["root_module"], resources);
  for (const Record& resource : file["resource_changes"].items()) {
    if (const Record before = resource["change"]["before"]; before && isAboutScaling(resource))
      resources.push_back(
          resourceOf(resource, resource.text("module_address"), resource["index"].json(), before.json()));
  }
}

// The expressions of a plan's source, by addresses without indexes.
void collectExpressions(const Json& module, const std::string& path, std::map<std::string, const Json*>& expressions) {
  for (const Json& resource : member(module, "resources"))
    expressions[path + textIn(resource, "address")] = &member(resource, "expressions");
  const Json& calls = member(module, "module_calls");
  for (auto call = calls.begin(); calls.is_object() && call != calls.end(); ++call)
    collectExpressions(member(*call, "module"), path + "module." + call.key() + ".", expressions);
}

std::string withoutIndexes(std::string address) {
  for (std::size_t open = 0; (open = address.find('[')) != std::string::npos;)
    address.erase(open, std::min(address.find(']', open), address.size()) - open + 1);
  return address;
}

// In a plan, what is not yet created is known only by the references in the source.
class Plan {
 public:
  Plan(const Json& file, const std::vector<TerraformResource>& resources) {
    collectExpressions(member(member(file, "configuration"), "root_module"), "", expressions_);
    for (const Json& change : member(file, "resource_changes"))
      changes_[textIn(change, "address")] = &member(change, "change");
    for (const TerraformResource& resource : resources) addresses_.insert(resource.address());
  }

  void noteCountBefore(TerraformResource& resource) const {
    const Json& before = member(changeOf(resource), "before");
    resource.countBefore = member(before, resource.type == "aws_ecs_service" ? "desired_count" : "desired_capacity");
  }

  void markUnknown(TerraformResource& resource) const {
    const auto written = expressions_.find(withoutIndexes(resource.address()));
    if (written == expressions_.end() || !written->second->is_object() || !resource.values.is_object()) return;
    resource.writtenKeys = *written->second;

    for (auto item = written->second->begin(); item != written->second->end(); ++item) {
      Json& value = resource.values[item.key()];
      const Json& flags = member(member(changeOf(resource), "after_unknown"), item.key());
      const std::vector<std::string> referred = referredBy(*item, resource);
      if (item.key().ends_with("_actions") && (value.is_null() || std::ranges::contains(value, Json()))) {
        if (!value.is_array()) value = Json::array();
        for (const std::string& address : referred) push(value, placeholderFor(address));
      } else if (value.is_null() && (flags == true || !referred.empty())) {
        value = unresolved("", placeholderFor(referred.empty() ? item.key() : referred.back()));
      } else {
        markWithin(value, flags, item.key());
      }
    }
  }

 private:
  const Json& changeOf(const TerraformResource& resource) const {
    const auto found = changes_.find(resource.address());
    return found != changes_.end() ? *found->second : member(Json(), "");
  }

  static void markWithin(Json& value, const Json& flags, const std::string& key) {
    if (flags == true) value = unresolved("", placeholderFor(key));
    if (flags.is_object() && (value.is_object() || value.is_null())) {
      for (auto item = flags.begin(); item != flags.end(); ++item) markWithin(value[item.key()], *item, item.key());
    }
    for (std::size_t i = 0; flags.is_array() && value.is_array() && i < std::min(flags.size(), value.size()); ++i)
      markWithin(value[i], flags[i], key);
  }

  // The resources that an expression refers to. Of one with instances, the one it names or else the one of its own
  // index.
  std::vector<std::string> referredBy(const Json& expression, const TerraformResource& from) const {
    std::vector<std::string> addresses;
    std::set<std::string> seen;
    for (const Json& reference : member(expression, "references")) {
      const std::string name = scalarText(reference);
      if (!name.starts_with("aws_") || std::ranges::count(withoutIndexes(name), '.') != 1 ||
          !seen.insert(withoutIndexes(name)).second)
        continue;
      const std::string address = from.module + name;
      addresses.push_back(
          !addresses_.contains(address) && addresses_.contains(address + from.index) ? address + from.index : address);
    }
    return addresses;
  }

  std::map<std::string, const Json*> expressions_;
  std::map<std::string, const Json*> changes_;
  std::set<std::string> addresses_;
};

}  // namespace

bool readTerraform(const Record& file) {
  FileReading& reading = file.reading();
  if (!file.has("terraform_version") && !file.has("format_version")) return false;
  const std::string format = file.text("format_version");
  if (format.empty() ? file.text("version") != "4" : !format.starts_with("1.") && !format.starts_with("0.")) {
    reading.fail(format.empty() ? "version" : "format_version",
                 msg::kUnknownTerraformFormat(excerpt(file.text("format_version|version"))));
    return true;
  }
  noteSensitiveVariables(file);
  for (const Record& resource : file["resource_changes"].items()) {
    const Json& change = resource["change"].json();
    if (!isAboutScaling(resource)) continue;
    noteFlagged(member(change, "before"), member(change, "before_sensitive"), reading);
    noteFlagged(member(change, "after"), member(change, "after_sensitive"), reading);
  }

  std::vector<TerraformResource> resources;
  const bool isPlan = file.has("planned_values");
  if (isPlan && reading.options.beforePlan) {
    collectBeforePlan(file, resources);
  } else {
    collectModule(file["planned_values|values"]["root_module"], resources);
    collectState(file, resources);
    const Plan plan(file.json(), resources);
    for (TerraformResource& resource : resources) {
      plan.markUnknown(resource);
      plan.noteCountBefore(resource);
    }
  }
  const Count policies = readTerraformResources(resources, reading);
  reading.imported.hasPlan = isPlan;
  for (RecordedService& service : reading.imported.services) {
    service.planned = isPlan;
    service.fromState = !isPlan;
  }
  if (!reading.imported.services.empty())
    reading.held.push_back(msg::kHeldTemplate("Terraform", reading.imported.services.size(), policies));
  return true;
}

}  // namespace scalecalc
