#include <algorithm>

#include "engine/diagnose/rules.h"
#include "engine/base/arithmetic.h"
#include "engine/simulation/simulator.h"
#include "engine/words/catalog/advice.h"
#include "engine/words/catalog/rules.h"
#include "engine/base/text/format.h"

namespace scalecalc::rule {

namespace {

constexpr Seconds kSettlingSeconds = 12 * kHour;

// What still goes on after half a day of one load.
struct Flap {
  Range counts{kMostTasks, 0};
  Count rounds = 0;
  int inPolicy = 0;
  int outPolicy = 0;
};

Flap flapOf(Scenario probe, CountBasis basis) {
  probe.model.countBasis = basis;
  Flap flap;
  if (probe.scaling.policies.empty() || evaluationsIn(probe) > kMostEvaluations / 20) return flap;
  const Run run = simulate(probe, workloadOf(probe), {});
  for (std::size_t i = 1; i < run.activities.size(); ++i) {
    const Decision& in = run.activities[i - 1];
    const Decision& out = run.activities[i];
    if (in.atSeconds < kSettlingSeconds) continue;
    flap.counts = flap.counts.including(out.to);
    if (isRound(in, out)) flap = {flap.counts, flap.rounds + 1, in.reason.source, out.reason.source};
  }
  return flap;
}

std::optional<Breach> flappingOn(const Metric& metric, const Scenario& settings) {
  const Limits& limits = settings.scaling.limits;
  // A step is the largest share of the count at the minimum, and a percentage is not.
  for (const Count count : {std::max<Count>(limits.min, 1), (limits.min + limits.max + 1) / 2}) {
    for (const Micro percent : {102, 125, 160, 250}) {
      const Probe probe{Probe::Kind::Steady, 2 * kSettlingSeconds, percent * kOne / 100, count, metric.name};
      const Scenario steady = scenarioOf(probe, settings);
      const Flap flap = flapOf(steady, CountBasis::Running);
      if (flap.rounds < kLeastRounds || flapOf(steady, CountBasis::AtDatapoint).rounds < kLeastRounds) continue;
      const Micro load = steady.metrics[metricIndex(steady, metric.name)].shape->peak;
      return Breach{msg::kFlaps(excerpt(metric.name), readingText(metric, load / flap.counts.high, 0), flap.counts.high,
                                flap.counts.low, duration(roundUpTo(kSettlingSeconds / flap.rounds, kMinute))),
                    flap.inPolicy == flap.outPolicy ? msg::kAdviseDamping : msg::kFixFlapping, probe}
          .at(steady.scaling.policies[flap.inPolicy]);
    }
  }
  return std::nullopt;
}

Breaches checkFlapping(const Subject& subject) {
  const Scenario& scenario = subject.scenario;
  if (scenario.scaling.limits.min >= scenario.scaling.limits.max || !subject.suspended.empty()) return {};
  for (const Metric& metric : scenario.metrics) {
    if (!followsLoad(metric, scenario.platform) || !healthyLevel(scenario, metric)) continue;
    if (auto breach = flappingOn(metric, scenario)) return {std::move(*breach).unless(subject.mayHaveMorePolicies)};
  }
  return {};
}

}  // namespace

bool isRound(const Decision& in, const Decision& out) {
  return in.to <= in.from && out.to >= out.from && isByPolicy(in.reason.why) && isByPolicy(out.reason.why);
}

constexpr Rule kFlapping{"flapping", Severity::Warning, msg::kRuleFlapping, Rule::Needs::Alarms, checkFlapping};

}  // namespace scalecalc::rule
