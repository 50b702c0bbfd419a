#include <gtest/gtest.h>

#include "tests/engine/scenarios.h"

namespace scalecalc {
namespace {

std::string predictive(const std::string& more) {
  return "{'type': 'predictive', 'metric': 'm', 'target': 50" + more + "}";
}

constexpr const char* kFortyInSecondHour = ", 'forecast': [[0, 10], [3600, 40], [7200, 10]]";

TEST(Forecast, IsAFloorFromEachHourLessItsBuffer) {
  const Outcome outcome = play("'durationSeconds': 10800, " + shared("[0, 500]") +
                               policies(tracking() + "," + predictive(kFortyInSecondHour)));
  // Target tracking may scale in at its first minute after the hour.
  EXPECT_EQ(changes(outcome, 2), "3300:40 7230:38");
  EXPECT_TRUE(mentions(reasonAt(outcome, 3'300), "forecasts 40"));
  EXPECT_TRUE(mentions(reasonAt(outcome, 6'000), "holds the count at 40"));
}

TEST(Forecast, NeverScalesInAndDoesNothingIfItOnlyForecasts) {
  const Outcome alone =
      play("'durationSeconds': 10800, " + shared("[0, 500]") + policies(predictive(kFortyInSecondHour)));
  EXPECT_EQ(changes(alone), "3300:40");
  EXPECT_TRUE(finds(alone, "cannot-scale-in"));
  const Outcome idle =
      play(shared("[0, 500]") + policies(predictive(std::string(kFortyInSecondHour) + ", 'mode': 'forecastOnly'")));
  EXPECT_EQ(changes(idle), "");
  EXPECT_TRUE(finds(idle, "forecast-only"));
  EXPECT_FALSE(finds(idle, "cannot-scale-out"));
}

TEST(Forecast, PassesTheMaximumOnlyIfItMay) {
  const auto under = [](const std::string& more) {
    return play("'capacity': {'max': 40}, " + shared("[0, 500]") +
                policies(predictive(", 'forecast': [[3600, 50]]" + more)));
  };
  EXPECT_EQ(changes(under("")), "3300:40");
  const Outcome raised = under(", 'maximumBufferPercent': 10");
  EXPECT_EQ(changes(raised), "3300:50");
  EXPECT_EQ(raised.run.maximum.back().value, 55);
}

TEST(Forecast, OurOwnIsTheDayBeforesNeedAndIsSaidToBeOurs) {
  // 1,500 at a target of 50 needs 30, in the tenth hour.
  const Outcome outcome =
      play("'durationSeconds': 172800, " + shared("[0, 500], [33000, 1500], [34000, 500]") + policies(predictive("")));
  EXPECT_EQ(changes(outcome), std::to_string(kDay + 9 * kHour - 300) + ":30");
  EXPECT_TRUE(says(diagnosisOf(outcome).cautions(), "The forecast is ours"));
}

}  // namespace
}  // namespace scalecalc
