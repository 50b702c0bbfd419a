#include "engine/diagnose/check/fixes.h"

#include "engine/base/result/description.h"
#include "engine/diagnose/check/check_report.h"
#include "engine/diagnose/rules.h"
#include "engine/words/catalog/patch.h"

namespace scalecalc {
namespace {

struct Mending {
  const CheckedService* service;
  Diagnostic* finding;
  Wish wish;  // Its service is still to be found in the source.
};

std::vector<Mending> mendingsOf(Check& check, Fixes::Extent extent) {
  std::vector<Mending> mendings;
  for (CheckedService& checked : check.services) {
    const ConfiguredService& service = checked.now->service;
    for (Diagnostic& finding : checked.findings) {
      const Rule& rule = rule::named(finding.id);
      // Without its count, a template's service would start from 1 if it is ever replaced.
      const bool isSafe = rule.mendsSafely && isInTerraform(service.recorded);
      if (rule.mend == nullptr || service.recorded.address.empty() || (extent == Fixes::Extent::Safe && !isSafe))
        continue;
      WantedSettings wanted{.settings = service.settings, .deployment = service.recorded.deployment};
      rule.mend(finding, checked.now->subject, wanted);
      Wish wish{.changes = changesBetween(service.settings, wanted.settings),
                .keepsCount = wanted.deployment != service.recorded.deployment};
      if (wish.keepsCount || !wish.changes.empty()) mendings.push_back({&checked, &finding, std::move(wish)});
    }
  }
  return mendings;
}

// The source is read in all its environments, where the review may have been of files that were named.
class SourceServices {
 public:
  explicit SourceServices(const Source& source) : imported_(source.asWritten().imported) {
    for (const RecordedService& each : imported_.services) byAddress_.emplace(each.address, &each);
  }

  const RecordedService* counterpartOf(const ConfiguredService& service) const {
    const RecordedService& recorded = service.recorded;
    const RecordedService* alike = nullptr;
    for (auto [each, end] = byAddress_.equal_range(recorded.address); each != end; ++each) {
      const RecordedService* own = each->second;
      if (own->root == recorded.root && own->environment == recorded.environment) return own;
      // A plan's root is its own file.
      const bool mayBeIt = own->root == recorded.root || (recorded.planned && own->root == folderOf(recorded.root));
      if (mayBeIt && alike == nullptr && ConfiguredService(imported_, own).settings.name == service.settings.name)
        alike = own;
    }
    return alike;
  }

 private:
  const Imported& imported_;
  std::multimap<std::string, const RecordedService*> byAddress_;
};

}  // namespace

Fixes fixesOf(Check& check, const Json& files, const ImportOptions& importing, Fixes::Extent extent) {
  std::vector<Mending> mendings = mendingsOf(check, extent);
  if (mendings.empty()) return {};
  const Source source(files, importing);
  const SourceServices services(source);
  for (Mending& each : mendings) each.wish.service = services.counterpartOf(each.service->now->service);
  std::erase_if(mendings, [](const Mending& each) { return each.wish.service == nullptr; });

  const Patch patch = patchOf(source, listOf(mendings, &Mending::wish));
  Fixes fixes{.diff = source.diffOf(patch.edits)};
  for (const auto& [name, text] : source.textsUnder(patch.edits)) fixes.texts[name] = edited(name, text, patch.edits);
  for (std::size_t i = 0; i < mendings.size(); ++i) {
    const Text& refusal = patch.refusals[i];
    if (extent == Fixes::Extent::Safe) mendings[i].finding->isFixable = refusal.empty();
    if (!refusal.empty())
      fixes.notes.push_back(msg::kNotMended(mendings[i].finding->id, labelOf(*mendings[i].service), refusal));
  }
  return fixes;
}

}  // namespace scalecalc
