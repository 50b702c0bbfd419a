#include "engine/base/text/format.h"
#include "engine/diagnose/rules.h"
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

Diagnostics invalidSettings(const Subject& subject) {
  const Scaling& scaling = subject.scenario.scaling;
  Diagnostics findings;
  for (const Schedule& schedule : scaling.schedules) {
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
