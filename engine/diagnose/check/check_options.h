#pragma once

#include "engine/base/request.h"
#include "engine/diagnose/rule.h"
#include "engine/files/settings/service_pricing.h"

namespace scalecalc {

// A rule that is silenced. In the names, a star stands for anything.
struct Skip {
  std::string_view rule;
  std::string service = "*";
  std::string environment = "*";

  bool covers(std::string_view id, const RecordedService& recorded) const;
};

struct CheckOptions {
  std::vector<Skip> skips;
  std::optional<Severity> failOn = Severity::Error;
  TeamLimits teamLimits;
  PricingChoices prices;
  bool onlyPlansCompare = false;  // Nothing is known of what the other files were before.
  ZoneLookup zones = nullptr;
};

// The request's own, laid over those of its `configuration`, which must have been checked.
Checked<CheckOptions> checkOptionsOf(const Request& request);

}  // namespace scalecalc
