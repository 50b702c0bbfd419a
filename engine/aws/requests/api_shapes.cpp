#include "engine/aws/requests/api_shapes.h"

#include <algorithm>

#include "engine/base/text/format.h"
#include "engine/words/catalog/problems.h"
#include "engine/words/catalog/scenario.h"

namespace scalecalc {

namespace {

using enum ApiMember::Holds;
using enum ApiMember::Trait;
using Members = std::span<const ApiMember>;

// A name, or one of AWS's own words.
constexpr ApiMember word(std::string_view key, std::string_view terraform = {}) {
  return {.key = key, .traits = Shared, .terraform = terraform};
}
// What people write for each other, or whom AWS is to tell.
constexpr ApiMember privateText(std::string_view key) { return {.key = key}; }
constexpr ApiMember whole(std::string_view key, std::int64_t least, std::int64_t most, unsigned traits = 0) {
  return {.key = key, .holds = Whole, .traits = traits, .least = least, .most = most};
}
constexpr ApiMember number(std::string_view key, unsigned traits = 0) { return {key, Number, {}, traits}; }
constexpr ApiMember alias(ApiMember described, std::string_view other) {
  described.alsoKnownAs = other;
  return described;
}
constexpr ApiMember omitted(ApiMember described, std::string_view terraformSends, std::string_view unsetInTerraform) {
  described.terraformSends = terraformSends;
  described.unsetInTerraform = unsetInTerraform;
  return described;
}
constexpr ApiMember ecsCooldown(std::string_view key) { return omitted(whole(key, 0, kDay), "0", "300"); }
constexpr ApiMember ec2Wait(std::string_view key, unsigned traits = 0) {
  return whole(key, 0, kDay, ZeroIsUnset | MinusOneIsUnset | traits);
}
constexpr ApiMember ec2Size(std::string_view key) {
  return omitted(whole(key, 0, kMostTasks, MinusOneIsUnset), "0", "-1");
}

constexpr ApiMember kDimension[] = {word("Name"), word("Value")};
constexpr ApiMember kPeriod = whole("Period", 0, 7 * kDay, ZeroIsUnset);

// Terraform spells a query's dimensions in three ways.
enum class Spelling { Plural, Singular, Map };
template <Spelling Spelt>
constexpr ApiMember kDimensions{"Dimensions", Blocks, kDimension, Spelt == Spelling::Map ? AsMap : 0U,
                                Spelt == Spelling::Singular ? "dimension" : ""};
template <Spelling Spelt>
constexpr ApiMember kMetric[] = {word("Namespace"), word("MetricName"), kDimensions<Spelt>};
template <Spelling Spelt>
constexpr ApiMember kMetricStat[] = {
    {"Metric", Block, kMetric<Spelt>, Spelt == Spelling::Map ? Flattened : 0U}, kPeriod, word("Stat"), word("Unit")};
template <Spelling Spelt>
constexpr ApiMember kQuery[] = {word("Id"),
                                privateText("Label"),
                                word("Expression"),
                                {"MetricStat", Block, kMetricStat<Spelt>, 0, Spelt == Spelling::Map ? "metric" : ""},
                                omitted({"ReturnData", Flag}, Spelt == Spelling::Map ? "false" : "", "true"),
                                kPeriod,
                                word("AccountId")};

constexpr ApiMember kPredefined[] = {word("PredefinedMetricType"), word("ResourceLabel")};
template <Platform On>
constexpr ApiMember kCustomized[] = {
    word("MetricName"),
    word("Namespace"),
    {"Dimensions", Blocks, kDimension, 0, On == Platform::Ec2 ? "metric_dimension" : ""},
    word("Statistic"),
    word("Unit"),
    kPeriod,
    {"Metrics", Blocks, kQuery<Spelling::Plural>}};
constexpr ApiMember kEcsTracking[] = {number("TargetValue", Needed),
                                      {"PredefinedMetricSpecification", Block, kPredefined},
                                      {"CustomizedMetricSpecification", Block, kCustomized<Platform::Ecs>},
                                      ecsCooldown("ScaleOutCooldown"),
                                      ecsCooldown("ScaleInCooldown"),
                                      {"DisableScaleIn", Flag}};
constexpr ApiMember kEc2Tracking[] = {number("TargetValue", Needed),
                                      {"PredefinedMetricSpecification", Block, kPredefined},
                                      {"CustomizedMetricSpecification", Block, kCustomized<Platform::Ec2>},
                                      {"DisableScaleIn", Flag}};

constexpr ApiMember kAdjustment = whole("ScalingAdjustment", -kMostTasks, kMostTasks);
constexpr ApiMember kStep[] = {number("MetricIntervalLowerBound"), number("MetricIntervalUpperBound"), kAdjustment};
constexpr ApiMember kSteps{"StepAdjustments", Blocks, kStep, 0, "step_adjustment"};
constexpr ApiMember kMagnitude =
    alias(whole("MinAdjustmentMagnitude", 0, kMostTasks, ZeroIsUnset), "MinAdjustmentStep");
constexpr ApiMember kEcsSteps[] = {word("AdjustmentType"), kMagnitude, ecsCooldown("Cooldown"),
                                   word("MetricAggregationType"), kSteps};

template <Platform On>
constexpr ApiMember kForecastQueries[] = {
    On == Platform::Ecs ? ApiMember{"MetricDataQueries", Blocks, kQuery<Spelling::Singular>, 0, "metric_data_query"}
                        : ApiMember{"MetricDataQueries", Blocks, kQuery<Spelling::Plural>}};
template <Platform On>
constexpr ApiMember kForecastMetric[] = {number("TargetValue"),
                                         {"PredefinedMetricPairSpecification", Block, kPredefined},
                                         {"PredefinedScalingMetricSpecification", Block, kPredefined},
                                         {"PredefinedLoadMetricSpecification", Block, kPredefined},
                                         {"CustomizedScalingMetricSpecification", Block, kForecastQueries<On>},
                                         {"CustomizedLoadMetricSpecification", Block, kForecastQueries<On>},
                                         {"CustomizedCapacityMetricSpecification", Block, kForecastQueries<On>}};
template <Platform On>
constexpr ApiMember kPredictive[] = {{"MetricSpecifications", Blocks, kForecastMetric<On>, 0, "metric_specification"},
                                     word("Mode"),
                                     whole("SchedulingBufferTime", 0, kHour),
                                     word("MaxCapacityBreachBehavior"),
                                     whole("MaxCapacityBuffer", 0, 100, ZeroIsUnset)};

constexpr ApiMember kSuspended[] = {
    {"DynamicScalingInSuspended", Flag}, {"DynamicScalingOutSuspended", Flag}, {"ScheduledScalingSuspended", Flag}};
constexpr ApiMember kTarget[] = {whole("MinCapacity", 0, kMostTasks, Needed),
                                 whole("MaxCapacity", 0, kMostTasks, Needed),
                                 {"SuspendedState", Block, kSuspended}};
constexpr ApiMember kGroup[] = {
    whole("MinSize", 0, kMostTasks, Needed | QuotedInCloudFormation),
    whole("MaxSize", 0, kMostTasks, Needed | QuotedInCloudFormation),
    alias(whole("DefaultCooldown", 0, kDay, MinusOneIsUnset | QuotedInCloudFormation), "Cooldown"),
    ec2Wait("DefaultInstanceWarmup")};
constexpr ApiMember kHook[] = {word("LifecycleHookName", "name"),
                               word("LifecycleTransition"),
                               whole("HeartbeatTimeout", 30, 2 * kDay, ZeroIsUnset),
                               word("DefaultResult"),
                               privateText("NotificationTargetARN"),
                               privateText("RoleARN"),
                               privateText("NotificationMetadata")};
constexpr ApiMember kEcsPolicy[] = {word("PolicyName", "name"),
                                    word("PolicyType"),
                                    {"TargetTrackingScalingPolicyConfiguration", Block, kEcsTracking},
                                    {"StepScalingPolicyConfiguration", Block, kEcsSteps},
                                    {"PredictiveScalingPolicyConfiguration", Block, kPredictive<Platform::Ecs>}};
constexpr ApiMember kEc2Policy[] = {word("PolicyName", "name"),
                                    word("PolicyType"),
                                    word("AdjustmentType"),
                                    kMagnitude,
                                    kAdjustment,
                                    ec2Wait("Cooldown", QuotedInCloudFormation),
                                    word("MetricAggregationType"),
                                    kSteps,
                                    ec2Wait("EstimatedInstanceWarmup"),
                                    {"TargetTrackingConfiguration", Block, kEc2Tracking},
                                    {"PredictiveScalingConfiguration", Block, kPredictive<Platform::Ec2>},
                                    {"Enabled", Flag}};
constexpr ApiMember kAlarm[] = {word("AlarmName"),
                                privateText("AlarmDescription"),
                                word("Namespace"),
                                word("MetricName"),
                                kDimensions<Spelling::Map>,
                                word("Statistic"),
                                word("ExtendedStatistic"),
                                word("Unit"),
                                {"Metrics", Blocks, kQuery<Spelling::Map>, 0, "metric_query"},
                                kPeriod,
                                whole("EvaluationPeriods", 1, kMostTasks),
                                whole("DatapointsToAlarm", 0, kMostTasks, ZeroIsUnset),
                                number("Threshold"),
                                word("ThresholdMetricId"),
                                word("ComparisonOperator"),
                                word("TreatMissingData"),
                                word("EvaluateLowSampleCountPercentile", "evaluate_low_sample_count_percentiles"),
                                {"EvaluationWindow", Verbatim, {}, NoTerraform | NoCloudFormation},
                                {"WarmUpConfiguration", Verbatim, {}, NoTerraform | NoCloudFormation},
                                {"ActionsEnabled", Flag},
                                {"AlarmActions", Actions},
                                {"OKActions", Actions},
                                {"InsufficientDataActions", Actions}};
constexpr ApiMember kScheduledLimits[] = {whole("MinCapacity", 0, kMostTasks, MinusOneIsUnset),
                                          whole("MaxCapacity", 0, kMostTasks, MinusOneIsUnset)};
constexpr ApiMember kEcsSchedule[] = {word("ScheduledActionName", "name"),
                                      {"StartTime", Time},
                                      {"EndTime", Time},
                                      word("Timezone"),
                                      word("Schedule"),
                                      {"ScalableTargetAction", Block, kScheduledLimits}};
constexpr ApiMember kEc2Schedule[] = {word("ScheduledActionName"), alias({"StartTime", Time}, "Time"),
                                      {"EndTime", Time},           word("TimeZone"),
                                      word("Recurrence"),          ec2Size("MinSize"),
                                      ec2Size("MaxSize"),          ec2Size("DesiredCapacity")};

bool isAction(const Json& action) {
  return action.is_string() || (action.size() == 1 && member(action, "Policy").is_string());
}

Checked<Json> valueInOrder(const Json& value, const ApiMember& described) {
  const auto only = [&](bool good) { return good ? Checked<Json>(value) : refuse("", msg::kExpectedValue); };
  switch (described.holds) {
    case Whole: return only(value.is_number_integer() || value == kFillIn);
    case Number: return only(value.is_number());
    case Flag: return only(value.is_boolean());
    case Actions: return only(value.is_array() && std::ranges::all_of(value, isAction));
    case Verbatim: return only(value.is_object());
    case Block: return inApiOrder(value, described.members);
    case Blocks: break;
    default: return only(value.is_string());
  }
  if (!value.is_array()) return refuse("", msg::kExpectedList);
  Json list = Json::array();
  for (const Json& item : value) {
    auto ordered = inApiOrder(item, described.members);
    if (!ordered) return ordered;
    push(list, std::move(*ordered));
  }
  return list;
}

}  // namespace

Members apiMembersOf(Resource::Kind kind, Platform platform) {
  const bool ecs = platform == Platform::Ecs;
  switch (kind) {
    case Resource::Kind::Target: return kTarget;
    case Resource::Kind::Group: return kGroup;
    case Resource::Kind::Hook: return kHook;
    case Resource::Kind::Policy: return ecs ? Members(kEcsPolicy) : kEc2Policy;
    case Resource::Kind::Alarm: return kAlarm;
    case Resource::Kind::Schedule: return ecs ? Members(kEcsSchedule) : kEc2Schedule;
  }
  return {};
}

Members queryMembers() { return kQuery<Spelling::Plural>; }

std::string snakeCase(std::string_view name) {
  std::string snake;
  for (const std::string& word : wordsOf(name)) snake += (snake.empty() ? "" : "_") + word;
  return snake;
}

Checked<Json> inApiOrder(const Json& request, Members members) {
  if (!request.is_object()) return refuse("", msg::kExpectedObject);
  for (auto item = request.begin(); item != request.end(); ++item) {
    if (!std::ranges::contains(members, item.key(), &ApiMember::key))
      return refuse(excerpt(item.key()), msg::kUnknownKey);
  }
  Json ordered = Json::object();
  for (const ApiMember& described : members) {
    if (!request.contains(described.key)) continue;
    auto value = valueInOrder(member(request, described.key), described);
    if (!value)
      return refuse(
          value.error().place.empty() ? std::string(described.key) : memberPlace(described.key, value.error().place),
          value.error().reason);
    put(ordered, described.key, std::move(*value));
  }
  return ordered;
}

}  // namespace scalecalc
