#include "engine/diagnose/traffic_findings.h"

#include <algorithm>

#include "engine/scenario/operands.h"
#include "engine/simulation/summary.h"

namespace scalecalc {
namespace {

bool readsWholeQueue(const Metric& metric) {
  return metric.reads == Reads::QueueDepth || metric.reads == Reads::OldestMessageAge;
}

// The largest scale-out by a target tracking policy whose metric is of that sort, or null.
const Decision* largestJumpOn(const Scenario& scenario, const Run& run, bool (*isOfSort)(const Metric&)) {
  const Decision* largest = nullptr;
  for (const Decision& each : run.activities) {
    if (each.to < each.from || !isByPolicy(each.reason.why) || (largest != nullptr && each.to <= largest->to)) continue;
    const Policy& policy = scenario.scaling.policies[each.reason.source];
    if (policy.tracks() && isOfSort(metricOf(scenario, policy))) largest = &each;
  }
  return largest;
}

Finding shownBy(FindingKind kind, const Decision& decision) {
  return {kind, decision, decision.atSeconds, decision.atSeconds + kMinute};
}

void addRetries(const Scenario& scenario, const Run& run, std::vector<Finding>& findings) {
  const Traffic& traffic = *scenario.traffic;
  if (traffic.retries == 0 || run.summary.failedRequests == 0) return;
  const Decision* jump =
      largestJumpOn(scenario, run, [](const Metric& each) { return each.reads == Reads::RequestsPerTarget; });
  if (jump == nullptr || !isClearlyMore(jump->to, run.summary.peakNeeded)) return;
  // A reading holds retries only if it is more than a task serves.
  if (jump->reason.metric > traffic.perTaskPerSecond * kMinute)
    findings.push_back(shownBy(FindingKind::RetriesOvershoot, *jump));
}

void addSleep(const Scenario& scenario, const Run& run, std::vector<Finding>& findings) {
  if (run.unreportedSeconds.empty()) return;
  const auto dependsOnSqs = [&](const Policy& policy) {
    return std::ranges::any_of(metricsBehind(scenario, metricIndex(scenario, policy.metric)),
                               [&](std::size_t each) { return readsWholeQueue(scenario.metrics[each]); });
  };
  if (std::ranges::none_of(scenario.scaling.policies, dependsOnSqs)) return;
  const Range& first = run.unreportedSeconds.front();
  Finding finding{FindingKind::QueueAsleep, {(first.low + first.high) / 2}, first.low, first.high};
  for (const Range& each : run.unreportedSeconds) finding.totalSeconds += each.width();
  findings.push_back(finding);
}

}  // namespace

void addTrafficFindings(const Scenario& scenario, const Run& run, std::vector<Finding>& findings) {
  if (!scenario.traffic->isQueue()) return addRetries(scenario, run, findings);
  addSleep(scenario, run, findings);
  if (const Decision* jump = largestJumpOn(scenario, run, readsWholeQueue))
    findings.push_back(shownBy(FindingKind::TracksRawDepth, *jump));
}

}  // namespace scalecalc
