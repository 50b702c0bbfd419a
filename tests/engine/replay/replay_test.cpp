#include <gtest/gtest.h>

#include "engine/base/text/format.h"
#include "tests/engine/replay/replays.h"

namespace scalecalc {
namespace {

// "10>20 matches", for each activity.
std::string verdictsOf(const Json& result) {
  std::vector<Text> parts;
  for (const Json& each : member(result, "activities"))
    parts.emplace_back(scalarText(each["from"]) + ">" + scalarText(each["to"]) + " " + scalarText(each["verdict"]) +
                       (each["inferred"] == true ? "?" : ""));
  return parts.empty() ? printJson(result) : listed(parts).en;
}

Json activities(const std::vector<Text>& list, const std::string& more = "") {
  return jsonFile("{'ScalingActivities': [" + joined(list, ",").en + "]" + more + "}");
}

// One row a minute from 12:00.
Json minutes(const Series& cpu, const Series& desired) {
  std::string text = "time,CPUUtilization,DesiredTaskCount";
  for (Seconds minute = 0; minute < 60; ++minute)
    text += "\n2026-11-12T" + clockTime(12 * kHour + minute * kMinute) + "Z," + std::to_string(valueAt(cpu, minute)) +
            "," + std::to_string(valueAt(desired, minute));
  return tableFile(text);
}

TEST(Replay, TheCountBeforeComesFromTheSeriesAndShowsOtherScalers) {
  const Json log = activities({ecsActivity("12:40", 57, "Low"), ecsActivity("12:15", 16, "High")});
  const Json metrics = minutes({{0, 48}, {10, 80}, {14, 10}}, {{0, 10}, {15, 16}, {30, 60}, {40, 57}});
  const Json result = replayOf({log, jsonFile(kCpuPolicy), metrics});
  EXPECT_EQ(verdictsOf(result), "10>16 matches, 16>60 external, 60>57 matches");
  // With other settings the count might be above 60 by then, and nobody would have cut it.
  EXPECT_EQ(result["scenario"]["events"][0]["onlyRaises"], true);
  // The third breaching datapoint ended at 12:13.
  EXPECT_EQ(result["fit"]["alarmLagSeconds"], 120);
  EXPECT_EQ(replayOf({metrics, log, jsonFile(kCpuPolicy), log, metrics})["activities"], result["activities"]);
}

TEST(Replay, AScaleOutDuringADeploymentMayCountOldAndNewTasks) {
  // 20 running × 80 ÷ 50 is 32, where the 10 that are desired would give 16.
  const Json log = activities({ecsActivity("12:15", 32, "High")});
  const Json metrics = minutes({{0, 48}, {10, 80}, {14, 10}}, {{0, 10}, {15, 32}});
  const Json deploying = jsonFile(
      "{'services': [{'serviceName': 'web', 'clusterArn': 'arn:aws:ecs:eu-west-1:111122223333:cluster/c', 'serviceArn': 'arn:aws:ecs:eu-west-1:111122223333:service/c/web', 'desiredCount': 32, 'deployments': [{'status': 'PRIMARY', 'rolloutState': 'COMPLETED', 'createdAt': '2026-11-12T12:11:00Z', 'updatedAt': '2026-11-12T12:20:00Z'}]}]}");
  EXPECT_EQ(verdictsOf(replayOf({log, jsonFile(kCpuPolicy), metrics})), "10>32 differs");
  EXPECT_EQ(verdictsOf(replayOf({log, jsonFile(kCpuPolicy), metrics, deploying})), "10>32 matches");
}

TEST(Replay, WithoutTheSeriesTheCountIsInferredAndTheCapStillJudged) {
  const Json result = replayOf(
      {activities({ecsActivity("12:00", 100, "High"), ecsActivity("12:20", 95, "Low"), ecsActivity("12:24", 93, "Low"),
                   ecsActivity("12:28", 80, "Low"), ecsActivity("12:50", 90, "High")},
                  ", 'NextToken': 'x'")});
  EXPECT_EQ(verdictsOf(result), ">100 unknown, 100>95 matches?, 95>93 heldBack?, 93>80 differs?, 80>90 unknown?");
  EXPECT_EQ(result["activities"][0]["missing"], "countBefore");
  EXPECT_EQ(result["activities"][4]["missing"], "policy");
  EXPECT_EQ(result["fit"]["scaleInIntervalSeconds"], 240);
  EXPECT_TRUE(mentions(printJson(result["warnings"]), "NextToken"));
}

TEST(Replay, UnderFortyTasksTheCapCannotBeTold) {
  const Json result = replayOf({activities(
      {ecsActivity("12:20", 39, "Low"), ecsActivity("12:24", 38, "Low"), ecsActivity("12:28", 37, "Low")})});
  EXPECT_TRUE(result["fit"]["scaleInCapPercent"].is_null());
  EXPECT_TRUE(mentions(scalarText(result["answer"]), "cannot show the 5 % rule"));
}

TEST(Replay, NotScaledOverriddenAndScheduledActivities) {
  const std::string about = "{'ServiceNamespace': 'ecs', 'ResourceId': 'service/c/web', ";
  EXPECT_EQ(
      verdictsOf(replayOf({activities(
          {about +
               "'StartTime': 1794484000.5, 'Description': 'Setting desired count to 4.', 'Cause': 'minimum capacity was set to 4'}",
           about +
               "'StartTime': 1794484100, 'Description': 'Attempting to scale', 'StatusCode': 'Failed', 'NotScaledReasons': [{'Code': 'AlreadyAtMaxCapacity', 'MaxCapacity': 4}]}",
           ecsActivity("12:20", 3, "Low",
                       ", 'StatusCode': 'Overridden', 'StatusMessage': 'Found it was later changed to 9.'")})})),
      ">4 scheduled, 4>4 notScaled, 4>3 matches?, 3>9 external");
}

TEST(Replay, AnEc2CauseMayHoldSeveralDecisionsAndRepeat) {
  const std::string policy =
      "{'ScalingPolicies': [{'AutoScalingGroupName': 'g', 'PolicyName': 'up', 'AdjustmentType': 'ChangeInCapacity', 'ScalingAdjustment': 2}]}";
  EXPECT_EQ(verdictsOf(replayOf({jsonFile(kGroupActivities), jsonFile(policy)})), "1>3 external, 3>5 matches");
}

TEST(Replay, AlarmHistoryGivesTheLag) {
  const Json state{
      {"newState",
       {{"stateValue", "ALARM"},
        {"stateReasonData",
         {{"startDate", "2026-11-12T12:10:00.000+0000"}, {"period", 60}, {"recentDatapoints", {80, 80, 80}}}}}}};
  const Json item{{"AlarmName", "TargetTracking-service/c/web-AlarmHigh-1"},
                  {"Timestamp", "2026-11-12T12:14:37Z"},
                  {"HistoryData", printJson(state)}};
  const Json history{{"name", "history.json"}, {"values", Json::array({{{"AlarmHistoryItems", Json::array({item})}}})}};
  EXPECT_EQ(replayOf({history, activities({ecsActivity("12:15", 16, "High")})})["fit"]["alarmLagSeconds"], 97);
}

TEST(Replay, TheLoadIsMetricTimesCountAndTheScenarioKeepsRealNames) {
  std::string policy = kCpuPolicy;
  policy.replace(policy.find("'cpu'"), 5, "'arn:aws:x::123456789012:cpu-202611120900'");
  const Json scenario = replayOf({jsonFile(policy), minutes({{0, 40}, {30, 100}}, {{0, 10}})})["scenario"];
  EXPECT_EQ(printJson(scenario["metrics"][0]["points"]), "[[0,400],[1800,1000]]");
  EXPECT_EQ(scalarText(scenario["policies"][0]["name"]), "arn:aws:x::123456789012:cpu-202611120900");
}

TEST(Replay, SeveralServicesAreAChoice) {
  std::string other = ecsActivity("12:20", 3, "Low");
  other.replace(other.find("c/web"), 5, "c/api");
  const Json log = activities({ecsActivity("12:20", 7, "Low"), other});
  EXPECT_EQ(replayOf({log})["reason"], "Choose one of: service/c/api, service/c/web.");
  EXPECT_EQ(verdictsOf(replayOf({log}, {{"service", "api"}})), ">3 unknown");
}

TEST(Import, OneBadFileDoesNotDiscardTheOthers) {
  const Json result = replayOf({jsonFile("{'ScalingActivities': [{'StartTime': 'noon'}]}"), jsonFile("{'a': "),
                                activities({ecsActivity("12:20", 3, "Low")})});
  EXPECT_EQ(result["activities"].size(), 1);
  EXPECT_TRUE(mentions(scalarText(result["files"][0]["note"]), "ScalingActivities[0].StartTime: “noon” is not a date"));
  EXPECT_TRUE(mentions(scalarText(result["files"][1]["note"]), "cut short"));
}

TEST(Import, CloudFormationIsResolvedOrAskedAbout) {
  const Json asked = replayOf({jsonFile(kTemplate)});
  EXPECT_EQ(asked["questions"][0]["key"], "Most");
  EXPECT_TRUE(asked["scenario"].is_null());
  const Json scenario = replayOf({jsonFile(kTemplate)}, {{"values", {{"Most", 12}}}})["scenario"];
  EXPECT_EQ(scenario["title"], "service/prod/web");
  EXPECT_EQ(printJson(scenario["capacity"]), R"({"initial":3,"min":3,"max":12})");
  EXPECT_EQ(
      printJson(scenario["policies"][0]),
      R"({"type":"step","name":"Up","cooldownSeconds":90,"alarm":{"metric":"cpu","comparison":">","threshold":75,"evaluationPeriods":2,"name":"High"},"steps":[{"lower":0,"adjustment":2}]})");
}

TEST(Import, ATerraformPlanTiesAlarmsByReferenceAndAnOmittedCooldownIsZero) {
  const Json result = replayOf({jsonFile(kTerraformPlan)});
  EXPECT_EQ(
      printJson(result["scenario"]["policies"][0]),
      R"({"type":"step","name":"down","cooldownSeconds":0,"alarm":{"metric":"cpu","comparison":"<","threshold":20,"periodSeconds":300,"evaluationPeriods":3,"name":"low"},"steps":[{"upper":0,"adjustment":-1}]})");
  EXPECT_TRUE(mentions(printJson(result["warnings"]), "Terraform sends 0"));
}

}  // namespace

}  // namespace scalecalc
