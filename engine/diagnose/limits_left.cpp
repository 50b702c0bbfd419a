#include "engine/diagnose/limits_left.h"

#include "engine/base/text/format.h"
#include "engine/diagnose/schedule_span.h"
#include "engine/words/catalog/rules.h"

namespace scalecalc {
namespace {

// The one that has the last word on a limit, if it leaves it further from the usual than any other does.
std::optional<LimitLeft> leftStanding(const std::vector<LimitLeft>& sets, Count usual) {
  for (const LimitLeft& set : sets) {
    const auto undoesOrIsUndone = [&](const LimitLeft& other) {
      const bool later = other.span.high > set.span.high || other.span.high == kNever;
      const bool farther = std::abs(other.limit - usual) >= std::abs(set.limit - usual);
      return other.limit != set.limit && (later || farther);
    };
    if (set.limit != usual && std::ranges::none_of(sets, undoesOrIsUndone)) return set;
  }
  return std::nullopt;
}

}  // namespace

LimitsLeft limitsLeftIn(const Subject& subject) {
  const Scenario& scenario = subject.scenario;
  const Limits& usual = scenario.scaling.limits;
  if (subject.suspends(Process::Schedules)) return {};
  std::vector<LimitLeft> minimums;
  std::vector<LimitLeft> maximums;
  LimitsLeft left{.doubt = subject.mayHaveMore};
  for (const Schedule& each : scenario.scaling.schedules) {
    if (isRecordedMove(each, scenario)) continue;
    const auto span = runSpanOf(each, scenario.platform, subject.zones);
    if (!span) left.doubt = msg::kScheduleUnread(excerpt(each.name), span.error());
    if (span && *span && each.min) minimums.push_back({&each, *each.min, **span});
    if (span && *span && each.max) maximums.push_back({&each, *each.max, **span});
  }
  left.minimum = leftStanding(minimums, usual.min);
  left.maximum = leftStanding(maximums, usual.max);
  // One that AWS refuses leaves nothing.
  if (left.minimum &&
      left.minimum->limit > left.minimum->schedule->max.value_or(maximums.empty() ? usual.max : kMostTasks))
    left.minimum.reset();
  if (left.maximum && left.maximum->limit > usual.max) left.maximum.reset();
  return left;
}

bool holdsTasksToTheEnd(const LimitLeft& minimum, const Outcome& outcome) {
  const Series& minimums = outcome.run.minimum;
  const std::vector<Demand>& demand = outcome.demand();
  const Count needed = demand[indexAt(demand, outcome.scenario.durationSeconds - 1)].needed;
  return minimums.back().value == minimum.limit && minimum.limit > std::max(minimums.front().value, needed);
}

}  // namespace scalecalc
