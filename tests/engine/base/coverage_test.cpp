#include "engine/base/coverage.h"

#include <gtest/gtest.h>

#include "engine/words/catalog/check.h"

namespace scalecalc {
namespace {

TEST(Coverage, GivesTheAllClearOnlyIfNothingWasFoundOrLeftUnread) {
  const auto isAllClear = [](const Coverage& coverage, const Diagnostics& findings) {
    return coverage.headline(msg::kNoScalingFound(), findings, "otherwise").en != "otherwise";
  };
  Coverage coverage;
  coverage.noteRead("a file");
  coverage.assume("a default");
  EXPECT_TRUE(isAllClear(coverage, {}));
  EXPECT_FALSE(isAllClear(coverage, {{.message = "a fault"}}));

  Coverage part;
  part.leaveUnread("a module");
  coverage.absorb(part);
  coverage.absorb(part);
  EXPECT_FALSE(isAllClear(coverage, {}));
  EXPECT_EQ(joined(coverage.cautions(), ", ").en, "a module, a default");
}

}  // namespace
}  // namespace scalecalc
