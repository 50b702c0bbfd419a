#include <algorithm>

#include "engine/diagnose/rules.h"
#include "engine/diagnose/schedule_span.h"
#include "engine/words/catalog/rules.h"
#include "engine/base/text/format.h"

namespace scalecalc::rule {

namespace {

struct LimitSet {
  const Schedule* schedule;
  Count limit;
  Range span;
};

// The one that has the last word on a limit, if it leaves it further from the usual than any other does.
const LimitSet* leftStanding(const std::vector<LimitSet>& sets, Count usual) {
  for (const LimitSet& set : sets) {
    const auto undoesOrIsUndone = [&](const LimitSet& other) {
      const bool later = other.span.high > set.span.high || other.span.high == kNever;
      const bool farther = std::abs(other.limit - usual) >= std::abs(set.limit - usual);
      return other.limit != set.limit && (later || farther);
    };
    if (set.limit != usual && std::ranges::none_of(sets, undoesOrIsUndone)) return &set;
  }
  return nullptr;
}

Breaches checkScheduleNeverRestored(const Subject& subject) {
  const Scenario& scenario = subject.scenario;
  if (subject.suspends(Process::Schedules)) return {};
  std::vector<LimitSet> minimums;
  std::vector<LimitSet> maximums;
  Text doubt = subject.mayHaveMore;
  for (const Schedule& each : scenario.scaling.schedules) {
    const auto span = runSpanOf(each, scenario.platform, subject.zones);
    if (!span) doubt = msg::kScheduleUnread(excerpt(each.name), span.error());
    if (span && *span && each.min) minimums.push_back({&each, *each.min, **span});
    if (span && *span && each.max) maximums.push_back({&each, *each.max, **span});
  }
  Breaches breaches;
  const auto add = [&](const LimitSet& set, const Message<3>& message, Count usual) {
    breaches.push_back(Breach{message(excerpt(set.schedule->name), set.limit, usual), msg::kFixRestore(usual),
                              probeAround(set.span, *set.schedule)}
                           .at(*set.schedule)
                           .unless(doubt));
  };
  if (const LimitSet* set = leftStanding(minimums, scenario.scaling.limits.min))
    add(*set, msg::kMinimumStays, scenario.scaling.limits.min);
  // A higher maximum that stays does no harm by itself.
  if (const LimitSet* set = leftStanding(maximums, scenario.scaling.limits.max);
      set != nullptr && set->limit < scenario.scaling.limits.max)
    add(*set, msg::kMaximumStays, scenario.scaling.limits.max);
  return breaches;
}

}  // namespace

constexpr Rule kScheduleNeverRestored{"schedule-never-restored", Severity::Warning, msg::kRuleScheduleNeverRestored,
                                      Rule::Needs::Nothing, checkScheduleNeverRestored};

}  // namespace scalecalc::rule
