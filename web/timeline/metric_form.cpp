#include "engine/core/arithmetic.h"
#include "engine/report/narrator.h"
#include "engine/report/report.h"
#include "engine/scenario/edits.h"
#include "engine/scenario/fields.h"
#include "engine/simulation/shapes.h"
#include "engine/text/catalog/problems.h"
#include "engine/text/catalog/scenario.h"
#include "engine/text/catalog/timeline.h"
#include "engine/text/format.h"
#include "web/timeline/scenario_form.h"

namespace scalecalc {
namespace {

constexpr std::int64_t kAsPoints = -1;

Text loadHint(const Scenario& scenario, const Metric& metric) {
  const auto perTask = healthyLoadPerTask(scenario, metric);
  const Micro peak = metric.shape ? std::max(metric.shape->peak, metric.shape->base) : peakOf(metric.points);
  if (!perTask || peak == 0) return {};
  return msg::kLoadHint(decimal(peak), taskCount(ceilDiv(peak, *perTask), scenario.platform),
                        readingText(metric, *healthyLevel(scenario, metric)));
}

}  // namespace

void ScenarioForm::drawPoints(const std::string& place, Series& points) {
  constexpr std::size_t kPointsPerPage = 6;
  for (const std::size_t i : ui::pageOf(place, points.size(), kPointsPerPage)) {
    if (!boxRow(itemPlace(place, i), onClockOf(scenario_, inputsOf(points[i])), i % kPointsPerPage == 0,
                points.size() > 1, msg::kNoDataValue))
      continue;
    points.erase(points.begin() + static_cast<std::ptrdiff_t>(i));
    return;
  }
  ui::pager(place, points.size(), kPointsPerPage);
  if (!ui::action("add " + place, msg::kAddPoint) || points.size() >= kMostPoints) return;
  Seconds atSeconds = cursorSeconds_;
  while (std::ranges::binary_search(points, atSeconds, {}, &Point::atSeconds)) atSeconds += kMinute;
  const auto added = points.insert(std::ranges::upper_bound(points, atSeconds, {}, &Point::atSeconds),
                                   {atSeconds, valueAt(points, atSeconds)});
  ui::turnToItem(place, added - points.begin());
  ui::ask({EffectKind::Focus, itemPlace(place, added - points.begin()) + ".value"});
}

void ScenarioForm::drawLoad(const std::string& place, Metric& metric) {
  std::vector<Choice> shapes(shapeTypes().begin(), shapeTypes().end());
  shapes.emplace_back("points", msg::kPoints, kAsPoints);
  if (const auto picked =
          typeRow(place + ".shape", shapes, metric.shape ? static_cast<int>(metric.shape->type) : kAsPoints)) {
    const Series load = metric.shape ? pointsOf(*metric.shape, scenario_.durationSeconds) : metric.points;
    reshape(metric, *picked == kAsPoints ? std::nullopt : std::optional(static_cast<ShapeType>(*picked)), load,
            scenario_.durationSeconds);
  }
  if (metric.shape)
    fields(place + ".shape", onClockOf(scenario_, inputsOf(*metric.shape)), {"type"}, true);
  else
    drawPoints(place + ".points", metric.points);
  ui::smallPrint(loadHint(scenario_, metric));
}

bool ScenarioForm::drawMetric(std::size_t index) {
  Metric& metric = scenario_.metrics[index];
  const std::string place = itemPlace("metrics", index);
  if (!section(place, msg::kLoadOf(excerpt(metric.name)),
               metric.shape ? inputsOf(*metric.shape).front().shown() : Text(msg::kPoints)))
    return false;
  if (ui::pass().event.id.contains(place)) loadMetric_ = index;
  drawLoad(place, metric);
  const Inputs inputs = inputsOf(metric, scenario_);
  if (std::ranges::any_of(inputs, [&](const Input& input) { return showsMore(place, {input.field().key}); })) {
    // A name is refused before it is stored, since two metrics of one name would have their policies mixed up.
    ui::entry({place + ".name", msg::kName, metric.name}, [&](std::string_view typed) -> std::expected<void, Text> {
      std::string name;
      if (auto good = Input(inputs.front().field(), name).type(typed); !good) return good;
      if (name != metric.name && metricIndex(scenario_, name) < scenario_.metrics.size())
        return std::unexpected(msg::kNameTaken);
      renameMetric(scenario_, index, name);
      return {};
    });
    fields(place, inputs, {"name"}, true, isUtilisation(metric) ? " %" : "");
  }
  return footer(place);
}

}  // namespace scalecalc
