#include "engine/import/readers.h"
#include "engine/text/catalog/replay.h"

namespace scalecalc {
namespace {

void readServiceDescription(const Record& described, Imported& imported) {
  const std::string cluster = described.text("clusterArn");
  RecordedService& service = imported.service(
      Platform::Ecs, "service/" + cluster.substr(cluster.rfind('/') + 1) + "/" + described.text("serviceName"));
  service.desired = described.count("desiredCount");
  readEcsService(described, service);
  // An external controller's deployments do not hold back scale-in.
  if (described["deploymentController"].text("type") == "EXTERNAL") return;
  for (const Record& deployment : described["deployments"].items()) {
    const auto from = deployment.time("createdAt");
    const auto to = deployment.time("updatedAt");
    if (from && to > from && deployment.text("status") == "PRIMARY" && deployment.has("rolloutState"))
      service.deployments.emplace_back(*from, *to);
  }
}

template <void (*Read)(const Record&, RecordedService&, const Origin&)>
void readDescribed(const Record& item, RecordedService& service) {
  Read(item, service, {});
}

}  // namespace

bool readAwsOutput(const Record& file) {
  using Read = void (*)(const Record&, RecordedService&);
  constexpr std::tuple<std::string_view, Message<1>, Read> kLists[] = {
      {"ScalingActivities", msg::kHeldActivities, readEcsActivity},
      {"Activities", msg::kHeldActivities, readGroupActivity},
      {"ScalingPolicies", msg::kHeldPolicies, readDescribed<readScalingPolicy>},
      {"ScalableTargets", msg::kHeldLimits, readDescribed<readLimits>},
      {"ScheduledActions", msg::kHeldSchedules, readDescribed<readScheduledAction>},
      {"ScheduledUpdateGroupActions", msg::kHeldSchedules, readDescribed<readScheduledAction>},
      {"AutoScalingGroups", msg::kHeldGroups, readDescribed<readGroup>},
      {"LifecycleHooks", msg::kHeldHooks, readDescribed<readHook>}};
  FileReading& reading = file.reading();
  bool known = false;
  for (const auto& [key, held, read] : kLists) {
    if (!file.json().contains(key) && !file.has(key)) continue;
    known = true;
    Count taken = 0;
    for (const Record& item : file[key].items()) {
      const bool ec2 = key == "Activities" || item.has("AutoScalingGroupName");
      RecordedService* service =
          ec2 ? &reading.imported.service(Platform::Ec2, item.text("AutoScalingGroupName")) : ecsServiceOf(item);
      if (service == nullptr) continue;
      read(item, *service);
      ++taken;
    }
    if (taken > 0 || reading.declined.empty()) reading.held.push_back(held(taken));
  }
  if (member(file.json(), "services").is_array()) {
    for (const Record& described : file["services"].items()) readServiceDescription(described, reading.imported);
    reading.held.push_back(msg::kHeldServices(file["services"].items().size()));
    known = true;
  }
  if (member(file.json(), "taskDefinition").is_object()) {
    readTaskDefinition(file["taskDefinition"]);
    reading.held.emplace_back(msg::kHeldTaskDefinition);
    known = true;
  }
  if (!known && file.has("PolicyARN")) reading.fail("", msg::kPutPolicyOutput);
  return known || reading.problem;
}

}  // namespace scalecalc
