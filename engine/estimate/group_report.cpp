#include "engine/estimate/group_report.h"

#include "engine/base/by_enum.h"
#include "engine/base/text/format.h"
#include "engine/estimate/estimate_spread.h"
#include "engine/report/range_words.h"
#include "engine/words/catalog/advice.h"
#include "engine/words/catalog/estimate.h"
#include "engine/words/catalog/group_estimate.h"
#include "engine/words/catalog/scenario.h"

namespace scalecalc {
namespace {

Text whatStartsIt(const CooldownStart& start, const Text& after) {
  switch (start.trigger) {
    case CooldownTrigger::InService: return msg::kStartsInService(after);
    case CooldownTrigger::Terminated: return msg::kStartsTerminated(after);
    case CooldownTrigger::HookEnded: return msg::kStartsHookEnded(after);
    case CooldownTrigger::DrainingEnded: return msg::kStartsDrained(after);
    case CooldownTrigger::DrainingBegan: return msg::kStartsDraining;
  }
  return {};
}

Text groupMoment(const GroupQuestion& question, Seconds afterSeconds) {
  return question.firstActionAtSeconds ? clockTimeFromMidnight(*question.firstActionAtSeconds + afterSeconds)
                                       : duration(afterSeconds);
}

std::vector<Table> groupTables(const GroupEstimate& result) {
  const GroupQuestion& question = result.question;
  std::vector<Row> spans;
  spans.reserve(result.spans.size());
  for (const Span& span : result.spans) {
    spans.push_back({spanName(span.kind), groupMoment(question, span.fromSeconds),
                     groupMoment(question, span.toSeconds), duration(span.toSeconds - span.fromSeconds)});
  }
  const Label when = question.firstActionAtSeconds ? msg::kClockColumn : msg::kAfterFirstColumn;
  return {tableOf(msg::kOneCycle,
                  {{msg::kPartColumn}, {msg::kFromColumn, true}, {msg::kUntilColumn, true}, {msg::kTimeColumn, true}},
                  std::move(spans)),
          {msg::kEveryAction,
           {{msg::kStepColumn}, {msg::kInstancesColumn}, {when, true}},
           result.steps.size(),
           [question, steps = result.steps](std::size_t i) -> Row {
             return {i + 1, arrow(steps[i].from, steps[i].to), groupMoment(question, steps[i].atSeconds)};
           }}};
}

void tellCycle(const GroupAnswer& answer, Report& report) {
  const GroupEstimate& result = answer.estimate;
  const GroupQuestion& question = result.question;
  const bool out = result.direction == Direction::Out;
  const Text cooldown = settingDuration(result.cooldownSeconds);
  report.lead = msg::kGroupLead(out ? msg::kLaunchWord : msg::kTerminationWord);
  const GroupSpread& spread = *answer.spread;
  const Rough next = roughDuration(spread.nextActionSeconds);
  report.headline = next.value;
  report.range = next.range;
  report.aboutModel = doubtText(spread.nextActionSeconds.chiefDoubt(), {}, {Platform::Ec2, false});
  if (result.steps.size() > 1) report.fix.advice = msg::kAdviseLargerActions;
  report.tail = msg::kGroupTail(
      question.instances, taskCount(question.to, Platform::Ec2), roughDuration(spread.endSeconds).whole(),
      result.steps.size() == 1 ? Text(msg::kOneAction) : msg::kManyActions(result.steps.size()));
  report.working = question.policyCooldownSeconds
                       ? msg::kPolicyApplies(cooldown, settingDuration(question.group.defaultCooldownSeconds))
                       : msg::kDefaultApplies(cooldown);
  report.particulars = {msg::kLabelled(msg::kCooldown, cooldown)};
  report.paragraphs = {whatStartsIt(result.cooldownStart, roughDuration(spread.cooldownStartSeconds).value)};
  if (result.intervalSeconds != result.nextActionSeconds) {
    report.paragraphs.push_back(msg::kAlarmRounds(duration(modelOf(question.model).alarmRepeatSeconds),
                                                  roughDuration(spread.intervalSeconds).value));
  }
  const auto clock = question.firstActionAtSeconds;
  report.figures = {roughMoment(spread.cooldownStartSeconds, clock).as(msg::kCooldownStarts),
                    roughDuration(spread.intervalSeconds).as(msg::kBetweenActions)};
  // As lengths of time, the sentence has both.
  if (clock) {
    report.figures.push_back(roughMoment(spread.nextActionSeconds, clock).as(msg::kCooldownEnds));
    report.figures.push_back(roughMoment(spread.endSeconds, clock).as(out ? msg::kAllInService : msg::kAllTerminated));
    report.particulars.push_back(report.figures.back().line());
  }
  if (answer.nextActionByOtherReading)
    report.coverage.assume(msg::kOtherDrainReading(duration(*answer.nextActionByOtherReading)));
  if ((question.to - question.instances) % question.perAction != 0)
    report.coverage.assume(msg::kLastActionSmaller(question.to));
  if ((out ? question.group.launchHookSeconds : question.group.terminateHookSeconds) > kHour)
    report.coverage.assume(msg::kHookOutlastsTimeout);
  report.coverage.assume(msg::kOthersDoNotWait);
  const std::vector<Table> tables = groupTables(result);
  report.tables = {withId("cycle", tables.front()), withId("steps", tables.back())};
}

}  // namespace

Text spanName(SpanKind kind) {
  constexpr Label kNames[] = {msg::kLaunchSpan,      msg::kPendingWait,  msg::kInService, msg::kDrainingSpan,
                              msg::kTerminatingWait, msg::kShutdownSpan, msg::kCooldown,  msg::kAlarmWaitSpan};
  return entryFor(kNames, kind);
}

Report reportOf(const GroupAnswer& answer) {
  const GroupEstimate& result = answer.estimate;
  GroupQuestion question = result.question;
  Report report{.subject = msg::kEc2Simple,
                .lead = msg::kGroupNothingLead,
                .headline = taskCount(question.instances, Platform::Ec2),
                .tail = msg::kNothingTail};
  if (result.direction != Direction::None) tellCycle(answer, report);
  std::vector<Row> rows;
  for (const Input& input : inputsOf(question)) {
    if (input.given() || input.field().flag == "default-cooldown" || input.field().flag == "per-action")
      rows.push_back({input.field().label, input.shown()});
  }
  report.inputs = inputsTable(std::move(rows));
  report.assumptions = assumptionsTable(assumptionsOf(question));
  return report;
}

}  // namespace scalecalc
