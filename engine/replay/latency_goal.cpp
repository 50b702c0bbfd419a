#include "engine/replay/latency_goal.h"

#include "engine/base/input/typed.h"
#include "engine/base/sorting.h"
#include "engine/base/text/format.h"
#include "engine/replay/series_label.h"
#include "engine/words/catalog/causes.h"

namespace scalecalc {
namespace {

struct Period {
  Micro cpu;
  bool brokeGoal;
};

std::vector<Period> periodsByCpu(const RecordedSeries& responseTime, const RecordedSeries& cpu, Micro goalSeconds,
                                 const Range& window) {
  std::vector<Period> periods;
  for (const Point& point : responseTime.points) {
    const Point& then = cpu.points[indexAt(cpu.points, point.atSeconds)];
    const bool isKnown = point.atSeconds >= then.atSeconds && point.atSeconds < then.atSeconds + cpu.periodSeconds;
    if (isKnown && point.atSeconds >= window.low && point.atSeconds < window.high)
      periods.push_back({then.value, point.value > goalSeconds});
  }
  sortCompactly(periods, [](const Period& each) { return std::pair(each.cpu, !each.brokeGoal); });
  return periods;
}

}  // namespace

Checked<Micro> typedLatency(std::string_view typed) {
  // A bare 300 could be seconds or milliseconds.
  const Typed seconds = typedSeconds(typed);
  if (seconds && !typedAmount(typed) && *seconds > 0 && *seconds <= kHour * kOne) return *seconds;
  return refuse("slo", msg::kNotALatency(excerpt(typed)));
}

Text latencyText(Micro seconds) {
  if (seconds >= kOne) return msg::kInSeconds(decimal(seconds, 1));
  return msg::kInMilliseconds(decimal(1'000 * seconds, seconds < kOne / 100 ? 1 : 0));
}

Text statisticNameOf(const RecordedSeries& responseTime) {
  const std::string name =
      responseTime.statistic.empty() ? SeriesLabel(responseTime.label).statistic() : plainText(responseTime.statistic);
  return name == "average" ? Text(msg::kMeanStatistic) : Text(excerpt(name));
}

// A slow minute at a low CPU has some other cause, and one fast minute at a high CPU is luck. So the level is the one
// that puts the fewest periods on the wrong side.
LatencyGoal latencyGoalOf(const ReplayedService& service, Micro goalSeconds, const Range& window) {
  LatencyGoal goal{.goalSeconds = goalSeconds};
  const RecordedSeries* responseTime = service.series(kResponseTimeRole);
  if (responseTime == nullptr || service.cpuSeries() == nullptr) return goal;
  const std::vector<Period> periods = periodsByCpu(*responseTime, *service.cpuSeries(), goalSeconds, window);
  if (periods.empty()) return goal;
  goal.periods = std::ssize(periods);
  goal.periodsBroken = std::ranges::count(periods, true, &Period::brokeGoal);
  goal.highestCpu = periods.back().cpu;

  Count fewestWrong = goal.periodsBroken;
  Count above = goal.periods;
  Count brokenAbove = goal.periodsBroken;
  for (const Period& each : periods) {
    --above;
    brokenAbove -= each.brokeGoal ? 1 : 0;
    const Count wrong = (goal.periodsBroken - brokenAbove) + (above - brokenAbove);
    if (each.brokeGoal || wrong >= fewestWrong || each.cpu < kOne) continue;
    fewestWrong = wrong;
    goal.healthyCpu = each.cpu / kOne * kOne;
    goal.periodsAbove = above;
    goal.periodsBrokenAbove = brokenAbove;
  }
  return goal;
}

Text latencyGoalText(const LatencyGoal& goal) {
  const Text limit = latencyText(goal.goalSeconds);
  if (goal.periods == 0) return msg::kGoalNeedsSeries(limit);
  if (goal.periodsBroken == 0) return msg::kGoalNeverBroke(limit, goal.periods, decimal(goal.highestCpu, 0));
  if (!goal.healthyCpu) return msg::kGoalBrokeAtAnyCpu(limit, goal.periodsBroken, goal.periods);
  return msg::kGoalBrokeAbove(limit, decimal(*goal.healthyCpu), goal.periodsBrokenAbove, goal.periodsAbove);
}

}  // namespace scalecalc
