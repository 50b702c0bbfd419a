#include "engine/change/outage_remedies.h"

#include "engine/base/arithmetic.h"
#include "engine/base/sorting.h"

namespace scalecalc {

namespace {

std::string unusedName(std::string name, const auto& items) {
  while (std::ranges::any_of(items, [&](const auto& each) { return each.name == name; })) name += "2";
  return name;
}

}  // namespace

std::vector<std::int64_t> higherMaximumsFor(const Outcome& today) {
  const Count now = today.scenario.scaling.limits.max;
  const Count limit = traitsOf(today.scenario.platform).quota.value_or(kMostTasks);
  const Summary& summary = today.run.summary;
  // A burst of messages need not be kept up with, so a queue that was held back tries four times today's.
  const Count forQueue = summary.peakCount >= now && summary.peakBacklog > 0 ? 4 * now : 0;
  const Count wanted =
      std::min(summary.traffic == TrafficType::Queue ? forQueue : ceilDiv(summary.peakNeeded * 6, 5), limit);
  if (wanted <= now) return {};
  const Count enough = wanted > 20 ? roundUpTo(wanted, 10) : wanted;
  return now > 0 && 2 * now < enough ? std::vector{2 * now, enough} : std::vector{enough};
}

void addStepScaleOut(Scenario& scenario, int policy, Count percent) {
  const Metric& metric = metricOf(scenario, scenario.scaling.policies[policy]);
  const Micro target = scenario.scaling.policies[policy].as<TargetTracking>()->target;
  const Micro threshold = roundTarget(metric.ceiling ? target + (*metric.ceiling - target) / 5 * 3 : 2 * target);
  // The cooldown outlasts the lag, so that it does not act again on datapoints from before its tasks ran.
  const Adjusting adjusting{
      .alarm = {Comparison::Above, threshold},
      .adjustmentType = AdjustmentType::Percent,
      .cooldownSeconds = scenario.platform == Platform::Ecs ? std::optional(3 * kMinute) : std::nullopt};
  scenario.scaling.policies.push_back(
      {unusedName("scale-out", scenario.scaling.policies), metric.name, StepScaling{adjusting, {{0, {}, percent}}}});
}

void trackRequests(Scenario& scenario, int policy) {
  Policy& tracking = scenario.scaling.policies[policy];
  const Metric& cpu = metricOf(scenario, tracking);
  Micro& target = tracking.as<TargetTracking>()->target;
  const Micro share = mulDivFloor(kOne, target - cpu.baseline, *cpu.ceiling - cpu.baseline);
  target = roundTarget(mulDivFloor(share, scenario.traffic->perTaskPerSecond * kMinute, kOne));
  Metric requests{.name = unusedName("requests", scenario.metrics), .reads = Reads::RequestsPerTarget};
  settleKind(requests);
  // On ECS the two sources have the same lag, so one that was fitted holds for both.
  if (scenario.platform == Platform::Ecs && !cpu.periodSeconds)
    std::tie(requests.lagSeconds, requests.lagRangeSeconds) = std::tie(cpu.lagSeconds, cpu.lagRangeSeconds);
  else
    giveSourceLag(requests, scenario.platform);
  tracking.name = unusedName("requests", scenario.scaling.policies);
  tracking.metric = requests.name;
  scenario.metrics.push_back(std::move(requests));
}

void addOutageRemedies(const Outcome& today, Remedies& remedies) {
  const Scenario& scenario = today.scenario;
  if (remedies.list.empty()) return;
  if (auto values = higherMaximumsFor(today); !values.empty() && limitsHold(scenario))
    remedies.list.push_back({RemedyKind::Maximum, std::move(values)});
  if (const int leading = remedies.leadingPolicy; leading >= 0) {
    const Metric& metric = metricOf(scenario, scenario.scaling.policies[leading]);
    const bool onlyTrackedOut =
        std::ranges::none_of(scenario.scaling.policies, [](const Policy& each) { return !each.tracks() && scalesOut(each); });
    const bool belowCeiling = scenario.scaling.policies[leading].as<TargetTracking>()->target < metric.ceiling.value_or(kNever);
    if (onlyTrackedOut && belowCeiling && scenario.scaling.policies.size() + 1 < kMostPolicies)
      remedies.list.push_back({RemedyKind::StepScaleOut, {50, 100}, leading});
    const bool tracksRequests = std::ranges::any_of(scenario.scaling.policies, [&](const Policy& each) {
      return metricOf(scenario, each).reads == Reads::RequestsPerTarget;
    });
    const bool isBarred = scenario.service && scenario.service->barsRequestsPerTarget();
    if (metric.reads == Reads::Cpu && !scenario.traffic->isQueue() && belowCeiling && !tracksRequests && !isBarred &&
        scenario.metrics.size() < kMostMetrics)
      remedies.list.push_back({RemedyKind::TrackRequests, {1}, leading});
  }
  if (const Seconds startSeconds = lifecycleOf(scenario).startSeconds; startSeconds >= 30)
    remedies.list.push_back({RemedyKind::StartTime, {roundTo(startSeconds / 2, 5)}});
  sortCompactly(remedies.list, [](const Remedy& each) { return std::pair(each.kind, each.policy); });
}

}  // namespace scalecalc
