#pragma once

#include <optional>

#include "engine/aws/model.h"
#include "engine/base/input/field.h"

namespace scalecalc {

enum class Architecture { X86, Arm };

struct TaskSize {
  Micro vcpu;
  Micro memoryGb;
  bool operator==(const TaskSize&) const = default;
};

struct Pricing {
  int region = 0;  // An index into the price list; Tokyo is first.
  Micro vcpu = kOne;
  std::optional<Micro> memoryGb;  // Unset means the least that goes with the vCPUs.
  Architecture architecture = Architecture::X86;
  bool spot = false;
  // Where Spot is mixed with on-demand: the tasks that are always on demand, and Spot's share of the rest.
  Count onDemandBase = 0;
  Micro spotPercent = 100 * kOne;
  bool isUnlisted = false;  // No list price applies, as for tasks on EC2 hosts.
  std::optional<Micro> ownPerHour;
  // The list price that a link or file was saved with. It outranks this release's list.
  std::optional<Micro> savedPerHour;
  std::optional<Seconds> savedDate;
  bool operator==(const Pricing&) const = default;
};

struct Price {
  Micro perHour;                    // Of one task more or less.
  std::optional<Seconds> listDate;  // Unset for the user's own price, and 0 for an undated list price.
  Micro basePremiumPerHour = 0;     // What the on-demand base costs above that, whatever the count.
  std::optional<Label> region;      // Of a list price.
  Count sharedBy = 1;               // On hosts, the price is that of room for so many tasks.
};

// An EC2 group has only the user's own price.
Inputs inputsOf(Pricing& pricing, Platform platform = Platform::Ecs);
// With those that only a service's files or a scenario give.
Inputs allInputsOf(Pricing& pricing, Platform platform = Platform::Ecs);
// The problem's place is a JSON key.
Checked<void> checkPricing(const Pricing& pricing);
// The same, naming the flag.
Checked<void> checkPricingFlags(Pricing pricing);

std::vector<TaskSize> fargateSizes();
std::string_view regionCodeOf(const Pricing& pricing);
TaskSize sizeOf(const Pricing& pricing);
// The priced region that people in that time zone most likely use. Empty if there is none.
std::string_view regionNear(std::string_view timeZone);
// Returns whether the list has that region.
bool setRegion(Pricing& pricing, std::string_view code);
// Nothing where no list price is known and the user gave none.
std::optional<Price> priceOf(const Pricing& pricing, Platform platform = Platform::Ecs);
Text describePrice(const Pricing& pricing, Platform platform = Platform::Ecs);
// Of that much more or less.
Micro costOf(std::int64_t taskSeconds, const Price& price);
// Of all that ran in those seconds, with the on-demand base at its own price.
Micro billOf(std::int64_t taskSeconds, Seconds inSeconds, const Price& price);

// Set where a saved list price is not what this release lists, as after a price change or an edit of the link.
std::optional<Text> savedPriceCaution(const Pricing& pricing);
Pricing withListPriceSaved(Pricing pricing);
// After an edit: a saved list price belongs to the region and size that it was saved for.
void dropOutdatedListPrice(Pricing& edited, const Pricing& before);

}  // namespace scalecalc
