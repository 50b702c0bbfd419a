#include "engine/files/fetch/plan.h"

#include "engine/aws/metrics/behaviour.h"
#include "engine/base/text/format.h"
#include "engine/base/text/shell_words.h"
#include "engine/files/output/log_record.h"
#include "engine/files/read/readers.h"
#include "engine/files/settings/configured_service.h"
#include "engine/files/settings/service_settings.h"
#include "engine/words/catalog/fetch.h"
#include "engine/words/catalog/files.h"

namespace scalecalc {

namespace {

std::string numbered(std::string_view name, std::size_t number) {
  return std::string(name) + "-" + std::to_string(number);
}

const Json& describedOwner(const Json& replies) {
  const Json& service = itemOf(member(member(replies, "service"), "services"), 0);
  return service.is_null() ? itemOf(member(member(replies, "group"), "AutoScalingGroups"), 0) : service;
}

// The policies' own ARNs settle the partition where the region is left to the AWS CLI.
std::string actionPrefixOf(const FetchTarget& target, const Json& replies) {
  const std::string arn = textIn(itemOf(member(member(replies, "policies"), "ScalingPolicies"), 0), "PolicyARN");
  return "arn:" + (arn.starts_with("arn:") ? std::string(splitAt(arn, ':')[1]) : target.partition) + ":autoscaling:";
}

void addLoadBalancerCalls(const FetchTarget& target, const Json& replies, std::vector<AwsCall>& calls) {
  std::vector<std::string> groups;
  for (const Json& arn : member(describedOwner(replies), "TargetGroupARNs")) groups.push_back(scalarText(arn));
  for (const Json& each : member(describedOwner(replies), "loadBalancers"))
    groups.push_back(textIn(each, "targetGroupArn"));
  std::erase(groups, "");
  for (std::size_t i = 0; i < groups.size(); ++i) {
    calls.push_back(targetGroupCall(groups[i], numbered("target-group", i + 1)));
    const Json& described = itemOf(member(member(replies, calls.back().file), "TargetGroups"), 0);
    calls.push_back(targetGroupAttributesCall(groups[i], numbered("target-group-attributes", i + 1)));
    const std::string balancer = scalarText(itemOf(member(described, "LoadBalancerArns"), 0));
    if (!balancer.contains("loadbalancer/app/")) continue;
    const Json queries = loadBalancerQueries(target, balancer.substr(balancer.find('/') + 1),
                                             groups[i].substr(groups[i].rfind(':') + 1));
    calls.push_back(metricsCall(target, printJson(queries), numbered("requests", i + 1)));
  }
}

void addHostCalls(const FetchTarget& target, const Json& replies, std::vector<AwsCall>& calls) {
  const Json& strategy = member(describedOwner(replies), "capacityProviderStrategy");
  const auto own = std::ranges::find_if(
      strategy, [](const Json& each) { return !textIn(each, "capacityProvider").starts_with("FARGATE"); });
  if (own == strategy.end()) return;
  const std::string provider = textIn(*own, "capacityProvider");
  calls.push_back(providerCall(provider));
  const Json& described = itemOf(member(member(replies, "provider"), "capacityProviders"), 0);
  const std::string arn = textIn(member(described, "autoScalingGroupProvider"), "autoScalingGroupArn");
  if (arn.empty()) return;
  std::ranges::move(
      hostGroupCalls(arn.contains("autoScalingGroupName/") ? std::string(between(arn, "autoScalingGroupName/")) : arn),
      std::back_inserter(calls));
  calls.push_back(metricsCall(target, printJson(reservationQueries(target, provider)), "metrics-of-hosts"));

  const Json& group = itemOf(member(member(replies, "hosts"), "AutoScalingGroups"), 0);
  const std::string instanceId = textIn(itemOf(member(group, "Instances"), 0), "InstanceId");
  if (!instanceId.empty()) calls.push_back(hostListCall(target, instanceId));
  const std::string host = scalarText(itemOf(member(member(replies, "host-list"), "containerInstanceArns"), 0));
  if (!host.empty()) calls.push_back(hostSizeCall(target, host));
}

// The settings are read as a replay reads them, so what is fetched is what a replay will look for.
void addPolicyCalls(const FetchTarget& target, const Json& replies, std::vector<AwsCall>& calls) {
  Json file{{"name", "replies"}, {"values", Json::array({member(replies, "policies"), member(replies, "alarms")})}};
  const Imported imported = readFiles(Json::array({std::move(file)}), {});
  const std::string name = target.owner.awsName();
  const auto recorded = std::ranges::find(imported.services, name, &RecordedService::name);
  if (recorded == imported.services.end()) return;
  const ImportedSettings read = settingsOf(*recorded, imported);
  std::size_t number = 0;
  const SimulatedView view = viewOf(read.settings);
  const auto forecaster = std::ranges::find_if(
      view.scaling.policies, [](const Policy& each) { return each.forecasts() && each.as<Predictive>()->scales(); });
  if (forecaster != view.scaling.policies.end())
    calls.push_back(forecastCall(target, awsNameOf(*read.settings.find(Resource::Kind::Policy, forecaster->name))));
  if (!view.queueName().empty())
    calls.push_back(metricsCall(target, printJson(queueQueries(target, view.queueName())), "queue"));
  for (const Metric& metric : view.metrics) {
    const KnownMetric* known = knownMetricOf(metric.source);
    const bool usual = known != nullptr && known->reads != KnownMetric::Reads::Share &&
                       metric.source == known->identity() &&
                       (!metric.periodSeconds || target.finestPeriodSeconds >= kMinute);
    if (usual || !metric.source.known()) continue;
    std::string queries = printJson(queriesFor(target, metric.source, metric.periodSeconds.value_or(kMinute)));
    for (std::size_t at = 0; (at = queries.find(kOwnAccount, at)) != std::string::npos;)
      queries.replace(at, kOwnAccount.size(), recorded->account);
    calls.push_back(metricsCall(target, queries, numbered("metrics", ++number)));
  }
  std::vector<std::string> alarms;
  alarms.reserve(read.managedAlarms.size());
  for (const auto& [policy, request] : read.managedAlarms) alarms.push_back(textIn(request, "AlarmName"));
  for (const Resource& resource : read.settings.resources) {
    if (resource.kind == Resource::Kind::Alarm) alarms.push_back(awsNameOf(resource));
  }
  for (std::size_t i = 0; i < alarms.size(); ++i) {
    calls.push_back(alarmHistoryCall(target, alarms[i], numbered("alarm-history", i + 1)));
    // A low alarm may be on for days, with an action each minute, and is never what held a scale-out back.
    if (!alarms[i].contains("-AlarmLow-"))
      calls.push_back(alarmActionsCall(target, alarms[i], numbered("alarm-actions", i + 1)));
  }
}

}  // namespace

std::vector<AwsCall> callsAfter(const FetchTarget& target, const Json& replies) {
  std::vector<AwsCall> calls = describingCalls(target);
  if (!replies.contains("policies")) return calls;
  calls.push_back(alarmsCall(actionPrefixOf(target, replies)));
  if (!replies.contains("alarms")) return calls;
  calls.push_back(metricsCall(target, printJson(usualQueries(target)), "metrics"));
  addPolicyCalls(target, replies, calls);
  if (const std::string arn = textIn(describedOwner(replies), "taskDefinition"); !arn.empty())
    calls.push_back(taskDefinitionCall(arn));
  addLoadBalancerCalls(target, replies, calls);
  addHostCalls(target, replies, calls);
  return calls;
}

Text whyNotFound(const FetchTarget& target, const Json& replies) {
  const auto isEmptyList = [](const Json& list) { return list.is_array() && list.empty(); };
  const bool absent = isEmptyList(member(member(replies, "service"), "services")) ||
                      isEmptyList(member(member(replies, "group"), "AutoScalingGroups"));
  return absent ? msg::kNothingByThatName(excerpt(target.owner.name)) : Text();
}

std::vector<Text> remarksOn(const FetchTarget& target, const Json& replies) {
  std::vector<Text> remarks;
  if (const Seconds period = usualPeriodOf(target); period > kMinute)
    remarks.push_back(msg::kCoarsePeriod(duration(period)));
  const Json& policies = member(replies, "policies");
  if (!policies.is_null() && member(policies, "ScalingPolicies").empty())
    remarks.push_back(msg::kHasNoPolicies(excerpt(target.owner.name)));
  return remarks;
}

FetchFailure failureOf(const std::string& action, std::string_view said, const std::string& profile) {
  // AWS's own errors have a code, and after it words that may quote any name. The rest are the AWS CLI's.
  const std::string code = plainText(between(said, "An error occurred (", ")"));
  const std::string lower = code.empty() ? plainText(said) : code;
  const auto says = [&](std::string_view marks) {
    return std::ranges::any_of(splitAt(marks, '|'), [&](std::string_view mark) { return lower.contains(mark); });
  };
  using enum FetchFailure::Reach;
  const std::string login = "aws sso login" + (profile.empty() ? "" : shellFlag("profile", profile));
  if (says(
          "expiredtoken|token has expired|token is expired|session has expired|sso session|error loading sso token|reauthenticate"))
    return {msg::kLoginExpired(login), Everything};
  if (says("unable to locate credentials|invalidclienttokenid|unrecognizedclient|signaturedoesnotmatch"))
    return {msg::kNotLoggedIn(login), Everything};
  if (says("must specify a region")) return {msg::kNoRegion, Everything};
  if (says("accessdenied|not authorized|unauthorizedoperation")) return {msg::kCallDenied(action), Call};
  said.remove_prefix(std::min(said.size(), said.find_first_not_of(" \r\n")));
  const Text message = msg::kCallFailed(action, said.substr(0, said.find_first_of("\r\n")));
  if (says("throttl|requestlimitexceeded|toomanyrequests|rate exceeded")) return {message, Moment};
  if (says("could not connect|config profile")) return {message, Everything};
  return {message, says("clusternotfound|servicenotfound") ? Service : Call};
}

}  // namespace scalecalc
