#include "engine/base/text/format.h"
#include "engine/diagnose/rules.h"
#include "engine/words/catalog/files.h"
#include "engine/words/catalog/mistakes.h"
#include "engine/words/catalog/rules.h"

namespace scalecalc::rule {
namespace {

// Limits that no schedule could have put in place of the usual one leave this one's to be refused whenever it runs.
std::optional<Range> refusedLimitsOf(const Schedule& schedule, const Scaling& scaling) {
  Range widest{scaling.limits.min, scaling.limits.max};
  for (const Schedule& each : scaling.schedules) {
    if (&each != &schedule)
      widest = {std::min(widest.low, each.min.value_or(kMostTasks)), std::max(widest.high, each.max.value_or(0))};
  }
  if (scaling.limits.assumed) widest = {0, kMostTasks};
  const Range limits{schedule.min.value_or(widest.low), schedule.max.value_or(widest.high)};
  return limits.low > limits.high ? std::optional(limits) : std::nullopt;
}

// The refusal's place is one within the scenario, such as policies[1].steps.
Found refusedSetting(const Problem& refusal, const Scenario& scenario) {
  const auto refused = [&](const Text& what) {
    return Found(sentences({msg::kAwsRefuses(what), refusal.reason}), msg::kFixBeforeApply);
  };
  const Scaling& scaling = scenario.scaling;
  for (std::size_t i = 0; i < scaling.policies.size(); ++i) {
    const Policy& policy = scaling.policies[i];
    if (refusal.place.starts_with(itemPlace("policies", i) + ".alarm"))
      return refused(msg::kAlarmOf(policyName(policy))).atAlarmOf(policy);
    if (refusal.place.starts_with(itemPlace("policies", i)))
      return refused(msg::kQuotedName(policyName(policy))).at(policy);
  }
  for (std::size_t i = 0; i < scaling.schedules.size(); ++i) {
    const Schedule& schedule = scaling.schedules[i];
    if (refusal.place.starts_with(itemPlace("schedules", i)))
      return refused(msg::kQuotedName(excerpt(schedule.label()))).at(schedule);
  }
  return Found(msg::kMinimumAboveMaximum(scaling.limits.min, scaling.limits.max), msg::kFixBeforeApply)
      .on(namesOf(scenario.platform).terraformMinimum);
}

// A name that is not known may stand for two different ones.
bool trackOneMetric(const Policy& one, const Policy& other, const Scenario& scenario) {
  if (!one.tracks() || !other.tracks()) return false;
  const Metric& metric = metricOf(scenario, one);
  const MetricIdentity& source = metric.source;
  const bool isWhollyKnown =
      source.known() && !(source.resourceLabel + source.math + source.metricName).contains(kFillIn) &&
      std::ranges::none_of(source.dimensions, [](const Dimension& each) { return each.value.contains(kFillIn); });
  const bool lacksLabel =
      !source.own && source.dimensions.empty() && source.math.empty() && source.resourceLabel.empty();
  return isWhollyKnown && !lacksLabel && source == metricOf(scenario, other).source &&
         metric.periodSeconds == metricOf(scenario, other).periodSeconds;
}

Diagnostics invalidSettings(const Subject& subject) {
  const Scenario& scenario = subject.scenario;
  if (subject.refusal) return {refusedSetting(*subject.refusal, scenario)};
  const Scaling& scaling = scenario.scaling;
  Diagnostics findings;
  for (const Policy& policy : scaling.policies) {
    const auto first = std::ranges::find_if(scaling.policies,
                                            [&](const Policy& each) { return trackOneMetric(each, policy, scenario); });
    if (first != scaling.policies.end() && &*first != &policy)
      findings.push_back(
          Found(msg::kTwoTrackOneMetric(policyName(*first), policyName(policy)), msg::kFixKeepOne).at(policy));
  }
  for (const Schedule& schedule : scaling.schedules) {
    const auto recurrence = parseRecurrence(schedule.expression, traitsOf(scenario.platform).cron);
    if (!recurrence && !schedule.expression.contains(kFillIn))
      findings.push_back(
          Found(sentences({msg::kAwsRefuses(msg::kQuotedName(excerpt(schedule.label()))), recurrence.error()}),
                msg::kFixBeforeApply)
              .at(schedule));
    if (const auto limits = refusedLimitsOf(schedule, scaling))
      findings.push_back(Found(msg::kScheduleCrossesLimits(excerpt(schedule.label()), limits->low, limits->high),
                               msg::kFixSetBothLimits)
                             .at(schedule)
                             .unless(schedule.min && schedule.max ? Text() : subject.mayHaveMore));
  }
  return findings;
}

}  // namespace

constexpr Rule kInvalidSettings{.id = "invalid-settings",
                                .severity = Severity::Error,
                                .title = msg::kRuleInvalidSettings,
                                .ofSettings = invalidSettings};

}  // namespace scalecalc::rule
