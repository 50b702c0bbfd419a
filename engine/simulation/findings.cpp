#include "engine/simulation/findings.h"

#include <map>

#include "engine/core/sorting.h"

namespace scalecalc {
namespace {

// The kind of finding that a wait counts towards, if it does any harm.
std::optional<FindingKind> kindOfWait(const Decision& decision, Cursor<Demand>& demand, bool hasYardstick) {
  const auto needed = [&] { return demand.at(decision.atSeconds).needed; };
  switch (decision.reason.why) {
    case Why::NoData: return decision.from == 0 && needed() > 0 ? std::optional(FindingKind::CannotWake) : std::nullopt;
    case Why::AtMaximum:
      return !hasYardstick || needed() > decision.from ? std::optional(FindingKind::MaximumReached) : std::nullopt;
    case Why::OtherPolicyBlocks: return FindingKind::PolicyBlocksScaleIn;
    case Why::OneFewerWouldPassTarget: return FindingKind::StuckAboveMinimum;
    case Why::Deployment: return FindingKind::HeldByDeployment;
    case Why::Suspended: return FindingKind::HeldBySuspension;
    case Why::ActivityInProgress:
    case Why::SimpleCooldown: return FindingKind::HeldByCooldown;
    default: return std::nullopt;
  }
}

void addWaits(const Scenario& scenario, const Workload& workload, const std::vector<Decision>& decisions,
              std::vector<Finding>& findings) {
  Cursor demand(workload.demand);
  for (std::size_t first = 0, next = 0; first < decisions.size(); first = next) {
    const Decision& decision = decisions[next++];
    const auto kindOf = [&](const Decision& each) { return kindOfWait(each, demand, workload.hasYardstick); };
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
    const bool passing = each.kind == FindingKind::StuckAboveMinimum || each.kind == FindingKind::PolicyBlocksScaleIn;
    return passing && each.toSeconds - each.fromSeconds < kWorthTellingSeconds;
  });
}

// One policy takes tasks away and another soon puts them back, again and again.
void addFight(const Run& run, std::vector<Finding>& findings) {
  constexpr Seconds kSoonSeconds = 15 * kMinute;
  constexpr Count kLeastRounds = 3;
  std::map<std::pair<int, int>, Finding> fights;
  for (std::size_t i = 1; i < run.activities.size(); ++i) {
    const Decision& in = run.activities[i - 1];
    const Decision& out = run.activities[i];
    if (in.to > in.from || out.to < out.from || out.atSeconds - in.atSeconds > kSoonSeconds) continue;
    if (!isByPolicy(in.reason.why) || !isByPolicy(out.reason.why) || in.reason.source == out.reason.source) continue;
    Finding& fight =
        fights.try_emplace({in.reason.source, out.reason.source}, Finding{FindingKind::PoliciesFight, in, in.atSeconds})
            .first->second;
    fight.toSeconds = out.atSeconds;
    fight.totalSeconds = fight.toSeconds - fight.fromSeconds;
    fight.otherPolicy = out.reason.source;
    ++fight.times;
  }
  const auto worst = std::ranges::max_element(fights, {}, [](const auto& fight) { return fight.second.times; });
  if (worst != fights.end() && worst->second.times >= kLeastRounds) findings.push_back(worst->second);
}

// Shown at the policy's first action, if it has one.
Finding aboutPolicy(FindingKind kind, int policy, const Run& run) {
  const auto first = std::ranges::find_if(run.activities, [&](const Decision& each) {
    return isByPolicy(each.reason.why) && each.reason.source == policy;
  });
  if (first == run.activities.end()) return {kind, {.reason = {.source = policy}}};
  return {kind, *first, first->atSeconds, first->atSeconds + kMinute};
}

bool canWake(const Scenario& scenario, const Policy& policy) {
  const Adjusting* own = policy.adjusting();
  if (own != nullptr && own->alarm.treatMissingData == MissingData::Breaching) return true;
  return reportsAtZero(metricOf(scenario, policy)) && scalesOut(policy);
}

void addSettings(const Scenario& scenario, const Run& run, std::vector<Finding>& findings) {
  for (int i = 0; i < std::ssize(scenario.policies); ++i) {
    const Policy& policy = scenario.policies[i];
    if (policy.tracks() && metricOf(scenario, policy).kind == MetricKind::Fixed)
      findings.push_back(aboutPolicy(FindingKind::MetricIgnoresCount, i, run));
    const Waits waits = waitsOf(policy, contextOf(scenario));
    const bool zero = waits.scaleOutCooldownSeconds == 0 || (waits.scaleInCooldownSeconds == 0 && scalesIn(policy));
    if (zero && waits.pacing == Pacing::Cooldowns) findings.push_back(aboutPolicy(FindingKind::ZeroCooldown, i, run));
  }
  if (lifecycleOf(scenario).launchIsAbandoned) findings.push_back({FindingKind::LaunchesAbandoned});
  const bool asleepForGood =
      scenario.capacity.min == 0 && !scenario.policies.empty() && scenario.schedules.empty() &&
      std::ranges::none_of(scenario.policies, [&](const Policy& policy) { return canWake(scenario, policy); });
  if (asleepForGood && !std::ranges::contains(findings, FindingKind::CannotWake, &Finding::kind)) {
    findings.push_back({FindingKind::CannotWake, {.reason = {.source = 0}}});
  }
}

}  // namespace

std::string_view nameOf(FindingKind kind) {
  constexpr std::string_view kNames[] = {"cannotWake",          "launchesAbandoned", "maximumReached",
                                         "policyBlocksScaleIn", "policiesFight",     "stuckAboveMinimum",
                                         "heldByDeployment",    "heldBySuspension",  "heldByCooldown",
                                         "metricIgnoresCount",  "zeroCooldown"};
  return kNames[static_cast<int>(kind)];
}

std::vector<Finding> findingsOf(const Scenario& scenario, const Workload& workload, const Run& run) {
  std::vector<Finding> findings;
  if (run.timeline) addWaits(scenario, workload, run.timeline->decisions, findings);
  addFight(run, findings);
  addSettings(scenario, run, findings);
  sortCompactly(findings, [](const Finding& each) { return std::pair(each.kind, each.example.reason.source); });
  return findings;
}

}  // namespace scalecalc
