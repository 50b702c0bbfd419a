#include "engine/timeline/run_report.h"

#include <memory>

#include "engine/base/text/format.h"
#include "engine/diagnose/model_cautions.h"
#include "engine/diagnose/rules.h"
#include "engine/diagnose/slips.h"
#include "engine/report/range_words.h"
#include "engine/report/scenario_tables.h"
#include "engine/simulation/outcome/activity_rows.h"
#include "engine/timeline/traffic_words.h"
#include "engine/words/catalog/estimate.h"
#include "engine/words/catalog/ranges.h"
#include "engine/words/catalog/report.h"
#include "engine/words/catalog/run.h"
#include "engine/words/catalog/traffic.h"
#include "engine/words/catalog/units.h"

namespace scalecalc {
namespace {

constexpr std::size_t kMostFindingsTold = 4;

Text differenceText(std::int64_t a, std::int64_t b, const std::function<Text(std::int64_t)>& shown) {
  return a == b ? Text(msg::kSame) : (b > a ? "+" : "−") + shown(std::abs(b - a));
}

Text againstA(const Summary& a, const Summary& b, Platform platform) {
  const auto time = [&](std::int64_t seconds) { return taskTime(seconds, platform); };
  if (a.failedRequests != b.failedRequests)
    return msg::kFailedAgainstA(differenceText(a.failedRequests, b.failedRequests, groupedDigits));
  if (a.longestWaitSeconds != b.longestWaitSeconds)
    return msg::kWaitAgainstA(differenceText(a.peakBacklog, b.peakBacklog, groupedDigits),
                              differenceText(a.longestWaitSeconds, b.longestWaitSeconds, duration));
  return msg::kAgainstA(differenceText(a.shortfallTaskSeconds, b.shortfallTaskSeconds, time),
                        differenceText(a.surplusTaskSeconds, b.surplusTaskSeconds, time));
}

Text cooldownsOf(const Scenario& scenario) {
  std::vector<Text> lengths;
  for (const Policy& policy : scenario.scaling.policies) {
    const Waits waits = waitsOf(policy, contextOf(scenario));
    const Text length = settingDuration(waits.scaleOutCooldownSeconds);
    if (waits.pacing == Pacing::SimpleCooldown && !std::ranges::contains(lengths, length)) lengths.push_back(length);
  }
  return joined(lengths, " / ");
}

bool isCaution(FindingKind kind) {
  return kind == FindingKind::MetricIgnoresCount || kind == FindingKind::ZeroCooldown;
}

Text firstActivitiesText(const Spread& spread, const Narrator& narrator) {
  const auto when = [&](const Ranged& seconds) {
    if (const auto clock = narrator.clockAtZero())
      return roughClockTime(seconds, *clock, [&](Seconds at) { return narrator.when(at); }).whole();
    Rough rough = roughDuration(seconds);
    rough.value = msg::kAfterTheStart(rough.value);
    return rough.whole();
  };
  return sentences({spread.firstScaleOutSeconds ? msg::kFirstScaleOut(when(*spread.firstScaleOutSeconds)) : Text(),
                    spread.firstScaleInSeconds ? msg::kFirstScaleIn(when(*spread.firstScaleInSeconds)) : Text()});
}

std::vector<Figure> figuresOf(const Outcome& outcome) {
  const Spread& spread = outcome.spread;
  const auto figure = [&](const Text& label, const Ranged& taskSeconds, const std::optional<Price>& price) {
    const auto time = [&](std::int64_t seconds) {
      return taskTime(seconds, outcome.scenario.platform, taskSeconds.range().value_or(Range()).high);
    };
    return Figure{label, withCost(time(taskSeconds.usual()), taskSeconds.usual(), price), rangeText(taskSeconds, time)};
  };
  const auto price = priceOf(outcome.scenario);
  const bool hasTraffic = outcome.scenario.traffic.has_value();
  std::vector<Figure> figures = hasTraffic ? trafficFigures(outcome) : std::vector<Figure>();
  if (!hasTraffic &&
      std::ranges::any_of(outcome.scenario.metrics, [](const Metric& metric) { return metric.ceiling.has_value(); })) {
    figures.push_back(roughDuration(spread.saturatedSeconds).as(msg::kSaturated));
    if (spread.saturatedSeconds.usual() == 0) figures.back().value = msg::kNone;
  }
  if (outcome.workload.hasYardstick && !hasTraffic)
    figures.push_back(figure(msg::kShortfall, spread.shortfallTaskSeconds, {}));
  figures.push_back(
      figure(outcome.workload.hasYardstick ? msg::kSurplus : msg::kAboveMinimum, spread.surplusTaskSeconds, price));
  figures.push_back(figure(msg::kBilled, spread.taskSeconds, price));
  return figures;
}

bool lagIsGiven(const Scenario& scenario) {
  return std::ranges::all_of(scenario.scaling.policies, [&](const Policy& policy) {
    const Metric& metric = metricOf(scenario, policy);
    return (metric.lagSeconds || scenario.model.alarmLagSeconds) && !metric.lagRangeSeconds;
  });
}

}  // namespace

Text findingText(const Outcome& outcome, std::size_t index, const Narrator& narrator) {
  const Scenario& scenario = outcome.scenario;
  const Finding& finding = outcome.findings[index];
  const Text lasting = roughDuration(outcome.spread.findingSeconds[index]).value;
  const int policy = finding.example.reason.source;
  switch (finding.kind) {
    case FindingKind::CannotWake: return rule::whyAsleep(scenario, scenario.scaling.policies[policy].metric);
    case FindingKind::TooFewToWake: return msg::kFoundTooFewToWake(lasting, narrator.explain(finding.example));
    case FindingKind::QueueAsleep: return msg::kFoundAsleep(lasting);
    case FindingKind::TracksRawDepth: return msg::kFoundRawDepth(narrator.policyName(policy));
    case FindingKind::RetriesOvershoot:
      return msg::kFoundRetries(narrator.policyName(policy), narrator.count(finding.example.to),
                                outcome.run.summary.peakNeeded);
    case FindingKind::LaunchesAbandoned: return msg::kFoundAbandoned;
    case FindingKind::MaximumReached: return msg::kFoundMaximum(finding.example.reason.limit, lasting);
    case FindingKind::PolicyBlocksScaleIn:
    case FindingKind::StuckAboveMinimum: return msg::kFoundHeld(lasting, narrator.explain(finding.example));
    case FindingKind::PoliciesFight:
      return msg::kFoundFight(narrator.policyName(policy), narrator.policyName(finding.otherPolicy), finding.times);
    case FindingKind::KeepsSwinging: return msg::kFoundSwing(narrator.policyName(policy), finding.times, lasting);
    case FindingKind::HeldByDeployment: return msg::kFoundDeployment(lasting);
    case FindingKind::HeldBySuspension: return msg::kFoundSuspension(lasting);
    case FindingKind::HeldByCooldown: return msg::kFoundCooldown(cooldownsOf(scenario));
    case FindingKind::MetricIgnoresCount:
      return msg::kFoundIgnoresCount(excerpt(scenario.scaling.policies[policy].metric));
    case FindingKind::ZeroCooldown: return msg::kFoundZeroCooldown(narrator.policyName(policy));
  }
  return {};
}

Text lagNote(const Outcome& outcome, Seconds atSeconds) {
  for (const Policy& policy : outcome.scenario.scaling.policies) {
    const Metric& metric = metricOf(outcome.scenario, policy);
    const Model model = modelFor(outcome.scenario, metric);
    const Series& datapoints = outcome.run.timeline->datapoints[metricIndex(outcome.scenario, policy.metric)];
    const Micro now = valueAt(datapoints, atSeconds);
    const Micro seen = valueAt(datapoints, atSeconds - model.alarmLagSeconds - model.reportSeconds);
    if (now == kMissing || seen == kMissing || std::abs(now - seen) <= std::max(now, seen) / 20) continue;
    return msg::kLagNote(excerpt(metric.name), readingText(metric, now, 1), duration(model.alarmLagSeconds),
                         readingText(metric, seen, 1));
  }
  return {};
}

Text cooldownNote(const Outcome& outcome, const Decision& decision, const Narrator& narrator) {
  const Why why = decision.reason.why;
  if (why != Why::SimpleCooldown && why != Why::ActivityInProgress) return {};
  const Series& waits = outcome.run.timeline->scaleOutWait;
  const std::size_t index = indexAt(waits, decision.atSeconds) + (why == Why::ActivityInProgress ? 1 : 0);
  if (index + 1 >= waits.size() || waits[index].value != static_cast<int>(Wait::Cooldown)) return {};
  return msg::kCooldownRuns(narrator.pointInTime(waits[index].atSeconds),
                            narrator.pointInTime(waits[index + 1].atSeconds));
}

std::vector<Text> cautionsOf(const Outcome& outcome) {
  const Scenario& scenario = outcome.scenario;
  const Capacity& capacity = scenario.capacity;
  const Limits& limits = scenario.scaling.limits;
  std::vector<Text> cautions;
  if (const Metric* metric = metricWithoutData(scenario)) cautions.push_back(msg::kNoDataAtAll(excerpt(metric->name)));
  if (limits.assumed) cautions.emplace_back(msg::kLimitsGuessed);
  for (Text& caution : modelCautionsOf(scenario, outcome.agenda)) cautions.push_back(std::move(caution));
  for (Text& caution : slipsOf(scenario, outcome.agenda)) cautions.push_back(std::move(caution));
  const Text otherwise = scenario.model.countBasis == CountBasis::AtDatapoint ? msg::kIfOvershoot : msg::kIfNoOvershoot;
  if (outcome.otherBasisRest)
    cautions.push_back(msg::kOtherRest(otherwise, taskCount(*outcome.otherBasisRest, scenario.platform)));
  // The peak's range says as much, where there is one.
  if (outcome.otherBasisPeak && !outcome.spread.hasRanges())
    cautions.push_back(msg::kOtherPeak(otherwise, taskCount(*outcome.otherBasisPeak, scenario.platform)));
  for (std::size_t i = 0; i < outcome.findings.size(); ++i) {
    if (isCaution(outcome.findings[i].kind)) cautions.push_back(findingText(outcome, i, Narrator(scenario)));
  }
  for (const Metric& metric : scenario.metrics) {
    if (metric.kind == MetricKind::Shared && healthyLevel(scenario, metric) && !healthyLoadPerTask(scenario, metric))
      cautions.push_back(msg::kNeverHealthy(excerpt(metric.name)));
  }
  Seconds unknownSeconds = 0;
  for (const Demand& each : outcome.demand()) {
    const Seconds untilSeconds = &each == &outcome.demand().back()
                                     ? scenario.durationSeconds
                                     : std::min((&each)[1].atSeconds, scenario.durationSeconds);
    if (each.needed == kMissing) unknownSeconds += std::max<Seconds>(untilSeconds - each.atSeconds, 0);
  }
  if (unknownSeconds > 0) cautions.push_back(msg::kNoLoadFor(duration(unknownSeconds)));
  if (capacity.initial < limits.min || capacity.initial > limits.max) cautions.emplace_back(msg::kStartsOutsideLimits);
  if (scenario.platform == Platform::Ecs && std::max(outcome.run.summary.peakCount, capacity.initial) > kAwsMostTasks)
    cautions.push_back(msg::kPastAwsQuota(kAwsMostTasks));
  if (const auto saved = savedPriceCaution(scenario.pricing)) cautions.push_back(*saved);
  if (scenario.traffic) cautions.push_back(leftOutOf(scenario.traffic->type));
  return cautions;
}

Report answerOf(const Outcome& outcome, const Narrator& narrator, const Outcome* baseline) {
  const Scenario& scenario = outcome.scenario;
  const Summary& summary = outcome.run.summary;
  const Spread& spread = outcome.spread;
  const std::vector<Text> cautions = cautionsOf(outcome);
  // Traffic always has one, of what it leaves out.
  const Verdict verdict = verdictOf(outcome, narrator, std::ssize(cautions) > (scenario.traffic ? 1 : 0));
  const auto first = spread.firstScaleOutSeconds ? spread.firstScaleOutSeconds : spread.firstScaleInSeconds;
  Report report{.subject = joined({scenario.title, shownValue(field::kPlatform, static_cast<int>(scenario.platform)),
                                   duration(scenario.durationSeconds)},
                                  " · "),
                .headline = verdict.headline,
                .range = verdict.range,
                .tail = verdict.tail,
                .footnote = firstActivitiesText(spread, narrator),
                .advice = verdict.advice,
                .doubt = doubtText(verdict.doubt || !first ? verdict.doubt : first->chiefDoubt(),
                                   spread.peakCount.chiefDoubt(), {scenario.platform, lagIsGiven(scenario)}),
                .cautions = cautions,
                .figures = figuresOf(outcome)};
  for (std::size_t i = 0; i < outcome.findings.size() && report.findings.size() < kMostFindingsTold; ++i) {
    const Finding& finding = outcome.findings[i];
    if (!isCaution(finding.kind))
      report.findings.push_back(
          sentences({findingText(outcome, i, narrator), cooldownNote(outcome, finding.example, narrator)}));
  }
  // With no activity there is no row to give a reason.
  if (const auto& timeline = outcome.run.timeline;
      report.findings.empty() && outcome.run.activities.empty() && timeline && !timeline->decisions.empty())
    report.findings.push_back(msg::kAtTheEnd(narrator.explain(timeline->decisions.back())));
  if (baseline != nullptr && baseline->scenario.durationSeconds != scenario.durationSeconds) {
    report.cautions.push_back(
        msg::kLengthsDiffer(duration(baseline->scenario.durationSeconds), duration(scenario.durationSeconds)));
  } else if (baseline != nullptr && baseline->run.summary != summary) {
    report.findings.insert(report.findings.begin(), againstA(baseline->run.summary, summary, scenario.platform));
  }
  if (baseline != nullptr && isRecording(baseline->scenario))
    report.findings.insert(report.findings.begin(), msg::kAIsRecorded);
  Scenario settings{.platform = scenario.platform, .capacity = scenario.capacity, .model = scenario.model};
  addAssumptions(report, assumptionsOf(settings));
  return report;
}

Report reportOf(const Outcome& outcome, const Narrator& narrator, const Outcome* baseline) {
  Report report = answerOf(outcome, narrator, baseline);
  if (baseline != nullptr) {
    report.tables = {differencesTable({baseline->run.summary, priceOf(baseline->scenario), "A"},
                                      {outcome.run.summary, priceOf(outcome.scenario), "B"}, outcome.scenario.platform,
                                      msg::kComparisonTitle),
                     changesTable(baseline->scenario, outcome.scenario, msg::kChangedSettings, "A", "B")};
  }
  if (!outcome.spread.hasRanges()) report.doubt = msg::kRangesLeftOut;
  const auto log = std::make_shared<std::vector<const Decision*>>(logOf(outcome.run));
  Table table = logTable(*log, narrator);
  table.row = [log, row = table.row](std::size_t i) { return row(i); };
  report.tables.push_back(std::move(table));
  report.inputs = settingsTable(outcome.scenario);
  return report;
}

std::vector<const Decision*> logOf(const Run& run) {
  std::vector<const Decision*> log;
  log.reserve(run.activities.size() + run.notices.size());
  auto notice = run.notices.begin();
  for (const Decision& activity : run.activities) {
    for (; notice != run.notices.end() && notice->atSeconds <= activity.atSeconds; ++notice) log.push_back(&*notice);
    log.push_back(&activity);
  }
  for (; notice != run.notices.end(); ++notice) log.push_back(&*notice);
  return log;
}

Table logTable(const std::vector<const Decision*>& log, const Narrator& narrator) {
  return {msg::kActivities,
          {{msg::kAtColumn}, {msg::kCountColumn}, {msg::kWhyColumn}},
          log.size(),
          [&log, narrator](std::size_t i) -> Row {
            const Decision& decision = *log[i];
            return {narrator.when(decision.atSeconds),
                    decision.to == decision.from ? Text(decision.to) : arrow(decision.from, decision.to),
                    narrator.explain(decision)};
          }};
}

Table differencesTable(const Measured& before, const Measured& after, Platform platform, Text title) {
  std::vector<Row> rows;
  // The figures come rounded, so that the difference is that of what is shown.
  const auto add = [&](const Text& label, std::int64_t a, std::int64_t b,
                       const std::function<Text(std::int64_t)>& shown) {
    rows.push_back({label, shown(a), shown(b), differenceText(a, b, shown)});
  };
  // One unit, named once, so that a row can be compared at a glance and fits a phone.
  const auto addHours = [&](const Text& label, std::int64_t a, std::int64_t b) {
    const Micro grain = std::max(a, b) < 10 * kHour ? kOne / 100 : kOne / 10;
    const auto hours = [&](std::int64_t seconds) { return mulDivRound(kOne / grain, seconds, kHour) * grain; };
    add(msg::kHoursOf(unitName(platform), label), hours(a), hours(b), [](Micro amount) { return decimal(amount); });
  };
  const auto inCents = [](Micro cost) { return mulDivRound(1, cost, kOne / 100) * (kOne / 100); };
  const Summary& a = before.summary;
  const Summary& b = after.summary;
  if (a.traffic == TrafficType::Requests && b.traffic == a.traffic)
    add(msg::kFailedRequests, a.failedRequests, b.failedRequests, groupedDigits);
  if (a.traffic == TrafficType::Queue && b.traffic == a.traffic) {
    add(msg::kPeakBacklog, a.peakBacklog, b.peakBacklog, groupedDigits);
    add(msg::kLongestWait, a.longestWaitSeconds, b.longestWaitSeconds, duration);
  }
  add(msg::kSaturated, a.saturatedSeconds, b.saturatedSeconds, duration);
  addHours(msg::kShortfall, a.shortfallTaskSeconds, b.shortfallTaskSeconds);
  addHours(msg::kSurplus, a.surplusTaskSeconds, b.surplusTaskSeconds);
  addHours(msg::kBilled, a.taskSeconds, b.taskSeconds);
  if (before.price && after.price)
    add(msg::kCostMeasure, inCents(costOf(a.taskSeconds, *before.price)), inCents(costOf(b.taskSeconds, *after.price)),
        dollars);
  add(msg::kPeakCount, a.peakCount, b.peakCount, groupedDigits);
  return tableOf(std::move(title),
                 {{msg::kMeasureColumn}, {before.title, true}, {after.title, true}, {msg::kDifferenceColumn, true}},
                 std::move(rows));
}

Json timelineRows(const Outcome& outcome, const Narrator& narrator, Language language,
                  const std::function<void(const std::string&)>& emit) {
  constexpr std::size_t kRowsAtOnce = 2'000;
  Json header = Json::array({"atSeconds", "time", "running", "desired", "needed", "reason", "why"});
  for (const Metric& metric : outcome.scenario.metrics) push(header, metric.name);
  Json rows = Json::array({header});
  Cursor demand(outcome.demand());
  for (const Decision& each : outcome.run.timeline->decisions) {
    if (emit && rows.size() == kRowsAtOnce) emit(printJson(std::exchange(rows, Json::array())));
    const Seconds at = each.atSeconds;
    Json row{
        at,
        timeCell(outcome.scenario, at),
        valueAt(outcome.run.serving, at),
        each.to,
        demand.at(at).needed == kMissing ? Json() : Json(demand.at(at).needed),
        nameOf(each.reason.why),
        sentences({narrator.explain(each), cooldownNote(outcome, each, narrator), lagNote(outcome, at)}).in(language)};
    for (const Series& datapoints : outcome.run.timeline->datapoints)
      push(row, valueAt(datapoints, at) == kMissing ? Json() : amountJson(valueAt(datapoints, at)));
    push(rows, std::move(row));
  }
  return rows;
}

}  // namespace scalecalc
