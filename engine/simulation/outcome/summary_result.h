#pragma once

#include "engine/aws/pricing.h"
#include "engine/base/request.h"
#include "engine/simulation/run.h"

namespace scalecalc {

Json summaryJson(const Summary& summary, const std::optional<Price>& price);
Json signedCostJson(std::int64_t taskSeconds, const Price& price);
Json priceJson(const std::optional<Price>& price);

}  // namespace scalecalc
