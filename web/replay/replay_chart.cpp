#include "web/replay/replay_chart.h"

#include "engine/base/text/format.h"
#include "engine/report/report_result.h"
#include "engine/words/catalog/causes.h"
#include "engine/words/catalog/estimate.h"
#include "engine/words/catalog/group_estimate.h"
#include "engine/words/catalog/incident_page.h"
#include "engine/words/catalog/page.h"
#include "engine/words/catalog/replay.h"
#include "engine/words/catalog/timeline.h"
#include "web/chart/trace.h"

namespace scalecalc {

namespace {

std::vector<LegendEntry> legendOf(const Recorded& recorded, const Outcome& model,
                                  const std::vector<ReplayMark>& marks) {
  using Key = LegendEntry::Key;
  const Theme& theme = ui::theme();
  std::vector<LegendEntry> entries;
  if (!recorded.desired.empty())
    entries = {
        {recorded.runningIsInferred ? msg::kInferredAlarm(msg::kRunningKey) : Text(msg::kRunningKey), theme.accent},
        {msg::kDesiredKey, theme.accent, Key::Dashes}};
  entries.push_back({msg::kModelKey, theme.neutral});
  if (model.spread.hasRanges()) entries.push_back(bandKey());
  if (!recorded.incidents.empty()) entries.push_back({msg::kIncidentKey, theme.dangerFill, Key::Area});
  if (std::ranges::any_of(marks, &ReplayMark::miss)) entries.push_back({msg::kOnlyMisses, theme.danger, Key::Area});
  if (std::ranges::any_of(marks, &ReplayMark::external))
    entries.push_back({msg::kExternal, theme.drainingFill, Key::Area});
  return entries;
}

class RecordedLanes {
 public:
  RecordedLanes(const Recorded& recorded, const TimeAxis& axis, std::optional<Seconds> cursorSeconds)
      : recorded_(recorded), axis_(axis), cursorSeconds_(cursorSeconds) {}

  void drawMetric(const Recorded::Lane& metric) const {
    Micro peak = peakOf(metric.values);
    for (const Recorded::Threshold& threshold : metric.thresholds) peak = std::max(peak, threshold.level);
    const Lane lane = open(metric.name, amountAtCursor(metric.values), ui::theme().metric, 72, peak);
    drawGrid(lane, kOne);
    for (const Recorded::Threshold& threshold : metric.thresholds)
      Trace({{0, threshold.level}}, axis_)
          .draw(lane, threshold.scalesOut ? ui::theme().danger : ui::theme().good, Trace::Line::Dashed);
    Trace(metric.values, axis_).draw(lane, ui::theme().metric);
  }

  void drawCounts(const Outcome& model) const {
    const Text reading =
        cursorSeconds_ && !recorded_.desired.empty()
            ? joined({valueAt(recorded_.running, *cursorSeconds_), valueAt(recorded_.desired, *cursorSeconds_)}, " / ")
            : Text();
    const Lane lane = open(wordsOf(model.scenario.platform).unitsTitle, reading, ui::theme().accent, 120,
                           std::max({model.run.summary.peakCount, peakOf(model.spread.desired.most),
                                     peakOf(recorded_.desired), peakOf(recorded_.running)}));
    drawBand(model.spread.desired, axis_, lane);
    drawGrid(lane, 1);
    Trace(model.run.desired, axis_).draw(lane, ui::theme().neutral);
    Trace(recorded_.desired, axis_).draw(lane, ui::theme().accent, Trace::Line::Dashed);
    Trace(recorded_.running, axis_).draw(lane, ui::theme().accent);
  }

  void drawResponseTime() const {
    const Series& times = recorded_.responseTime;
    const Lane lane = open(msg::kResponseTimeLane, amountAtCursor(times, 2), ui::theme().caution, 48, peakOf(times));
    drawGrid(lane, kOne);
    Trace(times, axis_).draw(lane, ui::theme().caution);
  }

