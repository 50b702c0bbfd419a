#include "engine/import/readers.h"
#include "engine/text/catalog/replay.h"

namespace scalecalc {
namespace {

void readServiceDescription(const Record& described, Dossier& dossier) {
  const std::string cluster = described.text("clusterArn");
  RecordedService& service = dossier.service(
      Platform::Ecs, "service/" + cluster.substr(cluster.rfind('/') + 1) + "/" + described.text("serviceName"));
  service.desired = described.count("desiredCount");
  // An external controller's deployments do not hold back scale-in.
  if (described["deploymentController"].text("type") == "EXTERNAL") return;
  for (const Record& deployment : described["deployments"].items()) {
    const auto from = deployment.time("createdAt");
    const auto to = deployment.time("updatedAt");
    if (from && to > from && deployment.text("status") == "PRIMARY" && deployment.has("rolloutState"))
      service.deployments.emplace_back(*from, *to);
  }
}

}  // namespace

bool readAwsOutput(const Record& file) {
  using Read = void (*)(const Record&, RecordedService&);
  constexpr std::tuple<std::string_view, Message<1>, Read> kLists[] = {
      {"ScalingActivities", msg::kHeldActivities, readEcsActivity},
      {"Activities", msg::kHeldActivities, readGroupActivity},
      {"ScalingPolicies", msg::kHeldPolicies,
       [](const Record& policy, RecordedService& service) { readScalingPolicy(policy, service); }},
      {"ScalableTargets", msg::kHeldLimits, readLimits},
      {"ScheduledActions", msg::kHeldSchedules, readScheduledAction},
      {"ScheduledUpdateGroupActions", msg::kHeldSchedules, readScheduledAction},
      {"AutoScalingGroups", msg::kHeldGroups, readGroup},
      {"LifecycleHooks", msg::kHeldHooks, readHook}};
  Reading& reading = file.reading();
  bool known = false;
  for (const auto& [key, held, read] : kLists) {
    if (!file.json().contains(key) && !file.has(key)) continue;
    known = true;
    Count taken = 0;
    for (const Record& item : file[key].items()) {
      const bool ec2 = key == "Activities" || item.has("AutoScalingGroupName");
      RecordedService* service =
          ec2 ? &reading.dossier.service(Platform::Ec2, item.text("AutoScalingGroupName")) : ecsServiceOf(item);
      if (service == nullptr) continue;
      read(item, *service);
      ++taken;
    }
    if (taken > 0 || reading.declined.empty()) reading.held.push_back(held(taken));
  }
  if (member(file.json(), "services").is_array()) {
    for (const Record& described : file["services"].items()) readServiceDescription(described, reading.dossier);
    reading.held.push_back(msg::kHeldServices(file["services"].items().size()));
    known = true;
  }
  if (!known && file.has("PolicyARN")) reading.fail("", msg::kPutPolicyOutput);
  return known || reading.problem;
}

}  // namespace scalecalc
