#include <gtest/gtest.h>

#include "tests/engine/described.h"

namespace scalecalc {
namespace {

const std::string kTypedService = shared("[0, 500]") + policies(tracking());

// The code, or else the reason for refusing it.
std::string exported(const Json& scenario, const std::string& format, bool onlyChanges = false) {
  const Json result = ask("export", {{"scenario", scenario}, {"format", format}, {"changes", onlyChanges}});
  return result.is_string() ? scalarText(result) : "refused: " + textIn(result, "reason");
}

Json replayedScenario(Described settings) {
  settings.files.push_back(minutesFile("CPUUtilization,DesiredTaskCount", {"40,4", "40,4"}));
  return ask("replay", {{"files", settings.files}}).at("scenario");
}

TEST(ExportWriters, SpellOnePolicyEachInTheirOwnLanguage) {
  const std::tuple<const char*, const char*, const char*> cases[] = {
      {"ecs", "terraform", "resource \"aws_appautoscaling_policy\""},
      {"ecs", "cloudformation", "AWS::ApplicationAutoScaling::ScalingPolicy"},
      {"ecs", "cli", "aws application-autoscaling put-scaling-policy"},
      {"ec2", "terraform", "resource \"aws_autoscaling_policy\""},
      {"ec2", "cloudformation", "AWS::AutoScaling::ScalingPolicy"},
      {"ec2", "cli", "aws autoscaling put-scaling-policy"},
  };
  for (const auto& [platform, format, words] : cases)
    EXPECT_TRUE(mentions(
        exported(scenarioJsonWith("'platform': '" + std::string(platform) + "'," + kTypedService), format), words));
}

TEST(ExportWriters, RespellWhatAwsWouldRefuse) {
  const std::tuple<const char*, const char*, const char*> cases[] = {
      {"ecs", "'name': 'noon: up', 'schedule': 'rate(1 day)'", "\"noon- up\""},
      {"ecs", "'schedule': 'rate(90m)'", "\"rate(90 minutes)\""},
      {"ecs", "'schedule': 'rate(1 hours)'", "\"rate(1 hour)\""},
      {"ecs", "'schedule': '0  9 ? * mon *'", "\"cron(0 9 ? * MON *)\""},
      {"ecs", "'schedule': 'at(2026/11/12 9:05)'", "\"at(2026-11-12T09:05:00)\""},

      // Noon in New York in July is 16:00 UTC.
      {"ec2", "'schedule': 'at(2026-07-01T12:00:00)', 'timeZone': 'America/New_York'", "\"2026-07-01T16:00:00Z\""},
  };
  for (const auto& [platform, schedule, words] : cases) {
    const Json scenario = scenarioJsonWith("'platform': '" + std::string(platform) +
                                           "', 'start': '2026-06-01T00:00Z', 'schedules': [{'min': 20, " + schedule +
                                           "}]," + kTypedService);
    EXPECT_TRUE(mentions(exported(scenario, "cli"), words));
  }
}

TEST(ExportWriters, HaveTerraformMakePoliciesAndSchedulesOneAfterAnother) {
  const std::string code = exported(
      scenarioJsonWith(
          "'start': '2026-06-01T00:00Z', 'schedules': [{'name': 'a', 'schedule': 'rate(1 day)', 'min': 20}, {'name': 'b', 'schedule': 'rate(1 day)', 'min': 20}]," +
          kTypedService),
      "terraform");
  EXPECT_TRUE(mentions(code, "= [aws_appautoscaling_policy.policy1]"));
  EXPECT_TRUE(mentions(code, "= [aws_appautoscaling_scheduled_action.schedule1]"));
}

TEST(Export, LaysAChangeOverTheLimitsOfNowAndNotThoseOfTheWindow) {
  // Four tasks ran in the window, so its minimum cannot have been today's 10.
  Json scenario = replayedScenario(described::limits(10, 50) + described::tracking());
  ASSERT_EQ(scenario.at("capacity").at("min"), 4);
  put(scenario["capacity"], "max", 60);
  const std::string code = exported(scenario, "cli");
  EXPECT_TRUE(mentions(code, "\"MinCapacity\": 10"));
  EXPECT_TRUE(mentions(code, "\"MaxCapacity\": 60"));
  put(scenario["capacity"], "max", 8);
  EXPECT_TRUE(mentions(exported(scenario, "cli"), "minimum would be 10, above its maximum of 8"));
}

TEST(Export, LeavesOutThePolicyThatReplayHadToMakeUp) {
  const Json scenario = replayedScenario(described::limits(1, 50));
  EXPECT_TRUE(has(scenario, "{'policies': [{'name': 'made-up'}]}"));
  EXPECT_TRUE(mentions(exported(scenario, "cli"), "register-scalable-target"));
  EXPECT_FALSE(mentions(exported(scenario, "cli"), "put-scaling-policy"));
}

TEST(Export, TakesAPinnedScenarioForTheSettingsOfNow) {
  Json scenario = scenarioJsonWith("'capacity': {'max': 120}," + kTypedService);
  put(scenario["view"], "pinned", scenarioJsonWith(kTypedService));
  const std::string code = exported(scenario, "cli", true);
  EXPECT_TRUE(mentions(code, "\"MaxCapacity\": 120"));
  EXPECT_FALSE(mentions(code, "MinCapacity"));
  EXPECT_FALSE(mentions(code, "put-scaling-policy"));
}

TEST(Export, RefusesARequestThatALinkSmugglesIn) {
  Json scenario = replayedScenario(described::limits(1, 50) + described::tracking());
  put(scenario["service"]["now"][1]["request"], "a = \"b\"\nprovisioner", 1);
  EXPECT_TRUE(mentions(exported(scenario, "terraform"), "There is no such setting"));
}

}  // namespace
}  // namespace scalecalc
