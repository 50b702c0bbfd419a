#include <array>

#include "engine/base/text/format.h"
#include "engine/files/output/log_record.h"
#include "engine/files/output/output.h"
#include "engine/files/read/hosts.h"
#include "engine/words/catalog/files.h"
#include "engine/words/catalog/hosts.h"

namespace scalecalc {

namespace {

// Each returns whether the record was taken.
template <void (*Read)(const Record&, RecordedService&, const Origin&)>
bool readDescribed(const Record& item) {
  const std::string arn = item.text("PolicyARN|ScheduledActionARN|AutoScalingGroupARN");
  const bool ec2 =
      arn.contains("autoScalingGroupName/") ||
      item.has("AutoScalingGroupName|TargetTrackingConfiguration|AdjustmentType|MinSize|Recurrence|LifecycleHookName");
  std::string name = item.text("AutoScalingGroupName");
  if (name.empty()) name = between(arn, ec2 ? "autoScalingGroupName/" : "resource/ecs/", ":");
  RecordedService* service = ec2 || (!name.empty() && !item.has("ResourceId"))
                                 ? &item.reading().imported.service(ec2 ? Platform::Ec2 : Platform::Ecs, name)
                                 : ecsServiceOf(item);
  if (service != nullptr) Read(item, *service, {});
  return service != nullptr;
}

// The file that is given to put-scaling-policy, which has the configuration alone.
bool readTrackingConfiguration(const Record& item) {
  const bool ec2 = item["PredefinedMetricSpecification"].text("PredefinedMetricType").starts_with("ASG");
  const Json policy{{TargetTracking::configurationKey(ec2 ? Platform::Ec2 : Platform::Ecs), item.json()}};
  return readDescribed<readScalingPolicy>(Record(policy, item.place(), item.reading()));
}

bool readServiceDescription(const Record& described) {
  const std::string cluster = described.text("clusterArn");
  RecordedService& service = described.reading().imported.service(
      Platform::Ecs,
      cluster.empty() ? "" : "service/" + cluster.substr(cluster.rfind('/') + 1) + "/" + described.text("serviceName"));
  service.desired = described.count("desiredCount");
  readEcsService(described, service);
  service.tenancy = readTenant(described);
  // An external controller's deployments do not hold back scale-in.
  if (described["deploymentController"].text("type") == "EXTERNAL") return true;
  for (const Record& deployment : described["deployments"].items()) {
    const auto from = deployment.time("createdAt");
    const auto to = deployment.time("updatedAt");
    if (from && to > from && deployment.text("status") == "PRIMARY" && deployment.has("rolloutState"))
      service.deployments.emplace_back(*from, *to);
  }
  return true;
}

bool readTargetGroup(const Record& group) {
  const std::string arn = group.text("TargetGroupArn");
  group.reading().imported.healthChecks[arn] = {.targetGroup = std::string(between(arn, ":targetgroup/", "/")),
                                                .intervalSeconds = group.whole("HealthCheckIntervalSeconds", 1, 300),
                                                .timeoutSeconds = group.whole("HealthCheckTimeoutSeconds", 1, 120),
                                                .unhealthyThreshold = group.whole("UnhealthyThresholdCount", 1, 10)};
  return true;
}

bool readProviderDescription(const Record& provider) {
  const std::string arn = provider["autoScalingGroupProvider"].text("autoScalingGroupArn");
  readProvider(provider,
               arn.contains("autoScalingGroupName/") ? std::string(between(arn, "autoScalingGroupName/")) : arn,
               {provider.text("capacityProviderArn")}, {});
  return true;
}

// Settings are numbers and names, which say nothing of themselves, so these are known by AWS's keys.
struct SettingKind {
  std::string_view needs;  // All of these, separated by spaces.
  Message<1> held;
  bool (*read)(const Record&);
};
constexpr SettingKind kSettingKinds[] = {
    {"PolicyName|PolicyType TargetTrackingScalingPolicyConfiguration|StepScalingPolicyConfiguration|"
     "TargetTrackingConfiguration|AdjustmentType|PredictiveScalingPolicyConfiguration|PredictiveScalingConfiguration",
     msg::kHeldPolicies, readDescribed<readScalingPolicy>},
    {"PolicyName PolicyType ResourceId|AutoScalingGroupName", msg::kHeldPolicies, readDescribed<readScalingPolicy>},
    {"TargetValue PredefinedMetricSpecification|CustomizedMetricSpecification", msg::kHeldPolicies,
     readTrackingConfiguration},
    {"ScheduledActionName Schedule|Recurrence|StartTime|Time", msg::kHeldSchedules, readDescribed<readScheduledAction>},
    {"LifecycleHookName LifecycleTransition", msg::kHeldHooks, readDescribed<readHook>},
    {"MinSize MaxSize", msg::kHeldGroups, readDescribed<readGroup>},
    {"MinCapacity MaxCapacity", msg::kHeldLimits, readDescribed<readLimits>},
    {"AlarmName ComparisonOperator|AlarmRule", msg::kHeldAlarms,
     [](const Record& alarm) {
       readAlarm(alarm, {});
       return true;
     }},
    {"TargetGroupArn TargetGroupName|UnhealthyThresholdCount|LoadBalancerArns", msg::kHeldTargetGroups,
     readTargetGroup},
    {"name autoScalingGroupProvider", msg::kHeldProviders, readProviderDescription},
    {"registeredResources", msg::kHeldHosts,
     [](const Record& host) {
       readHostSize(host);
       return true;
     }},
    {"containerInstanceArns", msg::kHeldHosts, [](const Record& /*list*/) { return true; }},
    {"serviceName desiredCount|clusterArn", msg::kHeldServices, readServiceDescription},
    {"taskDefinitionArn|family containerDefinitions|cpu", msg::kHeldTaskDefinitions, [](const Record& definition) {
       readTaskDefinition(definition);
       return true;
     }}};

const SettingKind* settingKindOf(const Record& record) {
  if (record.json().contains("ActivityId")) return nullptr;
  const auto* kind = std::ranges::find_if(kSettingKinds, [&](const SettingKind& each) {
    return std::ranges::all_of(splitAt(each.needs, ' '), [&](std::string_view keys) { return record.has(keys); });
  });
  return kind != std::end(kSettingKinds) ? kind : nullptr;
}

struct LogKind {
  Message<1> held;
  bool (*read)(const LogRecord&);
};
// In the order of `LogRecord::Kind`.
constexpr LogKind kLogKinds[] = {{msg::kHeldActivities, readServiceActivity},
                                 {msg::kHeldActivities, readGroupActivity},
                                 {msg::kHeldAlarmHistory, readAlarmHistory},
                                 {msg::kHeldEvents, readServiceEvent}};

// The keys under which AWS lists records. An empty one is still a reply.
constexpr std::string_view kReplyLists =
    "scalingactivities activities scalingpolicies scalabletargets scheduledactions scheduledupdategroupactions "
    "autoscalinggroups lifecyclehooks services metricalarms alarmhistoryitems metricdataresults targetgroups attributes "
    "capacityproviders containerinstances containerinstancearns";

class RecordWalk {
 public:
  RecordWalk(FileReading& reading, std::vector<std::pair<std::string, Rows>>& tables)
      : reading_(reading), tables_(tables) {}

