#include "engine/diagnose/waste.h"

#include <gtest/gtest.h>

#include "tests/engine/scenarios.h"

namespace scalecalc {
namespace {

const std::string kIdle = "'durationSeconds': 604800, 'capacity': {'initial': 60, 'min': 60, 'max': 120}," +
                          shared("[0, 480]", ", 'ceiling': 100") + policies(tracking());

TEST(Waste, ThatTheMinimumHoldsLeadsTheAnswer) {
  EXPECT_EQ(play(kIdle).run.summary.heldByMinimumTaskSeconds, 50 * 604'800);
  const Report answer = answerTo(kIdle);
  EXPECT_EQ(answer.headline.en, "The minimum holds 50 tasks too many");
  // 50 × 730 h × $0.06162.
  EXPECT_TRUE(says(answer.paragraphs, "$2,249 a month"));
  EXPECT_TRUE(mentions(answer.fix.advice.en, "Lower the minimum to 10"));
}

TEST(Waste, LeavesTwoTasksAlone) {
  const Outcome outcome = play("'capacity': {'initial': 2, 'min': 2}," + shared("[0, 10]") + policies(tracking()));
  EXPECT_EQ(outcome.run.summary.heldByMinimumTaskSeconds, 0);
  EXPECT_FALSE(finds(outcome, "idle-minimum"));
}

TEST(Waste, GoesToWhatHeldIt) {
  // It needs 4 for an hour, 20 for an hour and 4 for two more.
  const Outcome outcome = play("'durationSeconds': 14400, 'capacity': {'initial': 6, 'min': 6}," +
                               shared("[0, 200], [3600, 1000], [7200, 200]") + policies(tracking()));
  const Series count{{0, 6}, {3600, 30}, {7200, 12}, {10800, 6}};
  const Waste waste = wasteOf(outcome, {.serving = count, .desired = count});
  EXPECT_EQ(waste.heldBy(Holder::Minimum), 2 * 3 * kHour);
  EXPECT_EQ(waste.heldBy(Holder::Overshoot), 10 * kHour);
  EXPECT_EQ(waste.heldBy(Holder::SlowScaleIn), 6 * kHour);
  EXPECT_EQ(waste.servingTaskSeconds, (6 + 30 + 12 + 6) * kHour);
}

TEST(Waste, GoesToAPolicyThatBlocksScaleIn) {
  const Outcome outcome = play(
      "'durationSeconds': 36000, 'capacity': {'initial': 20}, 'metrics': [{'name': 'm', 'points': [[0, 200]]}, {'name': 'memory', 'kind': 'fixed', 'points': [[0, 68]]}]," +
      policies(tracking() + ", {'type': 'targetTracking', 'metric': 'memory', 'target': 70}"));
  EXPECT_EQ(holdersText(diagnosisOf(outcome).waste).en, "another policy");
}

}  // namespace
}  // namespace scalecalc
