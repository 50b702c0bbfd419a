#include "engine/report/range_words.h"

#include "engine/report/writers.h"
#include "tests/engine/support.h"

namespace scalecalc {
namespace {

Ranged rangedAs(std::int64_t usual, Range range) {
  Ranged ranged(usual);
  ranged.admit(range.low);
  ranged.admit(range.high);
  return ranged;
}

TEST(RangeWords, ATimeIsRoundedToWhatIsKnownAndItsRangeOutwards) {
  EXPECT_EQ(roughDuration(rangedAs(1'050, {990, 1'110})).whole(),
            Text("about 17 min (16 to 19 min)", "約 17分（16〜19分）"));
  EXPECT_EQ(roughDuration(rangedAs(85, {60, 105})).whole().en, "about 1 min 20 s (1 min to 1 min 50 s)");
  EXPECT_EQ(roughDuration(rangedAs(12'810, {9'100, 14'500})).whole().en, "about 3 h 35 min (2 h 30 min to 4 h 5 min)");
  EXPECT_EQ(roughDuration(rangedAs(130, {0, 7'000})).whole().en, "about 2 min (0 to 2 h)");
  EXPECT_EQ(roughDuration(rangedAs(390, {390, 390})).whole().en, "6 min 30 s");
  EXPECT_EQ(roughDuration(Ranged(400)).whole().en, "about 7 min");
}

TEST(Markdown, UsersTextStaysText) {
  const Report report{.headline = "<b>*x*</b>", .inputs = inputsTable({{"a|b\n# c", "[x](y)"}})};
  const std::string markdown = reportMarkdown(report, Language::English, "");
  EXPECT_TRUE(mentions(markdown, R"(### \<b\>\*x\*\</b\>)"));
  EXPECT_TRUE(mentions(markdown, R"(| a\|b \# c | \[x\](y) |)"));
}

TEST(Brief, HasTheAnswerTheAdviceItsParticularsAndTheCautionsThatFit) {
  Report report{.headline = "Slow",
                .range = "1 to 2",
                .particulars = {"Target 50", "$4"},
                .paragraphs = {"Why."},
                .fix = {.advice = "Act."}};
  report.coverage.assume(std::string(400, 'c'));
  report.coverage.assume("Mind.");
  EXPECT_EQ(reportBrief(report, Language::English, "https://example.com/#v=1"),
            "Slow (1 to 2).\nWhy.\nAct.\nTarget 50 · $4\nMind.\nhttps://example.com/#v=1\n");
}

TEST(Brief, NeverDropsWhatWasLeftUnread) {
  Report report{.headline = std::string(400, 'h')};
  report.coverage.leaveUnread("main.tf was not read.");
  EXPECT_EQ(reportBrief(report, Language::English, ""), std::string(376, 'h') + "…\nmain.tf was not read.\n");
}

TEST(Brief, CutsALongAnswerBetweenCharacters) {
  std::string headline;
  for (int i = 0; i < 500; ++i) headline += "長";
  const std::string brief = reportBrief({.headline = headline}, Language::Japanese, "");
  EXPECT_TRUE(brief.ends_with("長…\n"));
  EXPECT_EQ(std::ranges::count_if(brief, [](char byte) { return (byte & 0xC0) != 0x80; }), 400);
}

}  // namespace
}  // namespace scalecalc
