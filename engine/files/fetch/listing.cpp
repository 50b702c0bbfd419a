#include "engine/files/fetch/listing.h"

#include <set>

#include "engine/base/input/typed.h"
#include "engine/base/text/format.h"

namespace scalecalc {
namespace {

void addPages(const AwsCall& first, const Json& replies, std::vector<AwsCall>& calls) {
  std::set<std::string> tokens;
  for (std::string token; tokens.insert(token).second;) {
    AwsCall& call = calls.emplace_back(first);
    call.file += "-" + std::to_string(tokens.size());
    call.flags.emplace_back("max-items", "500");
    if (!token.empty()) call.flags.emplace_back("starting-token", token);
    token = textIn(member(replies, call.file), "NextToken");
  }
}

}  // namespace

std::vector<AwsCall> listingCalls(const std::string& cluster, const Json& replies) {
  std::vector<AwsCall> calls;
  addPages({"targets", "application-autoscaling", "describe-scalable-targets", {{"service-namespace", "ecs"}}}, replies,
           calls);
  if (cluster.empty()) addPages({"groups", "autoscaling", "describe-auto-scaling-groups"}, replies, calls);
  return calls;
}

std::vector<Listed> listedIn(const std::string& cluster, const Json& replies) {
  std::vector<Listed> all;
  std::set<std::string> names;
  std::set<std::string> folders;
  const auto add = [&](const ServiceSettings& owner) {
    if (!names.insert(owner.awsName()).second) return;
    const std::string usual = folderNameOf(owner.cluster.empty() ? owner.name : owner.cluster + "-" + owner.name);
    std::string folder = usual;
    for (int number = 2; !folders.insert(plainText(folder)).second; ++number)
      folder = usual + "-" + std::to_string(number);
    all.push_back({owner, folder});
  };
  for (const AwsCall& call : listingCalls(cluster, replies)) {
    for (const Json& target : member(member(replies, call.file), "ScalableTargets")) {
      const std::string id = textIn(target, "ResourceId");
      const std::vector<std::string_view> path = splitAt(id, '/');
      if (path.size() == 3 && (cluster.empty() || path[1] == cluster))
        add({.platform = Platform::Ecs, .cluster = std::string(path[1]), .name = std::string(path[2])});
    }
    for (const Json& group : member(member(replies, call.file), "AutoScalingGroups"))
      add({.platform = Platform::Ec2, .name = textIn(group, "AutoScalingGroupName")});
  }
  return all;
}

}  // namespace scalecalc
