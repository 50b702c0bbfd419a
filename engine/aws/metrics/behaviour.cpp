#include "engine/aws/metrics/behaviour.h"

#include <algorithm>

#include "engine/base/input/json.h"

namespace scalecalc {

namespace {

using enum KnownMetric::Of;
using enum KnownMetric::Reads;

constexpr KnownMetric kKnownMetrics[] = {
    {"cpu", Service, "AWS/ECS", "CPUUtilization", "Average", Percentage, "ECSServiceAverageCPUUtilization", true},
    {"memory", Service, "AWS/ECS", "MemoryUtilization", "Average", PercentageOverBaseline,
     "ECSServiceAverageMemoryUtilization", true},
    {"DesiredTaskCount", Service, "ECS/ContainerInsights", "DesiredTaskCount", "Average", DesiredCount},
    {"RunningTaskCount", Service, "ECS/ContainerInsights", "RunningTaskCount", "Average", RunningCount},
    {"cpu", Group, "AWS/EC2", "CPUUtilization", "Average", Percentage, "ASGAverageCPUUtilization"},
    {"networkIn", Group, "AWS/EC2", "NetworkIn", "Average", Share, "ASGAverageNetworkIn"},
    {"networkOut", Group, "AWS/EC2", "NetworkOut", "Average", Share, "ASGAverageNetworkOut"},
    {"GroupDesiredCapacity", Group, "AWS/AutoScaling", "GroupDesiredCapacity", "Average", DesiredCount},
    {"GroupInServiceInstances", Group, "AWS/AutoScaling", "GroupInServiceInstances", "Average", RunningCount},
    {"requests", TargetGroup, "AWS/ApplicationELB", "RequestCountPerTarget", "Sum", Share, "ALBRequestCountPerTarget"},
};

// What the words of a custom metric's name say of it. The first row that has one of them decides.
struct NameRule {
  std::string_view phrases;
  MetricBehaviour behaviour;
};
constexpr NameRule kNameRules[] = {
    {"per task,per instance,per target,per worker,per container,per host,per capacity", {.followsCount = true}},
    {"queue,backlog,depth,age,messages,latency,response time,error,errors,5xx", {}},
    {"cpu,memory,mem,utilization,utilisation,busy,load", {.followsCount = true, .isGuess = true}},
};

// Whether some expression divides by the count, or by what another expression makes of the count.
bool dividesByCount(const Json& queries) {
  std::vector<std::string> counts;
  for (const Json& query : queries) {
    const std::string name = textIn(member(member(query, "MetricStat"), "Metric"), "MetricName");
    const auto isCount = [&](const KnownMetric& each) { return each.metricName == name && each.reads >= DesiredCount; };
    if (std::ranges::any_of(kKnownMetrics, isCount) || name == "HealthyHostCount")
      counts.push_back(textIn(query, "Id"));
  }
  const auto usesCount = [&](std::string_view text) {
    return std::ranges::any_of(
        counts, [&](const std::string& id) { return std::ranges::contains_subrange(wordsOf(text), wordsOf(id)); });
  };
  for (const Json& query : queries) {
    const std::string expression = textIn(query, "Expression");
    if (!expression.contains('/') && usesCount(expression)) counts.push_back(textIn(query, "Id"));
  }
  return std::ranges::any_of(queries, [&](const Json& query) {
    const std::string expression = textIn(query, "Expression");
    return expression.contains('/') && usesCount(expression.substr(expression.find('/')));
  });
}

MetricBehaviour behaviourByName(std::string_view name) {
  const std::vector<std::string> words = wordsOf(name);
  for (const auto& [phrases, behaviour] : kNameRules) {
    for (const std::string_view phrase : splitAt(phrases, ',')) {
      if (std::ranges::contains_subrange(words, wordsOf(phrase))) return behaviour;
    }
  }
  return {.isGuess = true};
}

// A load balancer counts only the requests for which it chose a target (CloudWatch's metrics for Application Load
// Balancers, under RequestCount).
bool needsTarget(const MetricIdentity& identity) {
  const std::string& name = identity.metricName;
  return identity.space == "AWS/ApplicationELB" &&
         (name == "RequestCount" || name == "TargetResponseTime" || name.starts_with("HTTPCode_Target_"));
}

std::optional<Lag> lagOfNamespace(std::string_view space) {
  if (space == "AWS/ECS" || (space.starts_with("AWS/") && space.ends_with("ELB"))) return kEcsLag;
  if (space == "AWS/SQS") return kQueueLag;
  if (space == "AWS/EC2") return kEc2Lag;
  const bool custom = !space.empty() && !space.starts_with("AWS/") && !space.starts_with("ECS/");
  return custom ? std::optional(kCustomLag) : std::nullopt;
}

}  // namespace

const Json& resultOf(const Json& queries) {
  const auto returned =
      std::ranges::find_if(queries, [](const Json& each) { return member(each, "ReturnData") != false; });
  return returned != queries.end() ? *returned : member(queries, "");
}

MetricIdentity KnownMetric::identity() const {
  return {.space = std::string(space),
          .metricName = std::string(metricName),
          .statistic = std::string(statistic),
          .own = of != TargetGroup};
}

std::span<const KnownMetric> knownMetrics() { return kKnownMetrics; }

const KnownMetric* knownMetricOf(const MetricIdentity& identity) {
  for (const KnownMetric& each : kKnownMetrics) {
    if (each.space == identity.space && each.metricName == identity.metricName &&
        (identity.own || each.of == TargetGroup))
      return &each;
  }
  return nullptr;
}

MetricBehaviour behaviourOf(const MetricIdentity& identity) {
  if (const KnownMetric* known = knownMetricOf(identity)) {
    // The sum over the fleet is the load itself, which more tasks do not lower.
    const bool summed = identity.own && statisticOf(identity) == Statistic::Sum;
    return {.followsCount = known->reads <= Share && !summed,
            .isPercentage = known->reads < Share && !summed,
            .hasBaseline = known->reads == PercentageOverBaseline && !summed,
            .reportsAtZero = known->reads == DesiredCount};
  }
  if (!identity.math.empty()) {
    if (dividesByCount(parseOwnJson(identity.math))) return {.followsCount = true};
    return {.followsCount = behaviourByName(shortNameOf(identity)).followsCount, .isGuess = true};
  }
  // Whatever else AWS publishes is about another resource.
  if (identity.space.starts_with("AWS/"))
    return {.isPercentage = identity.metricName.ends_with("Utilization"), .reportsAtZero = !needsTarget(identity)};
  return behaviourByName(identity.metricName);
}

std::optional<Lag> lagOfSource(const MetricIdentity& identity) {
  if (identity.math.empty()) return lagOfNamespace(identity.space);
  // An expression has no value until its slowest part has one.
  std::optional<Lag> slowest;
  for (const Json& query : parseOwnJson(identity.math)) {
    const auto lag = lagOfNamespace(textIn(member(member(query, "MetricStat"), "Metric"), "Namespace"));
    if (lag && (!slowest || lag->usualSeconds > slowest->usualSeconds)) slowest = lag;
  }
  return slowest;
}

std::optional<Reads> readsOf(const MetricIdentity& identity) {
  if (const KnownMetric* known = knownMetricOf(identity))
    return known->reads == RunningCount ? std::optional(Reads::RunningCount) : std::nullopt;
  if (identity.space == "AWS/SQS" && identity.metricName == "ApproximateNumberOfMessagesVisible")
    return Reads::QueueDepth;
  if (identity.space == "AWS/SQS" && identity.metricName == "ApproximateAgeOfOldestMessage")
    return Reads::OldestMessageAge;
  if (identity.space == "AWS/SQS" && identity.metricName == "ApproximateNumberOfMessagesNotVisible")
    return Reads::MessagesInFlight;
  const bool perTask = !identity.space.starts_with("AWS/") &&
                       std::ranges::contains_subrange(wordsOf(identity.metricName), wordsOf("backlog per"));
  return perTask ? std::optional(Reads::BacklogPerTask) : std::nullopt;
}

std::string queueNameOf(const MetricIdentity& identity) {
  const auto named = std::ranges::find(identity.dimensions, "QueueName", &Dimension::name);
  return named != identity.dimensions.end() ? named->value : "";
}

std::string shortNameOf(const MetricIdentity& identity) {
  if (const KnownMetric* known = knownMetricOf(identity)) return std::string(known->name);
  if (identity.math.empty()) return identity.metricName;
  const Json queries = parseOwnJson(identity.math);
  const Json& result = resultOf(queries);
  return textIn(result, result.contains("Label") ? "Label" : "Id");
}

}  // namespace scalecalc
