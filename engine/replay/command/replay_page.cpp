#include "engine/replay/command/replay_page.h"

#include <set>

#include "engine/base/text/format.h"
#include "engine/change/change_result.h"
#include "engine/replay/incident/incident_report.h"
#include "engine/replay/incident/review.h"
#include "engine/report/report_result.h"
#include "engine/words/catalog/incident.h"
#include "engine/words/catalog/incident_page.h"
#include "engine/words/catalog/traffic.h"

namespace scalecalc {
namespace {

constexpr std::size_t kMostMetricLanes = 3;
constexpr std::size_t kMostAlarmLanes = 6;

// From the span's start.
Series stepsWithin(const Series& series, const Range& span) {
  Series steps;
  for (std::size_t i = series.empty() ? 0 : indexAt(series, span.low);
       i < series.size() && (steps.empty() || series[i].atSeconds < span.high); ++i)
    steps.push_back({std::max<Seconds>(series[i].atSeconds - span.low, 0), series[i].value});
  return steps;
}

// With `blank` in its gaps.
Series stepsWithin(const RecordedSeries& series, const Range& span, Micro blank) {
  Series steps{{0, blank}};
  for (const Point& point : pointsWithin(series.points, {span.low - series.periodSeconds, span.high})) {
    while (steps.size() > 1 && steps.back().atSeconds > point.atSeconds) steps.pop_back();
    hold(steps, point.atSeconds, point.value);
    hold(steps, point.atSeconds + series.periodSeconds, blank);
  }
  return stepsWithin(steps, span);
}

std::vector<Recorded::Lane> metricLanesOf(const Review& review, const Range& span) {
  const ReplayedService& service = review.replay.service;
  std::vector<Recorded::Lane> lanes;
  std::set<const RecordedSeries*> drawn{nullptr};
  const auto add = [&](const Text& name, const RecordedSeries* series) {
    if (lanes.size() == kMostMetricLanes || !drawn.insert(series).second) return;
    lanes.push_back({.name = name, .values = stepsWithin(*series, span, kMissing)});
    for (const AlarmRecord& alarm : review.symptoms.alarms) {
      if (alarm.series == series)
        lanes.back().thresholds.push_back({.level = alarm.level, .scalesOut = alarm.scalesOut});
    }
  };
  for (const auto& [name, series] : review.symptoms.utilisations) add(excerpt(name), series);
  for (const Metric& metric : service.view.metrics) add(excerpt(metric.name), service.series(metric.name));
  add(msg::kQueueLane, service.series(kVisibleRole));
  return lanes;
}

Recorded recordedOf(const Review& review) {
  const Replay& replay = review.replay;
  const Seconds zeroSeconds = startOf(replay.document->scenario)->epochSeconds();
  const Range span{zeroSeconds, zeroSeconds + replay.document->scenario.durationSeconds};
  Recorded recorded{.metrics = metricLanesOf(review, span),
                    .runningIsInferred = replay.service.series(kRunningRole) == nullptr};
  if (replay.counts.known) {
    recorded.desired = stepsWithin(replay.counts.desired, span);
    recorded.running = stepsWithin(replay.counts.serving, span);
  }
  if (review.symptoms.errors) recorded.errors = stepsWithin(*review.symptoms.errors, span, 0);
  if (const RecordedSeries* series = replay.service.series(kResponseTimeRole))
    recorded.responseTime = stepsWithin(*series, span, kMissing);
  for (const AlarmRecord& alarm : review.symptoms.alarms) {
    const Text name = conditionText(excerpt(alarm.policy->metric), alarm.settings);
    if (!alarm.states.empty() && recorded.alarms.size() < kMostAlarmLanes)
      recorded.alarms.push_back({.name = alarm.inferred ? msg::kInferredAlarm(name) : name,
                                 .values = stepsWithin(alarm.states, span),
                                 .scalesOut = alarm.scalesOut});
  }
  for (const Incident& each : review.incidents.worstFirst)
    recorded.incidents.push_back({each.span.low - span.low, each.span.high - span.low});
  for (const Episode& each : slowScaleInsOf(replay))
    recorded.scaleIns.push_back({each.fromSeconds - span.low, each.toSeconds - span.low});
  return recorded;
}

ReplayMark markOf(const CountChange& change) {
  const bool differs = change.expected && (change.expected != change.to || change.lateSeconds > 0);
  return {.atSeconds = change.atSeconds,
          .miss = differs || change.judgement == Judgement::Unknown,
          .external = change.judgement == Judgement::External};
}

Description<Recorded> recordedDescription() {
  using Lane = Recorded::Lane;
  const auto threshold = Description<Recorded::Threshold>()
                             .keep("level", &Recorded::Threshold::level)
                             .keep("scalesOut", &Recorded::Threshold::scalesOut);
  const auto lane = Description<Lane>()
                        .keep("name", &Lane::name)
                        .keep("values", &Lane::values)
                        .keep("thresholds", &Lane::thresholds, threshold)
                        .keep("scalesOut", &Lane::scalesOut);
  return Description<Recorded>()
      .keep("metrics", &Recorded::metrics, lane)
      .keep("alarms", &Recorded::alarms, lane)
      .keep("desired", &Recorded::desired)
      .keep("running", &Recorded::running)
      .keep("runningIsInferred", &Recorded::runningIsInferred)
      .keep("errors", &Recorded::errors)
      .keep("responseTime", &Recorded::responseTime)
      .keep("incidents", &Recorded::incidents)
      .keep("scaleIns", &Recorded::scaleIns);
}

}  // namespace

const Description<ReplayPage>& replayPageDescription() {
  static const auto kMark = Description<ReplayMark>()
                                .keep("atSeconds", &ReplayMark::atSeconds)
                                .keep("miss", &ReplayMark::miss)
                                .keep("external", &ReplayMark::external);
  static const auto kAccount = Description<Account>()
                                   .keep("shares", &Account::shares,
                                         Description<Account::Share>()
                                             .keep("name", &Account::Share::name)
                                             .keep("seconds", &Account::Share::seconds))
                                   .keep("parts", &Account::parts);
  static const auto kPage = Description<ReplayPage>()
                                .keep("report", &ReplayPage::report, reportDescription())
                                .keep("document", &ReplayPage::document)
                                .keep("marks", &ReplayPage::marks, kMark)
                                .keep("recorded", &ReplayPage::recorded, recordedDescription())
                                .keep("told", &ReplayPage::told)
                                .keep("account", &ReplayPage::account, kAccount)
                                .keep("helpful", &ReplayPage::helpful, changeDescription())
                                .keep("review", &ReplayPage::review, reviewPageDescription());
  return kPage;
}

ReplayPage replayPageOf(const Review& review, Report report) {
  const Replay& replay = review.replay;
  ReplayPage page{.report = std::move(report),
                  .marks = listOf(replay.history, markOf),
                  .told = review.told,
                  .helpful = listOf(review.helpful(), &WhatIf::change)};
  if (replay.document) {
    page.document = documentJson(*replay.document);
    page.recorded = recordedOf(review);
  }
  if (const Incident* incident = review.incident()) {
    for (std::size_t i = 0; i < kParts; ++i)
      page.account.shares.push_back({.name = partName(static_cast<Part>(i)), .seconds = incident->parts[i]});
    page.account.parts = stepsWithin(incident->account, incident->span);
  }
  return page;
}

}  // namespace scalecalc
