#include <gtest/gtest.h>

#include "engine/files/fetch/plan.h"
#include "tests/engine/described.h"

namespace scalecalc {
namespace {

constexpr Seconds kNowSeconds = 1'800'000'000;

FetchTarget webService(const std::string& from = "") {
  return targetOf({.cluster = "c", .service = "web", .from = from}, kNowSeconds).value();
}

std::string filesAfter(const std::string& replies) {
  std::vector<Text> files;
  for (const AwsCall& call : callsAfter(webService(), json("{" + replies + "}"))) files.emplace_back(call.file);
  return joined(files, " ").en;
}

TEST(Fetch, AsksForWhatEachReplyPointsTo) {
  const std::string first = "service policies limits schedules activities";
  const std::string described =
      "'policies': null, 'alarms': null, 'service': {'services': [{'taskDefinition': 'web:1', 'loadBalancers': [{'targetGroupArn': 'arn:aws:elasticloadbalancing:eu-west-1:111122223333:targetgroup/web/1'}]}]}";
  const auto behind = [&](const std::string& kind) {
    return described +
           ", 'target-group-1': {'TargetGroups': [{'LoadBalancerArns': ['arn:aws:elasticloadbalancing:eu-west-1:111122223333:loadbalancer/" +
           kind + "/web/2']}]}";
  };
  const std::pair<std::string, std::string> cases[] = {
      {"", first},
      {"'policies': null", first + " alarms"},
      {described, first + " alarms metrics task-definition target-group-1 target-group-attributes-1"},
      {behind("app"), first + " alarms metrics task-definition target-group-1 target-group-attributes-1 requests-1"},
      // A Network Load Balancer counts no requests.
      {behind("net"), first + " alarms metrics task-definition target-group-1 target-group-attributes-1"},
  };
  for (const auto& [replies, files] : cases) EXPECT_EQ(filesAfter(replies), files) << replies;
}

TEST(Fetch, UsesThePeriodThatCloudWatchStillKeeps) {
  // Minutes are kept for 15 days, and five minutes for 63.
  const std::pair<Seconds, Seconds> periodsByAge[] = {{kDay, 60}, {14 * kDay, 60}, {16 * kDay, 300}, {64 * kDay, 3600}};
  for (const auto& [ageSeconds, periodSeconds] : periodsByAge)
    EXPECT_EQ(usualPeriodOf(webService(isoInstant(kNowSeconds - ageSeconds))), periodSeconds);
}

TEST(Fetch, StopsOnlyAtAFailureThatEveryCallWouldShare) {
  const std::tuple<const char*, const char*, bool> cases[] = {
      {"An error occurred (ExpiredToken) when calling", "aws sso login", true},
      {"Unable to locate credentials", "aws sso login", true},
      {"You must specify a region.", "region", true},
      {"An error occurred (AccessDeniedException) when calling", "ecs:DescribeServices", false},
      // The words after a code may quote any name.
      {"An error occurred (ValidationError) for “expiredtoken”", "ValidationError", false},
  };
  for (const auto& [said, words, endsAll] : cases) {
    const FetchFailure failure = failureOf("ecs:DescribeServices", said, "");
    EXPECT_TRUE(mentions(failure.message.en, words));
    EXPECT_EQ(failure.reach == FetchFailure::Reach::Everything, endsAll) << said;
  }
  EXPECT_EQ(failureOf("a", "An error occurred (ThrottlingException)", "").reach, FetchFailure::Reach::Moment);
  EXPECT_EQ(failureOf("a", "An error occurred (ClusterNotFoundException)", "").reach, FetchFailure::Reach::Service);
}

}  // namespace
}  // namespace scalecalc
