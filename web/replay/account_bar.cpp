#include "web/replay/account_bar.h"

#include "engine/base/text/format.h"
#include "engine/report/report_result.h"
#include "web/chart/trace.h"
#include "web/replay/replay_chart.h"

namespace scalecalc {

void drawAccountBar(const Account& spent) {
  const Theme& theme = ui::theme();
  const Color colors[] = {theme.servingFill, theme.accent,  theme.good, theme.metric,      theme.drainingFill,
                          theme.danger,      theme.caution, theme.ink,  theme.cautionFill, theme.neutral};
  const std::vector<Account::Share>& shares = spent.shares;
  std::vector<LegendEntry> legend;
  std::vector<std::size_t> numbers;
  Seconds wholeSeconds = 0;
  // Numbers tie the bar to its key, so that colour is not all that does.
  for (std::size_t i = 0; i < shares.size(); ++i) {
    wholeSeconds += shares[i].seconds;
    numbers.push_back(legend.size() + 1);
    if (shares[i].seconds != 0)
      legend.push_back({numbers.back() + Text(" ") + shares[i].name, colors[i], LegendEntry::Key::Area});
  }
  {
    const paint::Picture picture({.role = Role::Group, .id = "account"}, 1);
    const Rect bar = paint::row(22);
    const Rect labels = paint::row(20);
    const TimeAxis axis{bar.x, bar.width, 0, static_cast<double>(wholeSeconds)};
    const Series& account = spent.parts;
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
