#include <gtest/gtest.h>

#include "engine/base/text/format.h"
#include "engine/change/remedies.h"
#include "engine/tune/search.h"
#include "tests/engine/replay/replays.h"
#include "tests/engine/support.h"

namespace scalecalc {

namespace {

// Single quotes stand for double throughout.

const std::string kWeb = "'ServiceNamespace': 'ecs', 'ResourceId': 'service/c/web'";
const std::string kOwnDimensions =
    "'Dimensions': [{'Name': 'ClusterName', 'Value': 'c'}, {'Name': 'ServiceName', 'Value': 'web'}]";
const std::string kOwnCpu = "'Namespace': 'AWS/ECS', 'MetricName': 'CPUUtilization', " + kOwnDimensions;

std::string arnOf(const std::string& service) { return arnOfPolicy({Platform::Ecs, "c", service}, "up"); }

Json limits(int min, int max) {
  return jsonFile("{'ScalableTargets': [{" + kWeb + ", 'MinCapacity': " + std::to_string(min) +
                  ", 'MaxCapacity': " + std::to_string(max) + "}]}");
}

const Json kAddsTwo = jsonFile(
    "{'ScalingPolicies': [{" + kWeb + ", 'PolicyName': 'up', 'PolicyARN': '" + arnOf("web") +
    "', 'PolicyType': 'StepScaling', 'StepScalingPolicyConfiguration': {'StepAdjustments': [{'MetricIntervalLowerBound': 0, 'ScalingAdjustment': 2}]}}]}");

Json alarm(const std::string& members, const std::string& name = "hot", const std::string& service = "web") {
  return jsonFile("{'MetricAlarms': [{'AlarmName': '" + name + "', 'AlarmActions': ['" + arnOf(service) +
                  "'], 'ComparisonOperator': 'GreaterThanThreshold', 'EvaluationPeriods': 1, " + members + "}]}");
}

Json trackingOf(const std::string& metric) {
  return jsonFile(
      "{'ScalingPolicies': [{" + kWeb +
      ", 'PolicyName': 'p', 'TargetTrackingScalingPolicyConfiguration': {'TargetValue': 50, 'CustomizedMetricSpecification': {" +
      metric + "}}}]}");
}

// Half an hour from 12:00. Each column is a series by the minute.
Json table(const std::vector<std::pair<std::string, Series>>& columns, Seconds everyMinutes = 1) {
  std::string text = "time";
  for (const auto& [label, values] : columns) text += "," + label;
  for (Seconds minute = 0; minute < 30; minute += everyMinutes) {
    text += "\n2026-11-12T" + clockTime(12 * kHour + minute * kMinute) + "Z";
    for (const auto& [label, values] : columns) text += "," + std::to_string(valueAt(values, minute));
  }
  return tableFile(text);
}

std::string rolesOf(const Json& result) {
  std::vector<Text> roles;
  for (const Json& each : member(result, "series"))
    roles.emplace_back(textIn(each, "label") + "=" + textIn(each, "role") + (each.contains("guessed") ? "?" : ""));
  return listed(roles).en;
}

Outcome simulated(const Json& result) {
  return *outcomeOf(readDocument(result["scenario"])->scenario, testZones, Detail::Timeline);
}

const Series kSteady{{0, 40}};
const Series kDoubles{{0, 4}, {10, 8}};
const Series kHalves{{0, 80}, {11, 40}};

TEST(MetricIdentity, DecidesWhetherAMetricFollowsTheCount) {
  const std::tuple<const char*, std::string, bool> rows[] = {
      {"its own CPU", kOwnCpu, true},
      {"a database's CPU", "'Namespace': 'AWS/RDS', 'MetricName': 'CPUUtilization'", false},
      {"another service's CPU",
       "'Namespace': 'AWS/ECS', 'MetricName': 'CPUUtilization', 'Dimensions': [{'Name': 'ClusterName', 'Value': 'c'}, {'Name': 'ServiceName', 'Value': 'api'}]",
       false},
      {"the cluster's CPU",
       "'Namespace': 'AWS/ECS', 'MetricName': 'CPUUtilization', 'Dimensions': [{'Name': 'ClusterName', 'Value': 'c'}]",
       false},
      {"requests per target", "'Namespace': 'AWS/ApplicationELB', 'MetricName': 'RequestCountPerTarget'", true},
      {"all requests", "'Namespace': 'AWS/ApplicationELB', 'MetricName': 'RequestCount'", false},
      {"a queue with load in its name", "'Namespace': 'App', 'MetricName': 'DownloadQueueDepth'", false},
      {"a backlog per task", "'Namespace': 'App', 'MetricName': 'backlog_per_task'", true},
      {"a backlog divided by the count",
       "'Metrics': [{'Id': 'e', 'Expression': 'q / FILL(n, 0)'}, {'Id': 'q', 'ReturnData': false}, {'Id': 'n', 'ReturnData': false, 'MetricStat': {'Metric': {'MetricName': 'RunningTaskCount'}}}]",
       true}};
  for (const auto& [name, metric, follows] : rows) {
    const Json result = replayOf({trackingOf(metric)});
    const Metric read = simulated(result).scenario.metrics[0];
    EXPECT_EQ(read.kind == MetricKind::Shared || read.reads == Reads::BacklogPerTask, follows) << name;
    EXPECT_TRUE(result["questions"].empty()) << name;
  }
}

TEST(MetricIdentity, ACustomMetricIsFittedOrElseAskedAbout) {
  const Json policy = trackingOf("'Namespace': 'App', 'MetricName': 'Widgets'");
  const auto kindWith = [&](const Series& widgets, const Series& count, const Json& options = Json::object()) {
    return simulated(replayOf({policy, table({{"Widgets", widgets}, {"RunningTaskCount", count}})}, options))
        .scenario.metrics[0]
        .kind;
  };
  EXPECT_EQ(kindWith(kHalves, kDoubles), MetricKind::Shared);
  EXPECT_EQ(kindWith(kSteady, kDoubles), MetricKind::Fixed);
  EXPECT_EQ(kindWith(kSteady, kSteady, {{"values", {{"Widgets.followsCount", "yes"}}}}), MetricKind::Shared);
  EXPECT_TRUE(mentions(printJson(replayOf({policy, table({{"Widgets", kSteady}})})["warnings"]), "the guess is no"));
}

TEST(SeriesMatching, AnExactNameBeatsALookAlikeAndAGuessIsShown) {
  const auto roles = [](std::initializer_list<const char*> labels, std::vector<Json> files = {}) {
    std::vector<std::pair<std::string, Series>> columns;
    for (const char* label : labels) columns.emplace_back(label, kSteady);
    files.insert(files.end(), {jsonFile(kCpuPolicy), table(columns)});
    return rolesOf(replayOf(files, {{"service", "web"}}));
  };
  EXPECT_EQ(roles({"CPUReservation", "CPUUtilization", "cpu busy"}),
            "CPUReservation=ignore, CPUUtilization=cpu, cpu busy=ignore");
  EXPECT_EQ(roles({"CPUReservation", "PendingTaskCount"}), "CPUReservation=ignore, PendingTaskCount=ignore");
  EXPECT_EQ(roles({"cpu busy", "tasks"}), "cpu busy=cpu?, tasks=running?");
  EXPECT_EQ(roles({"api CPUUtilization", "web CPUUtilization"}), "api CPUUtilization=ignore, web CPUUtilization=cpu");
  EXPECT_EQ(roles({"api CPUUtilization"}), "api CPUUtilization=cpu?");
  const Json other =
      jsonFile("{'ScalableTargets': [{'ResourceId': 'service/c/web-api', 'MinCapacity': 1, 'MaxCapacity': 2}]}");
  EXPECT_EQ(roles({"web-api CPUUtilization", "web-api DesiredTaskCount"}, {other}),
            "web-api CPUUtilization=ignore, web-api DesiredTaskCount=ignore");
}

TEST(SeriesMatching, EachStatisticTakesItsOwnSeriesOrSaysWhichStandsIn) {
  const Json peak = alarm(kOwnCpu + ", 'Statistic': 'Maximum', 'Threshold': 75");
  const Json both = jsonFile(
      "{'Label': 'CPUUtilization', 'Datapoints': [{'Timestamp': '2026-11-12T12:00Z', 'Average': 10, 'Maximum': 90}]}");
  EXPECT_EQ(rolesOf(replayOf({jsonFile(kCpuPolicy), kAddsTwo, peak, both})),
            "CPUUtilization=cpu, CPUUtilization Maximum=cpu Maximum");
  EXPECT_TRUE(mentions(
      printJson(replayOf({jsonFile(kCpuPolicy), kAddsTwo, peak, table({{"CPUUtilization", kSteady}})})["warnings"]),
      "stands in for the Maximum"));
}

TEST(Alarms, BelongToAPolicyByItsArn) {
  const std::string cpu = kOwnCpu + ", 'Statistic': 'Average', 'Threshold': ";
  const Json policies =
      replayOf({kAddsTwo, alarm(cpu + "30", "of-api", "api"), alarm(cpu + "75")})["scenario"]["policies"];
  ASSERT_EQ(policies.size(), 1);
  EXPECT_EQ(policies[0]["alarm"]["threshold"], 75);
}

// 300 a minute is 1,500 in five, whether the series has the minutes or the sum.
TEST(Alarms, ASumAddsItsMinutes) {
  const std::string requests =
      "'Namespace': 'AWS/ApplicationELB', 'MetricName': 'RequestCount', 'Statistic': 'Sum', 'Period': 300, 'Threshold': ";
  for (const Json& series : {table({{"RequestCount", {{0, 300}}}}), table({{"RequestCount", {{0, 1'500}}}}, 5)}) {
    EXPECT_EQ(simulated(replayOf({limits(4, 20), kAddsTwo, alarm(requests + "1499"), series}))
                  .run.activities.at(0)
                  .reason.metric,
              1'500 * kOne);
    EXPECT_TRUE(
        simulated(replayOf({limits(4, 20), kAddsTwo, alarm(requests + "1500"), series})).run.activities.empty());
  }
}

TEST(Replay, TheRunningCountStandsInForTheDesiredOne) {
  const Json result =
      replayOf({jsonFile(kCpuPolicy), jsonFile("{'ScalingActivities': [" + ecsActivity("12:08", 16, "High") + "]}"),
                table({{"CPUUtilization", {{0, 80}}}, {"RunningTaskCount", {{0, 10}, {9, 16}}}})});
  EXPECT_EQ(result["activities"][0]["from"], 10);
  EXPECT_EQ(result["activities"][0]["verdict"], "matches");
}

TEST(Replay, ThePlateauOfSaturatedCpuIsItsCeiling) {
  const Outcome outcome = simulated(
      replayOf({limits(4, 4), jsonFile(kCpuPolicy),
                table({{"CPUUtilization", {{0, 40}, {5, 96}, {7, 98}, {15, 40}}}, {"DesiredTaskCount", {{0, 4}}}})}));
  EXPECT_EQ(outcome.scenario.metrics[0].ceiling, 98 * kOne);
  EXPECT_EQ(outcome.run.summary.saturatedSeconds, 10 * kMinute);
  EXPECT_FALSE(reportsAtZero(outcome.scenario.metrics[0]));
}

TEST(Replay, PricesTheServicesOwnRegionAndTaskSize) {
  const std::vector<Json> files{kAddsTwo,
                                jsonFile("{'taskDefinition': {'family': 'web', 'cpu': '512', 'memory': '2 GB'}}")};
  const Json pricing = replayOf(files)["scenario"]["pricing"];
  EXPECT_EQ(printJson({pricing["region"], pricing["vcpu"], pricing["memoryGb"]}), R"(["eu-west-1",0.5,2])");
  EXPECT_EQ(replayOf(files, {{"pricing", {{"region", "us-east-1"}}}})["scenario"]["pricing"]["region"], "us-east-1");
}

TEST(NotModelled, IsNamedBesideTheAnswerAndInTheTimeline) {
  const std::string cpu = kOwnCpu + ", 'Statistic': 'Average', 'Threshold': 1";
  const auto group = [](const std::string& more) {
    return jsonFile("{'AutoScalingGroups': [{'AutoScalingGroupName': 'g', 'MinSize': 1, 'MaxSize': 2, " + more + "}]}");
  };
  const std::pair<const char*, std::vector<Json>> rows[] = {
      {"warmPools", {group("'WarmPoolConfiguration': {'MinSize': 1}")}},
      {"instanceWeights", {group("'Instances': [{'WeightedCapacity': '4'}]")}},
      {"scaleInProtection", {group("'NewInstancesProtectedFromScaleIn': true")}},
      {"otherSuspensions", {group("'SuspendedProcesses': [{'ProcessName': 'AZRebalance'}]")}},
      {"capacityProviders",
       {jsonFile(
           "{'services': [{'clusterArn': 'x/c', 'serviceName': 'web', 'capacityProviderStrategy': [{'capacityProvider': 'hosts'}]}]}")}},
      {"predictivePolicies",
       {jsonFile("{'ScalingPolicies': [{" + kWeb + ", 'PolicyName': 'p', 'PolicyType': 'PredictiveScaling'}]}")}},
      {"disabledAlarmActions", {kAddsTwo, alarm(cpu + ", 'ActionsEnabled': false")}},
      {"alarmActionsOnOk", {kAddsTwo, alarm(cpu + ", 'OKActions': ['" + arnOf("web") + "']")}},
      {"anomalyAlarms", {kAddsTwo, alarm("'ThresholdMetricId': 'band'")}},
      {"compositeAlarms", {kAddsTwo, alarm("'AlarmRule': 'ALARM(a)'")}},
      {"metricMath", {trackingOf("'Metrics': [{'Id': 'e', 'Expression': 'a + b'}]")}}};
  for (const auto& [name, files] : rows) {
    const Json result = replayOf(files);
    EXPECT_EQ(result["notModelled"], Json::array({name}));
    EXPECT_TRUE(mentions(printJson(result["warnings"]), "Not modelled")) << name;
    EXPECT_EQ(simulated(result).scenario.service->notModelled.names(), std::vector<std::string_view>{name});
  }
}

TEST(Terraform, AZeroOrMinusOneThatStandsForNothingIsNotSet) {
  const auto scenarioOf = [](const std::string& written) {
    return replayOf({jsonFile(
        "{'format_version': '1.2', 'planned_values': {'root_module': {'resources': ["
        "{'type': 'aws_autoscaling_group', 'name': 'g', 'values': {'name': 'g', 'min_size': 1, 'max_size': 9, 'default_instance_warmup': 0}},"
        "{'type': 'aws_autoscaling_policy', 'name': 'p', 'values': {'name': 'p', 'arn': 'arn:scalingPolicy', 'autoscaling_group_name': 'g', 'scaling_adjustment': 1, 'cooldown': 0}},"
        "{'type': 'aws_cloudwatch_metric_alarm', 'name': 'a', 'values': {'alarm_name': 'a', 'comparison_operator': 'GreaterThanThreshold', 'threshold': 1, 'alarm_actions': ['arn:scalingPolicy']}},"
        "{'type': 'aws_autoscaling_schedule', 'name': 's', 'values': {'scheduled_action_name': 's', 'autoscaling_group_name': 'g', 'recurrence': '0 9 * * *', 'min_size': 0, 'max_size': -1}}]}},"
        "'configuration': {'root_module': {'resources': [{'address': 'aws_autoscaling_policy.p', 'expressions': {" +
        written + "}}]}}}")})["scenario"];
  };
  const Json scenario = scenarioOf("");
  EXPECT_FALSE(scenario.contains("group"));
  EXPECT_FALSE(scenario["policies"][0].contains("cooldownSeconds"));
  // The desired capacity was left out, for which Terraform sends 0.
  EXPECT_EQ(printJson(scenario["schedules"][0]), R"({"name":"s","schedule":"0 9 * * *","min":0,"desired":0})");
  EXPECT_EQ(scenarioOf("'cooldown': {'constant_value': 0}")["policies"][0]["cooldownSeconds"], 0);
}

TEST(Tune, OffersNeitherTwentySecondMetricsToCodeDeployNorLimitsThatHaveChangedSince) {
  const auto remedies = [](std::vector<Json> files) {
    files.insert(files.end(),
                 {jsonFile(kCpuPolicy), table({{"CPUUtilization", kHalves}, {"DesiredTaskCount", kDoubles}})});
    std::string names;
    const Outcome outcome = simulated(replayOf(files));
    for (const Alternatives& each : bySetting(remedy::worthTrying(Today(outcome, false))))
      names += " " + std::string(each.front().remedy->name);
    return names;
  };
  EXPECT_TRUE(mentions(remedies({limits(4, 20)}), "minimum stepScaleOut fastMetrics"));
  EXPECT_FALSE(remedies({limits(10, 20)}).contains("minimum"));
  EXPECT_FALSE(
      remedies(
          {limits(4, 20),
           jsonFile(
               "{'services': [{'clusterArn': 'x/c', 'serviceName': 'web', 'deploymentController': {'type': 'CODE_DEPLOY'}}]}")})
          .contains("fastMetrics"));
}

}  // namespace

}  // namespace scalecalc
