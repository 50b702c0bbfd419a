#include "engine/timeline/run_report.h"

#include <memory>

#include "engine/base/text/format.h"
#include "engine/diagnose/diagnosis.h"
#include "engine/report/range_words.h"
#include "engine/report/scenario_tables.h"
#include "engine/simulation/outcome/activity_rows.h"
#include "engine/simulation/outcome/cooldown_note.h"
#include "engine/timeline/host_words.h"
#include "engine/timeline/traffic_words.h"
#include "engine/words/catalog/estimate.h"
#include "engine/words/catalog/money.h"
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

// When it first acted, what it cost, and the settings that decide both.
std::vector<Text> particularsOf(const Outcome& outcome, const Narrator& narrator) {
  const Scenario& scenario = outcome.scenario;
  const Summary& summary = outcome.run.summary;
  std::vector<Text> particulars;
  if (const auto start = startOf(scenario); start && !outcome.run.activities.empty()) {
    const Seconds atSeconds = outcome.run.activities.front().atSeconds / kMinute * kMinute;
    const Seconds localSeconds = start->localSeconds + atSeconds;
    particulars.push_back(msg::kFirstActs(start->localSeconds < kDay
                                              ? narrator.when(atSeconds)
                                              : isoDate(localSeconds) + " " + clockTime(localSeconds) + " " +
                                                    zoneText(start->utcOffsetSeconds.value_or(0))));
  }
  if (const auto price = priceOf(scenario))
    particulars.push_back(
        msg::kCostsIn(dollars(billOf(summary.taskSeconds, summary.seconds, *price)), duration(summary.seconds)));
  for (const Policy& policy : scenario.scaling.policies) {
    const auto* tracking = policy.as<TargetTracking>();
    if (tracking == nullptr) continue;
    particulars.push_back(msg::kTargetOfMetric(excerpt(policy.metric), decimal(tracking->target)));
    if (traitsOf(scenario.platform).policiesHaveCooldowns)
      particulars.push_back(msg::kCooldownsOutAndIn(settingDuration(tracking->scaleOutCooldownSeconds),
                                                    settingDuration(tracking->scaleInCooldownSeconds)));
  }
  return particulars;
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
  if (outcome.workload.knowsNeed && !hasTraffic)
    figures.push_back(figure(msg::kShortfall, spread.shortfallTaskSeconds, {}));
  const Summary& summary = outcome.run.summary;
  const bool holdsMuch = outcome.workload.knowsNeed && 10 * summary.heldByMinimumTaskSeconds > summary.taskSeconds;
  if (!holdsMuch || summary.surplusTaskSeconds > 0)
    figures.push_back(
        figure(outcome.workload.knowsNeed ? msg::kSurplus : msg::kAboveMinimum, spread.surplusTaskSeconds, price));
  if (holdsMuch) figures.push_back(figure(msg::kHeldByMinimum, Ranged(summary.heldByMinimumTaskSeconds), price));
  const auto billed = [&](std::int64_t seconds) {
    return billedTime(seconds, outcome.scenario, spread.taskSeconds.range().value_or(Range()).high);
  };
  figures.push_back({summary.hosts ? msg::kBilledHosts : msg::kBilled, billed(summary.taskSeconds),
                     rangeText(spread.taskSeconds, billed)});
  if (price && summary.taskSeconds > 0)
    figures.back().value =
        inRegion(figures.back().value + " · " + dollars(billOf(summary.taskSeconds, summary.seconds, *price)), price);
  return figures;
}

bool lagIsGiven(const Scenario& scenario) {
  return std::ranges::all_of(scenario.scaling.policies, [&](const Policy& policy) {
    const Metric& metric = metricOf(scenario, policy);
    return (metric.lagSeconds || scenario.model.alarmLagSeconds) && !metric.lagRangeSeconds;
  });
}

}  // namespace

Text lagNote(const Outcome& outcome, Seconds atSeconds) {
  for (const Policy& policy : outcome.scenario.scaling.policies) {
    const Metric& metric = metricOf(outcome.scenario, policy);
    const Model model = modelFor(outcome.scenario, metric);
    if (policy.forecasts()) continue;
    const Series& datapoints = outcome.run.timeline->datapoints[metricIndex(outcome.scenario, policy.metric)];
    const Micro now = valueAt(datapoints, atSeconds);
    const Micro seen = valueAt(datapoints, atSeconds - model.alarmLagSeconds - model.reportSeconds);
    if (now == kMissing || seen == kMissing || std::abs(now - seen) <= std::max(now, seen) / 20) continue;
    return msg::kLagNote(excerpt(metric.name), readingText(metric, now, 1), duration(model.alarmLagSeconds),
                         readingText(metric, seen, 1));
  }
  return {};
}

