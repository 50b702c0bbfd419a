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
#include "web/ui/table_view.h"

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

void ScenarioForm::drawPoints(Ui& ui, Stack& stack, const std::string& place, Series& points, Seconds cursorSeconds) {
  constexpr std::size_t kPointsPerPage = 6;
  std::size_t& page = pages_[place];
  page = std::min(page, (points.size() - 1) / kPointsPerPage);
  columnTitles(ui, stack, inputsOf(points.front()));
  for (std::size_t i = page * kPointsPerPage; i < std::min(points.size(), (page + 1) * kPointsPerPage); ++i) {
    if (boxRow(ui, stack, itemPlace(place, i), inputsOf(points[i]), points.size() > 1, msg::kNoDataValue))
      points.erase(points.begin() + static_cast<std::ptrdiff_t>(i));
  }
  if (points.size() > kPointsPerPage) pager(ui, stack, place, page, points.size(), kPointsPerPage);
  if (!action(ui, stack, "add " + place, msg::kAddPoint) || points.size() >= kMostPoints) return;
  Seconds atSeconds = cursorSeconds / kMinute * kMinute;
  while (std::ranges::binary_search(points, atSeconds, {}, &Point::atSeconds)) atSeconds += kMinute;
  const auto added = points.insert(std::ranges::upper_bound(points, atSeconds, {}, &Point::atSeconds),
                                   {atSeconds, valueAt(points, atSeconds)});
  page = (added - points.begin()) / kPointsPerPage;
  form.clear();
  ui.ask({"focus", itemPlace(place, added - points.begin()) + ".value"});
}

void ScenarioForm::drawLoad(Ui& ui, Stack& stack, const Context& context, std::size_t index) {
  const Seconds durationSeconds = context.scenario.durationSeconds;
  Metric& metric = context.scenario.metrics[index];
  const std::string place = itemPlace("metrics", index);
  std::vector<Choice> shapes(shapeTypes().begin(), shapeTypes().end());
  shapes.emplace_back("points", msg::kPoints, kAsPoints);
  if (const auto picked = typeRow(ui, stack, place + ".shape", shapes,
                                  metric.shape ? static_cast<int>(metric.shape->type) : kAsPoints)) {
    const Series load = metric.shape ? pointsOf(*metric.shape, durationSeconds) : metric.points;
    reshape(metric, *picked == kAsPoints ? std::nullopt : std::optional(static_cast<ShapeType>(*picked)), load,
            durationSeconds);
  }
  if (metric.shape) {
    fields(ui, stack, place + ".shape", inputsOf(*metric.shape), {"type"}, true);
  } else {
    drawPoints(ui, stack, place + ".points", metric.points, context.cursorSeconds);
  }
  ui.paragraph(stack, loadHint(context.scenario, metric), kSmall, ui.theme.muted, 4);
}

bool ScenarioForm::drawMetric(Ui& ui, Stack& stack, const Context& context, std::size_t index) {
  Scenario& scenario = context.scenario;
  Metric& metric = scenario.metrics[index];
  const std::string place = itemPlace("metrics", index);
  if (!section(ui, stack, place, msg::kLoadOf(excerpt(metric.name)),
               metric.shape ? inputsOf(*metric.shape).front().shown() : Text(msg::kPoints)))
    return false;
  if (ui.event().id.contains(place)) loadMetric = index;
  drawLoad(ui, stack, context, index);
  const Inputs inputs = inputsOf(metric, scenario);
  if (showsMore(place, inputs)) {
    // A name is refused before it is stored, since two metrics of one name would have their policies mixed up.
    form.entry(ui, form.labelledRow(ui, stack, place + ".name", msg::kName, true),
               {place + ".name", msg::kName, metric.name}, [&](std::string_view typed) -> std::expected<void, Text> {
                 std::string name;
                 if (auto good = Input(inputs.front().field(), name).type(typed); !good) return good;
                 if (name != metric.name && metricIndex(scenario, name) < scenario.metrics.size())
                   return std::unexpected(msg::kNameTaken);
                 renameMetric(scenario, index, name);
                 return {};
               });
    form.explain(ui, stack, place + ".name");
    fields(ui, stack, place, inputs, {"name"}, true, isUtilisation(metric) ? " %" : "");
  }
  if (!footer(ui, stack, place, true)) return false;
  removeMetric(scenario, index);
  return true;
}

}  // namespace scalecalc
