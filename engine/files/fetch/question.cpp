#include "engine/files/fetch/question.h"

#include "engine/base/input/typed.h"
#include "engine/base/text/format.h"
#include "engine/words/catalog/fetch.h"
#include "engine/words/catalog/pricing.h"
#include "engine/words/catalog/problems.h"
#include "engine/words/catalog/replay.h"

namespace scalecalc {

namespace {

constexpr Field fetchField(std::string_view key, Label label) {
  return {.key = key, .flag = key, .label = label, .unit = Unit::Words, .most = 1'024};
}
constexpr Field kClusterField = fetchField("cluster", msg::kCluster);
constexpr Field kServiceField = fetchField("service", msg::kService);
constexpr Field kGroupNameField = fetchField("service", msg::kGroupName);
constexpr Field kFetchRegionField = fetchField("region", msg::kRegion);
constexpr Field kFetchFromField = fetchField("from", msg::kWindowFrom);
constexpr Field kFetchToField = fetchField("to", msg::kWindowTo);

// How long CloudWatch keeps datapoints of each period.
constexpr std::pair<Seconds, Seconds> kRetention[] = {
    {3 * kHour, kHighResolutionSeconds}, {15 * kDay, kMinute}, {63 * kDay, 5 * kMinute}, {455 * kDay, kHour}};

std::string partitionOf(std::string_view region) {
  constexpr std::pair<std::string_view, const char*> kPartitions[] = {
      {"cn-", "aws-cn"},         {"us-gov-", "aws-us-gov"}, {"us-iso-", "aws-iso"}, {"us-isob-", "aws-iso-b"},
      {"eu-isoe-", "aws-iso-e"}, {"us-isof-", "aws-iso-f"}, {"eusc-", "aws-eusc"}};
  for (const auto& [start, partition] : kPartitions) {
    if (region.starts_with(start)) return partition;
  }
  return "aws";
}

// Takes the names, the region and the partition out of the ARN of a cluster, a service or a group.
Checked<void> takeArn(const std::string& arn, std::string_view place, FetchTarget& target) {
  if (!arn.starts_with("arn:")) return {};
  const std::vector<std::string_view> parts = splitAt(arn, ':');
  const std::vector<std::string_view> path = splitAt(parts.back(), '/');
  const bool known =
      path[0] == "service" || path[0] == "autoScalingGroupName" || (path[0] == "cluster" && place == "cluster");
  if (parts.size() < 6 || path.size() < 2 || !known) return refuse(place, msg::kNotAServiceArn);
  ServiceSettings& owner = target.owner;
  if (!owner.region.empty() && owner.region != parts[3]) return refuse("region", msg::kRegionOfArn(excerpt(parts[3])));
  owner.region = parts[3];
  target.partition = parts[1];
  if (path[0] == "cluster" || (path[0] == "service" && path.size() > 2)) owner.cluster = path[1];
  if (path[0] == "cluster") return {};
  owner.platform = path[0] == "service" ? Platform::Ecs : Platform::Ec2;
  owner.name = path[0] == "service" ? path.back() : parts.back().substr(path[0].size() + 1);
  return {};
}

}  // namespace

Inputs inputsOf(FetchQuestion& question) {
  Inputs inputs{{question.platform == Platform::Ecs ? kServiceField : kGroupNameField, question.service},
                {kFetchRegionField, question.region},
                {kFetchFromField, question.from},
                {kFetchToField, question.to}};
  if (traitsOf(question.platform).hasScalableTarget) inputs.insert(inputs.begin(), {kClusterField, question.cluster});
  return inputs;
}

Checked<FetchTarget> targetOf(const FetchQuestion& question, Seconds nowSeconds, Seconds usualSeconds) {
  FetchTarget target{{question.platform, question.cluster, question.service, question.region},
                     partitionOf(question.region)};
  const auto taken = takeArn(question.cluster, "cluster", target).and_then([&] {
    return takeArn(question.service, "service", target);
  });
  if (!taken) return std::unexpected(taken.error());
  if (target.owner.name.empty()) return refuse("service", msg::kRequired);
  if (traitsOf(target.owner.platform).hasScalableTarget && target.owner.cluster.empty())
    return refuse("cluster", msg::kRequired);
  const Instant now{nowSeconds / kMinute * kMinute, 0};
  const auto read = [&](const std::string& typed, const Instant& before) {
    return typedInstant(withDate(withNow(typed, now), before, Occasion::Last));
  };
  const auto to = question.to.empty() ? now : read(question.to, now);
  if (!to) return refuse("to", to.error());
  const auto from =
      question.from.empty() ? Instant{to->epochSeconds() - usualSeconds, 0} : read(question.from, {to->epochSeconds()});
  if (!from) return refuse("from", from.error());
  target.fromSeconds = from->epochSeconds();
  target.toSeconds = to->epochSeconds();
  if (target.toSeconds <= target.fromSeconds) return refuse("to", msg::kWindowReversed);
  target.finestPeriodSeconds = kHour;
  for (const auto& [keptSeconds, periodSeconds] : kRetention) {
    if (nowSeconds - target.fromSeconds < keptSeconds)
      target.finestPeriodSeconds = std::min(target.finestPeriodSeconds, periodSeconds);
  }
  return target;
}

std::string folderNameOf(std::string name) {
  constexpr std::size_t kLongestFolderName = 200;
  const auto isOdd = [](unsigned char letter) { return std::isalnum(letter) == 0 && letter != '.' && letter != '-'; };
  std::ranges::replace_if(name, isOdd, '_');
  return (name.starts_with('.') ? "_" + name : name).substr(0, kLongestFolderName);
}

std::string usualFolderOf(const FetchTarget& target) { return "scalecalc-" + folderNameOf(target.owner.name); }

}  // namespace scalecalc
