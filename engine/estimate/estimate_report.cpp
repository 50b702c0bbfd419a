#include "engine/estimate/estimate_report.h"

#include <algorithm>

#include "engine/aws/target_tracking.h"
#include "engine/base/text/format.h"
#include "engine/estimate/estimate_spread.h"
#include "engine/estimate/estimate_tables.h"
#include "engine/estimate/surge_words.h"
#include "engine/estimate/to_scenario.h"
#include "engine/report/range_words.h"
#include "engine/simulation/outcome/outcome.h"
#include "engine/words/catalog/advice.h"
#include "engine/words/catalog/estimate.h"
#include "engine/words/catalog/pricing.h"
#include "engine/words/catalog/report.h"
#include "engine/words/catalog/units.h"

namespace scalecalc {
namespace {

// A scale-in's total is steps × interval, which no uncertain constant moves.
Text totalText(const Estimate& result, const EstimateSpread& spread) {
  return result.direction == Direction::In ? duration(result.totalSeconds) : roughDuration(spread.endSeconds).value;
}

Text totalText(const OtherEstimate& other) { return totalText(other.estimate, *other.spread); }

Seconds cooldownOf(const Estimate& result) {
  return result.direction == Direction::In ? result.question.scaleInCooldownSeconds
                                           : result.question.scaleOutCooldownSeconds;
}

void tellScaleIn(const Estimate& result, const EstimateSpread& spread, Report& report) {
  const Question& question = result.question;
  const Rough first = roughMoment(spread.firstStepSeconds, question.changedAtSeconds);
  const Rough last = roughMoment(spread.endSeconds, question.changedAtSeconds);
  if (question.changedAtSeconds) {
    report.lead = msg::kScaleInLeadClock(taskCount(result.finalCount));
    setRoughHeadline(report, last);
    report.tail = msg::kScaleInTailClock(taskCount(question.tasks), totalText(result, spread));
    report.figures = {first.as(msg::kFirstStep)};
  } else {
    report.lead = msg::kScaleInLead(question.tasks, taskCount(result.finalCount));
    report.headline = totalText(result, spread);
    report.tail = msg::kScaleInTail(last.whole());
    report.aboutModel = msg::kFirstStepAfterDrop(first.whole());
  }
  const Text steps = result.steps.size() == 1 ? Text(msg::kOneStep) : msg::kManySteps(result.steps.size());
  report.working =
      msg::kScaleInWorking(steps, duration(result.intervalSeconds), percent(result.model.scaleInCapPercent));
  report.evidence =
      result.model.scaleInCapPercent == modelOf({}).scaleInCapPercent ? msg::kObservedInProduction : msg::kChanged;
  report.figures.push_back({msg::kSurplus, inRegion(withCost(taskTime(result.surplusTaskSeconds),
                                                             result.surplusTaskSeconds, priceOf(question.pricing)),
                                                    priceOf(question.pricing))});
  report.particulars.push_back(report.figures.back().line());
  report.footnote =
      msg::kIntervalWorking(duration(result.intervalSeconds), settingDuration(question.scaleInCooldownSeconds),
                            settingDuration(result.timing.stopSeconds));
  report.tables = {phasesTable(result), withId("delay", delayTable(result))};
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

void addShortfall(const Estimate& result, Report& report) {
  report.figures.push_back({msg::kMetricAfterwards, metricText(result.question, result.finalMetric)});
  const bool staysShort = result.finalCount < result.needed;
  report.figures.push_back(
      {staysShort ? msg::kShortfallUntil : msg::kShortfall, taskTime(result.shortfallTaskSeconds)});
}

void tellScaleOut(const Estimate& result, const EstimateSpread& spread, Report& report) {
  const Question& question = result.question;
  const auto clock = question.changedAtSeconds;
  const Text jumps = result.steps.size() == 1 ? Text(msg::kOneJump) : msg::kManyJumps(result.steps.size());
  report.lead = clock ? msg::kScaleOutLeadClock(taskCount(result.finalCount))
                      : msg::kScaleOutLead(question.tasks, taskCount(result.finalCount));
  setRoughHeadline(report, roughMoment(spread.endSeconds, clock));
  report.tail = clock ? msg::kScaleOutTailClock(taskCount(question.tasks), totalText(result, spread), jumps)
                      : msg::kScaleOutTail(jumps);
  report.working = jumpsWorking(result);
  report.evidence = msg::kObservedInProduction;
  report.figures = {roughMoment(spread.firstStepSeconds, clock).as(clock ? msg::kFirstJump : msg::kFirstJumpAfterRise)};
  if (result.steps.size() > 1) report.figures.push_back(roughMoment(spread.lastStepSeconds, clock).as(msg::kLastJump));
  // A surge is told in failures and overload.
  if (!question.times) addShortfall(result, report);
  report.tables = {stepsTable(result), withId("delay", delayTable(result))};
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
      if (!question.max && question.times) return msg::kEndsAtAwsLimit(tasks, taskCount(result.needed));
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

void tellOfOldDatapoints(const ServiceAnswer& answer, Report& report) {
  const Count finalCount = answer.estimate.finalCount;
  if (answer.simulatedLeast && answer.simulatedLeast < finalCount)
    report.coverage.assume(msg::kOldDatapointsUndershoot(taskCount(*answer.simulatedLeast)));
  if (!answer.simulatedPeak) return;
  const Ranged& peak = *answer.simulatedPeak;
  if (peak.usual() > finalCount)
    report.coverage.assume(msg::kOldDatapointsOvershoot(rangedCount(peak, Platform::Ecs).whole()));
  else if (peak.varies() && peak.range()->high > finalCount)
    report.figures.push_back(rangedCount(peak, Platform::Ecs).as(msg::kPeakReached));
}

Text adviceOn(const ServiceAnswer& answer) {
  const Estimate& result = answer.estimate;

  if (result.ending == Ending::AtMaximum && result.question.max) return msg::kAdviseMaximum(result.needed);
  if (const auto& shorter = answer.shorterCooldown)
    return sentences({wayDownNow(result),
                      msg::kAdviseCooldown(settingDuration(cooldownOf(shorter->estimate)), totalText(*shorter))});
  if (result.direction == Direction::Out)
    return msg::kAdviseMinimumAhead(result.finalCount, result.question.min.value_or(result.question.tasks));
  return wayDownNow(result);
}

Coverage coverageOf(const ServiceAnswer& answer) {
  const Estimate& result = answer.estimate;
  const Question& question = result.question;
  const bool out = result.direction == Direction::Out;
  Coverage coverage;
  if (const auto& topped = answer.toppedOut)
    coverage.assume(msg::kCannotBeCpu(decimal(*question.metric), decimal(ceilingOf(question)),
                                      roughDuration(topped->spread->endSeconds).whole()));
  if (const auto saved = savedPriceCaution(question.pricing)) coverage.assume(*saved);
  if (out && question.metric == 100 * kOne) coverage.assume(msg::kMetricMayHideLoad);
  if (question.tasks == 0 || result.finalCount == 0) coverage.assume(msg::kZeroHasNoMetric);
  if (std::max(question.tasks, result.finalCount) > kAwsMostTasks) coverage.assume(msg::kPastAwsQuota(kAwsMostTasks));
  if (std::ranges::any_of(result.steps,
                          [](const Step& step) { return step.to - step.from > kDefaultLaunchesPerMinute; })) {
    coverage.assume(msg::kLaunchRateIgnored(kDefaultLaunchesPerMinute));
  }
  if (result.direction == Direction::In && !priceOf(question.pricing)) coverage.assume(describePrice(question.pricing));
  return coverage;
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
    const bool isMetric = isReading(*described) && readsAsPercent(question);
    rows.push_back({labelFor(*described, goalAgrees ? result.direction : Direction::None),
                    input.shown() + (isMetric ? " %" : "")});
  }
  for (const Input& input : question.tasksPerHost ? hostInputsOf(question) : Inputs())
    rows.push_back({input.field().label, input.shown()});
  for (const Assumption& assumption : assumptionsOf(question)) {
    if (assumption.evidence() != Evidence::Changed) continue;
    rows.push_back({assumption.input.field().label, msg::kWithAside(assumption.input.shown(), msg::kChanged)});
  }
  if (in && priceOf(question.pricing)) rows.push_back({msg::kPrice, describePrice(question.pricing)});
  return rows;
}

// Those that decide the answer, and that its sentence does not give.
std::vector<Text> decidingSettingsOf(const Estimate& result, const Table& inputs) {
  std::vector<Text> labels{
      field::kTarget.label,
      (result.direction == Direction::In ? field::kScaleInCooldown : field::kScaleOutCooldown).label};
  if (result.question.times)
    labels.insert(labels.begin(), {field::kTasksPerHost.label, field::kTargetCapacity.label, msg::kRequestsNow,
                                   msg::kTasksNow, msg::kMetricNow});
  return settingsNamed(inputs, labels);
}

}  // namespace

Text wayDownNow(const Estimate& result) {
  constexpr Seconds kSlowSeconds = 30 * kMinute;
  const bool isSlow = result.direction == Direction::In && result.totalSeconds >= kSlowSeconds;
  return isSlow ? msg::kAdviseWayDownNow(result.finalCount) : Text();
}

Report reportOf(const ServiceAnswer& answer) {
  const Estimate& result = answer.estimate;
  Question question = result.question;
  Report report{.subject = msg::kEcsTracking,
                .lead = msg::kNothingLead,
                .headline = taskCount(question.tasks),
                .tail = msg::kNothingTail};
  report.coverage = coverageOf(answer);
  report.fix = answer.againstOvershoot.change ? answer.againstOvershoot : Fix{adviceOn(answer)};
  if (result.direction != Direction::None) {
    const EstimateSpread& spread = *answer.spread;
    (result.direction == Direction::In ? tellScaleIn : tellScaleOut)(result, spread, report);
    tellOfOldDatapoints(answer, report);
    report.aboutModel =
        sentences({report.aboutModel, doubtText(spread.endSeconds.chiefDoubt(), {},
                                                {Platform::Ecs, question.model.alarmLagSeconds.has_value()})});
  }
  if (const Text ending = endingText(result); !ending.empty()) report.paragraphs.push_back(ending);
  const Count moved = result.finalCount - question.tasks;
  if (question.to && moved * (*question.to - question.tasks) < 0)
    report.paragraphs.push_back(msg::kGoalIgnored(*question.to));
  const bool stopsShort = question.to && question.metric && moved * (*question.to - result.finalCount) > 0;
  if (stopsShort && result.ending != Ending::AtMaximum && result.ending != Ending::AtMinimum)
    report.paragraphs.push_back(msg::kGoalNotReached(taskCount(result.finalCount), *question.to));
  tellSurge(answer, report);
  report.inputs = inputsTable(inputRows(result));
  const std::vector<Text> settings = decidingSettingsOf(result, report.inputs);
  report.particulars.insert(report.particulars.begin(), settings.begin(), settings.end());
  if (const auto price = priceOf(question.pricing);
      price && result.direction == Direction::Out && !question.tasksPerHost)
    report.particulars.push_back(inRegion(msg::kAddedCostAnHour(dollars(costOf(moved * kHour, *price))), price));
  addAssumptions(report, assumptionsOf(question));
  return report;
}

std::vector<Offer> offersFor(const ServiceAnswer& answer) {
  const Estimate& result = answer.estimate;
  std::vector<Offer> offers;
  if (result.question.times) return offers;
  if (const auto& shorter = answer.shorterCooldown)
    offers.push_back({{msg::kWithCooldown(settingDuration(cooldownOf(shorter->estimate))), totalText(*shorter)},
                      shorter->estimate.question});
  if (const auto& topped = answer.toppedOut)
    offers.push_back(
        {{msg::kIfItTopsOut(decimal(ceilingOf(result.question))), totalText(*topped)}, topped->estimate.question});
  return offers;
}

Text metricText(const Question& question, Micro value) {
  return readsAsPercent(question) ? percent(value) : decimal(value);
}

bool isReading(const Field& field) { return field.flag == "metric" || field.flag == "target"; }

Text labelFor(const Field& field, Direction direction) {
  if (direction == Direction::None) return field.label;
  if (field.flag == "to") return direction == Direction::In ? msg::kDownTo : msg::kUpTo;
  if (field.flag == "at") return direction == Direction::In ? msg::kLoadDroppedAt : msg::kLoadRoseAt;
  return field.label;
}

}  // namespace scalecalc
