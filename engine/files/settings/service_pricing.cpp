#include "engine/files/settings/service_pricing.h"

#include <algorithm>

namespace scalecalc {
namespace {

const RecordedTaskDefinition* taskDefinitionOf(const RecordedService& service, const Imported& imported) {
  const std::string& arn = service.taskDefinition;
  for (const RecordedTaskDefinition& each : imported.taskDefinitions) {
    const bool named = std::ranges::contains(each.references, arn) ||
                       std::ranges::contains(each.references, arn.substr(arn.rfind('/') + 1));
    // A template's reference holds only within its own reading.
    if (named && arn.starts_with(kFillIn) && each.reading != service.deployedAs.reading) continue;
    if (arn.empty() ? imported.taskDefinitions.size() == 1 && imported.services.size() == 1 : named) return &each;
  }
  return nullptr;
}

}  // namespace

Checked<PricingChoices> pricingChoicesOf(const Json& request) {
  const Json& given = member(request, "pricing");
  PricingChoices choices{.regionGiven = !member(given, "region").is_null(),
                         .sizeGiven = !member(given, "vcpu").is_null() || !member(given, "memoryGb").is_null(),
                         .architectureGiven = !member(given, "architecture").is_null()};
  for (const Input& input : allInputsOf(choices.pricing)) {
    if (const auto read = readInput(input, member(given, input.field().key)); !read)
      return refuse(input.field().flag, read.error());
  }
  if (!choices.regionGiven && !setRegion(choices.pricing, textIn(member(request, "configuration"), "region")))
    setRegion(choices.pricing, textIn(request, "defaultRegion"));
  return checkPricing(choices.pricing).transform([&] { return choices; });
}

Pricing pricingOf(const RecordedService& service, const Imported& imported, const PricingChoices& choices) {
  Pricing pricing = choices.pricing;
  if (!traitsOf(service.platform).hasListPrices) return {.ownPerHour = pricing.ownPerHour};
  const bool hasRegion = choices.regionGiven || service.region.empty() || setRegion(pricing, service.region);
  pricing.isUnlisted = pricing.isUnlisted || !hasRegion || service.purchase.isOnHosts;
  if (service.purchase.spotPercent > 0) {
    pricing.spot = true;
    pricing.spotPercent = service.purchase.spotPercent;
    pricing.onDemandBase = service.purchase.onDemandBase;
  }

  const RecordedTaskDefinition* definition = taskDefinitionOf(service, imported);
  if (definition != nullptr && !choices.architectureGiven) pricing.architecture = definition->architecture;
  if (definition == nullptr || choices.sizeGiven) return pricing;
  if (std::ranges::contains(fargateSizes(), definition->size)) {
    pricing.vcpu = definition->size.vcpu;
    pricing.memoryGb = definition->size.memoryGb;
  } else {
    pricing.isUnlisted = true;
  }
  return pricing;
}

}  // namespace scalecalc
