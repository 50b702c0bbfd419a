#pragma once

#include "engine/aws/pricing.h"
#include "engine/base/result/description.h"
#include "engine/simulation/run.h"

namespace scalecalc {

struct PricedSummary {
  const Summary& summary;
  std::optional<Price> price;
};

Description<PricedSummary> summaryDescription();
Description<Price> priceDescription();
// With its sign. Nothing where there is no price.
std::optional<Amount> dollarsFor(std::int64_t taskSeconds, const std::optional<Price>& price);

}  // namespace scalecalc
