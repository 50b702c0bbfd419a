#include "engine/aws/pricing.h"

#include <array>
#include <utility>

#include "engine/aws/fargate_prices.h"
#include "engine/base/input/field_makers.h"
#include "engine/base/text/format.h"
#include "engine/words/catalog/problems.h"
#include "engine/words/catalog/units.h"

namespace scalecalc {
namespace {

constexpr Micro kMostPerHour = 1'000 * kOne;

constexpr auto kRegionChoices = []<std::size_t... Index>(std::index_sequence<Index...>) {
  return std::array{Choice(kFargateRegions[Index].code, kFargateRegions[Index].name, Index)...};
}(std::make_index_sequence<std::size(kFargateRegions)>());
constexpr Choice kArchitectures[] = {{"x86", msg::kX86, Architecture::X86}, {"arm", msg::kArm, Architecture::Arm}};

constexpr Field kRegionField{
    .key = "region", .flag = "region", .label = msg::kRegion, .unit = Unit::Choice, .choices = kRegionChoices};
constexpr Field kVcpuField = readBy(typedVcpus, {"vcpu", "vcpu", msg::kVcpu, Unit::Amount, 1, kMostAmount, kOne});
constexpr Field kMemoryField =
    readBy(typedGigabytes, {"memoryGb", "memory", msg::kMemoryGb, Unit::Amount, 1, kMostAmount});
constexpr Field kArchitectureField{.key = "architecture",
                                   .flag = "arch",
                                   .label = msg::kArchitecture,
                                   .unit = Unit::Choice,
                                   .choices = kArchitectures};
constexpr Field kSpotField{"spot", "spot", msg::kSpot, Unit::Switch};
constexpr Field kBaseOnDemandField{
    .key = "onDemandBase", .label = msg::kOnDemandBase, .most = kMostTasks, .byDefault = 0};
constexpr Field kSpotShareField{
    .key = "spotPercent", .label = msg::kSpotShare, .unit = Unit::Percent, .most = 100 * kOne, .byDefault = 100 * kOne};
constexpr Field kUnlistedField{.key = "unlisted", .label = msg::kNoListPriceApplies, .unit = Unit::Switch};
constexpr Field kOwnPriceField{"pricePerHour", "price", msg::kOwnPrice, Unit::Dollars, 0, kMostPerHour};
constexpr Field kListPriceField{"listPricePerHour", "list-price", msg::kListPrice, Unit::Dollars, 0, kMostPerHour};
constexpr Field kPriceDateField{"priceDate", "price-date", msg::kPriceDate, Unit::Date};

const FargateRate& rateOf(const Pricing& pricing, bool isSpot) {
  const FargateRegion& region = kFargateRegions[pricing.region];
  if (pricing.architecture == Architecture::Arm) return isSpot ? region.spotArm : region.arm;
  return isSpot ? region.spotX86 : region.x86;
}

Micro perHourAt(const FargateRate& rate, const TaskSize& size) {
  return mulDivRound(1, size.vcpu * rate.perVcpu + size.memoryGb * rate.perGb, 100 * kOne);
}

Text describeSpot(const Pricing& pricing) {
  if (!pricing.spot) return {};
  const Text share =
      pricing.spotPercent == 100 * kOne ? Text(msg::kSpot) : msg::kShareOnSpot(percent(pricing.spotPercent));
  return pricing.onDemandBase == 0 ? share : msg::kAboveOnDemandBase(share, pricing.onDemandBase);
}

Text describeOffer(const Pricing& pricing) {
  const TaskSize size = sizeOf(pricing);
  return listed({kFargateRegions[pricing.region].name, msg::kSizeOf(decimal(size.vcpu), decimal(size.memoryGb)),
                 pricing.architecture == Architecture::Arm ? msg::kArm : msg::kX86, describeSpot(pricing)});
}

}  // namespace

std::string_view regionCodeOf(const Pricing& pricing) { return kFargateRegions[pricing.region].code; }

std::string_view regionNear(std::string_view timeZone) {
  // The first whose zone begins so.
  constexpr std::pair<std::string_view, std::string_view> kNearest[] = {{"Asia/Tokyo", "ap-northeast-1"},
                                                                        {"Asia/Seoul", "ap-northeast-2"},
                                                                        {"Asia/Kolkata", "ap-south-1"},
                                                                        {"Asia/Calcutta", "ap-south-1"},
                                                                        {"Asia/", "ap-southeast-1"},
                                                                        {"Australia/", "ap-southeast-2"},
                                                                        {"Pacific/Auckland", "ap-southeast-2"},
                                                                        {"Europe/London", "eu-west-2"},
                                                                        {"Europe/Dublin", "eu-west-1"},
                                                                        {"Europe/Lisbon", "eu-west-1"},
                                                                        {"Europe/Paris", "eu-west-3"},
                                                                        {"Europe/Rome", "eu-south-1"},
                                                                        {"Europe/Stockholm", "eu-north-1"},
                                                                        {"Europe/Oslo", "eu-north-1"},
                                                                        {"Europe/Helsinki", "eu-north-1"},
                                                                        {"Europe/", "eu-central-1"},
                                                                        {"Africa/", "eu-west-1"},
                                                                        {"America/Los_Angeles", "us-west-2"},
                                                                        {"America/Vancouver", "us-west-2"},
                                                                        {"America/Denver", "us-west-2"},
                                                                        {"America/Toronto", "ca-central-1"},
                                                                        {"America/Sao_Paulo", "sa-east-1"},
                                                                        {"America/", "us-east-1"}};
  for (const auto& [start, code] : kNearest) {
    if (timeZone.starts_with(start)) return code;
  }
  return {};
}

bool setRegion(Pricing& pricing, std::string_view code) {
  return !code.empty() && Input(kRegionField, pricing.region).type(code).has_value();
}

Inputs inputsOf(Pricing& pricing, Platform platform) {
  if (platform == Platform::Ec2) return {{kOwnPriceField, pricing.ownPerHour}};
  return {{kRegionField, pricing.region},
          {kVcpuField, pricing.vcpu},
          {kMemoryField, pricing.memoryGb, sizeOf({.vcpu = pricing.vcpu}).memoryGb},
          {kArchitectureField, pricing.architecture},
          {kSpotField, pricing.spot},
          {kOwnPriceField, pricing.ownPerHour},
          {kListPriceField, pricing.savedPerHour},
          {kPriceDateField, pricing.savedDate}};
}

Inputs allInputsOf(Pricing& pricing, Platform platform) {
  Inputs inputs = inputsOf(pricing, platform);
  if (traitsOf(platform).hasListPrices)
    append(inputs, {{kBaseOnDemandField, pricing.onDemandBase},
                    {kSpotShareField, pricing.spotPercent},
                    {kUnlistedField, pricing.isUnlisted}});
  return inputs;
}

Checked<void> checkPricingFlags(Pricing pricing) {
  const auto priced = checkPricing(pricing);
  if (priced) return {};
  return refuse(inputNamed(inputsOf(pricing), priced.error().place)->field().flag, priced.error().reason);
}

Checked<void> checkPricing(const Pricing& pricing) {
  if (pricing.savedPerHour && !pricing.savedDate) return refuse(kPriceDateField.key, msg::kListPriceNeedsDate);
  std::vector<Text> vcpus;
  std::vector<Text> memories;
  const TaskSize chosen = sizeOf(pricing);
  for (const TaskSize& size : fargateSizes()) {
    if (size == chosen) return {};
    if (vcpus.empty() || vcpus.back() != decimal(size.vcpu)) vcpus.emplace_back(decimal(size.vcpu));
    if (size.vcpu == chosen.vcpu) memories.emplace_back(decimal(size.memoryGb));
  }
  if (memories.empty()) return refuse(kVcpuField.key, msg::kNoSuchVcpu(listed(vcpus)));
  return refuse(kMemoryField.key, msg::kNoSuchMemory(decimal(chosen.vcpu), listed(memories)));
}

std::vector<TaskSize> fargateSizes() {
  struct Range {
    Micro vcpu;
    int leastGb, mostGb, stepGb;
  };
  constexpr Range kRanges[] = {{kOne / 4, 1, 2, 1},     {kOne / 2, 1, 4, 1},      {kOne, 2, 8, 1},
                               {2 * kOne, 4, 16, 1},    {4 * kOne, 8, 30, 1},     {8 * kOne, 16, 60, 4},
                               {16 * kOne, 32, 120, 8}, {32 * kOne, 60, 120, 60}, {32 * kOne, 244, 244, 1}};
  std::vector<TaskSize> sizes{{kOne / 4, kOne / 2}};
  for (const Range& range : kRanges) {
    for (int gb = range.leastGb; gb <= range.mostGb; gb += range.stepGb) sizes.push_back({range.vcpu, gb * kOne});
  }
  return sizes;
}

TaskSize sizeOf(const Pricing& pricing) {
  return {pricing.vcpu, pricing.memoryGb.value_or(std::min(2 * pricing.vcpu, 60 * kOne))};
}

std::optional<Price> priceOf(const Pricing& pricing, Platform platform) {
  if (pricing.ownPerHour) return Price{*pricing.ownPerHour, std::nullopt};
  if (platform == Platform::Ec2 || pricing.isUnlisted) return std::nullopt;
  const FargateRate& rate = rateOf(pricing, pricing.spot);
  const Micro onDemand = perHourAt(rateOf(pricing, false), sizeOf(pricing));
  const Micro blended =
      onDemand -
      mulDivRound(pricing.spotPercent, std::max<Micro>(onDemand - perHourAt(rate, sizeOf(pricing)), 0), 100 * kOne);
  if (!pricing.savedPerHour && rate.perVcpu == 0) return std::nullopt;
  return Price{.perHour = pricing.savedPerHour.value_or(blended),
               .listDate = pricing.savedPerHour ? pricing.savedDate : rate.listDate,
               .basePremiumPerHour = pricing.onDemandBase * (onDemand - blended),
               .region = kFargateRegions[pricing.region].name};
}

Text describePrice(const Pricing& pricing, Platform platform) {
  const auto price = priceOf(pricing, platform);
  if (!price && pricing.isUnlisted) return msg::kPriceNotKnown;
  if (!price)
    return platform == Platform::Ec2 ? Text(msg::kNoInstancePrice) : msg::kNoListPrice(describeOffer(pricing));
  const Text perHour = shownValue(kOwnPriceField, price->perHour);
  if (!price->listDate) return msg::kOwnPriceIs(perHour);
  if (savedPriceCaution(pricing)) return msg::kSavedPriceIs(perHour);
  if (*price->listDate == 0) return msg::kUndatedPriceIs(perHour, describeOffer(pricing));
  return msg::kListPriceIs(perHour, describeOffer(pricing), isoDate(*price->listDate));
}

std::optional<Text> savedPriceCaution(const Pricing& pricing) {
  if (!pricing.savedPerHour || pricing.ownPerHour) return std::nullopt;
  Pricing today = pricing;
  today.savedPerHour.reset();
  const auto listed = priceOf(today);
  if (listed && listed->perHour == *pricing.savedPerHour) return std::nullopt;
  return msg::kSavedPriceDiffers(shownValue(kOwnPriceField, *pricing.savedPerHour), describeOffer(pricing),
                                 listed ? shownValue(kOwnPriceField, listed->perHour) : Text(msg::kNone));
}

Micro costOf(std::int64_t taskSeconds, const Price& price) {
  return mulDivRound(taskSeconds, price.perHour, kHour * price.sharedBy);
}

Micro billOf(std::int64_t taskSeconds, Seconds inSeconds, const Price& price) {
  return costOf(taskSeconds, price) + mulDivRound(inSeconds, price.basePremiumPerHour, kHour);
}

Pricing withListPriceSaved(Pricing pricing) {
  if (const auto price = priceOf(pricing); price && price->listDate) {
    pricing.savedPerHour = price->perHour;
    pricing.savedDate = price->listDate;
  }
  return pricing;
}

void dropOutdatedListPrice(Pricing& edited, const Pricing& before) {
  if (edited == before) return;
  edited.savedPerHour.reset();
  edited.savedDate.reset();
}

}  // namespace scalecalc
