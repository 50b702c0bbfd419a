#include "engine/base/text/format.h"

#include "tests/engine/support.h"

namespace scalecalc {

TEST(Format, DurationsUsePlainSpacesAndDropZeroParts) {
  EXPECT_EQ(duration(12'000).en, "3 h 20 min");
  EXPECT_EQ(duration(1'050).en, "17 min 30 s");
  EXPECT_EQ(duration(18'000).en, "5 h");
  EXPECT_EQ(duration(0).en, "0 s");
  EXPECT_EQ(duration(30 * kHour).en, "30 h");
  EXPECT_EQ(duration(50 * kHour).en, "2 d 2 h");
  EXPECT_EQ(duration(12'810).ja, "3時間 33分 30秒");
}

TEST(Format, NumbersAreGroupedAndNeverRoundedToZero) {
  EXPECT_EQ(groupedDigits(-1'234'567), "-1,234,567");
  EXPECT_EQ(groupedDigits(-123), "-123");
  EXPECT_EQ(decimal(45'454'545), "45.45");
  EXPECT_EQ(decimal(1'234), "0.0012");
  EXPECT_EQ(exactDecimal(-500'000), "-0.5");
  EXPECT_EQ(dollars(1'234'565'000), "$1,234.57");
  EXPECT_EQ(dollars(4'000), "< $0.01");
}

TEST(Format, ClockTimesSayWhenTheDayChanges) {
  EXPECT_EQ(clockTimeFromMidnight(kDay + 90).en, "00:01:30 next day");
  EXPECT_EQ(isoInstant(86'400, 9 * kHour), "1970-01-02T09:00:00+09:00");
}

}  // namespace scalecalc
