#include "web/panels/before_and_after.h"

#include <algorithm>

#include "engine/words/catalog/page.h"
#include "web/chart/trace.h"
#include "web/ui/layout.h"

namespace scalecalc {

void drawBeforeAndAfter(const BeforeAndAfter& chart) {
  const ui::Card card(chart.id + "-card", msg::kChart);
  if (paint::lacksGraphics()) return;
  const Theme& theme = ui::theme();
  const Outcome& after = chart.after;
  const paint::Picture picture({.role = Role::Image, .id = chart.id, .name = ui::say(chart.description)}, 44);
  const TimeAxis axis{paint::cursor().x, paint::cursor().width, 0,
                      static_cast<double>(std::min(chart.untilSeconds, after.scenario.durationSeconds))};
  const Count peakNeeded = after.run.summary.peakNeeded;
  drawLegend({{chart.names.second, theme.accent},
              {chart.names.first, theme.neutral},
              {msg::kNeededMark(peakNeeded), theme.good, LegendEntry::Key::Dashes},
              {msg::kShortWithout, theme.dangerFill, LegendEntry::Key::Area}});
  paint::row(12);
  const Lane lane = laneFor(paint::row(130, 4),
                            std::max({peakNeeded, after.run.summary.peakCount, chart.before.run.summary.peakCount}));
  const Trace needed(neededOf(after.demand()), axis);
  const Trace before(chart.before.run.serving, axis);
  needed.fillDownTo(lane, before, theme.dangerFill);
  drawGrid(lane, 1);
  before.draw(lane, theme.neutral);
  needed.draw(lane, theme.good, Trace::Line::Dashed);
  Trace(after.run.serving, axis).draw(lane, theme.accent);
  drawTimeLabels(axis, paint::row(22).y, startOf(after.scenario).transform([](Instant start) {
    return Clock{start.localSeconds, start.localSeconds >= kDay};
  }));
}

}  // namespace scalecalc
