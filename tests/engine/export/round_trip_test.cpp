#include <gtest/gtest.h>

#include "engine/export/resources.h"
#include "tests/engine/replay/replays.h"
#include "tests/engine/simulation/random_scenario.h"

namespace scalecalc {
namespace {

TEST(Export, CloudFormationReadBackInSimulatesIdentically) {
  Dice dice(8);
  std::size_t activities = 0;
  for (int round = 0; round < 80; ++round) {
    Scenario scenario = randomScenario(dice);
    // What is left out is no part of a template: hooks' own durations, events and how metrics are sampled.
    scenario.group = {.defaultCooldownSeconds =
                          scenario.platform == Platform::Ec2 ? dice.between(0, 400) : kDefaultCooldownSeconds};
    scenario.events.clear();
    scenario.start = "2026-11-12T12:00:00+09:00";
    renameMetric(scenario, 0, "cpu");
    if (round % 2 == 0) addSchedule(scenario, 40 * kMinute);
    if (!scenario.policies.empty()) scenario.policies[0].name = "a \"b\" ${c} {{resolve:ssm:d}}";
    const Json file{{"name", "template.json"},
                    {"text", cloudFormationOf(resourcesOf(scenario, {}), Language::English)}};
    Scenario reread = readDocument(replayOf({file})["scenario"]).value().scenario;
    if (!scenario.policies.empty() && scenario.platform == Platform::Ecs)
      EXPECT_TRUE(std::ranges::contains(reread.policies, scenario.policies[0].name, &Policy::name));
    Scenario rebuilt = scenario;
    std::tie(rebuilt.policies, rebuilt.schedules, rebuilt.group, rebuilt.capacity.min, rebuilt.capacity.max) =
        std::tie(reread.policies, reread.schedules, reread.group, reread.capacity.min, reread.capacity.max);
    const Series desired = outcomeOf(scenario, testZones, Detail::Activities)->run.desired;
    ASSERT_EQ(outcomeOf(rebuilt, testZones, Detail::Activities)->run.desired, desired)
        << printJson(scenarioJson(scenario));
    activities += desired.size();
  }
  EXPECT_GT(activities, 500);
}

}  // namespace

}  // namespace scalecalc
