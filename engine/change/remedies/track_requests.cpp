#include "engine/base/arithmetic.h"
#include "engine/change/remedies.h"
#include "engine/words/catalog/tune.h"

// The policy on CPU gives way to one that holds the same load on each task. Requests, unlike CPU, have no ceiling.
namespace scalecalc::remedy {
namespace {

Changes requestsWorthTrying(const Today& today) {
  const Scenario& scenario = today.scenario;
  if (today.leadingPolicy < 0 || !scenario.traffic || scenario.traffic->isQueue()) return {};
  const Policy& leading = scenario.scaling.policies[today.leadingPolicy];
  const Metric& metric = metricOf(scenario, leading);
  const bool tracksThemAlready = std::ranges::any_of(scenario.scaling.policies, [&](const Policy& each) {
    return metricOf(scenario, each).reads == Reads::RequestsPerTarget;
  });
  const bool isBarred = scenario.service && scenario.service->barsRequestsPerTarget();
  const bool canConvert = metric.reads == Reads::Cpu && leading.as<TargetTracking>()->target < metric.ceiling;
  if (!canConvert || tracksThemAlready || isBarred || scenario.metrics.size() == kMostMetrics) return {};
  return {{.remedy = &kTrackRequests, .policy = today.leadingPolicy}};
}

void trackRequests(const Change& change, Scenario& scenario) {
  Policy& tracking = scenario.scaling.policies[change.policy];
  const Metric& cpu = metricOf(scenario, tracking);
  Micro& target = tracking.as<TargetTracking>()->target;
  const Micro shareOfTask = mulDivFloor(kOne, target - cpu.baseline, *cpu.ceiling - cpu.baseline);
  target = roundTarget(mulDivFloor(shareOfTask, scenario.traffic->perTaskPerSecond * kMinute, kOne));

  Metric requests{.name = unusedName("requests", scenario.metrics), .reads = Reads::RequestsPerTarget};
  if (scenario.service) requests.source.resourceLabel = scenario.service->resourceLabel;
  settleKind(requests);
  giveSourceLag(requests, scenario.platform);
  // Where the two sources have the same lag, one that was fitted holds for both.
  if (!cpu.periodSeconds && requests.lagSeconds == lagOf(ModelSettings(), scenario.platform).usualSeconds) {
    requests.lagSeconds = cpu.lagSeconds;
    requests.lagRangeSeconds = cpu.lagRangeSeconds;
  }
  tracking.name = unusedName("requests", scenario.scaling.policies);
  tracking.metric = requests.name;
  scenario.metrics.push_back(std::move(requests));
}

}  // namespace

constexpr Remedy kTrackRequests{.name = "trackRequests",
                                .title = msg::kRemedyRequests,
                                .risk = msg::kRiskRequests,
                                .effect = ChangeEffect::AddsCapacity,
                                .worthTrying = requestsWorthTrying,
                                .apply = trackRequests};

}  // namespace scalecalc::remedy
