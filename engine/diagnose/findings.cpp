#include "engine/diagnose/findings.h"

#include <map>

#include "engine/diagnose/abilities.h"
#include "engine/diagnose/rules.h"
#include "engine/base/sorting.h"
#include "engine/diagnose/traffic_findings.h"
#include "engine/simulation/summary.h"

namespace scalecalc {
namespace {

// Tells which kind of finding a wait counts towards, if it does any harm. It is asked in order of time.
class HarmOfWaits {
 public:
  HarmOfWaits(const Scenario& scenario, const Workload& workload, const Run& run)
      : demand_(run.demandOf(workload)),
        minimum_(run.minimum),
        hasYardstick_(workload.hasYardstick),
        asleepAtZero_(rule::policyAsleepAtZero(scenario).has_value()),
        hasBacklog_(!run.queueDemand.empty()) {}

  std::optional<FindingKind> operator()(const Decision& decision);

 private:
  Cursor<Demand> demand_;
  Cursor<Point> minimum_;
  bool hasYardstick_;
  bool asleepAtZero_;
  bool hasBacklog_;
};

std::optional<FindingKind> HarmOfWaits::operator()(const Decision& decision) {
  const auto needed = [&] { return demand_.at(decision.atSeconds).needed; };
  const auto only = [](bool harms, FindingKind kind) { return harms ? std::optional(kind) : std::nullopt; };
  switch (decision.reason.why) {
    case Why::NoData: return only(asleepAtZero_ && decision.from == 0 && needed() > 0, FindingKind::CannotWake);
    case Why::AlarmQuiet:
    case Why::BetweenThresholds:
    case Why::ScaleInDisabled:
    case Why::LowAlarmFilling:
    case Why::NoStepApplies:
    case Why::AtMinimum:
      return only(hasBacklog_ && decision.from == 0 && needed() > 0,
                  asleepAtZero_ ? FindingKind::CannotWake : FindingKind::TooFewToWake);
    // A backlog needs all that run, and could use more.
    case Why::AtMaximum:
      return only(!hasYardstick_ || needed() + (hasBacklog_ ? 1 : 0) > decision.from, FindingKind::MaximumReached);
    case Why::OtherPolicyBlocks:
      // A policy that keeps the count which the load needs is doing its job.
      return only(
          !hasYardstick_ || (needed() != kMissing &&
                             isClearlyMore(decision.from, std::max(needed(), minimum_.at(decision.atSeconds).value))),
          FindingKind::PolicyBlocksScaleIn);
    case Why::OneFewerWouldPassTarget: return FindingKind::StuckAboveMinimum;
    case Why::Deployment: return FindingKind::HeldByDeployment;
    case Why::Suspended: return FindingKind::HeldBySuspension;
    case Why::ActivityInProgress:
    case Why::SimpleCooldown: return FindingKind::HeldByCooldown;
    default: return std::nullopt;
  }
}

void addWaits(const Scenario& scenario, const Workload& workload, const Run& run, std::vector<Finding>& findings) {
  const std::vector<Decision>& decisions = run.timeline->decisions;
  HarmOfWaits kindOf(scenario, workload, run);
  for (std::size_t first = 0, next = 0; first < decisions.size(); first = next) {
    const Decision& decision = decisions[next++];

    const auto kind = kindOf(decision);
    if (!kind) continue;
    const auto same = [&](const Decision& other) {
      return kind != FindingKind::PolicyBlocksScaleIn || other.reason.source == decision.reason.source;
    };
    while (next < decisions.size() && kindOf(decisions[next]) == kind && same(decisions[next])) ++next;
    const Seconds toSeconds = next < decisions.size() ? decisions[next].atSeconds : scenario.durationSeconds;
    auto finding =
        std::ranges::find_if(findings, [&](const Finding& each) { return each.kind == kind && same(each.example); });
    if (finding == findings.end()) finding = findings.insert(finding, {*kind, decision});
    finding->totalSeconds += toSeconds - decision.atSeconds;
    if (toSeconds - decision.atSeconds <= finding->toSeconds - finding->fromSeconds) continue;
    *finding = {*kind, decisions[first + (next - first) / 2], decision.atSeconds, toSeconds, finding->totalSeconds};
  }
  // A few minutes of these are target tracking coming to rest, which is no fault.
  constexpr Seconds kWorthTellingSeconds = 15 * kMinute;
  std::erase_if(findings, [](const Finding& each) {
    const bool passing = each.kind == FindingKind::StuckAboveMinimum || each.kind == FindingKind::TooFewToWake ||
                         each.kind == FindingKind::PolicyBlocksScaleIn;
    return passing && each.toSeconds - each.fromSeconds < kWorthTellingSeconds;
  });
}

// One policy takes tasks away and another soon puts them back, again and again.
void addFight(const Run& run, std::vector<Finding>& findings) {
  constexpr Seconds kSoonSeconds = 15 * kMinute;

  std::map<std::pair<int, int>, Finding> fights;
  for (std::size_t i = 1; i < run.activities.size(); ++i) {
    const Decision& in = run.activities[i - 1];
    const Decision& out = run.activities[i];
    if (!rule::isRound(in, out) || in.reason.source == out.reason.source || out.atSeconds - in.atSeconds > kSoonSeconds)
      continue;
    Finding& fight =
        fights.try_emplace({in.reason.source, out.reason.source}, Finding{FindingKind::PoliciesFight, in, in.atSeconds})
            .first->second;
    fight.toSeconds = out.atSeconds;
    fight.totalSeconds = fight.toSeconds - fight.fromSeconds;
    fight.otherPolicy = out.reason.source;
    ++fight.times;
  }
  const auto worst = std::ranges::max_element(fights, {}, [](const auto& fight) { return fight.second.times; });
  if (worst != fights.end() && worst->second.times >= rule::kLeastRounds) findings.push_back(worst->second);
}

// One policy takes tasks away and puts them back, again and again, while its metric's load does not move.
void addSwing(const Scenario& scenario, const Workload& workload, const Run& run, std::vector<Finding>& findings) {
  Finding worst{FindingKind::KeepsSwinging};
  Finding swing = worst;
  for (std::size_t i = 1; i < run.activities.size(); ++i) {
    const Decision& in = run.activities[i - 1];
    const Decision& out = run.activities[i];
    if (!rule::isRound(in, out) || in.reason.source != out.reason.source) continue;
    const std::size_t metric = metricIndex(scenario, scenario.scaling.policies[in.reason.source].metric);
    // An expression's load may be that of any of its operands.
    if (!scenario.metrics[metric].expression.empty() && !scenario.traffic) continue;
    const Series& load = workload.loads[metric];
    const auto steadySince = [&](Seconds atSeconds) {
      return indexAt(load, atSeconds) == indexAt(load, out.atSeconds);
    };
    if (!steadySince(in.atSeconds)) continue;
    if (swing.times == 0 || swing.example.reason.source != in.reason.source || !steadySince(swing.fromSeconds))
      swing = {FindingKind::KeepsSwinging, in, in.atSeconds};
    swing.toSeconds = out.atSeconds;
    swing.totalSeconds = swing.toSeconds - swing.fromSeconds;
    if (++swing.times > worst.times) worst = swing;
  }
  if (worst.times < rule::kLeastRounds) return;
  worst.lowest = worst.highest = worst.example.to;
  for (const Decision& each : run.activities) {
    if (each.atSeconds < worst.fromSeconds || each.atSeconds > worst.toSeconds) continue;
    worst.lowest = std::min(worst.lowest, each.to);
    worst.highest = std::max(worst.highest, each.to);
  }
  findings.push_back(worst);
}

// Shown at the policy's first action, if it has one.
Finding aboutPolicy(FindingKind kind, int policy, const Run& run) {
  const auto first = std::ranges::find_if(run.activities, [&](const Decision& each) {
    return isByPolicy(each.reason.why) && each.reason.source == policy;
  });
  if (first == run.activities.end()) return {kind, {.reason = {.source = policy}}};
  return {kind, *first, first->atSeconds, first->atSeconds + kMinute};
}

bool tracksHighFixedMetric(const Scenario& scenario, const Workload& workload, const Policy& policy) {
  const Metric& metric = metricOf(scenario, policy);
  return rule::tracksFixedMetric(scenario, policy) && (metric.hasOwnLoad() || metric.reads == Reads::Requests) &&
         peakOf(workload.loads[metricIndex(scenario, policy.metric)]) > policy.as<TargetTracking>()->target;
}

void addSettings(const Scenario& scenario, const Workload& workload, const Run& run, std::vector<Finding>& findings) {
  for (int i = 0; i < std::ssize(scenario.scaling.policies); ++i) {
    const Policy& policy = scenario.scaling.policies[i];
    if (tracksHighFixedMetric(scenario, workload, policy))
      findings.push_back(aboutPolicy(FindingKind::MetricIgnoresCount, i, run));
    if (rule::hasZeroCooldown(scenario, policy)) findings.push_back(aboutPolicy(FindingKind::ZeroCooldown, i, run));
  }
  if (lifecycleOf(scenario).launchIsAbandoned) findings.push_back({FindingKind::LaunchesAbandoned});
  const auto asleep = rule::policyAsleepAtZero(scenario);
  if (!asleep) return;
  auto found = std::ranges::find(findings, FindingKind::CannotWake, &Finding::kind);
  if (found == findings.end() && scenario.scaling.limits.min == 0 && !anyScheduleRaises(scenario))
    found = findings.insert(found, {FindingKind::CannotWake});
  if (found != findings.end()) found->example.reason.source = *asleep;
}

}  // namespace

std::string_view nameOf(FindingKind kind) {
  constexpr std::string_view kNames[] = {
      "cannotWake",       "tooFewToWake",     "queueAsleep",        "launchesAbandoned",
      "tracksRawDepth",   "retriesOvershoot", "maximumReached",     "policyBlocksScaleIn",
      "policiesFight",    "keepsSwinging",    "stuckAboveMinimum",  "heldByDeployment",
      "heldBySuspension", "heldByCooldown",   "metricIgnoresCount", "zeroCooldown"};
  return kNames[static_cast<int>(kind)];
}

std::vector<Finding> findingsOf(const Scenario& scenario, const Workload& workload, const Run& run) {
  std::vector<Finding> findings;
  if (run.timeline) addWaits(scenario, workload, run, findings);
  addFight(run, findings);
  addSwing(scenario, workload, run, findings);
  addSettings(scenario, workload, run, findings);
  if (scenario.traffic) addTrafficFindings(scenario, run, findings);
  sortCompactly(findings, [](const Finding& each) { return std::pair(each.kind, each.example.reason.source); });
  return findings;
}

}  // namespace scalecalc
