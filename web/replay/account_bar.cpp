#include "web/replay/account_bar.h"

#include "engine/report/report_json.h"
#include "engine/base/text/format.h"
#include "web/chart/trace.h"
#include "web/replay/replay_chart.h"

namespace scalecalc {

void drawAccountBar(const Json& found) {
  const Theme& theme = ui::theme();
  const Color colors[] = {theme.servingFill,  theme.accent, theme.good,   theme.metric,
                          theme.drainingFill, theme.danger, theme.neutral};
  const Json& parts = member(found, "parts");
  std::vector<LegendEntry> legend;
  std::vector<std::size_t> numbers;
  Seconds wholeSeconds = 0;
  // Numbers tie the bar to its key, so that colour is not all that does.
  for (std::size_t i = 0; i < parts.size(); ++i) {
    wholeSeconds += parts[i][0].get<Seconds>();
    numbers.push_back(legend.size() + 1);
    if (parts[i][0] != 0)
      legend.push_back({numbers.back() + Text(" ") + textFrom(parts[i][1]), colors[i], LegendEntry::Key::Area});
  }
  {
    const paint::Picture picture({.role = Role::Group, .id = "account"}, 1);
    const Rect bar = paint::row(22);
    const Rect labels = paint::row(20);
    const TimeAxis axis{bar.x, bar.width, 0, static_cast<double>(wholeSeconds)};
    const Series account = seriesFrom(member(found, "account"));
    for (std::size_t i = 0; i < account.size(); ++i) {
      const float left = axis.xOf(account[i].atSeconds);
      const float width = axis.xOf(i + 1 < account.size() ? account[i + 1].atSeconds : wholeSeconds) - left;
      paint::fill({left, bar.y, std::max(width - 1, 1.0F), bar.height}, colors[account[i].value]);
      if (width >= 12)
        paint::mark({left + width / 2, labels.middleY()}, numbers[account[i].value], theme.muted, Align::Center);
    }
  }
  drawLegend(legend);
  ImGui::Spacing();
}

}  // namespace scalecalc
