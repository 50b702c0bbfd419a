#include "engine/files/settings/service_pricing.h"

#include <algorithm>

namespace scalecalc {
namespace {}  // namespace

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
  pricing.isUnlisted = pricing.isUnlisted || !hasRegion || service.purchase.isOnHosts || service.hosts;
  if (service.purchase.spotPercent > 0) {
    pricing.spot = true;
    pricing.spotPercent = service.purchase.spotPercent;
    pricing.onDemandBase = service.purchase.onDemandBase;
  }

  const RecordedTaskDefinition* definition =
      imported.taskDefinitionNamed(service.taskDefinition, service.deployedAs.reading);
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
