#include <gtest/gtest.h>

#include <random>

#include "tests/engine/files/terraform_files.h"

// The mistakes that only a template shows, and what a review says of a change.
namespace scalecalc {
namespace {

std::string ecsService(const std::string& more, const std::string& name = "web") {
  return "resource 'aws_ecs_service' '" + name + "' {\n name = '" + name + "'\n" + more + "\n}\n";
}

constexpr const char* kIgnoring = "lifecycle {\n ignore_changes = [desired_count]\n}\n";
constexpr const char* kOwnCpu =
    "namespace = 'AWS/ECS'\n metric_name = 'CPUUtilization'\n dimensions = { ClusterName = 'c', ServiceName = 'web' }\n";
constexpr const char* kDepth =
    "namespace = 'AWS/SQS'\n metric_name = 'ApproximateNumberOfMessagesVisible'\n dimensions = { QueueName = 'jobs' }\n";

std::string limitsOf(int min, const std::string& max) {
  return "resource 'aws_appautoscaling_target' 'this' {\n service_namespace = 'ecs'\n resource_id = 'service/c/web'\n min_capacity = " +
         std::to_string(min) + "\n max_capacity = " + max + "\n}\n";
}

// A step policy and its alarm. `condition` is like "> 70".
std::string stepOn(const std::string& name, const std::string& metric, const std::string& condition, int adjustment,
                   int periodSeconds = 60) {
  const bool isHigh = condition.front() == '>';
  const std::string period =
      metric.contains("metric_query") ? "" : "statistic = 'Average'\n period = " + std::to_string(periodSeconds);
  return "resource 'aws_appautoscaling_policy' '" + name + "' {\n name = '" + name +
         "'\n policy_type = 'StepScaling'\n resource_id = aws_appautoscaling_target.this.resource_id\n step_scaling_policy_configuration {\n"
         " adjustment_type = 'ChangeInCapacity'\n cooldown = 120\n step_adjustment {\n metric_interval_" +
         (isHigh ? "lower" : "upper") + "_bound = 0\n scaling_adjustment = " + std::to_string(adjustment) +
         "\n}\n}\n}\nresource 'aws_cloudwatch_metric_alarm' '" + name + "' {\n alarm_name = '" + name + "'\n" + metric +
         period + "\n evaluation_periods = 3\n comparison_operator = '" + (isHigh ? "Greater" : "Less") +
         "ThanThreshold'\n threshold = " + condition.substr(1) + "\n alarm_actions = [aws_appautoscaling_policy." +
         name + ".arn]\n}\n";
}

std::string upAndDownOn(const std::string& metric, int min = 2, int periodSeconds = 60) {
  return limitsOf(min, "20") + stepOn("up", metric, "> 70", 2, periodSeconds) +
         stepOn("down", metric, "< 20", -1, periodSeconds);
}

std::string verdictOn(const std::string& expression) {
  return "metric_query {\n id = 'verdict'\n expression = '" + expression +
         "'\n return_data = true\n}\nmetric_query {\n id = 'heat'\n metric {\n" + kOwnCpu +
         " stat = 'Average'\n period = 60\n}\n}\n";
}

std::string groupWith(const std::string& launch, const std::string& more) {
  return launch + "\nresource 'aws_autoscaling_group' 'web' {\n name = 'web'\n min_size = 2\n max_size = 20\n" + more +
         "\n}\nresource 'aws_autoscaling_policy' 'cpu' {\n name = 'cpu'\n autoscaling_group_name = aws_autoscaling_group.web.name\n"
         " policy_type = 'TargetTrackingScaling'\n target_tracking_configuration {\n target_value = 50\n"
         " predefined_metric_specification { predefined_metric_type = 'ASGAverageCPUUtilization' }\n}\n}\n";
}

// "error cannot-wake; note spot-only", each kind once.
std::string findingsIn(const Json& service) {
  std::vector<Text> kinds;
  for (const Json& each : service.at("findings")) {
    const Text kind = textIn(each, "severity") + " " + textIn(each, "rule") + (each.at("new") == false ? " (old)" : "");
    if (!std::ranges::contains(kinds, kind)) kinds.push_back(kind);
  }
  return joined(kinds, "; ").en;
}

Json serviceOf(const std::string& source, const std::string& options = "{}") {
  return checkOfFolder({{"main.tf", source}}, options).at("services").at(0);
}

Json reviewOfChange(const SourceTexts& before, const SourceTexts& after) {
  return ask("check", {{"files", folderWith(after)}, {"before", folderWith(before)}});
}

TEST(Mistakes, AreFoundAndWhatIsNearThemIsNot) {
  const std::string sound = scaledService("9");
  const std::string cpu = "namespace = 'AWS/ECS'\n metric_name = 'CPUUtilization'\n";
  const std::string latency =
      "namespace = 'AWS/ApplicationELB'\n metric_name = 'TargetResponseTime'\n dimensions = { LoadBalancer = ";
  const std::string balancer = "resource 'aws_lb' 'main' {}\n";
  const std::string launchTemplate = "launch_template {\n id = aws_launch_template.web.id\n}";
  const std::string onSpot = "capacity_provider_strategy {\n capacity_provider = 'FARGATE_SPOT'\n weight = 1\n}\n";
  const std::string nightly =
      "resource 'aws_appautoscaling_scheduled_action' 'a' {\n name = 'a'\n resource_id = 'service/c/web'\n"
      " scalable_target_action {\n min_capacity = 2\n}\n schedule = ";
  const std::pair<std::string, std::string> cases[] = {
      {upAndDownOn(kOwnCpu), ""},
      {upAndDownOn(cpu), "error alarm-gets-no-data"},
      {upAndDownOn(cpu + "dimensions = { ServiceName = 'web' }\n"), "error alarm-gets-no-data"},
      {upAndDownOn(std::string(kOwnCpu) + "unit = 'Count'\n"), "error alarm-gets-no-data"},
      {upAndDownOn(std::string(kOwnCpu) + "unit = 'Percent'\n"), ""},
      {upAndDownOn("namespace = 'AWS/ECS'\n metric_name = 'CpuUtilization'\n"), "error alarm-gets-no-data"},
      {upAndDownOn("namespace = 'Shop'\n metric_name = 'CpuUtilization'\n"), ""},
      {"variable 'those' {}\n" + upAndDownOn(cpu + "dimensions = var.those\n"), ""},
      {balancer + upAndDownOn(latency + "aws_lb.main.arn }\n"), "error alarm-gets-no-data"},
      {balancer + upAndDownOn(latency + "aws_lb.main.arn_suffix }\n"), ""},

      {limitsOf(2, "20") + stepOn("up", kOwnCpu, "> 70", -1) + stepOn("down", kOwnCpu, "< 20", 1),
       "error inverted-policy"},
      {limitsOf(6, "3"), "error invalid-settings"},
      {sound + nightly + "'cron(0 7 * * MON-FRI *)'\n}\n", "error invalid-settings"},
      {sound + nightly + "'cron(0 7 ? * MON-FRI *)'\n}\n", "note schedule-in-utc"},
      {sound + nightly + "'cron(0 7 ? * MON-FRI *)'\n timezone = 'UTC'\n}\n", ""},

      {sound + ecsService("desired_count = 2"), "warning count-reset"},
      {sound + ecsService(""), "warning count-reset"},
      {sound + ecsService(std::string("desired_count = 2\n") + kIgnoring), ""},
      {sound + ecsService("lifecycle {\n ignore_changes = all\n}"), ""},
      {sound + ecsService("lifecycle {\n ignore_changes = [\n # desired_count\n tags]\n}"), "warning count-reset"},
      {groupWith("", "desired_capacity = 2"), "warning count-reset"},
      {groupWith("", ""), ""},

      {upAndDownOn(cpu + "dimensions = { ClusterName = 'c' }\n"), "warning wrong-resource"},
      {ecsService("", "api") + upAndDownOn(cpu + "dimensions = { ClusterName = 'c', ServiceName = 'api' }\n"),
       "warning wrong-resource"},

      {upAndDownOn(latency + "'app/a/1' }\n", 2, 10), "warning metric-too-slow"},
      {groupWith("resource 'aws_launch_template' 'web' {}", launchTemplate), "warning metric-too-slow"},
      {groupWith("resource 'aws_launch_template' 'web' {\n monitoring {\n enabled = true\n}\n}", launchTemplate), ""},
      {groupWith("resource 'aws_launch_configuration' 'web' {}",
                 "launch_configuration = aws_launch_configuration.web.name"),
       ""},

      {upAndDownOn(kDepth, 0), "warning stops-busy-workers"},
      {upAndDownOn(kDepth, 1), ""},

      // Of 2 tasks, 75 % rounds up to 2 and 125 % down to 2. At 150 % a third may start.
      {sound + ecsService(std::string("deployment_minimum_healthy_percent = 75\n deployment_maximum_percent = 125\n") +
                          kIgnoring),
       "warning deployment-stuck"},
      {sound + ecsService(std::string("deployment_minimum_healthy_percent = 75\n deployment_maximum_percent = 150\n") +
                          kIgnoring),
       ""},

      {sound + ecsService(onSpot + kIgnoring), "note spot-only"},
      {sound + ecsService(onSpot + "capacity_provider_strategy {\n capacity_provider = 'FARGATE'\n base = 2\n}\n" +
                          kIgnoring),
       ""},

      // Two tasks at 71 % are three at 47 %, which is under 65.
      {limitsOf(2, "9") + stepOn("up", verdictOn("IF(heat > 70, 1, 0)"), "> 0", 1) +
           stepOn("down", verdictOn("IF(heat < 65, 1, 0)"), "> 0", -1),
       "warning flapping"},
      {limitsOf(2, "9") + stepOn("up", verdictOn("IF(heat > 70, 1, 0)"), "> 0", 1) +
           stepOn("down", verdictOn("IF(heat < 20, 1, 0)"), "> 0", -1),
       ""},
  };
  for (const auto& [source, expected] : cases) EXPECT_EQ(findingsIn(serviceOf(source)), expected) << source;
}

TEST(Mistakes, LeaveNoTimeThatAssumesAWorkingAlarm) {
  EXPECT_TRUE(has(serviceOf(upAndDownOn(std::string(kOwnCpu) + "unit = 'Count'\n")),
                  "{'behaviour': {'scaleOutSeconds': null, 'scaleInSeconds': null}}"));
}

TEST(Mistakes, NameTheMemoryAlarmThatUndoesCpu) {
  const std::string memory =
      "namespace = 'AWS/ECS'\n metric_name = 'MemoryUtilization'\n dimensions = { ClusterName = 'c', ServiceName = 'web' }\n";
  EXPECT_TRUE(tells(serviceOf(upAndDownOn(kOwnCpu) + stepOn("idle", memory, "< 40", -1)).at("findings"),
                    "memory alarm “idle” removes what “up” adds"));
}

TEST(Mistakes, AreErrorsOnlyWhereNoDefaultDecides) {
  const std::string source = "variable 'most' { default = 1 }\n" + limitsOf(2, "var.most");
  EXPECT_EQ(findingsIn(serviceOf(source)), "warning invalid-settings");
  EXPECT_EQ(findingsIn(checkOfFolder({{"main.tf", source}, {"prod.tfvars", "most = 1"}}).at("services").at(0)),
            "error invalid-settings");
}

TEST(Mistakes, AreSilencedByTheTeamOrBesideTheValue) {
  const std::string source = "variable 'most' {}\n" + scaledService("var.most");
  const auto silencedIn = [&](const std::string& dev, const std::string& options = "{}") {
    std::string environments;
    for (const Json& each :
         checkOfFolder({{"main.tf", source}, {"dev.tfvars", dev}, {"prod.tfvars", "most = 2"}}, options).at("services"))
      environments += each.at("findings").empty() ? textIn(each, "environment") : "";
    return environments;
  };
  EXPECT_EQ(silencedIn("most = 2"), "");
  EXPECT_EQ(silencedIn("most = 2 # scalecalc:skip cannot-scale-out"), "dev");
  EXPECT_EQ(silencedIn("# scalecalc:skip cannot-scale-out\n\nmost = 2"), "dev");
  EXPECT_EQ(
      silencedIn(
          "most = 2",
          "{'configuration': {'check': {'skip': [{'rule': 'cannot-scale-out', 'service': 'w*', 'env': 'prod'}]}}}"),
      "prod");
}

// At a target of 55 it absorbs 100 ÷ 55 = 1.82 times the load.
TEST(Mistakes, IncludeAFigurePastTheTeamsLimit) {
  const auto under = [](const std::string& limits) {
    return findingsIn(serviceOf(scaledService("9"), "{'configuration': {'check': {'limits': " + limits + "}}}"));
  };
  EXPECT_EQ(under("{'absorbsTimes': 1.8, 'scaleOutSeconds': '2h', 'scaleInSeconds': 7200}"), "");
  for (const char* limits : {"{'absorbsTimes': 1.9}", "{'scaleOutSeconds': 60}", "{'scaleInSeconds': 60}"})
    EXPECT_EQ(under(limits), "error team-limit");
}

TEST(Mistakes, NeverPassAServiceWhoseProbeDoesNotGetThere) {
  std::mt19937 random(23);  // NOLINT(cert-msc32-c,cert-msc51-cpp): a test must repeat.
  const auto pick = [&](std::initializer_list<int> values) { return values.begin()[random() % values.size()]; };
  int unmeasured = 0;
  for (int i = 0; i < 80; ++i) {
    const int min = pick({0, 1, 2, 4});
    std::string source = limitsOf(min, std::to_string(3 * std::max(min, 1) + pick({0, 5})));
    for (int policy = 0, policies = pick({1, 2, 3}); policy < policies; ++policy) {
      const std::string condition = (pick({0, 1}) == 0 ? "> " : "< ") + std::to_string(pick({0, 10, 70, 100, 150}));
      source += stepOn("p" + std::to_string(policy), pick({0, 0, 1}) == 0 ? kOwnCpu : kDepth, condition,
                       pick({-2, -1, 0, 1, 3}));
    }
    const Json service = serviceOf(source);
    const Json& behaviour = service.at("behaviour");
    if (!behaviour.at("scaleOutSeconds").is_null() && !behaviour.at("scaleInSeconds").is_null()) continue;
    ++unmeasured;
    EXPECT_FALSE(service.at("findings").empty() && service.at("unchecked").empty()) << source;
  }
  EXPECT_GT(unmeasured, 20);
}

// Three more tasks of 1 vCPU and 2 GB in Tokyo are 3 × 730 h × $0.06162 = $134.9478.
TEST(ChangeReview, SaysWhatMovedWhereAndWhatItCostsAtRest) {
  std::string source = "variable 'least' {}\n" + scaledService("9");
  source.replace(source.find("min_capacity = 2"), 16, "min_capacity = var.least");
  const auto with = [&](const std::string& prod) {
    return SourceTexts{{"main.tf", source}, {"dev.tfvars", "least = 1"}, {"prod.tfvars", prod}};
  };
  const Json review = reviewOfChange(with("least = 2"), with("\nleast = 5"));
  EXPECT_TRUE(
      has(review,
          "{'verdict': 'passed', 'services': [{'environment': 'prod', 'findings': [], 'monthlyCostUsd': 134.9478,"
          " 'changes': [{'setting': 'min', 'from': 2, 'to': 5, 'file': 'prod.tfvars', 'line': 2}]},"
          " {'environment': 'dev', 'status': 'unchanged', 'changes': []}]}"));
  // On the load of two tasks, five are a gain.
  const Json& prod = review.at("services").at(0);
  EXPECT_LT(prod.at("behaviour").at("scaleOutSeconds"), prod.at("before").at("scaleOutSeconds"));
  EXPECT_NEAR(prod.at("behaviour").at("absorbsTimes").get<double>(), 100.0 / 55 * 5 / 2, 1e-4);
}

TEST(ChangeReview, FailsOnlyOnWhatIsNewAndNamesWhatIsFixed) {
  const auto review = [](const std::string& before, const std::string& after) {
    return reviewOfChange({{"main.tf", before}}, {{"main.tf", after}});
  };
  const std::string starved = upAndDownOn(std::string(kOwnCpu) + "unit = 'Count'\n");
  const std::string starvedAndLarger = starved + ecsService("desired_count = 2");
  EXPECT_EQ(findingsIn(review(starved, starvedAndLarger).at("services").at(0)),
            "warning count-reset; error alarm-gets-no-data (old)");
  EXPECT_TRUE(has(review(starved, starvedAndLarger), "{'verdict': 'passed'}"));
  EXPECT_TRUE(
      has(review(starved, upAndDownOn(kOwnCpu)), "{'services': [{'fixed': [{'rule': 'alarm-gets-no-data'}, {}]}]}"));

  // Equal limits are an error only in the change that makes them so.
  EXPECT_EQ(findingsIn(serviceOf(scaledService("2"))), "warning cannot-scale-out");
  EXPECT_TRUE(has(review(scaledService("9"), scaledService("2")), "{'verdict': 'failed'}"));
  EXPECT_TRUE(has(review(scaledService("2"), scaledService("2", "'service/c/web'", "50")), "{'verdict': 'passed'}"));
}

}  // namespace
}  // namespace scalecalc
