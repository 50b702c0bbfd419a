#pragma once

#include "engine/files/read/imported.h"

namespace scalecalc {

// What the user has said of prices. What they leave open is the service's own, and failing that as `pricing` has it.
struct PricingChoices {
  Pricing pricing;
  bool regionGiven = false;
  bool sizeGiven = false;
  bool architectureGiven = false;
};

// From a request's `pricing`, and failing that the region of its `configuration` or its `defaultRegion`.
Checked<PricingChoices> pricingChoicesOf(const Json& request);

// Prices what runs: Spot as Spot, and nothing by Fargate's list that is not on Fargate or not in a region of the list.
Pricing pricingOf(const RecordedService& service, const Imported& imported, const PricingChoices& choices);

}  // namespace scalecalc