Report answerOf(const Outcome& outcome, const Diagnosis& diagnosis, const Narrator& narrator, const Outcome* baseline) {
  const Scenario& scenario = outcome.scenario;
  const Summary& summary = outcome.run.summary;
  const Spread& spread = outcome.spread;
  const Verdict verdict = verdictOf(outcome, diagnosis, narrator);
  const auto first = spread.firstScaleOutSeconds ? spread.firstScaleOutSeconds : spread.firstScaleInSeconds;
  Report report{
      .subject = joined({scenario.title, shownValue(field::kPlatform, static_cast<int>(scenario.platform)),
                         duration(scenario.durationSeconds)},
                        " · "),
      .headline = verdict.headline,
      .range = verdict.range,
      .tail = verdict.tail,
      .footnote = sentences({firstActivitiesText(spread, narrator),
                             diagnosis.waste.total() > 0 ? msg::kWasteHeldBy(holdersText(diagnosis.waste)) : Text()}),
      .fix = verdict.fix,
      .aboutModel = doubtText(verdict.doubt || !first ? verdict.doubt : first->chiefDoubt(),
                              spread.peakCount.chiefDoubt(), {scenario.platform, lagIsGiven(scenario)}),
      .coverage = diagnosis.coverage,
      .figures = figuresOf(outcome)};
  report.particulars = particularsOf(outcome, narrator);
  if (outcome.run.hosts) report.paragraphs.push_back(hostsInAllText(outcome));
  for (const Diagnostic& finding : diagnosis.findings) {
    if (finding.occurrence && report.paragraphs.size() < kMostFindingsTold)
      report.paragraphs.push_back(finding.message);
    else
      report.findings.push_back(finding);
  }
  // With no activity there is no row to give a reason.
  if (const auto& timeline = outcome.run.timeline;
      report.paragraphs.empty() && outcome.run.activities.empty() && timeline && !timeline->decisions.empty())
    report.paragraphs.push_back(msg::kAtTheEnd(narrator.explain(timeline->decisions.back())));
  if (baseline != nullptr && baseline->scenario.durationSeconds != scenario.durationSeconds) {
    report.coverage.assume(
        msg::kLengthsDiffer(duration(baseline->scenario.durationSeconds), duration(scenario.durationSeconds)));
  } else if (baseline != nullptr && baseline->run.summary != summary) {
    report.paragraphs.insert(report.paragraphs.begin(), againstA(baseline->run.summary, summary, scenario.platform));
  }
  if (baseline != nullptr && isRecording(baseline->scenario))
    report.paragraphs.insert(report.paragraphs.begin(), msg::kAIsRecorded);
  Scenario settings{.platform = scenario.platform, .capacity = scenario.capacity, .model = scenario.model};
  addAssumptions(report, assumptionsOf(settings));
  return report;
}

Report reportOf(const Outcome& outcome, const Diagnosis& diagnosis, const Narrator& narrator, const Outcome* baseline) {
  Report report = answerOf(outcome, diagnosis, narrator, baseline);
  if (baseline != nullptr) {
    report.tables = {differencesTable({baseline->run.summary, priceOf(baseline->scenario), "A"},
                                      {outcome.run.summary, priceOf(outcome.scenario), "B"}, outcome.scenario.platform,
                                      msg::kComparisonTitle),
                     changesTable(baseline->scenario, outcome.scenario, msg::kChangedSettings, "A", "B")};
  }
  if (!outcome.spread.hasRanges()) report.aboutModel = msg::kRangesLeftOut;
  const auto log = std::make_shared<std::vector<const Decision*>>(logOf(outcome.run));
  Table table = logTable(*log, narrator);
  table.row = [log, row = table.row](std::size_t i) { return row(i); };
  report.tables.push_back(std::move(table));
  if (Table hosts = hostActivitiesTable(outcome, narrator); hosts.rowCount > 0)
    report.tables.push_back(std::move(hosts));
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
  const auto addHours = [&](const Text& label, std::int64_t a, std::int64_t b, Platform of) {
    const Micro grain = std::max(a, b) < 10 * kHour ? kOne / 100 : kOne / 10;
    const auto hours = [&](std::int64_t seconds) { return mulDivRound(kOne / grain, seconds, kHour) * grain; };
    add(msg::kHoursOf(unitName(of), label), hours(a), hours(b), [](Micro amount) { return decimal(amount); });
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
  addHours(msg::kShortfall, a.shortfallTaskSeconds, b.shortfallTaskSeconds, platform);
  addHours(msg::kSurplus, a.surplusTaskSeconds, b.surplusTaskSeconds, platform);
  if (a.hosts && b.hosts) {
    add(msg::kWaitedForHosts, a.hosts->waitedSeconds, b.hosts->waitedSeconds, duration);
    addHours(msg::kBilled, a.hosts->seconds, b.hosts->seconds, Platform::Ec2);
  } else {
    addHours(msg::kBilled, a.taskSeconds, b.taskSeconds, platform);
  }
  if (before.price && after.price)
    add(msg::kCostMeasure, inCents(billOf(a.taskSeconds, a.seconds, *before.price)),
        inCents(billOf(b.taskSeconds, b.seconds, *after.price)), dollars);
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
    Json row{at,
             timeCell(outcome.scenario, at),
             outcome.run.runningAt(at),
             each.to,
             demand.at(at).needed == kMissing ? Json() : Json(demand.at(at).needed),
             nameOf(each.reason.why),
             sentences({narrator.explain(each), cooldownNote(outcome.run, each, narrator),
                        hostsAtText(outcome, at, narrator), lagNote(outcome, at)})
                 .in(language)};
    for (const Series& datapoints : outcome.run.timeline->datapoints)
      push(row, valueAt(datapoints, at) == kMissing ? Json() : amountJson(valueAt(datapoints, at)));
    push(rows, std::move(row));
  }
  return rows;
}

}  // namespace scalecalc
