#include "engine/words/text.h"

#include <gtest/gtest.h>

#include "engine/words/catalog/check.h"

namespace scalecalc {
namespace {

TEST(Text, CarriesBothLanguagesThroughJoining) {
  const Text whole = joined({Text("one", "一"), Text(), Text("42")}, {", ", "、"});
  EXPECT_EQ(whole.in(Language::English), "one, 42");
  EXPECT_EQ(whole.in(Language::Japanese), "一、42");
}

TEST(Message, TakesAUsersBracesAsText) {
  for (const char* name : {"{}", "{0}{1}", "{", "%s"}) {
    const Text told = msg::kNoScalingAt(name);
    EXPECT_TRUE(told.en.contains(name)) << told.en;
    EXPECT_TRUE(told.ja.contains(name)) << told.ja;
  }
}

}  // namespace
}  // namespace scalecalc
