#include "engine/aws/step_scaling.h"

#include <gtest/gtest.h>

namespace scalecalc {
namespace {

TEST(StepScaling, AdjustmentsAreCutTowardsZeroButNeverToNothing) {
  EXPECT_EQ(adjustedCount(3, AdjustmentType::Change, 5), 8);
  EXPECT_EQ(adjustedCount(3, AdjustmentType::Exact, 5), 5);
  EXPECT_EQ(adjustedCount(10, AdjustmentType::Percent, 10), 11);
  EXPECT_EQ(adjustedCount(127, AdjustmentType::Percent, 10), 127 + 12);
  EXPECT_EQ(adjustedCount(67, AdjustmentType::Percent, 1), 67 + 1);
  EXPECT_EQ(adjustedCount(58, AdjustmentType::Percent, -1), 58 - 1);
  EXPECT_EQ(adjustedCount(667, AdjustmentType::Percent, -1), 667 - 6);
  EXPECT_EQ(adjustedCount(4, AdjustmentType::Percent, 25, 2), 6);
  EXPECT_EQ(adjustedCount(4, AdjustmentType::Percent, 0, 2), 4);
}

TEST(StepScaling, BoundsIncludeTheEndNearerTheThreshold) {
  const StepAdjustment above[] = {{0, 10, 1}};
  const StepAdjustment below[] = {{-10, 0, -1}};
  for (const Micro offset : {0, 9}) EXPECT_NE(stepFor(above, offset, true), nullptr);
  for (const Micro offset : {-1, 10}) EXPECT_EQ(stepFor(above, offset, true), nullptr);
  for (const Micro offset : {0, -9}) EXPECT_NE(stepFor(below, offset, false), nullptr);
  for (const Micro offset : {1, -10}) EXPECT_EQ(stepFor(below, offset, false), nullptr);
}

}  // namespace

}  // namespace scalecalc
