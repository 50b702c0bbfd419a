#include "web/replay/replay_chart.h"

#include <cmath>

#include "engine/text/catalog/page.h"
#include "engine/text/catalog/replay.h"
#include "engine/text/catalog/timeline.h"
#include "web/chart/trace.h"
#include "web/ui/surfaces.h"

namespace scalecalc {

void drawReplayChart(Ui& ui, Stack& stack, const Runs& runs, const std::vector<ReplayMark>& marks, Navigator& navigator,
                     ViewSettings& view) {
  using Key = LegendEntry::Key;
  const Outcome& model = runs.outcome;
  const Rect area{stack.x + 34, 0, std::floor(stack.width - 42), 0};
  const TimeAxis axis = navigator.axisOf(view, model.scenario.durationSeconds, area);
  if (const auto key = ui.happened("replay-plot", "key")) navigator.takeKey(*key, view);
  stack.y -= 6;
  const Rect row = navigator.drawButtons(
      ui, stack.take(28, 8), view.cursorSeconds.value_or(static_cast<Seconds>(axis.fromSeconds + axis.toSeconds) / 2),
      view);
  Stack legend = ui.narrow ? stack : Stack{row.x, row.y + 5, row.width};
  std::vector<LegendEntry> entries{{msg::kModelKey, ui.theme.metric, Key::Dashes}};
  if (runs.pinned) entries.insert(entries.begin(), {msg::kAwsKey, ui.theme.accent});
  if (std::ranges::any_of(marks, &ReplayMark::miss)) entries.push_back({msg::kDiffers, ui.theme.danger, Key::Area});
  if (std::ranges::any_of(marks, &ReplayMark::external))
    entries.push_back({msg::kExternal, ui.theme.drainingFill, Key::Area});
  drawLegend(ui, legend, entries);
  stack.y = std::max(stack.y, legend.y + 4);

  const Group slider(
      ui, stack,
      {.role = "plot",
       .id = "replay-plot",
       .name = ui.say(msg::kChart),
       .value = std::to_string(static_cast<Seconds>(100 * axis.fromSeconds) / model.scenario.durationSeconds),
       .hint = ui.say(listed({msg::kAwsKey, msg::kModelKey})),
       .on = view.toSeconds.has_value()});
  const Instant start = *startOf(model.scenario);
  const Rect strip = stack.take(14, 6);
  for (const ReplayMark& mark : marks) {
    const float x = axis.xOf(mark.atSeconds - start.epochSeconds());
    // A miss is tall and an external change short, so that colour is not all that tells them apart.
    if ((mark.miss || mark.external) && x >= area.x && x <= area.right())
      ui.paint.fill({x - 1, strip.y + (mark.miss ? 0.0F : 7.0F), 3, mark.miss ? 14.0F : 7.0F},
                    mark.miss ? ui.theme.danger : ui.theme.drainingFill);
  }
  const Lane lane =
      laneFor({area.x, stack.take(200).y, area.width, 200},
              std::max(model.run.summary.peakCount, runs.pinned ? runs.pinned->run.summary.peakCount : 0));
  drawGrid(ui, lane, 1);
  if (runs.pinned) Trace(runs.pinned->run.desired, axis).draw(ui, lane, ui.theme.accent);
  Trace(model.run.desired, axis)
      .draw(ui, lane, ui.theme.metric, runs.pinned ? Trace::Line::Dashed : Trace::Line::Solid);
  if (const float x = std::round(axis.xOf(view.cursorSeconds.value_or(-1)));
      view.cursorSeconds && x >= area.x && x <= area.right())
    ui.paint.fill({x, lane.rect.y, 1, lane.rect.height}, ui.theme.ink);
  drawTimeLabels(ui, axis, stack.take(28).y, Clock{start.localSeconds, true});
}

}  // namespace scalecalc
