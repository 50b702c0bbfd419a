#include "engine/export/fetch_commands.h"

#include "engine/export/shell_words.h"
#include "engine/input/json.h"
#include "engine/input/typed.h"
#include "engine/service/settings.h"
#include "engine/text/catalog/pricing.h"
#include "engine/text/catalog/problems.h"
#include "engine/text/catalog/replay.h"
#include "engine/text/format.h"

namespace scalecalc {
namespace {

constexpr Field fetchField(std::string_view key, Label label) {
  return {.key = key, .flag = key, .label = label, .unit = Unit::Words, .most = 255};
}
constexpr Field kClusterField = fetchField("cluster", msg::kCluster);
constexpr Field kServiceField = fetchField("service", msg::kService);
constexpr Field kGroupNameField = fetchField("service", msg::kGroupName);
constexpr Field kFetchRegionField = fetchField("region", msg::kRegion);
constexpr Field kFetchFromField = fetchField("from", msg::kWindowFrom);
constexpr Field kFetchToField = fetchField("to", msg::kWindowTo);

std::string metricQueries(const FetchQuestion& question) {
  const bool ecs = question.platform == Platform::Ecs;
  const Json dimensions = ownDimensionsOf({question.platform, question.cluster, question.service});
  using Query = std::tuple<const char*, const char*, const char*>;
  const std::vector<Query> queries =
      ecs ? std::vector<Query>{{"AWS/ECS", "CPUUtilization", "Average"},
                               {"AWS/ECS", "MemoryUtilization", "Average"},
                               {"ECS/ContainerInsights", "DesiredTaskCount", "Average"},
                               {"ECS/ContainerInsights", "RunningTaskCount", "Average"}}
          : std::vector<Query>{{"AWS/EC2", "CPUUtilization", "Average"},
                               {"AWS/AutoScaling", "GroupDesiredCapacity", "Average"},
                               {"AWS/AutoScaling", "GroupInServiceInstances", "Average"}};
  Json list = Json::array();
  for (const auto& [space, name, statistic] : queries) {
    push(list, {{"Id", "m" + std::to_string(list.size() + 1)},
                {"Label", name},
                {"MetricStat",
                 {{"Metric", {{"Namespace", space}, {"MetricName", name}, {"Dimensions", dimensions}}},
                  {"Period", 60},
                  {"Stat", statistic}}}});
  }
  return printJson(list);
}

}  // namespace

Inputs inputsOf(FetchQuestion& question) {
  Inputs inputs{{question.platform == Platform::Ecs ? kServiceField : kGroupNameField, question.service},
                {kFetchRegionField, question.region},
                {kFetchFromField, question.from},
                {kFetchToField, question.to}};
  if (question.platform == Platform::Ecs) inputs.insert(inputs.begin(), {kClusterField, question.cluster});
  return inputs;
}

Checked<std::string> fetchCommandsOf(const FetchQuestion& question, Language language) {
  FetchQuestion given = question;
  for (const Input& input : inputsOf(given)) {
    if (!input.given()) return refuse(input.field().key, msg::kRequired);
  }
  const auto from = typedInstant(question.from);
  const auto to = typedInstant(question.to);
  if (!from || !to) return refuse(from ? "to" : "from", from ? to.error() : from.error());
  if (to->epochSeconds() <= from->epochSeconds()) return refuse("to", msg::kWindowReversed);
  std::string script;
  const auto remark = [&](const Text& text) { script += shellRemark(text.in(language)); };
  const auto command = [&](const std::string& words, const char* file) {
    script += "aws " + words + shellFlag("region", question.region) + " --output json > " + file + ".json\n";
  };
  const std::string resource = "service/" + question.cluster + "/" + question.service;
  const bool ecs = question.platform == Platform::Ecs;
  const std::string about = ecs ? " --service-namespace ecs" + shellFlag("resource-id", resource)
                                : shellFlag("auto-scaling-group-name", question.service);
  const std::string api = ecs ? "application-autoscaling " : "autoscaling ";
  const auto window = [&](const char* start, const char* end) {
    return shellFlag(start, isoInstant(from->epochSeconds())) + shellFlag(end, isoInstant(to->epochSeconds()));
  };
  remark(msg::kMetricsExpire);
  command("cloudwatch get-metric-data" + window("start-time", "end-time") +
              shellFlag("metric-data-queries", metricQueries(question)),
          "metrics");
  remark(msg::kActivitiesExpire);
  command(api + "describe-scaling-activities" + about + (ecs ? " --include-not-scaled-activities" : ""), "activities");
  remark(msg::kHistoryExpires);
  command("cloudwatch describe-alarm-history --history-item-type StateUpdate" + window("start-date", "end-date"),
          "alarm-history");
  remark(msg::kConfigurationExpires);
  command(api + (ecs ? "describe-scaling-policies" : "describe-policies") + about, "policies");
  command(api + "describe-scheduled-actions" + about, "schedules");
  command("cloudwatch describe-alarms --action-prefix arn:aws:autoscaling", "alarms");
  if (ecs) {
    command(api + "describe-scalable-targets --service-namespace ecs" + shellFlag("resource-ids", resource), "limits");
    command("ecs describe-services" + shellFlag("cluster", question.cluster) + shellFlag("services", question.service),
            "service");
  } else {
    command(api + "describe-auto-scaling-groups" + shellFlag("auto-scaling-group-names", question.service), "group");
    command(api + "describe-lifecycle-hooks" + about, "hooks");
  }
  return script;
}

}  // namespace scalecalc
