#pragma once

#include "engine/aws/metrics/identity.h"
#include "engine/files/fetch/question.h"

// The read-only calls of the AWS CLI that `scalecalc fetch` runs and the printed script has.
namespace scalecalc {

struct AwsCall {
  std::string file;  // Without ".json".
  std::string api;
  std::string operation;
  std::vector<std::pair<std::string, std::string>> flags;  // One with no value is a switch.

  // With the region, and without the output's format.
  std::vector<std::string> arguments(const FetchTarget& target) const;
  // As IAM names it.
  std::string action() const;
};

// Those that need nothing but the names. The service or group comes first, which shows whether there is one, and then
// its policies.
std::vector<AwsCall> describingCalls(const FetchTarget& target);
AwsCall alarmsCall(const std::string& actionPrefix);
AwsCall alarmHistoryCall(const FetchTarget& target, const std::string& alarm, const std::string& file);
AwsCall alarmActionsCall(const FetchTarget& target, const std::string& alarm, const std::string& file);
AwsCall targetGroupAttributesCall(const std::string& arn, const std::string& file);
AwsCall taskDefinitionCall(const std::string& arn);
AwsCall targetGroupCall(const std::string& arn, const std::string& file);
AwsCall providerCall(const std::string& provider);
// The group of a capacity provider, and its activities.
std::vector<AwsCall> hostGroupCalls(const std::string& group);
AwsCall hostListCall(const FetchTarget& target, const std::string& instanceId);
AwsCall hostSizeCall(const FetchTarget& target, const std::string& containerInstance);
AwsCall forecastCall(const FetchTarget& target, const std::string& policy);
AwsCall metricsCall(const FetchTarget& target, const std::string& queries, const std::string& file);

// Each is a list of CloudWatch's queries.
Json usualQueries(const FetchTarget& target);
Json queriesFor(const FetchTarget& target, MetricIdentity identity, Seconds periodSeconds);
// Both are named as CloudWatch's dimensions have them: "app/web/1a2b" and "targetgroup/web/3c4d".
Json loadBalancerQueries(const FetchTarget& target, const std::string& balancer, const std::string& targetGroup);
Json reservationQueries(const FetchTarget& target, const std::string& provider);
Json queueQueries(const FetchTarget& target, const std::string& queueName);
Seconds usualPeriodOf(const FetchTarget& target);

}  // namespace scalecalc
