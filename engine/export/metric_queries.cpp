#include "engine/export/metric_queries.h"

#include "engine/scenario/operands.h"

namespace scalecalc {

Json queriesOfExpression(const Scenario& scenario, std::size_t metric,
                         const std::function<Json(const Metric&)>& metricOf) {
  // An id starts with a small letter. Only the result's name may be one that no expression could hold.
  const auto idOf = [&](std::string id, bool isResult) {
    if (!isResult && id[0] >= 'a' && id[0] <= 'z') return id;
    id = isResult ? "result" : "m" + id;
    while (metricIndex(scenario, id) < scenario.metrics.size()) id += '_';
    return id;
  };
  Json queries = Json::array();
  for (const std::size_t index : metricsBehind(scenario, metric)) {
    const Metric& each = scenario.metrics[index];
    Json query{{"Id", idOf(each.name, index == metric)}};
    if (each.expression.empty()) {
      Json named = metricOf(each);
      const std::string statistic = textIn(named, "Statistic") + textIn(named, "ExtendedStatistic");
      named.erase("Statistic");
      named.erase("ExtendedStatistic");
      put(query, "MetricStat", {{"Metric", named}, {"Stat", statistic}});
    } else {
      put(query, "Expression",
          withOperandsRenamed(each.expression, [&](const std::string& name) { return idOf(name, false); }));
    }
    if (index == metric) put(query, "Label", each.name);
    put(query, "ReturnData", index == metric);
    push(queries, std::move(query));
  }
  return queries;
}

}  // namespace scalecalc
