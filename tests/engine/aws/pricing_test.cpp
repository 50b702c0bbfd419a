#include "engine/aws/pricing.h"

#include "tests/engine/support.h"

namespace scalecalc {

TEST(Pricing, AListPriceIsVcpuPlusMemory) {
  EXPECT_EQ(priceOf(Pricing{})->perHour, 61'620);                                   // 0.05056 + 2 × 0.00553
  EXPECT_EQ(priceOf(Pricing{.architecture = Architecture::Arm})->perHour, 49'290);  // 0.04045 + 2 × 0.00442
  EXPECT_EQ(priceOf(Pricing{.vcpu = kOne / 4, .spot = true})->perHour, 4'757);      // 0.01561189 / 4 + 0.00170755 / 2
  EXPECT_TRUE(mentions(describePrice({}).en, "2026-09-11"));
}

TEST(Pricing, AnUnknownPriceIsNotInvented) {
  const Pricing seoulSpot{.region = 1, .spot = true};
  EXPECT_FALSE(priceOf(seoulSpot));
  EXPECT_TRUE(mentions(describePrice(seoulSpot).en, "No list price"));
}

TEST(Pricing, OwnPriceOutranksSavedPriceWhichOutranksTheList) {
  EXPECT_EQ(priceOf(Pricing{.savedPerHour = 7, .savedDate = 0})->perHour, 7);
  EXPECT_EQ(priceOf(Pricing{.ownPerHour = 9, .savedPerHour = 7, .savedDate = 0})->perHour, 9);
}

TEST(Pricing, OnlyFargateSizesPass) {
  EXPECT_TRUE(checkPricing({.vcpu = 32 * kOne}));
  EXPECT_EQ(checkPricing({.vcpu = 3 * kOne}).error().place, "vcpu");
  EXPECT_TRUE(mentions(checkPricing({.vcpu = kOne / 4, .memoryGb = 4 * kOne}).error().reason.en, "0.5, 1, 2 GB"));
}

}  // namespace scalecalc
