#include "engine/base/text/format.h"
#include "engine/diagnose/abilities.h"
#include "engine/diagnose/rules.h"
#include "engine/diagnose/run_review.h"
#include "engine/report/report.h"
#include "engine/scenario/operands.h"
#include "engine/words/catalog/advice.h"
#include "engine/words/catalog/mistakes.h"
#include "engine/words/catalog/rules.h"
#include "engine/words/catalog/run.h"

namespace scalecalc::rule {
namespace {

// Of scaling in and out again, before it is a pattern.
constexpr Count kLeastRounds = 3;
// One policy that puts back what another took within this time is undoing it, whatever the load does.
constexpr Seconds kSoonSeconds = 15 * kMinute;
constexpr Seconds kSettlingSeconds = 12 * kHour;

// Rounds in which one policy removes some and then a policy adds some, for no reason that the load gives.
struct Flap {
  int inPolicy = 0;
  int outPolicy = 0;
  Count rounds = 0;
  Range seconds;
  Range counts{kMostTasks, 0};
};

bool isRound(const Decision& in, const Decision& out) {
  return in.to <= in.from && out.to >= out.from && isByPolicy(in.reason.why) && isByPolicy(out.reason.why);
}

bool loadIsSteady(const Range& seconds, const Policy& policy, const Scenario& scenario, const Workload& workload) {
  const auto isSteady = [&](std::size_t metric) {
    return indexAt(workload.loads[metric], seconds.low) == indexAt(workload.loads[metric], seconds.high);
  };
  const std::size_t metric = metricIndex(scenario, policy.metric);
  if (scenario.traffic) return isSteady(metric);
  return std::ranges::all_of(metricsBehind(scenario, metric),
                             [&](std::size_t each) { return !scenario.metrics[each].hasOwnLoad() || isSteady(each); });
}

// The one with the most rounds from that time on.
Flap worstFlapIn(const Run& run, const Scenario& scenario, const Workload& workload, Seconds fromSeconds = 0) {
  std::map<std::pair<int, int>, Flap> flaps;
  Flap worst;
  for (std::size_t i = 1; i < run.activities.size(); ++i) {
    const Decision& in = run.activities[i - 1];
    const Decision& out = run.activities[i];
    if (in.atSeconds < fromSeconds || !isRound(in, out)) continue;
    const auto isSteadySince = [&](Seconds since) {
      return loadIsSteady({since, out.atSeconds}, scenario.scaling.policies[in.reason.source], scenario, workload);
    };
    const bool isOnePolicy = in.reason.source == out.reason.source;
    if (!isSteadySince(in.atSeconds) && (isOnePolicy || out.atSeconds - in.atSeconds > kSoonSeconds)) continue;

    Flap& flap = flaps[{in.reason.source, out.reason.source}];
    if (flap.rounds == 0 || (isOnePolicy && !isSteadySince(flap.seconds.low)))
      flap = {.inPolicy = in.reason.source, .outPolicy = out.reason.source, .seconds = {in.atSeconds, in.atSeconds}};
    flap.seconds.high = out.atSeconds;
    if (++flap.rounds > worst.rounds) worst = flap;
  }
  for (const Decision& each : run.activities) {
    if (each.atSeconds >= worst.seconds.low && each.atSeconds <= worst.seconds.high)
      worst.counts = worst.counts.including(each.to);
  }
  return worst;
}

// What still goes on after half a day of one load.
Flap lastingFlapOf(Scenario steady, CountBasis basis) {
  steady.model.countBasis = basis;
  if (steady.scaling.policies.empty() || evaluationsIn(steady) > kMostEvaluations / 20) return {};
  const Workload workload = workloadOf(steady);
  return worstFlapIn(simulate(steady, workload, {}), steady, workload, kSettlingSeconds);
}

// Memory seldom follows the load, so a low alarm on it can stay on while another metric calls for more.
const Policy* policyRemovingOnMemory(const Scenario& settings) {
  const auto found = std::ranges::find_if(settings.scaling.policies, [&](const Policy& each) {
    return each.adjusting() != nullptr &&
           behaviourOf(identityOf(metricOf(settings, each), settings.platform)).hasBaseline &&
           reachOf(each, settings).removes;
  });
  return found != settings.scaling.policies.end() ? &*found : nullptr;
}

Text alarmOrPolicyName(const Policy& policy) {
  const Adjusting* own = policy.adjusting();
  return own != nullptr && !own->alarm.name.empty() ? Text(excerpt(own->alarm.name)) : policyName(policy);
}

// `onMemory` may be null. Otherwise memory is idle all the while.
std::optional<Found> flappingOn(const Metric& metric, const Policy* onMemory, const Scenario& settings) {
  const Limits& limits = settings.scaling.limits;
  // A step is the largest share of the count at the minimum, and a percentage is not.
  for (const Count count : {std::max<Count>(limits.min, 1), (limits.min + limits.max + 1) / 2}) {
    for (const Micro percent : {102, 125, 160, 250}) {
      const Probe probe{.kind = Probe::Kind::Steady,
                        .durationSeconds = 2 * kSettlingSeconds,
                        .times = percent * kOne / 100,
                        .count = count,
                        .metric = metric.name,
                        .idleMetric = onMemory != nullptr ? onMemory->metric : ""};
      const Scenario steady = scenarioOf(probe, settings);
      const Flap flap = lastingFlapOf(steady, CountBasis::Running);
      if (flap.rounds < kLeastRounds || lastingFlapOf(steady, CountBasis::AtDatapoint).rounds < kLeastRounds) continue;
      const Policy& in = steady.scaling.policies[flap.inPolicy];
      if (onMemory != nullptr && in.metric == onMemory->metric)
        return Found(msg::kMemoryUndoesLoad(conditionText(in.metric, in.adjusting()->alarm), alarmOrPolicyName(in),
                                            alarmOrPolicyName(steady.scaling.policies[flap.outPolicy])),
                     msg::kFixScaleInOnBoth, probe)
            .atAlarmOf(in);
      const Micro load = steady.metrics[metricIndex(steady, metric.name)].shape->peak;
      const Text message =
          msg::kFlaps(excerpt(metric.name), readingText(metric, load / flap.counts.high, 0), flap.counts.high,
                      flap.counts.low, duration(roundUpTo(kSettlingSeconds / flap.rounds, kMinute)));
      return Found(message, flap.inPolicy == flap.outPolicy ? msg::kAdviseDamping : msg::kFixFlapping, probe).at(in);
    }
  }
  return std::nullopt;
}

Diagnostics flappingOfSettings(const Subject& subject) {
  const Scenario& scenario = subject.scenario;
  const Scaling& scaling = scenario.scaling;
  // Target tracking alone comes to rest once each datapoint is paired with its own count.
  if (scaling.limits.min >= scaling.limits.max || !subject.suspended.empty() ||
      std::ranges::all_of(scaling.policies, &Policy::tracks))
    return {};
  for (const Metric& metric : scenario.metrics) {
    if (!followsLoad(metric, scenario.platform) || !probedLevelOf(scenario, metric)) continue;
    if (auto found = flappingOn(metric, policyRemovingOnMemory(scenario), scenario)) return {*found};
  }
  return {};
}

// A swing may rest only on the assumption that AWS overshoots. It does if nothing happens in its second half without
// that.
void noteRestOnOtherBasis(const Flap& swing, RunReview& review) {
  const Outcome& outcome = review.outcome;
  const Run other = simulateUnder({.otherCountBasis = true}, outcome.scenario, outcome.workload, outcome.agenda);
  const Seconds middleSeconds = (swing.seconds.low + swing.seconds.high) / 2;
  if (std::ranges::any_of(other.activities, [&](const Decision& each) {
        return each.atSeconds >= middleSeconds && each.atSeconds <= swing.seconds.high;
      }))
    return;
  review.coverage.assume(msg::kOtherRest(otherBasisText(outcome.scenario),
                                         review.narrator.count(valueAt(other.desired, swing.seconds.high))));
}

Diagnostics flappingOfRun(RunReview& review) {
  const Flap flap = worstFlapIn(review.outcome.run, review.scenario, review.outcome.workload);
  if (flap.rounds < kLeastRounds) return flappingOfSettings(review.settings);

  const Stretch stretch{.example = {.atSeconds = flap.seconds.low},
                        .longestSeconds = flap.seconds,
                        .totalSeconds = Ranged(flap.seconds.width())};
  const Policy& in = review.scenario.scaling.policies[flap.inPolicy];
  if (flap.inPolicy != flap.outPolicy)
    return {Found(msg::kFoundFight(policyName(in), review.narrator.policyName(flap.outPolicy), flap.rounds),
                  Fix{msg::kAdviseOnePolicy}, review.occurrenceOf(stretch, RunReview::Harm::Any, msg::kPoliciesFight))
                .at(in)};

  noteRestOnOtherBasis(flap, review);
  const Fix fix = review.adviser.againstSwings();
  return {Found(msg::kFoundSwing(policyName(in), flap.rounds, lengthOf(stretch)), fix,
                review.occurrenceOf(stretch, RunReview::Harm::Any,
                                    msg::kSwingsBetween(flap.counts.low, review.narrator.count(flap.counts.high))))
              .at(in)};
}

}  // namespace

constexpr Rule kFlapping{.id = "flapping",
                         .title = msg::kRuleFlapping,
                         .needs = Rule::Needs::Alarms,
                         .ofSettings = flappingOfSettings,
                         .ofRun = flappingOfRun};

}  // namespace scalecalc::rule
