#include "tests/web/visit.h"

namespace scalecalc {
namespace {

enum Asking { ScaleIn, ScaleOut, Surge, Backlog, PlannedEvent };

void choose(Visit& visit, Asking question) { visit.press("direction/" + std::to_string(question)); }

TEST(Questions, TheAnswerIsToTheOneThatIsSelected) {
  Visit visit;
  visit.enter("to", "20");
  choose(visit, ScaleOut);
  visit.enter("metric", "90");
  choose(visit, ScaleIn);
  EXPECT_TRUE(visit.words().contains("Scaling in from 100 to 20 tasks"));
  choose(visit, ScaleOut);
  // 100 × 90 ÷ 50
  EXPECT_TRUE(visit.words().contains("Scaling out from 100 to 180 tasks"));
}

TEST(Questions, TakeTheUsersServiceAlong) {
  Visit visit;
  choose(visit, ScaleOut);
  visit.enter("tasks", "33");
  visit.enter("target", "60");
  visit.enter("scale-out-cooldown", "90");
  for (const Asking question : {Surge, Backlog, PlannedEvent}) {
    choose(visit, question);
    if (question == Backlog) continue;
    for (const char* pair : {"&tasks=33&", "&target=60&", "&scale-out-cooldown=90&"})
      EXPECT_TRUE(visit.address().contains(pair)) << pair;
  }
}

TEST(Questions, KeepTheirOwnExamplesUntilThen) {
  Visit visit;
  EXPECT_TRUE(visit.words().contains("These numbers are an example"));
  choose(visit, Surge);
  EXPECT_EQ(visit.find("tasks")->value, "20");
}

// The visit is at 2027-01-15 08:00 UTC.
TEST(Questions, ALinkHoldsTheTimeThatNowWas) {
  Visit visit;
  visit.enter("at", "now");
  EXPECT_TRUE(visit.address().contains("&at=08:00&"));
  choose(visit, PlannedEvent);
  visit.enter("time-zone", "Asia/Tokyo ");
  visit.enter("at", "8pm");
  EXPECT_TRUE(visit.address().contains("&at=2027-01-15 20:00&time-zone=Asia/Tokyo&"));
}

TEST(Timeline, OnePressMakesAFindingsFixAndPinsWhatItReplaces) {
  Visit visit({}, contentOf("site/examples/overshoot.json"));
  visit.press("offer");
  EXPECT_NE(visit.find("comparison"), nullptr);
  EXPECT_TRUE(visit.words().contains("Scale-out cooldown"));
  EXPECT_EQ(visit.find("pin")->text, "Unpin A");
}

}  // namespace
}  // namespace scalecalc
