#include "web/replay/replay_chart.h"

#include <cmath>

#include "engine/text/catalog/page.h"
#include "engine/text/catalog/replay.h"
#include "engine/text/catalog/timeline.h"
#include "web/chart/trace.h"

namespace scalecalc {

void drawReplayChart(const Runs& runs, const std::vector<ReplayMark>& marks, Navigator& navigator, ViewSettings& view) {
  using Key = LegendEntry::Key;
  const Outcome& model = runs.outcome;
  std::vector<LegendEntry> entries{{msg::kModelKey, ui::theme().metric, Key::Dashes}};
  if (runs.pinned) entries.insert(entries.begin(), {msg::kAwsKey, ui::theme().accent});
  if (model.spread.hasRanges()) entries.push_back(bandKey());
  if (std::ranges::any_of(marks, &ReplayMark::miss)) entries.push_back({msg::kDiffers, ui::theme().danger, Key::Area});
  if (std::ranges::any_of(marks, &ReplayMark::external))
    entries.push_back({msg::kExternal, ui::theme().drainingFill, Key::Area});
  {
    ui::Columns toolbar("toolbar", 0, Navigator::widthOfButtons());
    toolbar.right();
    ui::alignRight(Navigator::widthOfButtons());
    navigator.drawButtons(
        view.cursorSeconds.value_or(
            (view.fromSeconds.value_or(0) + view.toSeconds.value_or(model.scenario.durationSeconds)) / 2),
        view);
    toolbar.left();
    drawLegend(entries);
  }
  if (ui::happened(EventKind::Key, "replay-plot")) navigator.takeKey(ui::pass().event.text, view);
  const paint::Picture picture(
      {.role = Role::Plot,
       .id = "replay-plot",
       .name = ui::say(msg::kChart),
       .value = std::to_string(100 * view.fromSeconds.value_or(0) / model.scenario.durationSeconds),
       .hint = ui::say(listed({msg::kAwsKey, msg::kModelKey})),
       .on = view.toSeconds.has_value()},
      34);
  const Rect area = paint::cursor();
  const TimeAxis axis = navigator.axisOf(view, model.scenario.durationSeconds, area);
  const Instant start = *startOf(model.scenario);
  const Rect strip = paint::row(14, 6);
  for (const ReplayMark& mark : marks) {
    const float x = axis.xOf(mark.atSeconds - start.epochSeconds());
    // A miss is tall and an external change short, so that colour is not all that tells them apart.
    if ((mark.miss || mark.external) && x >= area.x && x <= area.right())
      paint::fill({x - 1, strip.y + (mark.miss ? 0.0F : 7.0F), 3, mark.miss ? 14.0F : 7.0F},
                  mark.miss ? ui::theme().danger : ui::theme().drainingFill);
  }
  const Lane lane = laneFor(paint::row(200), std::max({model.run.summary.peakCount, peakOf(model.spread.desired.most),
                                                       runs.pinned ? runs.pinned->run.summary.peakCount : 0}));
  drawBand(model.spread.desired, axis, lane);
  drawGrid(lane, 1);
  if (runs.pinned) Trace(runs.pinned->run.desired, axis).draw(lane, ui::theme().accent);
  Trace(model.run.desired, axis).draw(lane, ui::theme().metric, runs.pinned ? Trace::Line::Dashed : Trace::Line::Solid);
  if (const float x = std::round(axis.xOf(view.cursorSeconds.value_or(-1)));
      view.cursorSeconds && x >= area.x && x <= area.right())
    paint::fill({x, lane.rect.y, 1, lane.rect.height}, ui::theme().ink);
  drawTimeLabels(axis, paint::row(22).y, Clock{start.localSeconds, true});
}

}  // namespace scalecalc
