#include "engine/diagnose/diagnosis.h"

#include <cassert>

#include "engine/base/arithmetic.h"
#include "engine/base/text/format.h"
#include "engine/diagnose/rules.h"
#include "engine/report/report.h"
#include "engine/words/catalog/advice.h"
#include "engine/words/catalog/money.h"
#include "engine/words/catalog/run.h"
#include "engine/words/catalog/service.h"
#include "engine/words/catalog/traffic.h"

namespace scalecalc {
namespace {

Text periodCaution(const Scenario& scenario, const Policy& policy) {
  if (policy.adjusting() == nullptr) return {};
  const Metric& metric = metricOf(scenario, policy);
  const Seconds metricSeconds = modelFor(scenario, metric).periodSeconds;
  const Seconds alarmSeconds = policy.adjusting()->alarm.periodSeconds;
  // A shorter one on a metric of AWS's own is a finding.
  if (alarmSeconds < metricSeconds && isPublishedByAws(identityOf(metric, scenario.platform))) return {};
  if (alarmSeconds % metricSeconds != 0)
    return msg::kPeriodStretched(policyName(policy), settingDuration(alarmSeconds),
                                 settingDuration(roundUpTo(alarmSeconds, metricSeconds)));
  if (alarmSeconds == metricSeconds || statisticOf(metric.source) != Statistic::Percentile) return {};
  return msg::kPercentileAsMean(policyName(policy), excerpt(metric.source.statistic), settingDuration(alarmSeconds));
}

Seconds secondsWithoutLoad(const Outcome& outcome) {
  const Seconds endSeconds = outcome.scenario.durationSeconds;
  const std::vector<Demand>& demand = outcome.demand();
  Seconds seconds = 0;
  for (std::size_t i = 0; i < demand.size() && demand[i].atSeconds < endSeconds; ++i) {
    if (demand[i].needed == kMissing)
      seconds += std::min(i + 1 < demand.size() ? demand[i + 1].atSeconds : kNever, endSeconds) - demand[i].atSeconds;
  }
  return seconds;
}

void noteLoads(const Outcome& outcome, Coverage& coverage) {
  const Scenario& scenario = outcome.scenario;
  if (const Metric* metric = metricWithoutData(scenario))
    coverage.leaveUnread(msg::kNoDataAtAll(excerpt(metric->name)));
  for (const Metric& metric : scenario.metrics) {
    if (metric.kind == MetricKind::Shared && healthyLevel(scenario, metric) && !healthyLoadPerTask(scenario, metric))
      coverage.leaveUnread(msg::kNeverHealthy(excerpt(metric.name)));
  }
  if (const Seconds seconds = secondsWithoutLoad(outcome); seconds > 0)
    coverage.leaveUnread(msg::kNoLoadFor(duration(seconds)));
}

void noteDoubtsOf(const RealService& service, Coverage& coverage) {
  if (service.modelDrifts()) coverage.assume(msg::kSavingIsShare(mulDivRound(100, 100 * kOne, *service.billedPercent)));
  if (service.loadWasHidden) coverage.assume(msg::kLoadWasHidden);
  if (service.loadIsGuessed) coverage.assume(msg::kLoadIsGuessed);
}

Waste wasteIn(RunReview& review) {
  const Run& run = review.outcome.run;
  if (!review.outcome.workload.knowsNeed || 10 * run.summary.surplusTaskSeconds < run.summary.taskSeconds) return {};
  return wasteOf(review.outcome,
                 {.serving = run.serving,
                  .desired = run.desired,
                  .explained = review.scenario.scaling.policies.size() > 1 ? review.explainedRun() : nullptr});
}

Fix fixForHarm(RunReview& review) {
  const Outcome& outcome = review.outcome;
  const Summary& summary = outcome.run.summary;
  if (summary.peakBacklog > 0) return summary.drainedAtSeconds ? Fix() : Fix{msg::kAdviseMoreWorkers};
  if (overshootsBadly(outcome)) return review.adviser.againstOvershoot();
  if (summary.failedRequests > 0 || summary.saturatedSeconds > 0 || summary.shortSeconds > 0)
    return review.adviser.againstShortage();
  return outcome.workload.knowsNeed && summary.oversizedSeconds > 0 && summary.scaleIns > 1
             ? review.adviser.againstSlowScaleIn()
             : Fix();
}

}  // namespace

std::vector<Text> Diagnosis::cautions() const {
  std::vector<Text> cautions;
  for (const Diagnostic& each : findings) {
    if (!each.occurrence) cautions.push_back(each.message);
  }
  std::ranges::move(coverage.cautions(), std::back_inserter(cautions));
  return cautions;
}

bool overshootsBadly(const Outcome& outcome) {
  const Summary& summary = outcome.run.summary;
  const bool isOnlyOversized = outcome.workload.knowsNeed && summary.oversizedSeconds > 0 &&
                               summary.saturatedSeconds == 0 && summary.failedRequests == 0;
  return isOnlyOversized && outcome.otherBasisPeak &&
         summary.peakCount > std::max(2 * summary.peakNeeded, outcome.scenario.capacity.initial);
}

std::multiset<std::string> warningsAbout(const Scenario& settings, ZoneLookup zones) {
  const Subject subject = subjectOf(settings, zones);
  std::multiset<std::string> ids;
  for (const Rule* rule : rule::all()) {
    for (const Diagnostic& each : rule->judge(subject)) {
      if (!each.isUnchecked && each.severity != Severity::Note) ids.emplace(each.id);
    }
  }
  return ids;
}

bool areSumsRough(const Scenario& scenario) {
  return scenario.service && (scenario.service->modelDrifts() || scenario.service->loadIsGuessed);
}

Coverage coverageOfModel(const Scenario& scenario) {
  Coverage coverage;
  if (scenario.scaling.limits.assumed) coverage.leaveUnread(msg::kLimitsGuessed);
  coverage.assume(windowLimitsCaution(scenario));
  if (makesOwnForecast(scenario)) coverage.assume(msg::kForecastIsOurs);
  if (scenario.scaling.hosts) coverage.assume(msg::kHostsAssumed);
  for (const Policy& policy : scenario.scaling.policies) coverage.assume(periodCaution(scenario, policy));
  for (const Schedule& schedule : scenario.scaling.schedules) {
    if (isAmbiguousZone(schedule.timeZone)) coverage.leaveUnread(msg::kZoneAbbreviated(schedule.timeZone));
  }
  return coverage;
}

Diagnosis diagnose(const Outcome& outcome, const Narrator& narrator, ZoneLookup zones, Depth depth) {
  const Scenario& scenario = outcome.scenario;
  assert(outcome.workload.loads.size() == scenario.metrics.size());
  RunReview review(outcome, narrator, zones, depth);
  noteLoads(outcome, review.coverage);
  review.coverage.absorb(coverageOfModel(scenario));
  if (scenario.service) noteDoubtsOf(*scenario.service, review.coverage);

  Diagnosis diagnosis;
  for (const Rule* rule : rule::all()) {
    // A scenario says all that there is to say of its service, so a rule that cannot tell has nothing to add.
    std::ranges::copy_if(rule->judge(review), std::back_inserter(diagnosis.findings),
                         [](const Diagnostic& each) { return !each.isUnchecked; });
  }
  dropConsequences(diagnosis.findings);
  if (depth != Depth::Findings) diagnosis.againstHarm = fixForHarm(review);
  if (depth == Depth::Whole) diagnosis.waste = wasteIn(review);

  diagnosis.coverage = std::move(review.coverage);
  // The peak's range says as much, where there is one.
  if (outcome.otherBasisPeak && !outcome.spread.hasRanges())
    diagnosis.coverage.assume(
        msg::kOtherPeak(otherBasisText(scenario), taskCount(*outcome.otherBasisPeak, scenario.platform)));
  diagnosis.coverage.assume(savedPriceCaution(scenario.pricing).value_or(Text()));
  if (scenario.traffic)
    diagnosis.coverage.assume(scenario.traffic->isQueue() ? msg::kQueueLeftOut : msg::kRequestsLeftOut);
  return diagnosis;
}

}  // namespace scalecalc
