#include <gtest/gtest.h>

#include "engine/diagnose/rules.h"
#include "tests/engine/described.h"

// Each rule has settings that break it, and near ones that do not.
namespace scalecalc::described {
namespace {

Described addsAbove(int threshold = 70) { return step("out", "Lower", 1) + cpuAlarm("out", "Greater", threshold); }
Described removesBelow(int threshold = 20) { return step("in", "Upper", -1) + cpuAlarm("in", "Less", threshold); }
Described tracksCustom(const std::string& space, const std::string& name) {
  return tracking("{'CustomizedMetricSpecification': {'Namespace': '" + space + "', 'MetricName': '" + name +
                  "', 'Statistic': 'Average'}}");
}
Described tracksMemory(const std::string& more = "") {
  return tracking("{" + more + predefined("ECSServiceAverageMemoryUtilization").substr(1), "memory");
}
Described dailyAt(int hour, const std::string& action) {
  return schedule("at" + std::to_string(hour), "0 " + std::to_string(hour) + " * * ? *", action);
}
Described withSecondStepFrom(int bound) {
  const std::string from = std::to_string(bound);
  return steps("out", "{'MetricIntervalLowerBound': 0, 'MetricIntervalUpperBound': " + from +
                          ", 'ScalingAdjustment': 1}, {'MetricIntervalLowerBound': " + from +
                          ", 'ScalingAdjustment': 3}") +
         cpuAlarm("out", "Greater", 70);
}

struct RuleCase {
  std::string_view id;
  std::vector<Described> found;
  std::vector<Described> sound;
  std::vector<Described> unchecked;
  Described before;
};

std::vector<RuleCase> ruleCases() {
  const Described usual = limits() + tracking();
  const Described morning = dailyAt(8, "'MinCapacity': 40");
  const Described evening = dailyAt(20, "'MinCapacity': 10");
  const Described outOnly = limits() + tracking("{'DisableScaleIn': true}");
  return {
      {.id = "invalid-settings",
       .found = {usual + dailyAt(8, "'MinCapacity': 140"), usual + tracking("{'TargetValue': 70}", "again")},
       .sound = {usual + dailyAt(8, "'MinCapacity': 140, 'MaxCapacity': 140")}},
      {.id = "cannot-scale-out",
       .found = {limits(4, 4) + tracking(),
                 limits() + step("out", "Upper", 1) + cpuAlarm("out", "Greater", 70) + removesBelow(),
                 limits() + tracking("{'TargetValue': 150}")},
       .sound = {limits(4, 4), limits() + addsAbove() + removesBelow(),
                 limits() + addsAbove() + removesBelow() + step("spare", "Upper", -2)},
       .unchecked = {limits() + step("out", "Lower", 1) + removesBelow(),
                     limits() + removesBelow() + morning + evening}},
      {.id = "cannot-wake",
       .found = {limits(0) + tracking()},
       .sound = {limits(1) + tracking(), limits(0) + tracking() + morning + dailyAt(20, "'MinCapacity': 0")},
       .unchecked = {limits(0) + tracksCustom("Shop", "Backlog")}},
      {.id = "metric-ignores-count",
       .found = {limits() + tracksCustom("AWS/SQS", "ApproximateNumberOfMessagesVisible"),
                 limits() + tracksCustom("AWS/ApplicationELB", "TargetResponseTime")},
       .sound = {usual},
       .unchecked = {limits() + tracksCustom("Shop", "Busy")}},
      {.id = "cannot-scale-in",
       .found = {limits() + addsAbove(), outOnly,
                 outOnly + dailyAt(8, "'MaxCapacity': 200") + dailyAt(20, "'MaxCapacity': 100")},
       .sound = {limits() + addsAbove() + removesBelow(), limits() + morning + evening},
       .unchecked = {limits() + addsAbove() + step("in", "Upper", -1),
                     outOnly + dailyAt(8, "'MaxCapacity': 100") + dailyAt(20, "'MaxCapacity': 10")}},
      // One task at 61 % is two at 30.5 %, which is under 40.
      {.id = "flapping",
       .found = {limits(1, 4) + addsAbove(60) + removesBelow(40)},
       .sound = {limits(1, 4) + addsAbove(60) + removesBelow(20), usual}},
      // Bounds count from the threshold of 70, so the second step needs 155 % or 85 %.
      {.id = "unreachable-step",
       .found = {limits() + withSecondStepFrom(85) + removesBelow()},
       .sound = {limits() + withSecondStepFrom(15) + removesBelow()}},
      {.id = "thin-headroom",
       .found = {limits() + tracking("{'TargetValue': 85}")},
       .sound = {limits() + tracking("{'TargetValue': 84}")}},
      // Only Terraform turns an omitted cooldown into 0, so tests/cli/check.test.ts has the case that is found.
      {.id = "cooldown-omitted", .sound = {limits() + tracking("{'ScaleOutCooldown': 0, 'ScaleInCooldown': 0}")}},
      {.id = "schedule-never-runs",
       .found = {usual + schedule("leap", "0 8 30 2 ? *", "'MinCapacity': 10")},
       .sound = {usual + schedule("leap", "0 8 29 2 ? *", "'MinCapacity': 10")}},
      {.id = "schedule-never-restored", .found = {usual + morning}, .sound = {usual + morning + evening}},
      {.id = "memory-holds-scale-in",
       .found = {usual + tracksMemory()},
       .sound = {usual + tracksMemory("'DisableScaleIn': true, ")}},
      {.id = "not-modelled",
       .found = {usual + part("ScalingPolicies", "'PolicyName': 'ahead', 'PolicyType': 'PredictiveScaling'")},
       .sound = {usual}},
      {.id = "slower-scale-out",
       .found = {limits() + tracking("{'ScaleOutCooldown': 900}"), limits(10, 20) + tracking()},
       .sound = {limits(10, 90) + tracking()},
       .before = usual},
      // No time to catch up is measured on a metric of one's own, but the maximum still has to hold the load.
      {.id = "slower-scale-out",
       .found = {limits(10, 20) + tracksCustom("Shop", "Sessions")},
       .sound = {limits(10, 90) + tracksCustom("Shop", "Sessions")},
       .before = limits() + tracksCustom("Shop", "Sessions")},
      // A step every 5 minutes is a quarter slower than one every 4.
      {.id = "slower-scale-in",
       .found = {limits() + tracking("{'ScaleInCooldown': 240}")},
       .sound = {limits() + tracking("{'ScaleInCooldown': 120}")},
       .before = usual},
      // 100 ÷ 62.5 is four fifths of 100 ÷ 50.
      {.id = "less-headroom",
       .found = {limits() + tracking("{'TargetValue': 62.5}")},
       .sound = {limits() + tracking("{'TargetValue': 62}")},
       .before = usual},
  };
}

Json checked(const Described& now, const Described& before = {}) {
  Json request{{"files", now.files}};
  if (!before.files.empty()) put(request, "before", before.files);
  return ask("check", request);
}

bool hasRule(const Json& list, std::string_view id) {
  return std::ranges::any_of(list, [&](const Json& each) { return textIn(each, "rule") == id; });
}

TEST(CheckRules, FindTheirFaultAndLeaveWhatIsNearIt) {
  for (const RuleCase& rule : ruleCases()) {
    const auto expectVerdict = [&](const std::vector<Described>& services, bool isFound, bool isUnchecked) {
      for (const Described& each : services) {
        const Json service = checked(each, rule.before).at("services").at(0);
        EXPECT_EQ(hasRule(service.at("findings"), rule.id), isFound) << rule.id << " " << printJson(service);
        EXPECT_EQ(hasRule(service.at("unchecked"), rule.id), isUnchecked) << rule.id << " " << printJson(service);
      }
    };
    expectVerdict(rule.found, true, false);
    expectVerdict(rule.sound, false, false);
    expectVerdict(rule.unchecked, false, true);
  }
}

TEST(CheckRules, EachHaveACase) {
  const std::vector<RuleCase> cases = ruleCases();
  // These need a template, and have their cases in mistakes_test.cpp and tests/cli/hosts.test.ts.
  const auto ofTemplates = splitAt(
      "alarm-gets-no-data inverted-policy count-reset wrong-resource metric-too-slow stops-busy-workers deployment-stuck spot-only schedule-in-utc team-limit hosts-too-few hosts-too-slow hosts-stranded forecast-only",
      ' ');
  for (const Rule* each : rule::all()) {
    const bool hasCase =
        std::ranges::contains(cases, each->id, &RuleCase::id) || std::ranges::contains(ofTemplates, each->id);
    EXPECT_EQ(hasCase, each->ofSettings != nullptr) << each->id;
  }
}

TEST(Check, SaysNothingFoundOnlyOfWhatItReadAndMeasured) {
  EXPECT_TRUE(tells(checked(limits() + tracking()).at("answer"), "nothing found"));
  const std::pair<Described, const char*> cases[] = {
      {limits() + step("out", "Lower", 1) + removesBelow(), "alarm"},
      {tracking(), "minimum and maximum are not in the files"},
  };
  for (const auto& [service, reason] : cases) {
    const Json headline = checked(service).at("answer");
    EXPECT_FALSE(tells(headline, "nothing found"));
    EXPECT_TRUE(tells(headline, reason));
  }
}

TEST(Check, KnowsThatAnExpressionWhichIsZeroWhileNothingRunsCannotWake) {
  const auto findingsWith = [](const std::string& expression) {
    return checked(
               limits(0) +
               tracking(
                   "{'CustomizedMetricSpecification': {'Metrics': ["
                   "{'Id': 'm1', 'ReturnData': false, 'MetricStat': {'Stat': 'Average', 'Metric': {'Namespace': 'AWS/SQS', 'MetricName': 'ApproximateNumberOfMessagesVisible', 'Dimensions': [{'Name': 'QueueName', 'Value': 'jobs'}]}}},"
                   "{'Id': 'm2', 'ReturnData': false, 'MetricStat': {'Stat': 'Average', 'Metric': {'Namespace': 'ECS/ContainerInsights', 'MetricName': 'RunningTaskCount', 'Dimensions': [{'Name': 'ClusterName', 'Value': 'c'}, {'Name': 'ServiceName', 'Value': 'web'}]}}},"
                   "{'Id': 'e1', 'ReturnData': true, 'Expression': '" +
                   expression + "'}]}}"))
        .at("services")
        .at(0)
        .at("findings");
  };
  EXPECT_TRUE(hasRule(findingsWith("IF(FILL(m2, 0) == 0, 0, m1 / m2)"), "cannot-wake"));
  EXPECT_FALSE(hasRule(findingsWith("IF(FILL(m2, 0) == 0, m1, m1 / m2)"), "cannot-wake"));
}

}  // namespace
}  // namespace scalecalc::described
