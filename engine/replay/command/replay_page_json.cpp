#include "engine/replay/command/replay_json.h"
#include "engine/replay/incident/incident_report.h"
#include "engine/report/narrator.h"
#include "engine/report/report_json.h"
#include "engine/words/catalog/incident_page.h"
#include "engine/words/catalog/timeline.h"
#include "engine/base/text/format.h"

namespace scalecalc {

namespace {

// Times and values in turn, from the chart's start.
Json stepsJson(const Series& series, const Range& span) {
  Json flat = Json::array();
  for (std::size_t i = series.empty() ? 0 : indexAt(series, span.low);
       i < series.size() && (flat.empty() || series[i].atSeconds < span.high); ++i) {
    flat.push_back(std::max<Seconds>(series[i].atSeconds - span.low, 0));
    flat.push_back(series[i].value);
  }
  return flat;
}

// With `blank` in its gaps.
Json stepsJson(const RecordedSeries& series, const Range& span, Micro blank) {
  Series steps{{0, blank}};
  for (const Point& point : pointsWithin(series.points, {span.low - series.periodSeconds, span.high})) {
    while (steps.size() > 1 && steps.back().atSeconds > point.atSeconds) steps.pop_back();
    hold(steps, point.atSeconds, point.value);
    hold(steps, point.atSeconds + series.periodSeconds, blank);
  }
  return stepsJson(steps, span);
}

Json lanesJson(const Review& review, const Range& span) {
  constexpr std::size_t kMostLanes = 3;
  const ReplayedService& service = review.replay.service;
  Json lanes = Json::array();
  std::set<const RecordedSeries*> drawn{nullptr};
  const auto add = [&](const Text& name, const RecordedSeries* series) {
    if (lanes.size() == kMostLanes || !drawn.insert(series).second) return;
    Json thresholds = Json::array();
    for (const AlarmRecord& alarm : review.signs.alarms) {
      if (alarm.series == series) push(thresholds, Json::array({alarm.level, alarm.scalesOut}));
    }
    push(lanes, Json::array({textJson(name), stepsJson(*series, span, kMissing), thresholds}));
  };
  for (const auto& [name, series] : review.signs.utilisations) add(excerpt(name), series);
  for (const Metric& metric : service.view.metrics) add(excerpt(metric.name), service.series(metric.name));
  add(msg::kQueueLane, service.series(kVisibleRole));
  return lanes;
}

Json chartJson(const Review& review) {
  constexpr std::size_t kMostAlarmRows = 6;
  const Replay& replay = review.replay;
  const Seconds zeroSeconds = startOf(replay.document->scenario)->epochSeconds();
  const Range span{zeroSeconds, zeroSeconds + replay.document->scenario.durationSeconds};
  Json json{{"lanes", lanesJson(review, span)}, {"alarms", Json::array()}, {"incidents", Json::array()}};
  if (replay.counts.known) put(json, "desired", stepsJson(replay.counts.desired, span));
  if (replay.counts.known) put(json, "running", stepsJson(replay.counts.serving, span));
  put(json, "runningInferred", replay.service.series(kRunningRole) == nullptr);
  if (review.signs.errors) put(json, "errors", stepsJson(*review.signs.errors, span, 0));
  for (const AlarmRecord& alarm : review.signs.alarms) {
    const Text name = conditionText(excerpt(alarm.policy->metric), alarm.settings);
    if (!alarm.states.empty() && json["alarms"].size() < kMostAlarmRows)
      push(json["alarms"], Json::array({textJson(alarm.inferred ? msg::kInferredAlarm(name) : name),
                                        stepsJson(alarm.states, span), alarm.scalesOut}));
  }
  for (const Incident& each : review.incidents.worstFirst)
    push(json["incidents"], rangeJson(Range{each.span.low - span.low, each.span.high - span.low}));
  for (const Episode& each : slowScaleInsOf(replay))
    push(json["scaleIns"], rangeJson(Range{each.fromSeconds - span.low, each.toSeconds - span.low}));
  return json;
}

}  // namespace

Json pageJson(const Review& review, const Imported& imported, const Report& report) {
  const Replay& replay = review.replay;
  Json json = choicesJson(replay, imported, textJson);
  put(json, "report", reportJson(report));
  put(json, "document", replay.document ? documentJson(*replay.document) : Json());
  put(json, "platform", static_cast<int>(replay.service.recorded.platform));
  Pricing pricing = replay.pricing;
  put(json, "pricing", inputsJson(inputsOf(pricing)));
  put(json, "zoneless", imported.hasZonelessTimes);
  put(json, "ambiguousDates", imported.hasAmbiguousDates);
  Json& marks = json["marks"] = Json::array();
  for (const Change& change : replay.history) {
    const bool differs = change.expected && (change.expected != change.to || change.lateSeconds > 0);
    push(marks, Json::array({change.atSeconds, differs || change.judgement == Judgement::Unknown,
                             change.judgement == Judgement::External}));
  }
  if (replay.document) put(json, "chart", chartJson(review));
  if (const Incident* incident = review.incident()) {
    put(json, "told", review.told);
    for (std::size_t i = 0; i < kParts; ++i)
      push(json["parts"], Json::array({incident->parts[i], textJson(partName(static_cast<Part>(i)))}));
    put(json, "account", stepsJson(incident->account, incident->span));
  }
  for (const Help& help : review.helps())
    push(json["helps"],
         Json::array({static_cast<int>(help.remedy.kind), help.remedy.values.front(), help.remedy.policy}));
  return json;
}

}  // namespace scalecalc
