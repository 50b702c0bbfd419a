#include "tests/web/visit.h"

namespace scalecalc {

namespace {

TEST(Session, TheFirstKeysOfABadValueAreNeverKept) {
  Visit visit;
  visit.type("scale-in-cooldown", "18o");
  EXPECT_TRUE(visit.address().contains("scale-in-cooldown=180&"));
  EXPECT_FALSE(visit.find("scale-in-cooldown")->invalid);
  visit.act({EventKind::Commit, "scale-in-cooldown"});
  EXPECT_TRUE(visit.find("scale-in-cooldown")->invalid);
  visit.act({EventKind::Undo});
  EXPECT_EQ(visit.find("scale-in-cooldown")->value, "180 s");
}

TEST(Session, NorAreThoseOfAValueThatAnotherFieldRulesOut) {
  Visit visit;
  visit.type("to", "200");
  EXPECT_TRUE(visit.address().contains("&to=10&"));
  EXPECT_FALSE(std::ranges::contains(visit.nodes, Role::Alert, &Node::role));
}

TEST(Session, AValueIsOneStepOfUndoAndOfBack) {
  Visit visit;
  visit.type("tasks", "2400");
  visit.act({EventKind::Commit, "tasks"});
  EXPECT_EQ(std::ranges::count(visit.asked, EffectKind::PushAddress), 1);
  visit.act({EventKind::Undo});
  EXPECT_EQ(visit.find("tasks")->value, "100");
  visit.act({EventKind::Redo});
  EXPECT_EQ(visit.find("tasks")->value, "2,400");
}

TEST(Session, AnErrorGoesWithItsField) {
  Visit visit({}, contentOf("site/examples/push-spike.json"));
  visit.enter("metrics[0].shape.lastsSeconds", "long");
  EXPECT_TRUE(visit.words().contains("Out of date"));
  visit.act({.kind = EventKind::Pick, .id = "metrics[0].shape.type", .index = 0});
  ASSERT_EQ(visit.find("metrics[0].shape.lastsSeconds"), nullptr);
  EXPECT_FALSE(visit.words().contains("Out of date"));
}

}  // namespace

}  // namespace scalecalc
