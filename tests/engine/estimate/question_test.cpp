#include "engine/estimate/question.h"

#include "engine/estimate/service_answer.h"
#include "tests/engine/estimate/questions.h"

namespace scalecalc {
namespace {

std::string refusalOf(const Settings& link) {
  const auto question = openLink(link).and_then(askedBy<Question>);
  return question ? "accepted" : question.error().told().en;
}

}  // namespace

TEST(Question, ABadValueNamesItsKeyAndCause) {
  EXPECT_EQ(refusalOf({{"tasks", "many"}, {"to", "1"}}), "tasks: “many” is not a number.");
  EXPECT_EQ(refusalOf({{"tasks", "5"}, {"to", "-1"}}), "to: It cannot be negative.");
  EXPECT_EQ(refusalOf({{"tasks", "100001"}, {"to", "1"}}), "tasks: It is past the limit of 100,000.");
  EXPECT_EQ(refusalOf({{"tasks", "5"}, {"metric", "1"}, {"target", "0"}}), "target: It must be more than 0.");
  EXPECT_EQ(refusalOf({{"to", "1"}}), "tasks: A value is required.");
  EXPECT_TRUE(mentions(refusalOf({{"tasks", "5"}, {"to", "1"}, {"period", "30"}}), "60, 20"));
  EXPECT_TRUE(mentions(refusalOf({{"tasks", "5"}, {"to", "1"}, {"memory", "99"}}), "memory: With 1 vCPU"));
  EXPECT_TRUE(mentions(refusalOf({{"tasks", "5"}, {"to", "1"}, {"max", "4"}}), "max: The maximum is below"));
  EXPECT_TRUE(mentions(refusalOf({{"tasks", "5"}, {"tasks", "6"}, {"to", "1"}}), "twice"));
}

TEST(Question, AMistypedKeySuggestsTheNearest) {
  EXPECT_TRUE(mentions(refusalOf({{"tasks", "5"}, {"scale-in-cooldwon", "1"}}), "“scale-in-cooldown”"));
}

TEST(Question, KeysMayBeFlagsOrJsonKeysInAnyCase) {
  for (const char* key : {"scale-in-cooldown", "scaleInCooldown", "scaleInCooldownSeconds", "SCALE_IN_COOLDOWN"}) {
    EXPECT_EQ(askedBy<Question>({{"Tasks", "5"}, {"to", "1"}, {key, "3m"}}).value().scaleInCooldownSeconds, 180) << key;
  }
}

TEST(Link, OneThatIsNewerOrCutShortSaysSo) {
  EXPECT_TRUE(mentions(refusalOf({{"v", "2"}, {"anything", ""}}), "newer"));
  EXPECT_TRUE(mentions(refusalOf({{"v", "1"}}), "cut short"));
  EXPECT_TRUE(mentions(refusalOf({{"v", "1"}, {"tasks", "5"}, {"to", "1"}, {"scale-in-co", ""}}), "cut short"));
  EXPECT_TRUE(mentions(refusalOf({{"v", "1"}, {"tasks", "5"}, {"to", "1"}, {"list-price", "0.06"}}), "cut short"));
}

TEST(Link, HoldsThePriceItUsed) {
  EXPECT_EQ(settingsOf({.tasks = 100, .to = 10}),
            (Settings{{"tasks", "100"}, {"to", "10"}, {"list-price", "0.06162"}, {"price-date", "2026-09-11"}}));
}

}  // namespace scalecalc
