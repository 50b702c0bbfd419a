#include "engine/base/input/load.h"

#include "tests/engine/scenarios.h"

namespace scalecalc {
namespace {

// The metric usually reads 40 % on ten tasks.
constexpr LoadScale kUsually400{.count = 10, .usual = 400 * kOne, .isPercentage = true};

LoadScale shownIn(LoadUnit unit) {
  LoadScale scale = kUsually400;
  scale.unit = unit;
  return scale;
}

TEST(Loads, AreTypedAsMultiplesOrAsReadingsInAnyUnit) {
  for (const LoadUnit unit : {LoadUnit::Sum, LoadUnit::Reading, LoadUnit::Times}) {
    for (const char* typed :
         {"3x", "3 ×", "×3", "３倍", "3 times", "60 at 20", "60% at 20 tasks", "60@20", "20 台で 60 %"})
      EXPECT_EQ(typedLoad(typed, shownIn(unit)), 1'200 * kOne) << typed;
  }
}

TEST(Loads, ABareNumberIsInTheUnitThatIsShown) {
  EXPECT_EQ(typedLoad("5", shownIn(LoadUnit::Sum)), 5 * kOne);
  EXPECT_EQ(typedLoad("5", shownIn(LoadUnit::Reading)), 50 * kOne);
  EXPECT_EQ(typedLoad("5", shownIn(LoadUnit::Times)), 2'000 * kOne);
  EXPECT_TRUE(mentions(typedLoad("300%", shownIn(LoadUnit::Times)).error().en, "“3x” of the usual, or “300 at 10”"));
  EXPECT_EQ(shownLoad(2'600 * kOne, shownIn(LoadUnit::Times)), Text("6.5 ×", "6.5 倍"));
  EXPECT_EQ(shownLoad(400 * kOne, shownIn(LoadUnit::Reading)), Text("40 % at 10", "10 台で 40 %"));
}

TEST(Loads, AReadingCountsFromTheBaseline) {
  EXPECT_EQ(typedLoad("50 at 4", {.baseline = 35 * kOne}), 60 * kOne);
  EXPECT_TRUE(mentions(typedLoad("30 at 4", {.baseline = 35 * kOne}).error().en, "reads 35 with no load"));
}

TEST(Loads, WhatCannotBeALoadIsRefused) {
  EXPECT_TRUE(mentions(typedLoad("3x", {}).error().en, "no usual load"));
  for (const char* typed : {"x", "3x4", "80 at", "80 at 0", "80 at 2.5", "flat"})
    EXPECT_FALSE(typedLoad(typed, kUsually400)) << typed;
}

TEST(Loads, FilesTakeThemToo) {
  const auto shaped = documentWith(
      "'metrics': [{'name': 'm', 'shape': {'type': 'step', 'peak': '3x', 'base': '40% at 10', 'atSeconds': 60}}]");
  EXPECT_EQ(shaped->scenario.metrics[0].shape, (Shape{ShapeType::Step, 400 * kOne, 1'200 * kOne, 60}));
  const auto pointed = documentWith(shared("[0, 0], [60, 400], [120, '2x'], [180, '80 at 20']") + policies(""));
  EXPECT_EQ(pointed->scenario.metrics[0].points,
            (Series{{0, 0}, {60, 400 * kOne}, {120, 800 * kOne}, {180, 1'600 * kOne}}));
}

}  // namespace
}  // namespace scalecalc
