#include "engine/estimate/backlog_report.h"

#include "engine/aws/metrics/expression.h"
#include "engine/base/text/format.h"
#include "engine/report/range_words.h"
#include "engine/simulation/outcome/mid_job_words.h"
#include "engine/words/catalog/estimate.h"
#include "engine/words/catalog/plan.h"
#include "engine/words/catalog/questions.h"
#include "engine/words/catalog/traffic.h"

namespace scalecalc {
namespace {

// The most tasks that it gets take no more than arrives.
bool isOutrun(const BacklogEstimate& result) {
  return !result.drainedAtSeconds && result.outcome.run.summary.peakCount <= result.tasksForArrivals;
}

Micro takenPerSecond(const BacklogEstimate& result) {
  return readingOfDatapoint(static_cast<double>(result.outcome.run.summary.peakCount) *
                            result.outcome.scenario.traffic->ratePerTask());
}

Text adviceOn(const BacklogEstimate& result) {
  const BacklogQuestion& question = result.question;
  const bool stopsJobs = result.outcome.run.summary.stoppedInMidJob > 0;
  const Text cures = stopsJobs ? midJobCures(*result.outcome.scenario.traffic) : Text();
  if (!question.withinSeconds())
    return isOutrun(result) ? msg::kAdviseMoreThan(taskCount(result.tasksForArrivals)) : cures;
  const Text within = duration(*question.withinSeconds());
  if (question.targetPerTask && result.drainedAtSeconds &&
      result.drainedAtSeconds->range()->high <= *question.withinSeconds())
    return stopsJobs ? cures : msg::kPolicyInTime(within);
  if (!result.tasksToClearInTime) return msg::kCannotBy(within);
  if (*result.tasksToClearInTime <= question.tasks)
    return msg::kEnoughBy(within, taskCount(*result.tasksToClearInTime));
  return sentences(
      {msg::kAdviseCountBy(within, *result.tasksToClearInTime, settingDuration(timingOf(question.timing).startSeconds)),
       question.max && result.tasksToClearInTime > question.max ? Text(msg::kRaiseMaximumToo) : Text(), cures});
}

void tellFixedCount(const BacklogEstimate& result, Report& report) {
  const Micro taken = takenPerSecond(result);
  const Micro arrivals = result.question.arrivalsPerSecond;
  if (result.drainedAtSeconds)
    report.working = msg::kDrainWorking(decimal(taken), decimal(arrivals), decimal(taken - arrivals));
}

void tellPolicy(const BacklogEstimate& result, Report& report) {
  const BacklogQuestion& question = result.question;
  const Outcome& outcome = result.outcome;
  const Summary& summary = outcome.run.summary;
  if (!result.drainedAtSeconds)
    report.tail =
        msg::kPolicyKeepsBacklog(duration(outcome.scenario.durationSeconds), messageCount(summary.finalBacklog));
  report.tail = sentences({report.tail, midJobText(summary)});
  if (summary.scaleOuts > 0)
    report.working = (summary.scaleIns > 0 ? msg::kPolicyGoesAndReturns : msg::kPolicyGoesTo)(
        rangedCount(outcome.spread.peakCount, Platform::Ecs).whole());
  if (question.secondsPerMessage >= kMinute * kOne)
    report.coverage.assume(msg::kLastMessageEndsLater(duration(question.secondsPerMessage / kOne)));
  report.footnote = msg::kAlarmAlreadyOn;
  report.aboutModel =
      doubtText(result.drainedAtSeconds ? result.drainedAtSeconds->chiefDoubt() : std::nullopt,
                outcome.spread.peakCount.chiefDoubt(), {Platform::Ecs, question.model.alarmLagSeconds.has_value()});
  if (!question.max && summary.scaleOuts > 0) report.coverage.assume(msg::kMaximumAssumed(kAwsMostTasks));
}

std::vector<Figure> costFiguresOf(const BacklogEstimate& result) {
  const auto price = priceOf(result.question.pricing);
  const auto figure = [&](const Text& label, std::int64_t taskSeconds) {
    return Figure{label, inRegion(withCost(taskTime(taskSeconds), taskSeconds, price), price)};
  };
  std::vector<Figure> figures;
  if (const auto taskSeconds = result.taskSeconds()) figures.push_back(figure(msg::kCostUntilCleared, *taskSeconds));
  if (const auto tasks = result.tasksToClearInTime; tasks > result.question.tasks)
    figures.push_back(figure(msg::kCostWithCount(taskCount(*tasks)), *tasks * *result.question.withinSeconds()));
  return figures;
}

}  // namespace

std::vector<Text> exportCautionsOf(const BacklogEstimate& result) {
  if (!result.raiseAtSeconds) return {};
  std::vector<Text> cautions{
      msg::kBacklogActionRuns(isoDate(*result.raiseAtSeconds) + " " + clockTime(*result.raiseAtSeconds) + " UTC")};
  if (!result.question.min) cautions.push_back(msg::kMinimumNotGiven(result.question.tasks));
  if (!result.question.max) cautions.push_back(msg::kMaximumNotGiven(*result.tasksToClearInTime));
  return cautions;
}

Report reportOf(const BacklogEstimate& result) {
  BacklogQuestion question = result.question;
  const Text with = question.targetPerTask ? Text(msg::kThisPolicy) : taskCount(question.tasks);
  Report report{.subject = msg::kQueueWorker,
                .lead = msg::kNeverClearsLead(with, messageCount(question.backlog)),
                .headline = msg::kDoesNotClear,
                .fix = {adviceOn(result)},
                .figures = costFiguresOf(result)};
  if (result.drainedAtSeconds) {
    const Rough drained = roughMoment(*result.drainedAtSeconds, question.nowSeconds);
    report.lead = (question.nowSeconds ? msg::kClearsAtLead : msg::kClearsInLead)(with, messageCount(question.backlog));
    report.headline = drained.value;
    report.range = drained.range;
    if (question.nowSeconds) report.tail = msg::kFromNow(roughDuration(*result.drainedAtSeconds).value);
  }
  (question.targetPerTask ? tellPolicy : tellFixedCount)(result, report);
  if (isOutrun(result))
    report.tail = msg::kArrivalsOutrun(decimal(question.arrivalsPerSecond), decimal(takenPerSecond(result)));
  if (std::max(question.tasks, result.tasksToClearInTime.value_or(0)) > kAwsMostTasks)
    report.coverage.assume(msg::kPastAwsQuota(kAwsMostTasks));
  if (const auto saved = savedPriceCaution(question.pricing)) report.coverage.assume(*saved);
  report.coverage.assume(msg::kQueueLeftOut);
  std::vector<Row> rows;
  for (const Input& input : ownInputsOf(question)) {
    if (input.given()) rows.push_back({input.field().label, input.shown()});
  }
  report.inputs = inputsTable(std::move(rows));
  report.particulars = settingsNamed(report.inputs, {msg::kSecondsPerMessage});
  for (const Figure& cost : report.figures) report.particulars.push_back(cost.line());
  addAssumptions(report, assumptionsOf(question));
  return report;
}

}  // namespace scalecalc
