#include "engine/change/costing.h"

#include <gtest/gtest.h>

#include "engine/change/remedies.h"
#include "tests/engine/scenarios.h"

namespace scalecalc {
namespace {

// A load of 50 needs one task at the target.
Outcome serviceWith(const std::string& points, Seconds seconds, Count min, const std::string& more = "") {
  return play("'start': '2026-03-02T00:00Z', 'durationSeconds': " + std::to_string(seconds) +
              ", 'capacity': {'initial': " + std::to_string(min) + ", 'min': " + std::to_string(min) +
              ", 'max': 200}," + more + shared(points) + policies(tracking()));
}

Changes minimumOf(Count tasks) { return {{.remedy = &remedy::kMinimum, .value = tasks}}; }

// A load that needs 8, but for 100 in the half hour from noon on those days.
std::string spikesOn(std::initializer_list<int> days) {
  std::string points = "[0, 400]";
  for (const int day : days) {
    const Seconds noonSeconds = day * kDay + 12 * kHour;
    points += ", [" + std::to_string(noonSeconds) + ", 5000], [" + std::to_string(noonSeconds + kHour / 2) + ", 400]";
  }
  return points;
}

TEST(Costing, PricesAShortRunAtRestWhateverItsSpikeSaves) {
  const Outcome today = serviceWith("[0, 400], [1800, 5000], [3600, 400]", 6 * kHour, 10);
  Costing costing(today, testZones);
  EXPECT_EQ(costing.billTaskSeconds(), 10 * kMonthSeconds);
  EXPECT_EQ(costing.monthOf(minimumOf(20)), 10 * kMonthSeconds);
  EXPECT_EQ(costing.monthOf(minimumOf(2)), -2 * kMonthSeconds);

  const Cost ofCooldown = costing.of({{.remedy = &remedy::kScaleInCooldown, .value = 60}});
  EXPECT_EQ(ofCooldown.monthTaskSeconds, 0);
  EXPECT_LT(ofCooldown.eventTaskSeconds, 0);
}

TEST(Costing, TakesAnEventIntoTheMonthIfTheUserSaysThatItRecurs) {
  const Outcome today = serviceWith("[0, 400], [1800, 5000], [3600, 400]", 12 * kHour, 10);
  const Changes quicker{{.remedy = &remedy::kScaleInCooldown, .value = 60}};
  const std::int64_t once = *Costing(today, testZones).of(quicker).eventTaskSeconds;
  const Cost daily = Costing(today, testZones, true).of(quicker);
  EXPECT_NEAR(static_cast<double>(daily.monthTaskSeconds), static_cast<double>(once) * 730 / 24, 1);
  EXPECT_EQ(daily.eventTaskSeconds, std::nullopt);
}

TEST(Costing, LeavesOutAnEventOfTwoDaysAndKeepsOneOfThree) {
  const Changes quicker{{.remedy = &remedy::kScaleInCooldown, .value = 60}};
  const Outcome twice = serviceWith(spikesOn({1, 4}), 7 * kDay, 10);
  Costing ofTwo(twice, testZones);
  EXPECT_EQ(ofTwo.events().size(), 2U);
  EXPECT_EQ(ofTwo.billTaskSeconds(), 10 * kMonthSeconds);
  EXPECT_EQ(ofTwo.monthOf(quicker), 0);
  EXPECT_EQ(ofTwo.monthOf(minimumOf(15)), 5 * kMonthSeconds);

  const Outcome thrice = serviceWith(spikesOn({1, 3, 4}), 7 * kDay, 10);
  Costing ofThree(thrice, testZones);
  EXPECT_TRUE(ofThree.events().empty());
  // Three such events in 168 hours are thirteen in 730.
  const auto each = static_cast<double>(*ofTwo.of(quicker).eventTaskSeconds);
  EXPECT_NEAR(static_cast<double>(ofThree.monthOf(quicker)), each * 3 * 730 / 168, -each / 10);
}

TEST(Costing, KeepsEventsThatComeOnThreeDaysAtAnyTime) {
  const Outcome today =
      serviceWith("[0, 400], [90000, 5000], [91800, 400], [200000, 5000], [201800, 400], [330000, 5000], [331800, 400]",
                  7 * kDay, 10);
  EXPECT_TRUE(oneOffEventsOf(today).empty());
}

TEST(Costing, CountsARecurringScheduleAtRest) {
  const Outcome today = serviceWith(
      "[0, 100]", 2 * kHour, 4,
      "'schedules': [{'schedule': 'cron(0 8 * * ? *)', 'min': 16}, {'schedule': 'cron(0 14 * * ? *)', 'min': 4}],");
  // 16 for a quarter of the day, and 4 for the rest.
  EXPECT_EQ(Costing(today, testZones).billTaskSeconds(), 7 * kMonthSeconds);
}

TEST(Costing, GivesASavingAsAShareOfWhatAwsRan) {
  Outcome today = serviceWith("[0, 500]", 7 * kDay, 60);
  today.scenario.service = {std::make_shared<const RealService>(RealService{.billedPercent = 50 * kOne})};
  Costing costing(today, testZones);
  EXPECT_EQ(costing.billTaskSeconds(), 30 * kMonthSeconds);
  EXPECT_EQ(costing.monthOf(minimumOf(10)), -25 * kMonthSeconds);
  EXPECT_EQ(costing.monthOf(minimumOf(70)), 10 * kMonthSeconds);
}

TEST(Costing, NeverSavesMoreThanTheBillNorByAHigherMinimumInAShortRun) {
  Dice dice(24);
  for (int i = 0; i < 40; ++i) {
    const Seconds seconds = dice.oneIn(4) ? dice.between(24, 80) * kHour : dice.between(1, 23) * kHour;
    std::string points = "[0, " + std::to_string(dice.between(0, 3000)) + "]";
    for (Seconds at = dice.between(60, kHour); at < seconds; at += dice.between(600, 6 * kHour))
      points += ", [" + std::to_string(at) + ", " + std::to_string(dice.between(0, dice.oneIn(3) ? 9000 : 900)) + "]";
    Outcome today = serviceWith(points, seconds, dice.between(1, 60));
    if (dice.oneIn(2))
      today.scenario.service = {
          std::make_shared<const RealService>(RealService{.billedPercent = dice.between(10, 300) * kOne})};

    Costing costing(today, testZones);
    for (const Change& change : remedy::worthTrying(Today(today, true)))
      EXPECT_LE(-costing.monthOf({change}), costing.billTaskSeconds()) << points << keyOf({change});
    if (seconds < kDay)
      EXPECT_GE(costing.monthOf(minimumOf(today.scenario.scaling.limits.min + dice.between(1, 50))), 0) << points;
  }
}

}  // namespace
}  // namespace scalecalc
