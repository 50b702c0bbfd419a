#include "engine/files/terraform/source.h"

#include <algorithm>

#include "engine/base/text/fingerprint.h"
#include "engine/base/text/format.h"
#include "engine/files/terraform/resource_values.h"
#include "engine/words/catalog/check.h"
#include "engine/words/catalog/files.h"

namespace scalecalc {
namespace {

class RootReader {
 public:
  RootReader(const CalledModule& root, const RootInputs& inputs, Evaluation& evaluation)
      : evaluation_(evaluation),
        reading_(evaluation.reading),
        root_(evaluation, root, inputs),
        wasInitialised_(evaluation.folders.wasInitialised(*root.folder)) {}

  void read() {
    collect(root_);
    const std::string region = regionOfProvider();
    if (reading_.options.fingerprints != nullptr) noteEveryResource(root_);
    reading_.isPastLimit = evaluation_.budget.isSpent();
    if (reading_.isPastLimit) return reading_.fail("", msg::kTerraformTooLarge);
    if (reading_.problem) return;

    reading_.failsByResource = reading_.options.isReview() && !reading_.file.isNamed;
    const Count policies = readTerraformResources(resources_, reading_);
    reading_.failsByResource = false;
    if (reading_.imported.services.empty()) return explainLackOfServices(reading_);
    reading_.held.push_back(msg::kHeldTemplate("Terraform", reading_.imported.services.size(), policies));
    for (RecordedService& service : reading_.imported.services) {
      if (service.region.empty()) service.region = region;
      const auto isGiven = [&](const std::string& alias) { return givenToUnread_.contains(alias); };
      if (std::ranges::any_of(service.aliases, isGiven)) service.mayHaveMore = msg::kModuleMayHoldMore;
    }
  }

 private:
  // With several, which resource has which is not followed.
  std::string regionOfProvider() {
    const std::vector<hcl::Block>& providers = root_.folder()->awsProviders;
    const hcl::Attribute* region = providers.size() == 1 ? providers.front().attribute("region") : nullptr;
    const hcl::Value value = region != nullptr ? hcl::evaluate(region->value, root_) : hcl::Value();
    return value.is(hcl::Value::Kind::String) && value.text().size() < 40 ? value.text() : "";
  }

  bool isWorthEntering(const hcl::Block& call, const ModuleInstance& caller) {
    const CalledModule called = caller.calledBy(call);
    if (called.folder == nullptr) return called.isLocal || speaksOfScaling(call);
    const ModuleContents contents = evaluation_.folders.contentsOf(*called.folder);
    return contents.scaling || contents.partsOfScaling || (contents.remoteModules && wasInitialised_);
  }

  void collect(ModuleInstance& module) {
    if (const auto& problem = module.folder()->problem) reading_.fail(problem->place, problem->reason);
    for (const auto& [name, block] : module.folder()->declarations) {
      if (evaluation_.budget.isSpent()) return;
      if (block.type == "resource" && isScalingResource(block.labels.front())) {
        for (const ResourceInstance& each : module.resources(name)) {
          if (!each.type().ends_with("_alarm") || invokesSomePolicy(each))
            resources_.push_back(terraformResourceOf(each));
        }
      }
      if (block.type != "module" || !isWorthEntering(block, module)) continue;
      for (ModuleInstance& call : module.calls(name)) {
        if (call.folder() != nullptr)
          collect(call);
        else
          leaveUnread(call);
      }
    }
  }

  void noteEveryResource(ModuleInstance& module) {
    for (const auto& [name, block] : module.folder()->declarations) {
      if (evaluation_.budget.isSpent()) return;
      if (block.type == "resource") {
        for (const ResourceInstance& each : module.resources(name))
          reading_.noteFingerprint(each.address(), fingerprintOfWhole(each));
      }
      if (block.type != "module") continue;
      for (ModuleInstance& call : module.calls(name)) {
        if (call.folder() != nullptr)
          noteEveryResource(call);
        else
          reading_.noteFingerprint(call.address(), noteInputsOf(call));
      }
    }
  }

  // It can hold more of a service only if it is told which.
  std::uint64_t noteInputsOf(const ModuleInstance& call) {
    std::uint64_t fingerprint = kEmptyFingerprint;
    for (const hcl::Attribute& input : call.block->attributes) {
      if (input.name == "depends_on" || input.name == "providers") continue;
      const hcl::Value value = call.valueOf(input.value);
      fingerprint += fingerprintOf(input.name + value.identity());
      std::vector<const hcl::Referent*> mentions;
      hcl::gatherMentions(value, mentions);
      for (const hcl::Referent* each : mentions) givenToUnread_.insert(each->address());
    }
    return fingerprint;
  }

  void leaveUnread(const ModuleInstance& call) {
    const hcl::Span place = placeOf(call);
    const std::string& name = call.block->labels.front();
    const std::string source = withoutCredentials(call.block->literal("source"));
    const std::uint64_t fingerprint = noteInputsOf(call);
    const Text message =
        (call.isLocal() ? msg::kModuleFolderAbsent : msg::kRemoteModuleUnread)(name, source, place.said());
    reading_.imported.coverage.leaveUnread(
        {.message = message,
         .fix = {call.isLocal() ? Text(msg::kGiveFolderOfBoth) : reading_.howToInstall},
         .id = unread::kModule,
         .place = {.file = place.file->path, .line = place.line(), .fingerprint = fingerprint}});
  }

  Evaluation& evaluation_;
  FileReading& reading_;
  ModuleInstance root_;
  bool wasInitialised_;
  std::vector<TerraformResource> resources_;
  std::set<std::string> givenToUnread_;  // The addresses of the resources that modules which are not read are told of.
};

}  // namespace

void readTerraformRoot(const CalledModule& root, const RootInputs& inputs, Evaluation& evaluation) {
  for (const std::string& name : root.folder->variables())
    evaluation.reading.imported.settable.insert({name, "var." + name});
  RootReader(root, inputs, evaluation).read();
}

}  // namespace scalecalc
