#include "engine/report/estimate_report.h"

#include <algorithm>

#include "engine/estimate/to_scenario.h"
#include "engine/report/estimate_tables.h"
#include "engine/rules/target_tracking.h"
#include "engine/simulation/simulator.h"
#include "engine/text/catalog/estimate.h"
#include "engine/text/catalog/pricing.h"
#include "engine/text/catalog/report.h"
#include "engine/text/catalog/units.h"
#include "engine/text/format.h"

namespace scalecalc {
namespace {

Text momentOf(const Question& question, Seconds afterChangeSeconds) {
  return question.changedAtSeconds ? clockTimeFromMidnight(*question.changedAtSeconds + afterChangeSeconds)
                                   : duration(afterChangeSeconds);
}

void tellScaleIn(const Estimate& result, Report& report) {
  const Question& question = result.question;
  const Seconds lastSeconds = result.steps.back().atSeconds;
  const Text steps = result.steps.size() == 1 ? Text(msg::kOneStep) : msg::kManySteps(result.steps.size());
  report.lead = msg::kScaleInLead(question.tasks, taskCount(result.finalCount));
  report.headline = duration(result.totalSeconds);
  report.tail = question.changedAtSeconds ? msg::kScaleInTailClock(momentOf(question, lastSeconds),
                                                                   duration(lastSeconds), momentOf(question, 0))
                                          : msg::kScaleInTail(duration(lastSeconds));
  report.working =
      msg::kScaleInWorking(steps, duration(result.intervalSeconds), percent(result.model.scaleInCapPercent));
  report.evidence =
      result.model.scaleInCapPercent == modelOf({}).scaleInCapPercent ? msg::kNotDocumented : msg::kChanged;
  report.figures = {{question.changedAtSeconds ? msg::kFirstStep : msg::kFirstStepAfterDrop,
                     momentOf(question, result.steps.front().atSeconds)},
                    {msg::kLastStep, momentOf(question, lastSeconds)},
                    {msg::kSurplus, withCost(taskTime(result.surplusTaskSeconds), result.surplusTaskSeconds,
                                             priceOf(question.pricing))}};
  report.footnote =
      msg::kIntervalWorking(duration(result.intervalSeconds), settingDuration(question.scaleInCooldownSeconds),
                            settingDuration(result.timing.stopSeconds));
  report.tables = {phasesTable(result), delayTable(result)};
}

Text jumpsWorking(const Estimate& result) {
  constexpr std::size_t kMostJumpsSpelledOut = 8;
  const Step& first = result.steps.front();
  const Micro target = result.question.target;
  if (result.steps.size() == 1) {
    return msg::kOneJumpWorking(std::max<Count>(first.from, 1), decimal(first.metric, 6), decimal(target, 6),
                                countForTarget(first.from, first.metric, target));
  }
  std::vector<Text> counts;
  for (std::size_t i = 0; i < std::min(result.steps.size(), kMostJumpsSpelledOut); ++i)
    counts.emplace_back(result.steps[i].from);
  if (result.steps.size() > kMostJumpsSpelledOut) counts.emplace_back("…");
  counts.emplace_back(result.finalCount);
  return msg::kManyJumpsWorking(joined(counts, " → "), metricText(result.question, ceilingOf(result.question)));
}

void tellScaleOut(const Estimate& result, Report& report) {
  const Question& question = result.question;
  const Text jumps = result.steps.size() == 1 ? Text(msg::kOneJump) : msg::kManyJumps(result.steps.size());
  report.lead = msg::kScaleOutLead(question.tasks, taskCount(result.finalCount));
  report.headline = duration(result.totalSeconds);
  report.tail = question.changedAtSeconds
                    ? msg::kScaleOutTailClock(jumps, momentOf(question, result.totalSeconds), momentOf(question, 0))
                    : msg::kScaleOutTail(jumps);
  report.working = jumpsWorking(result);
  report.footnote = msg::kOldDatapoints;
  report.evidence = msg::kNotDocumented;
  report.figures = {{question.changedAtSeconds ? msg::kFirstJump : msg::kFirstJumpAfterRise,
                     momentOf(question, result.steps.front().atSeconds)}};
  if (result.steps.size() > 1)
    report.figures.push_back({msg::kLastJump, momentOf(question, result.steps.back().atSeconds)});
  report.figures.push_back({msg::kMetricAfterwards, metricText(question, result.finalMetric)});
  const bool staysShort = result.finalCount < result.needed;
  report.figures.push_back({staysShort ? msg::kShortfallUntil(duration(result.totalSeconds)) : Text(msg::kShortfall),
                            taskTime(result.shortfallTaskSeconds)});
  report.tables = {stepsTable(result), delayTable(result)};
}

Text quietZoneText(const Estimate& result) {
  const Question& question = result.question;
  const Text metric = metricText(question, result.finalMetric);
  const Text low = metricText(question, lowThreshold(question.target, result.model));
  if (result.direction == Direction::Out) return {};
  if (!question.metric) return msg::kZeroNeedsOne;
  if (result.direction == Direction::None) return msg::kQuietZone(metric, low, metricText(question, question.target));
  return sentences({msg::kSettles(taskCount(result.finalCount), metric, low),
                    result.needed < result.finalCount ? msg::kNeedsOnly(taskCount(result.needed)) : Text()});
}

Text endingText(const Estimate& result) {
  const Question& question = result.question;
  const Count tasks = result.finalCount;
  const Text target = metricText(question, question.target);
  switch (result.ending) {
    case Ending::ReachedGoal: return result.steps.empty() ? Text(msg::kAlreadyThere) : Text();
    case Ending::AtMinimum: return msg::kEndsAtMinimum(std::max(tasks, question.min.value_or(1)));
    case Ending::AtMaximum:
      return (question.max ? msg::kEndsAtMaximum : msg::kEndsAtOwnLimit)(tasks, taskCount(result.needed));
    case Ending::BetweenThresholds: return quietZoneText(result);
    case Ending::OneFewerWouldPassTarget:
      if (tasks == 1) return msg::kLastTaskStays(metricText(question, result.finalMetric));
      return msg::kOneFewerPasses(tasks, metricText(question, mulDivFloor(tasks, result.finalMetric, tasks - 1)),
                                  target);
    case Ending::CeilingNotAboveTarget: return msg::kCeilingBlocks(metricText(question, ceilingOf(question)), target);
  }
  return {};
}

// The estimate's steps each see the current count's metric. The simulator tells whether old datapoints matter.
std::optional<Text> oldDatapointsCaution(const Estimate& result) {
  const bool out = result.direction == Direction::Out;
  if (!out && (result.direction == Direction::None || result.question.metric.value_or(0) == 0)) return std::nullopt;
  const Scenario scenario = scenarioOf(result);
  const auto [least, most] =
      std::ranges::minmax(simulate(scenario, workloadOf(scenario), {}).desired, {}, &Point::value);
  if (out && most.value > result.finalCount) return msg::kOldDatapointsOvershoot(taskCount(most.value));
  if (!out && least.value < result.finalCount) return msg::kOldDatapointsUndershoot(taskCount(least.value));
  return std::nullopt;
}

std::vector<Text> cautionsOf(const Estimate& result) {
  const Question& question = result.question;
  const bool out = result.direction == Direction::Out;
  std::vector<Text> cautions;
  if (const auto further = oldDatapointsCaution(result)) cautions.push_back(*further);
  if (const auto saved = savedPriceCaution(question.pricing)) cautions.push_back(*saved);
  if (out && question.metric == 100 * kOne) cautions.emplace_back(msg::kMetricMayHideLoad);
  if (question.tasks == 0 || result.finalCount == 0) cautions.emplace_back(msg::kZeroHasNoMetric);
  if (std::max(question.tasks, result.finalCount) > kAwsMostTasks)
    cautions.push_back(msg::kPastAwsQuota(kAwsMostTasks));
  if (std::ranges::any_of(result.steps,
                          [](const Step& step) { return step.to - step.from > kDefaultLaunchesPerMinute; })) {
    cautions.push_back(msg::kLaunchRateIgnored(kDefaultLaunchesPerMinute));
  }
  if (result.direction == Direction::In && !priceOf(question.pricing))
    cautions.push_back(describePrice(question.pricing));
  return cautions;
}

std::vector<Row> inputRows(const Estimate& result) {
  Question question = result.question;
  const bool in =
      result.direction == Direction::In || (result.direction == Direction::None && question.metric <= question.target);
  const bool goalAgrees = !question.to || (question.to < question.tasks) == in;
  std::vector<Row> rows;
  for (const Input& input : ownInputsOf(question)) {
    const Field* described = &input.field();
    const bool bears = described == (in ? &field::kScaleInCooldown : &field::kScaleOutCooldown) ||
                       (described == &field::kTarget && (!in || question.metric)) || described == &field::kPeriod;
    if (!input.given() && !bears) continue;
    const bool isMetric = described->unit == Unit::Amount && readsAsPercent(question);
    rows.push_back({labelFor(*described, goalAgrees ? result.direction : Direction::None),
                    input.shown() + (isMetric ? " %" : "")});
  }
  for (const Assumption& assumption : assumptionsOf(question)) {
    if (assumption.evidence() != Evidence::Changed) continue;
    rows.push_back({assumption.input.field().label, msg::kWithAside(assumption.input.shown(), msg::kChanged)});
  }
  if (in && priceOf(question.pricing)) rows.push_back({msg::kPrice, describePrice(question.pricing)});
  return rows;
}

}  // namespace

Report reportOf(const Estimate& result) {
  Question question = result.question;
  Report report{.subject = msg::kEcsTracking,
                .lead = msg::kNothingLead,
                .headline = taskCount(question.tasks),
                .tail = msg::kNothingTail};
  if (result.direction == Direction::In) tellScaleIn(result, report);
  if (result.direction == Direction::Out) tellScaleOut(result, report);
  if (const Text ending = endingText(result); !ending.empty()) report.findings.push_back(ending);
  const Count moved = result.finalCount - question.tasks;
  if (question.to && moved * (*question.to - question.tasks) < 0)
    report.findings.push_back(msg::kGoalIgnored(*question.to));
  const bool stopsShort = question.to && question.metric && moved * (*question.to - result.finalCount) > 0;
  if (stopsShort && result.ending != Ending::AtMaximum && result.ending != Ending::AtMinimum)
    report.findings.push_back(msg::kGoalNotReached(taskCount(result.finalCount), *question.to));
  report.cautions = cautionsOf(result);
  report.inputs = inputsTable(inputRows(result));
  addAssumptions(report, assumptionsOf(question));
  return report;
}

Figure figureOf(const ShorterCooldown& shorter) {
  return {msg::kWithCooldown(settingDuration(shorter.cooldownSeconds)), duration(shorter.result.totalSeconds)};
}

Text metricText(const Question& question, Micro value) {
  return readsAsPercent(question) ? percent(value) : decimal(value);
}

Text labelFor(const Field& field, Direction direction) {
  if (direction == Direction::None) return field.label;
  if (field.flag == "to") return direction == Direction::In ? msg::kDownTo : msg::kUpTo;
  if (field.flag == "at") return direction == Direction::In ? msg::kLoadDroppedAt : msg::kLoadRoseAt;
  return field.label;
}

}  // namespace scalecalc
