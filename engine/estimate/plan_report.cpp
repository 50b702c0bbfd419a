#include "engine/estimate/plan_report.h"

#include "engine/base/text/format.h"
#include "engine/change/harm.h"
#include "engine/change/money.h"
#include "engine/report/range_words.h"
#include "engine/words/catalog/estimate.h"
#include "engine/words/catalog/plan.h"
#include "engine/words/catalog/report.h"
#include "engine/words/catalog/run.h"
#include "engine/words/catalog/scenario.h"
#include "engine/words/catalog/units.h"

namespace scalecalc {

namespace {

// Counted from the day on which the minimum is raised.
Text clockOf(const Plan& plan, Seconds atSeconds) {
  return clockTimeFromMidnight(plan.localOf(atSeconds) - plan.localOf(plan.raiseAtSeconds) / kDay * kDay);
}

Table actionsTable(const Plan& plan) {
  std::vector<Row> rows;
  for (std::size_t i = 0; i < plan.actionSeconds.size(); ++i) {
    const Schedule& schedule = plan.with.scenario.scaling.schedules[i];
    const Seconds local = plan.localOf(plan.actionSeconds[i]);
    rows.push_back(
        {plan.question.repeat == Repeat::Once ? isoDate(local) + " " + clockTime(local) : schedule.expression,
         listed({schedule.min ? msg::kLabelled(msg::kMinimum, *schedule.min) : Text(),
                 schedule.max ? msg::kLabelled(msg::kMaximum, *schedule.max) : Text()})});
  }
  return tableOf(msg::kSchedulesTitle(excerpt(plan.time.zone)), {{msg::kAtColumn}, {msg::kWhatItSets}},
                 std::move(rows));
}

Table casesTable(const Plan& plan) {
  constexpr Label kCases[] = {msg::kCaseExpected, msg::kCaseLarger, msg::kCaseEarly};
  const HarmKind kind = harmKindOf(plan.with.scenario);
  const auto harm = [&](const Summary& summary) -> Text {
    const Ranged amount(harmOf(summary, kind));
    if (amount.usual() == 0 || kind == HarmKind::Shortfall) return taskTime(amount.usual(), plan.question.platform);
    return (kind == HarmKind::FailedRequests ? roughAmount : roughDuration)(amount).value;
  };
  std::vector<Row> rows;
  rows.reserve(plan.cases.size());
  for (std::size_t i = 0; i < plan.cases.size(); ++i)
    rows.push_back({kCases[i], harm(plan.cases[i].withPlan), harm(plan.cases[i].without)});
  return tableOf(msg::kCasesTitle(harmName(kind)),
                 {{msg::kCaseColumn}, {msg::kWithPlan, true}, {msg::kWithoutPlan, true, true}}, std::move(rows));
}

Text wayDownOf(const Plan& plan) {
  const PlanQuestion& question = plan.question;
  if (question.sheds) return msg::kShedsAtOnce(question.shedTo());
  if (!plan.wayDownSeconds) return {};
  return sentences(
      {msg::kWayDown(taskCount(plan.settlesAt, question.platform), roughDuration(*plan.wayDownSeconds).whole()),
       plan.overlapsNext ? Text(msg::kNextComesFirst) : Text(),
       plan.shedSavesTaskSeconds > 0
           ? msg::kShedShortens(question.shedTo(), roundCostText(plan.shedSavesTaskSeconds, plan.with.scenario))
           : Text()});
}

std::vector<Text> scheduleCautionsOf(const Plan& plan) {
  const PlanQuestion& question = plan.question;
  if (plan.actionSeconds.empty()) return {};
  std::vector<Text> cautions;
  if (!question.min) cautions.push_back(msg::kMinimumNotGiven(plan.usualMinimum));
  if (!question.max) cautions.push_back(msg::kMaximumNotGiven(plan.needed));
  if (plan.raisesMaximum())
    cautions.push_back(msg::kMaximumInTheWay(*question.max, plan.needed, clockOf(plan, plan.actionSeconds.back())));
  if (question.repeat != Repeat::Once) cautions.emplace_back(msg::kRepeatsFromNow);
  if (question.repeat != Repeat::Once && question.timeZone.empty() && plan.time.zone != "Asia/Tokyo")
    cautions.push_back(msg::kFixedOffsetRepeats(plan.time.zone));
  return cautions;
}

}  // namespace

std::vector<Text> exportCautionsOf(const Plan& plan) {
  std::vector<Text> cautions = scheduleCautionsOf(plan);
  if (plan.isTooLate && !plan.actionSeconds.empty()) cautions.emplace(cautions.begin(), msg::kRaiseTimeHasPassed);
  return cautions;
}

Report reportOf(const Plan& plan) {
  PlanQuestion question = plan.question;
  const Scenario& scenario = plan.with.scenario;
  Report report{.subject = joined(
                    {msg::kPlanSubject, isoDate(plan.localOf(plan.raiseAtSeconds)), excerpt(plan.time.zone)}, " · "),
                .lead = msg::kNothingToRaiseLead,
                .headline = taskCount(plan.usualMinimum, question.platform),
                .tables = {withId("actions", actionsTable(plan)), withId("cases", casesTable(plan))}};
  for (const Text& caution : scheduleCautionsOf(plan)) report.coverage.assume(caution);
  if (!plan.actionSeconds.empty()) {
    report.lead = msg::kRaiseMinimumLead(clockOf(plan, plan.raiseAtSeconds));
    report.headline = taskCount(plan.needed, question.platform);
    report.tail = msg::kRestoreItAt(plan.usualMinimum, clockOf(plan, plan.restoreAtSeconds));
    report.working =
        msg::kPlanWorking(question.tasks, decimal(question.metric), decimal(question.times), decimal(question.target),
                          plan.needed, duration(plan.time.epochSeconds - plan.raiseAtSeconds));
    if (plan.isTooLate) report.fix.advice = msg::kRaiseTimeHasPassed;
    if (const Text wayDown = wayDownOf(plan); !wayDown.empty()) report.paragraphs = {wayDown};
    report.figures = {{costLabel(msg::kPlanExtraCost, scenario), moreOrLessText(plan.extraTaskSeconds(), scenario)},
                      {msg::kEventCost, moreOrLessText(plan.eventTaskSeconds(), scenario)}};
  }
  report.particulars = {isoDate(plan.localOf(plan.raiseAtSeconds)) + " " + excerpt(plan.time.zone),
                        msg::kLabelled(field::kTarget.label, decimal(question.target))};
  if (!report.figures.empty()) report.particulars.push_back(report.figures.back().line());
  if (plan.vcpus()) report.figures.push_back({msg::kVcpusNeeded, decimal(*plan.vcpus())});
  report.footnote = plan.vcpus() ? msg::kCheckQuota : msg::kGiveVcpus;
  if (plan.launchingSeconds > kMinute)
    report.coverage.assume(msg::kLaunchRateInTheWay(question.launchesPerMinute.value_or(kDefaultLaunchesPerMinute),
                                                    duration(plan.launchingSeconds)));
  if (isPastQuota(plan.needed, question.platform)) report.coverage.assume(msg::kPastAwsQuota(kAwsMostTasks));
  if (const auto saved = savedPriceCaution(question.pricing)) report.coverage.assume(*saved);
  std::vector<Row> rows;
  for (const Input& input : ownInputsOf(question)) {
    if (input.given() || &input.field() == &field::kTarget) rows.push_back({input.field().label, input.shown()});
  }
  report.inputs = inputsTable(std::move(rows));
  addAssumptions(report, assumptionsOf(question));
  return report;
}

}  // namespace scalecalc
