#include "engine/aws/metrics/expression.h"
#include "engine/scenario/traffic_edits.h"
#include "engine/words/catalog/math.h"
#include "engine/words/catalog/traffic.h"
#include "web/timeline/scenario_form.h"

namespace scalecalc {

void ScenarioForm::drawTraffic() {
  const std::string place = "traffic";
  Traffic& traffic = *scenario_.traffic;
  if (!section(place, msg::kTraffic, inputsOf(traffic).front().shown())) return;
  if (ui::pass().event.id.contains(place)) loadMetric_ = kMostMetrics;
  const auto types = inputsOf(traffic).front().field().choices;
  if (const auto type = typeRow(place, {types.begin(), types.end()}, static_cast<int>(traffic.type)))
    retypeTraffic(scenario_, static_cast<TrafficType>(*type));
  fields(place, inputsOf(traffic), {"perTaskPerSecond", "initialBacklog", "secondsPerMessage"});
  drawLoad(place, traffic.arrivals);
  ui::smallPrint(msg::kArrivalsHint);
  if (showsMore(place, {"retries", "concurrency", "wakeSeconds"}))
    fields(place, inputsOf(traffic), {"retries", "concurrency", "wakeSeconds"});
  if (footer(place)) removeTraffic(scenario_);
}

void ScenarioForm::drawOrigin(const std::string& place, Metric& metric) {
  ui::Options options{place + ".reads", msg::kReads, {msg::kOwnLoad}};
  std::vector<std::optional<Reads>> readings{std::nullopt};
  for (const Choice& choice : field::kReads.choices) {
    const auto reads = static_cast<Reads>(choice.value);
    if (lackFor(reads, scenario_.traffic)) continue;
    if (metric.reads == reads) options.chosen = readings.size();
    readings.emplace_back(reads);
    options.labels.emplace_back(choice.label);
  }
  if (!metric.expression.empty()) options.chosen = readings.size();
  options.labels.emplace_back(msg::kExpression);
  if (const auto picked = ui::choice(options); picked && picked != options.chosen)
    *picked < readings.size() ? setReads(metric, readings[*picked], scenario_) : makeExpression(metric, scenario_);
  if (metric.expression.empty()) return;
  ui::entry({place + ".expression", msg::kExpression, metric.expression}, [&](std::string_view typed) {
    return Expression::parse(typed).transform([&](const Expression&) {
      // The real queries would be exported in place of what was typed.
      if (typed != metric.expression) metric.source = {};
      metric.expression = typed;
    });
  });
  ui::smallPrint(msg::kExpressionHint);
}

}  // namespace scalecalc
