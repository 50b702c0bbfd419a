#include "engine/estimate/surge_words.h"

#include <set>

#include "engine/base/text/format.h"
#include "engine/estimate/estimate_report.h"
#include "engine/estimate/overload.h"
#include "engine/report/range_words.h"
#include "engine/words/catalog/advice.h"
#include "engine/words/catalog/questions.h"
#include "engine/words/catalog/traffic.h"
#include "engine/words/catalog/units.h"

namespace scalecalc {
namespace {

Table spareHostsTable(Question question) {
  std::vector<Row> rows;
  for (const Count target : std::set<Count, std::greater<>>{100, 90, 80, 50, question.targetCapacity}) {
    question.targetCapacity = target;
    const Overload overload = *overloadOf(estimate(question));
    rows.push_back({target, hostsOf(question)->initial, roughDuration(Ranged(overload.seconds.value_or(0))).value});
    if (overload.failedRequests) rows.back().push_back(roughAmount(Ranged(*overload.failedRequests)).value);
  }
  std::vector<Column> columns{
      {msg::kTargetCapacity}, {msg::kHostsAtRest, true}, {msg::kOverloadedColumn, true}, {msg::kFailedRequests, true}};
  columns.resize(rows.front().size());
  return withId("hosts", tableOf(msg::kSpareHostsTitle, std::move(columns), std::move(rows)));
}

Text whatTrackingRequestsDoes(const Overload& overload, const Overload& other) {
  if (other.seconds >= overload.seconds) return msg::kTrackingRequestsNoHelp;
  return msg::kTrackingRequestsHelps(other.failedRequests ? roughAmount(Ranged(*other.failedRequests)).value
                                                          : roughDuration(Ranged(*other.seconds)).value);
}

}  // namespace

void tellSurge(const ServiceAnswer& answer, Report& report) {
  const Estimate& result = answer.estimate;
  const Question& question = result.question;
  const std::optional<Overload>& overload = answer.overload;
  if (!overload) return;
  report.coverage.assume(msg::kRequestsLeftOut);
  const Text times = decimal(*question.times);
  if (overload->seconds == 0) {
    if (question.times <= kOne) return;
    report.paragraphs.insert(report.paragraphs.begin(), report.sentence());
    report.lead = msg::kGrowsLead(times);
    report.headline = msg::kNeverOverloaded;
    report.range = {};
    report.fix = {};
    const Micro highest = loadOf(question) / question.tasks;
    report.tail = (highest < ceilingOf(question) ? msg::kGoesNoHigher : msg::kJustCopes)(metricText(question, highest));
    return;
  }
  if (!overload->seconds) {
    report.lead = msg::kStaysOverloadedLead(times);
    report.headline = taskCount(result.finalCount);
    report.range = {};
    report.tail = question.requestsPerSecond ? msg::kKeepFailing(overload->failingPerSecond) : Text();
    return;
  }
  const EstimateSpread& spread = *answer.spread;
  const Rough overloaded = roughDuration(*spread.overloadedSeconds);
  report.lead = (spread.failedRequests ? msg::kFailingLead : msg::kOverloadedLead)(times);
  setRoughHeadline(report, spread.failedRequests ? roughAmount(*spread.failedRequests) : overloaded);
  if (spread.failedRequests) report.headline = msg::kRequestCount(report.headline);
  const Text jumps = result.steps.size() == 1 ? Text(msg::kOneJump) : msg::kManyJumps(result.steps.size());
  report.tail =
      sentences({spread.failedRequests ? msg::kOverloadedFor(overloaded.whole()) : Text(),
                 msg::kReachesAfter(taskCount(result.finalCount), roughDuration(spread.endSeconds).value, jumps)});
  report.paragraphs.insert(report.paragraphs.begin(), whatTrackingRequestsDoes(*overload, *answer.overloadOnRequests));
  report.aboutModel = doubtText(spread.overloadedSeconds->chiefDoubt(), {},
                                {Platform::Ecs, question.model.alarmLagSeconds.has_value()});
  report.fix = {msg::kAdviseSpare(taskCount(overload->enough - question.tasks), overload->enough)};
  if (!question.tasksPerHost) return;
  report.figures.push_back({msg::kWaitedForHosts, result.waitedForHostsSeconds > 0
                                                      ? roughDuration(Ranged(result.waitedForHostsSeconds)).value
                                                      : Text(msg::kNone)});
  report.tables.insert(report.tables.begin(), spareHostsTable(question));
  report.coverage.assume(msg::kHostsAssumed);
}

}  // namespace scalecalc
