#include "engine/aws/policies/decision.h"

#include <gtest/gtest.h>

namespace scalecalc {

namespace {

struct DecisionCase {
  const char* name;
  Policy::Kind kind;
  AlarmRole role;
  Micro metric;
  Counts counts;
  Timers timers;
  Count to;
  Why why;
};

void expectCases(Platform platform, const std::vector<DecisionCase>& rows) {
  const GroupSettings group;
  const Model model = modelOf({}, platform);
  for (const DecisionCase& row : rows) {
    const Policy policy{.kind = row.kind};
    const Decision decision = decide({&policy, 0, row.role, waitsOf(policy, {platform, group})}, {row.metric},
                                     {100, row.counts, row.timers, model});
    EXPECT_EQ(decision.to, row.to) << row.name;
    EXPECT_EQ(nameOf(decision.reason.why), nameOf(row.why)) << row.name;
  }
}

TEST(Decision, OfATargetOf50OnEcs) {
  const TargetTracking at50;
  using enum AlarmRole;
  expectCases(
      Platform::Ecs,
      {{"16 tasks at 80 need 26", at50, High, 80 * kOne, {16}, {}, 26, Why::TrackedScaleOut},
       {"the maximum stops the jump", at50, High, 80 * kOne, {16, 0, 20}, {}, 20, Why::TrackedScaleOut},
       {"at the maximum nothing is added", at50, High, 80 * kOne, {20, 0, 20}, {}, 20, Why::AtMaximum},
       {"a cooldown counts from the 16 before it", at50, High, 80 * kOne, {26}, {200, 16}, 26, Why::ScaleOutCooldown},
       {"a larger need passes the cooldown", at50, High, 100 * kOne, {26}, {200, 16}, 32, Why::TrackedScaleOut},
       {"36 idle tasks lose only one", at50, Low, 10 * kOne, {36}, {}, 35, Why::TrackedScaleIn},
       {"100 idle tasks lose five", at50, Low, 0, {100}, {}, 95, Why::TrackedScaleIn},
       {"half a task to spare removes none", at50, Low, 43'750'000, {4}, {}, 4, Why::OneFewerWouldPassTarget},
       {"the minimum stops the step", at50, Low, 0, {100, 98}, {}, 98, Why::TrackedScaleIn},
       {"a deployment holds scale-in", at50, Low, 0, {100}, {.deployingUntil = 101}, 100, Why::Deployment}});
}

TEST(Decision, OfAdjustmentsOnEc2) {
  const Adjusting low{{Comparison::Below, 30 * kOne}};
  const StepScaling removeTwo{low, {{{}, 0, -2}}};
  const StepScaling addThree{{{Comparison::Above, 70 * kOne}}, {{0, {}, 3}}};
  using enum AlarmRole;
  expectCases(
      Platform::Ec2,
      {{"a step removes two", removeTwo, Own, 0, {10}, {}, 8, Why::StepScaling},
       {"one that terminates is one of the two",
        removeTwo,
        Own,
        0,
        {.desired = 9, .leaving = 1},
        {},
        8,
        Why::StepScaling},
       {"two that terminate are both", removeTwo, Own, 0, {.desired = 8, .leaving = 2}, {}, 8, Why::AlreadyRemoved},
       {"one that warms up is one of the three",
        addThree,
        Own,
        80 * kOne,
        {.desired = 11, .warm = 10},
        {},
        13,
        Why::StepScaling},
       {"a simple policy waits for its cooldown",
        SimpleScaling{low, -1},
        Own,
        0,
        {10},
        {.simpleCooldownUntil = 101},
        10,
        Why::SimpleCooldown},
       {"and acts as it ends",
        SimpleScaling{low, -1},
        Own,
        0,
        {10},
        {.simpleCooldownUntil = 100},
        9,
        Why::SimpleScaling}});
}

}  // namespace

}  // namespace scalecalc
