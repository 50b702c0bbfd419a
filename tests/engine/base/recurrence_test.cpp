#include "engine/base/calendar/recurrence.h"

#include <gtest/gtest.h>

#include "engine/base/text/format.h"
#include "tests/engine/scenarios.h"

namespace scalecalc {
namespace {

// The runs in UTC, without the year.
std::vector<std::string> runs(std::string_view expression, std::string_view from, int days,
                              const std::string& zone = "", CronDialect dialect = CronDialect::SixFields) {
  const Seconds start = typedInstant(from)->epochSeconds();
  std::vector<std::string> times;
  for (const Seconds at : runsOf(parseRecurrence(expression, dialect).value(), {start, start + days * kDay, start},
                                 *zoneOffsets(zone, start, start + days * kDay, testZones))) {
    times.push_back(isoInstant(at).substr(5, 11));
  }
  return times;
}
using Times = std::vector<std::string>;

// 2021-01-01 was a Friday.
TEST(Cron, AwsExamplesRunWhenItsGuideSays) {
  EXPECT_EQ(runs("cron(30 6 ? * MON *)", "2021-01-01", 14), (Times{"01-04T06:30", "01-11T06:30"}));
  EXPECT_EQ(runs("cron(0 8 1 * ? *)", "2021-01-01", 40), (Times{"01-01T08:00", "02-01T08:00"}));
  const Times office = runs("cron(0/5 8-17 ? * MON-FRI *)", "2021-01-01", 3);
  EXPECT_EQ(office.size(), 120);
  EXPECT_EQ(office.front() + office.back(), "01-01T08:0001-01T17:55");
  EXPECT_EQ(runs("cron(15 10 ? * 6L 2019-2022)", "2022-12-01", 70), Times{"12-30T10:15"});
  EXPECT_EQ(runs("cron(5,35 14 * * ? *)", "2021-01-01", 1), (Times{"01-01T14:05", "01-01T14:35"}));
  EXPECT_EQ(runs("cron(0 0 ? * 3#2 *)", "2021-01-01", 31), Times{"01-12T00:00"});
  EXPECT_TRUE(
      mentions(parseRecurrence("cron(0 0 ? * 3#1,6#3 *)", CronDialect::SixFields).error().en, "day of the week"));
}

TEST(Cron, LastDaysWorkingDaysAndWrappingHours) {
  EXPECT_EQ(runs("cron(0 0 L * ? *)", "2021-02-01", 28), Times{"02-28T00:00"});
  // May 1 was a Saturday and August 15 a Sunday.
  EXPECT_EQ(runs("cron(0 0 1W * ? *)", "2021-04-25", 14), Times{"05-03T00:00"});
  EXPECT_EQ(runs("cron(0 0 15W AUG ? *)", "2021-08-01", 31), Times{"08-16T00:00"});
  EXPECT_EQ(runs("cron(0 23-1 * * ? *)", "2021-01-01", 1), (Times{"01-01T00:00", "01-01T01:00", "01-01T23:00"}));
}

TEST(Cron, TwoIsMondayOnEcsAndTuesdayOnEc2) {
  EXPECT_EQ(runs("cron(30 6 ? * 2 *)", "2021-01-01", 7), Times{"01-04T06:30"});
  EXPECT_EQ(runs("30 6 * * 2", "2021-01-01", 7, "", CronDialect::FiveFields), Times{"01-05T06:30"});
  EXPECT_EQ(runs("0 0 2 * 7", "2021-01-01", 7, "", CronDialect::FiveFields), (Times{"01-02T00:00", "01-03T00:00"}));
}

TEST(Cron, BadExpressionsSayWhy) {
  const auto fault = [](std::string_view text) { return parseRecurrence(text, CronDialect::SixFields).error().en; };
  EXPECT_TRUE(mentions(fault("cron(30 6 * * 2)"), "six fields"));
  EXPECT_TRUE(mentions(fault("cron(0 0 * * * *)"), "“?”"));
  EXPECT_TRUE(mentions(fault("cron(0 24 * * ? *)"), "hour (0 to 23)"));
  EXPECT_TRUE(mentions(fault("rate(5)"), "rate(5 minutes)"));
}

TEST(Recurrence, ZonesAndDaylightSaving) {
  EXPECT_EQ(runs("at(2026-11-12T9:36:00)", "2026-11-11", 3, "Asia/Tokyo"), Times{"11-12T00:36"});
  EXPECT_EQ(runs("cron(30 2 * * ? *)", "2026-03-07", 3, "America/New_York"), (Times{"03-07T07:30", "03-09T06:30"}));
  EXPECT_EQ(runs("cron(30 1 * * ? *)", "2026-10-31", 3, "America/New_York"),
            (Times{"10-31T05:30", "11-01T05:30", "11-02T06:30"}));
}

TEST(Recurrence, ARateRunsFromItsStartToItsEnd) {
  const Outcome outcome = play(
      "'start': '2021-01-30T00:00:00Z', 'durationSeconds': 259200, 'schedules': [{'schedule': 'rate(5 hours)', 'min': 2, 'startTime': '2021-01-30T12:00:00Z', 'endTime': '2021-01-31T22:00:00Z'}]");
  ASSERT_EQ(outcome.agenda.size(), 7);
  EXPECT_EQ(outcome.agenda.back().atSeconds, kDay + 18 * kHour);
}

}  // namespace

TEST(Cron, IsTranslatedWhereTheOtherDialectCanSayTheSame) {
  using enum CronDialect;
  EXPECT_EQ(translatedCron("0 8 * * ? *", SixFields), "0 8 * * *");
  EXPECT_EQ(translatedCron("0 8 * * *", FiveFields), "0 8 * * ? *");
  EXPECT_EQ(translatedCron("30 7 ? * MON-FRI *", SixFields), "30 7 * * MON-FRI");
  // Day 2 is Monday in one dialect, and Tuesday in the other.
  EXPECT_EQ(translatedCron("0 8 ? * 2 *", SixFields), "0 8 * * MON");
  EXPECT_EQ(translatedCron("0 8 * * 2,7", FiveFields), "0 8 ? * SUN,TUE *");
  EXPECT_EQ(translatedCron("0 8 L * ? *", SixFields), std::nullopt);
  EXPECT_EQ(translatedCron("0 8 1 * ? 2027", SixFields), std::nullopt);
  EXPECT_EQ(translatedCron("0 8 1 * 1", FiveFields), std::nullopt);
}

}  // namespace scalecalc
