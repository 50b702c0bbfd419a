#include "engine/base/input/typed.h"

#include "engine/base/input/json.h"
#include "tests/engine/support.h"

namespace scalecalc {

TEST(Typed, DurationsAsPeopleWriteThem) {
  for (const char* typed : {"180", "180s", " 180 S ", "3m", "3 min", "１８０", "3分", "2m60s", "0.05h", "１８０秒"}) {
    EXPECT_EQ(typedDuration(typed), 180) << typed;
  }
  EXPECT_EQ(typedDuration("1時間 30分"), 5'400);
  EXPECT_EQ(typedDuration("4 d"), 345'600);
  for (const char* typed : {"", "soon", "1h 30", "3m 1h", "1.5", "180ms", "3:00", "1h -5m"})
    EXPECT_FALSE(typedDuration(typed)) << typed;
}

TEST(Typed, AmountsAsPeopleWriteThem) {
  EXPECT_EQ(typedAmount("50%"), 50'000'000);
  EXPECT_EQ(typedAmount("３７．２ ％"), 37'200'000);
  EXPECT_EQ(typedAmount("1,500"), 1'500'000'000);
  EXPECT_EQ(typedAmount("$.05"), 50'000);
  EXPECT_EQ(typedAmount("0.12345678"), 123'457);
  EXPECT_GT(typedAmount(std::string(400, '9')).value(), kMostAmount);
  for (const char* typed : {".", "-", "NaN", "1e3", "5 5", "0x10"}) EXPECT_FALSE(typedAmount(typed)) << typed;
}

TEST(Typed, ThousandsAndTenThousands) {
  for (const char* typed : {"200k", "200 K", "20万", "２０万件", "0.2M", "200千"})
    EXPECT_EQ(typedCount(typed), 200'000) << typed;
  EXPECT_FALSE(typedAmount("500m"));
}

TEST(Typed, SecondsAndTaskSizesInTheirOtherUnits) {
  for (const char* typed : {"2", "2s", "2000 ms", "2秒"}) EXPECT_EQ(typedSeconds(typed), 2'000'000) << typed;
  EXPECT_EQ(typedSeconds("1.5 min"), 90'000'000);
  EXPECT_EQ(typedVcpus("2048"), 2'000'000);
  EXPECT_EQ(typedVcpus("256"), 250'000);
  EXPECT_EQ(typedVcpus("16"), 16'000'000);
  EXPECT_EQ(typedGigabytes("4096"), 4'000'000);
  EXPECT_EQ(typedGigabytes("120"), 120'000'000);
}

TEST(Typed, EveryFieldOfTimeTakesTheSameSpellings) {
  // 2027-01-15 17:00 in Tokyo.
  const Instant now{1'800'000'000 + 9 * kHour, 9 * kHour};
  for (const char* typed : {"20:00", "8pm", "2000", "午後8時", "20:00 JST", "2027-01-15 20:00 JST", "2027/1/15 8 PM"}) {
    EXPECT_EQ(typedClockReading(typed), 20 * kHour) << typed;
    EXPECT_EQ(typedInstant(withDate(typed, now, Occasion::Next))->localSeconds, now.localSeconds + 3 * kHour) << typed;
  }
  EXPECT_EQ(withDate("8pm", now, Occasion::Last), "2027-01-14 20:00");
  EXPECT_EQ(withDate("9:00Z", now, Occasion::Next), "2027-01-15 09:00Z");
  EXPECT_EQ(withNow(" Now", now), "2027-01-15 17:00+09:00");
  EXPECT_EQ(withNow("Tomorrow at 8pm", now), "2027-01-16 8pm");
  EXPECT_EQ(withNow("昨日の20時", now), "2027-01-14 20時");
  EXPECT_EQ(typedTimeOfDay("noon"), 12 * kHour);
  EXPECT_EQ(typedClockReading("午後2時半"), 14 * kHour + 30 * kMinute);
  EXPECT_FALSE(typedInstant("2027-01-15 20:00 CST"));
}

TEST(Typed, ADecimalCommaIsNamedNotGuessed) {
  for (const char* typed : {"37,2", "1,50", "0,500", "1,5000"})
    EXPECT_TRUE(mentions(typedAmount(typed).error().en, "comma"));
}

TEST(Typed, CountsAreWhole) {
  EXPECT_EQ(typedCount("1,500 tasks"), 1'500);
  EXPECT_TRUE(mentions(typedCount("2.5").error().en, "whole number"));
}

TEST(Typed, TimesOfDay) {
  EXPECT_EQ(typedTimeOfDay("12:20"), 44'400);
  EXPECT_EQ(typedTimeOfDay("１２時２０分"), 44'400);
  EXPECT_EQ(typedTimeOfDay("12:20 am"), 1'200);
  EXPECT_EQ(typedTimeOfDay("1:05:30 PM"), 47'130);
  for (const char* typed : {"24:00", "12:60", "12", "12:", "13:00 pm"}) EXPECT_FALSE(typedTimeOfDay(typed)) << typed;
}

TEST(Typed, InstantsInEveryCommonSpelling) {
  // 2001-09-09T01:46:40Z is 10^9 seconds from 1970.
  for (const char* typed :
       {"2001-09-09T01:46:40Z", "2001/9/9 1:46:40", "2001-09-09T10:46:40.171000+09:00", "2001-09-08T20:46:40-0500"}) {
    EXPECT_EQ(typedInstant(typed).value().epochSeconds(), 1'000'000'000) << typed;
  }
  for (const char* typed : {"2026-02-30", "01/02/2026", "2026-01-01T00:00+"})
    EXPECT_FALSE(typedInstant(typed)) << typed;
}

TEST(Json, FaultsNameTheirPlaceOrLimit) {
  EXPECT_TRUE(mentions(parseJson("{\n  \"a\": x}").error().reason.en, "line 2, column 8"));
  EXPECT_TRUE(mentions(parseJson("{\"a\": ").error().reason.en, "cut short"));
  EXPECT_TRUE(parseJson(std::string(64, '[') + std::string(64, ']')));
  EXPECT_TRUE(mentions(parseJson(std::string(65, '[') + std::string(65, ']')).error().reason.en, "64"));
}

}  // namespace scalecalc
