#include "engine/base/arithmetic.h"
#include "engine/base/text/format.h"
#include "engine/report/narrator.h"
#include "engine/report/report.h"
#include "engine/scenario/edits.h"
#include "engine/scenario/fields.h"
#include "engine/simulation/shapes.h"
#include "engine/words/catalog/loads.h"
#include "engine/words/catalog/math.h"
#include "engine/words/catalog/problems.h"
#include "engine/words/catalog/scenario.h"
#include "engine/words/catalog/timeline.h"
#include "web/timeline/scenario_form.h"

namespace scalecalc {
namespace {

constexpr std::int64_t kAsPoints = -1;

Text peakNeedsText(const Scenario& scenario, const Metric& metric) {
  const auto perTask = healthyLoadPerTask(scenario, metric);
  const Micro peak = metric.shape ? std::max(metric.shape->peak, metric.shape->base) : peakOf(metric.points);
  if (!perTask || peak == 0) return {};
  return msg::kPeakNeeds(taskCount(ceilDiv(peak, *perTask), scenario.platform),
                         readingText(metric, *healthyLevel(scenario, metric)));
}

LoadUnits loadUnits() { return ui::recall("loads-as-sums") != 0 ? LoadUnits::Sums : LoadUnits::Familiar; }

}  // namespace

Inputs ScenarioForm::loadInputs(const Metric& metric, Inputs inputs) const {
  return asLoadsOf(metric, scenario_.capacity.initial, onClockOf(scenario_, std::move(inputs)), loadUnits());
}

void ScenarioForm::drawShape(const std::string& place, Metric& metric) {
  Shape& shape = *metric.shape;
  const Shape before = shape;
  fields(place, loadInputs(metric, inputsOf(shape)), {"type"}, true);
  // The peak is shown as a multiple, which a new usual load must leave as it reads.
  const bool isMultiple = loadUnits() == LoadUnits::Familiar && metric.kind == MetricKind::Shared && before.base > 0;
  if (isMultiple && shape.base > 0 && shape.base != before.base)
    shape.peak = std::min(mulDivRound(shape.base, before.peak, before.base), kMostAmount);
}

void ScenarioForm::drawPoints(const std::string& place, Metric& metric) {
  Series& points = metric.points;
  constexpr std::size_t kPointsPerPage = 6;
  for (const std::size_t i : ui::pageOf(place, points.size(), kPointsPerPage)) {
    if (!boxRow(itemPlace(place, i), loadInputs(metric, inputsOf(points[i])), i % kPointsPerPage == 0,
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
    drawShape(place + ".shape", metric);
  else
    drawPoints(place + ".points", metric);
  if (metricWithoutData(scenario_) == &metric && ui::action("steady " + place, msg::kAssumeSteadyReading))
    giveSteadyLoad(metric, scenario_);
  if (metric.kind == MetricKind::Shared)
    ui::smallPrint(sentences({metric.baseline > 0 ? msg::kBaselineIs(readingText(metric, metric.baseline)) : Text(),
                              peakNeedsText(scenario_, metric), msg::kHowToTypeLoads}));
}

bool ScenarioForm::drawMetric(std::size_t index) {
  Metric& metric = scenario_.metrics[index];
  const std::string place = itemPlace("metrics", index);
  const bool own = metric.hasOwnLoad();
  Text aside = metric.reads ? shownValue(field::kReads, static_cast<int>(*metric.reads)) : Text(msg::kExpression);
  if (own) aside = metric.shape ? inputsOf(*metric.shape).front().shown() : Text(msg::kPoints);
  if (!section(place, own ? msg::kLoadOf(excerpt(metric.name)) : Text(excerpt(metric.name)), aside)) return false;
  if (ui::pass().event.id.contains(place)) loadMetric_ = index;
  if (!own || scenario_.traffic || showsMore(place, {"reads"})) drawOrigin(place, metric);
  if (metric.hasOwnLoad()) drawLoad(place, metric);
  const Inputs inputs = inputsOf(metric, scenario_);
  if (std::ranges::any_of(inputs, [&](const Input& input) {
        return input.field().key != "expression" && showsMore(place, {input.field().key});
      })) {
    // A name is refused before it is stored, since two metrics of one name would have their policies mixed up.
    ui::entry({place + ".name", msg::kName, metric.name}, [&](std::string_view typed) -> std::expected<void, Text> {
      std::string name;
      if (auto good = Input(inputs.front().field(), name).type(typed); !good) return good;
      if (name != metric.name && metricIndex(scenario_, name) < scenario_.metrics.size())
        return std::unexpected(msg::kNameTaken);
      renameMetric(scenario_, index, name);
      return {};
    });
    const auto [periodSeconds, lagSeconds] = std::pair(metric.periodSeconds, metric.lagSeconds);
    fields(place, inputs, {"name", "reads", "expression"}, true, isUtilisation(metric) ? " %" : "");
    // The source's range is not that of a lag that was typed.
    if (metric.lagSeconds != lagSeconds) metric.lagRangeSeconds.reset();
    setPeriod(metric, std::exchange(metric.periodSeconds, periodSeconds), scenario_.platform);
    const bool sums = loadUnits() == LoadUnits::Sums;
    settleKind(metric);
    if (metric.hasOwnLoad() && metric.kind == MetricKind::Shared &&
        ui::toggle(place + ".sums", msg::kLoadsAsSums, sums))
      ui::note("loads-as-sums", sums ? 0 : 1);
  }
  return footer(place);
}

}  // namespace scalecalc