  // `label` is the key that it lies under.
  void walk(const Record& at, const std::string& label) {
    const Json& json = at.json();
    if (json.is_object() && takeByKeys(at)) return;
    if (json.is_array() && (takeAttributes(at) || takeFlattened(at) || takeTable(json, label))) return;
    if (takeLog(at)) return;
    if (json.is_array()) {
      for (const Record& item : at.items()) walk(item, label);
    }
    for (auto item = json.begin(); json.is_object() && item != json.end(); ++item) {
      if (!item->is_structured()) continue;
      const bool listed = std::ranges::contains(splitAt(kReplyLists, ' '), looseKey(item.key()));
      sawEmptyReply_ = sawEmptyReply_ || (listed && item->empty());
      walk({*item, memberPlace(at.place(), item.key()), reading_}, at.text("Label"));
    }
  }

  void finish() {
    if (!metricResults_.empty()) readMetricData(metricResults_);
    for (const auto& [held, count] : tally_) reading_.held.push_back(held(count));
    if (untimed_ > 0 && !tally_.empty()) reading_.declined.push_back(msg::kUntimedRecords(untimed_));
    if (unknown_ > 0 && !tally_.empty())
      reading_.imported.coverage.leaveUnread(msg::kUnknownRecords(excerpt(reading_.baseName()), unknown_));
    if (sawEmptyReply_ && reading_.held.empty() && reading_.declined.empty())
      reading_.held.emplace_back(msg::kHeldNothing);
  }

