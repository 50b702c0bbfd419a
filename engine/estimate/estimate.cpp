#include "engine/estimate/estimate.h"

#include "engine/aws/cooldown.h"
#include "engine/aws/target_tracking.h"
#include "engine/estimate/to_scenario.h"
#include "engine/simulation/simulator.h"

namespace scalecalc {
namespace {

// What the metric reads on `tasks` tasks, under the load that the question implies.
Micro metricOn(const Question& question, Count tasks) {
  const Count sharing = std::max<Count>(tasks, 1);
  if (topsOut(question)) return std::min(loadOf(question) / sharing, ceilingOf(question));
  if (question.times) return loadOf(question) / sharing;
  if (question.metric) return mulDivFloor(std::max<Count>(question.tasks, 1), *question.metric, sharing);
  if (*question.to < question.tasks) return 0;
  return std::min(ceilingOf(question), mulDivFloor(*question.to, question.target, sharing));
}

void addStep(Estimate& result, Count to) {
  const Seconds atSeconds =
      result.alarmWaitSeconds + result.model.alarmLagSeconds + std::ssize(result.steps) * result.intervalSeconds;
  result.steps.push_back({result.finalCount, to, atSeconds, result.finalMetric});
  result.finalCount = to;
  result.finalMetric = metricOn(result.question, to);
}

// Where the policy takes the count next. An estimate's steps lie a whole interval apart, so no timer is running.
Count nextCount(const Estimate& result, AlarmRole role, Count min, Count max) {
  static constexpr Timers kIdle;
  const Policy policy = policyOf(result.question);
  return decide({&policy, 0, role}, {result.finalMetric}, {0, {result.finalCount, min, max}, kIdle, result.model}).to;
}

Ending stepDown(Estimate& result, Count lowest, Ending atLowest) {
  const Micro target = result.question.target;
  while (result.finalCount > lowest) {
    if (result.finalMetric >= lowThreshold(target, result.model)) return Ending::BetweenThresholds;
    const Count to = nextCount(result, AlarmRole::Low, lowest, kMostTasks);
    if (to == result.finalCount) return Ending::OneFewerWouldPassTarget;
    addStep(result, to);
  }
  return atLowest;
}

void scaleIn(Estimate& result) {
  const Question& question = result.question;
  const Count goal = question.to && *question.to <= question.tasks ? *question.to : -1;
  // With no metric the goal stands for the minimum, so it may be zero.
  const Count minimum = question.min.value_or(question.metric ? 1 : 0);
  const Count lowest = std::max(goal, minimum);
  result.needed =
      std::max(question.metric ? minimum : lowest, countForTarget(question.tasks, result.finalMetric, question.target));
  result.alarmWaitSeconds = result.model.lowAlarmDatapoints * result.model.periodSeconds;
  result.intervalSeconds = actionIntervalSeconds(
      scaleInHoldSeconds(result.timing.stopSeconds, question.scaleInCooldownSeconds), result.model);
  result.ending = stepDown(result, lowest, goal >= minimum ? Ending::ReachedGoal : Ending::AtMinimum);
  if (result.steps.empty()) return;
  result.direction = Direction::In;
  result.totalSeconds = std::ssize(result.steps) * result.intervalSeconds;
  Seconds sinceSeconds = 0;
  for (const Step& step : result.steps) {
    result.surplusTaskSeconds += (step.from - result.needed) * (step.atSeconds - sinceSeconds);
    sinceSeconds = step.atSeconds;
  }
}

Ending jumpUp(Estimate& result) {
  const Question& question = result.question;
  const Count maximum = maximumOf(question);
  const Count goal = question.to >= question.tasks ? *question.to : kNever;
  const Count highest = std::min(goal, maximum);
  while (result.finalCount < highest && result.finalMetric > question.target) {
    addStep(result, nextCount(result, AlarmRole::High, 0, highest));
  }
  if (result.finalCount == goal) return Ending::ReachedGoal;
  if (result.finalCount == maximum && result.needed > maximum) return Ending::AtMaximum;
  return !question.metric && ceilingOf(question) <= question.target ? Ending::CeilingNotAboveTarget
                                                                    : Ending::BetweenThresholds;
}

// When each jump comes depends on when the hosts for the last one did, which only the simulator can tell.
void placeOnHosts(Estimate& result) {
  Scenario scenario = scenarioOf(result);
  scenario.scaling.limits.max = result.finalCount;
  scenario.durationSeconds = std::min(scenario.durationSeconds + std::ssize(result.steps) * kHour, kLongestRunSeconds);
  const Run run = simulate(scenario, workloadOf(scenario), {});
  if (peakOf(run.serving) < result.finalCount) return;

  result.steps.clear();
  for (const Decision& jump : run.activities) {
    const auto ready = std::ranges::find_if(run.serving, [&](const Point& each) { return each.value >= jump.to; });
    result.steps.push_back(
        {jump.from, jump.to, jump.atSeconds - kLeadInSeconds, jump.reason.metric, ready->atSeconds - kLeadInSeconds});
    if (jump.to == result.finalCount) break;
  }
  for (const Point& point : run.serving) {
    if (point.atSeconds - kLeadInSeconds <= result.steps.back().readySeconds)
      result.runningOnHosts.push_back({std::max<Seconds>(point.atSeconds - kLeadInSeconds, 0), point.value});
  }
  result.waitedForHostsSeconds = run.summary.hosts->waitedSeconds;
}

void scaleOut(Estimate& result) {
  const Question& question = result.question;
  result.needed = question.metric ? countForTarget(question.tasks, *question.metric, question.target) : *question.to;
  if (question.times) result.needed = ceilDiv(loadOf(question), question.target);
  result.alarmWaitSeconds = result.model.highAlarmDatapoints * result.model.periodSeconds;
  result.intervalSeconds = actionIntervalSeconds(
      scaleOutHoldSeconds(result.timing.startSeconds + result.timing.settleSeconds, question.scaleOutCooldownSeconds),
      result.model);
  result.ending = jumpUp(result);
  if (result.steps.empty()) return;
  result.direction = Direction::Out;
  for (Step& step : result.steps) step.readySeconds = step.atSeconds + result.timing.startSeconds;
  if (question.tasksPerHost) placeOnHosts(result);
  result.totalSeconds = result.steps.back().readySeconds;
  result.shortfallTaskSeconds =
      std::min(result.needed, kMostTasks) * result.totalSeconds - taskSecondsOf(runningOf(result), result.totalSeconds);
}

}  // namespace

Policy policyOf(const Question& question) {
  return {.kind = TargetTracking{question.target, question.scaleOutCooldownSeconds, question.scaleInCooldownSeconds}};
}

Estimate estimate(const Question& question) {
  assert(checkQuestion(question));
  Estimate result{.question = question, .model = modelOf(question.model), .timing = timingOf(question.timing)};
  result.finalCount = question.tasks;
  result.finalMetric = metricOn(question, question.tasks);
  const Micro firstMetric = result.finalMetric;
  const bool overloaded = question.metric ? firstMetric > question.target : *question.to > question.tasks;
  if (overloaded) {
    scaleOut(result);
  } else {
    scaleIn(result);
  }
  // A metric in the quiet zone is the better answer even where the count also sits at a limit.
  if (question.metric && !overloaded && firstMetric >= lowThreshold(question.target, result.model)) {
    result.ending = Ending::BetweenThresholds;
  }
  return result;
}

std::vector<Phase> phasesOf(const Estimate& result) {
  std::vector<Phase> phases;
  for (const Step& step : result.steps) {
    const Count size = std::abs(step.from - step.to);
    if (phases.empty() || phases.back().stepSize != size) phases.push_back({step.from, step.from, size, 0});
    phases.back().to = step.to;
    ++phases.back().steps;
  }
  return phases;
}

std::vector<Band> bandsUpTo(Count tasks, Micro capPercent) {
  std::vector<Band> bands;
  for (Count count = 1; count <= kMostTasks; ++count) {
    const Count size = scaleInCap(count, capPercent);
    if (bands.empty() || bands.back().stepSize != size) {
      if (count > tasks) break;
      bands.push_back({count, count, size});
    }
    bands.back().most = count;
  }
  return bands;
}

Series runningOf(const Estimate& result) {
  if (!result.runningOnHosts.empty()) return result.runningOnHosts;
  Series running{{0, result.question.tasks}};
  for (const Step& step : result.steps) running.push_back({std::max(step.atSeconds, step.readySeconds), step.to});
  return running;
}

Seconds endSecondsOf(const Estimate& result) { return runningOf(result).back().atSeconds; }

std::optional<Estimate> withShorterCooldown(const Estimate& result) {
  // With one step the cooldown changes the count of minutes but not when anything happens.
  if (result.steps.size() < 2) return std::nullopt;
  Question question = result.question;
  Seconds& cooldownSeconds =
      result.direction == Direction::In ? question.scaleInCooldownSeconds : question.scaleOutCooldownSeconds;
  cooldownSeconds = cooldownSeconds > kMinute ? kMinute : 0;
  Estimate faster = estimate(question);
  if (faster.totalSeconds >= result.totalSeconds) return std::nullopt;
  return faster;
}

std::optional<Estimate> withToppedOutMetric(const Estimate& result) {
  Question question = result.question;
  // With a target that high, it is plainly no percentage.
  if (question.metric <= ceilingOf(question) || question.target >= ceilingOf(question)) return std::nullopt;
  if (result.direction != Direction::Out || question.times) return std::nullopt;
  question.to = std::min(question.to > question.tasks ? *question.to : kMostTasks, result.needed);
  question.metric.reset();
  Estimate topped = estimate(question);
  return topped.direction == Direction::Out ? std::optional(std::move(topped)) : std::nullopt;
}

}  // namespace scalecalc