  void drawErrors() const {
    const Lane lane =
        open(msg::kErrorsLane, amountAtCursor(recorded_.errors), ui::theme().danger, 48, peakOf(recorded_.errors));
    drawGrid(lane, kOne);
    Trace(recorded_.errors, axis_).draw(lane, ui::theme().danger);
  }

 private:
  Text amountAtCursor(const Series& series, int decimals = 1) const {
    if (!cursorSeconds_) return {};
    const Micro value = valueAt(series, *cursorSeconds_);
    return value == kMissing ? Text(msg::kNoDataValue) : decimal(value, decimals);
  }

  Lane open(const Text& title, const Text& reading, Color color, float height, std::int64_t peak) const {
    const Rect rect = titledLane(title, reading, color, height);
    const auto span = [&](float left, float right, Color fill) {
      const float from = std::max(left, rect.x);
      if (const float width = std::min(right, rect.right()) - from; width > 0)
        paint::fill({from, rect.y, std::max(width, 1.0F), rect.height}, fill);
    };
    for (const Range& each : recorded_.incidents)
      span(axis_.xOf(each.low), axis_.xOf(each.high), ui::theme().dangerFill);
    if (cursorSeconds_) span(axis_.xOf(*cursorSeconds_), axis_.xOf(*cursorSeconds_) + 1, ui::theme().ink);
    return laneFor(rect, peak);
  }

  const Recorded& recorded_;
  TimeAxis axis_;
  std::optional<Seconds> cursorSeconds_;
};

}  // namespace

void drawReplayChart(const Recorded& recorded, const Outcome& model, const std::vector<ReplayMark>& marks,
                     Navigator& navigator, ViewSettings& view) {
  const Seconds durationSeconds = model.scenario.durationSeconds;
  {
    ui::Columns toolbar("toolbar", 0, Navigator::widthOfButtons());
    toolbar.right();
    ui::alignRight(Navigator::widthOfButtons());
    navigator.drawButtons(
        view.cursorSeconds.value_or((view.fromSeconds.value_or(0) + view.toSeconds.value_or(durationSeconds)) / 2),
        view);
    toolbar.left();
    drawLegend(legendOf(recorded, model, marks));
  }
  if (ui::happened(EventKind::Key, "replay-plot")) navigator.takeKey(ui::pass().event.text, view);
  const paint::Picture picture({.role = Role::Plot,
                                .id = "replay-plot",
                                .name = ui::say(msg::kChart),
                                .value = std::to_string(100 * view.fromSeconds.value_or(0) / durationSeconds),
                                .hint = ui::say(listed({msg::kAwsKey, msg::kModelKey})),
                                .on = view.toSeconds.has_value()},
                               ui::narrow() ? 44 : kChartMargin);
  const Rect area = paint::cursor();
  const TimeAxis axis = navigator.axisOf(view, durationSeconds, area);
  const Instant start = *startOf(model.scenario);
  const Rect strip = paint::row(14, 8);
  for (const ReplayMark& mark : marks) {
    const float x = axis.xOf(mark.atSeconds - start.epochSeconds());
    // A miss is tall and an external change short, so that colour is not all that tells them apart.
    if ((mark.miss || mark.external) && x >= area.x && x <= area.right())
      paint::fill({x - 1, strip.y + (mark.miss ? 0.0F : 7.0F), 3, mark.miss ? 14.0F : 7.0F},
                  mark.miss ? ui::theme().danger : ui::theme().drainingFill);
  }
  const RecordedLanes lanes(recorded, axis, view.cursorSeconds);
  for (const Recorded::Lane& metric : recorded.metrics) lanes.drawMetric(metric);
  lanes.drawCounts(model);
  if (!recorded.responseTime.empty()) lanes.drawResponseTime();
  if (!recorded.errors.empty()) lanes.drawErrors();
  for (const Recorded::Lane& alarm : recorded.alarms)
    Trace(alarm.values, axis).drawAsBars(stateRow(alarm.name), alarm.scalesOut ? ui::theme().danger : ui::theme().good);
  drawTimeLabels(axis, paint::row(22).y, Clock{start.localSeconds, true});
}

}  // namespace scalecalc