 private:
  void count(const Message<1>& held) {
    const auto known =
        std::ranges::find_if(tally_, [&](const auto& each) { return std::string_view(each.first.en) == held.en; });
    ++(known != tally_.end() ? *known : tally_.emplace_back(held, 0)).second;
  }

  bool takeByKeys(const Record& at) {
    if (member(at.json(), "CapacityForecast").is_object()) {
      readCapacityForecast(at["CapacityForecast"]);
      return true;
    }
    if (member(at.json(), "Timestamps").is_structured() && member(at.json(), "Values").is_structured()) {
      metricResults_.push_back(at);
      return true;
    }
    if (member(at.json(), "Datapoints").is_array()) {
      readMetricStatistics(at);
      return true;
    }
    const SettingKind* kind = settingKindOf(at);
    if (kind == nullptr) return false;
    if (kind->read(at)) count(kind->held);
    walk(at["events"], "");
    return true;
  }

  // Those of a target group are a list of keys and values.
  bool takeAttributes(const Record& list) {
    const auto delay = std::ranges::find_if(
        list.json(), [](const Json& each) { return member(each, "Key") == "deregistration_delay.timeout_seconds"; });
    if (delay == list.json().end()) return false;
    if (const auto seconds = Record(*delay, list.place(), reading_).whole("Value", 0, kHour))
      reading_.imported.deregistrationDelays.insert(*seconds);
    count(msg::kHeldTargetGroupAttributes);
    return true;
  }

  bool takeFlattened(const Record& list) {
    const std::size_t entries = entriesIn(list.json());
    if (entries < 2) return false;
    const Json& values = list.json();
    const auto width = static_cast<std::ptrdiff_t>(values.size() % entries == 0 ? values.size() / entries : 1);
    for (auto first = values.begin(); first != values.end(); first += width)
      takeLog({Json(first, first + width), itemPlace(list.place(), first - values.begin()), reading_});
    return true;
  }

  bool takeTable(const Json& list, const std::string& label) {
    auto rows = rowsOfList(list, reading_);
    if (rows) tables_.emplace_back(label, std::move(*rows));
    return rows.has_value();
  }

  bool takeLog(const Record& at) {
    const LogRecord record(at);
    const LogRecord::Kind known = record.kind();
    if (known == LogRecord::Kind::None) {
      const bool flat = std::ranges::none_of(at.json(), &Json::is_structured);
      unknown_ += flat && record.values().size() > 1 && !record.times().empty() ? 1 : 0;
      return false;
    }
    const LogKind& kind = kLogKinds[static_cast<int>(known) - 1];
    const int declinedBefore = reading_.recordsDeclined;
    const bool timed = kind.read(record);
    untimed_ += timed ? 0 : 1;
    if (timed && reading_.recordsDeclined == declinedBefore) count(kind.held);
    return timed;
  }

  FileReading& reading_;
  std::vector<std::pair<std::string, Rows>>& tables_;
  std::vector<Record> metricResults_;
  std::vector<std::pair<Message<1>, Count>> tally_;
  Count untimed_ = 0;
  Count unknown_ = 0;
  bool sawEmptyReply_ = false;
};

}  // namespace

bool isSetting(const Record& record) { return settingKindOf(record) != nullptr; }

void readRecords(std::span<const Record> values, std::vector<std::pair<std::string, Rows>>& tables) {
  if (values.empty()) return;
  RecordWalk walk(values.front().reading(), tables);
  for (const Record& value : values) walk.walk(value, "");
  walk.finish();
}

}  // namespace scalecalc
