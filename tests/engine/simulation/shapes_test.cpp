#include "engine/simulation/shapes.h"

#include <gtest/gtest.h>

namespace scalecalc {
namespace {

TEST(Shapes, ARampClimbsByTheMinute) {
  EXPECT_EQ(pointsOf({ShapeType::Ramp, 100, 500, 600, 240}, kHour),
            (Series{{0, 100}, {660, 200}, {720, 300}, {780, 400}, {840, 500}}));
}

TEST(Shapes, AWaveIsACosineFromItsPeak) {
  const Series wave = pointsOf({.type = ShapeType::Wave, .base = 0, .peak = 1'000, .atSeconds = 12 * kHour}, 2 * kDay);
  for (const auto& [hour, load] : {std::pair{0, 0}, {4, 250}, {6, 500}, {12, 1'000}, {16, 750}, {24, 0}, {36, 1'000}})
    EXPECT_NEAR(valueAt(wave, hour * kHour), load, 1) << hour;
}

TEST(Shapes, APushJumpsFadesAndRepeats) {
  EXPECT_EQ(pointsOf({ShapeType::Pushes, 100, 500, 600, 120, kHour}, kHour + 660),
            (Series{{0, 100}, {600, 500}, {660, 200}, {720, 100}, {4200, 500}}));
}

}  // namespace

}  // namespace scalecalc
