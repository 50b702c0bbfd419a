#include "engine/files/settings/metric_queries.h"

#include "engine/scenario/operands.h"

namespace scalecalc {

namespace {

// Its label, unit and account are no part of a scenario, and are kept from the query that it was read from.
void keepWhatWasRead(Json& query, const Json& readQueries) {
  const Json& metric = member(member(query, "MetricStat"), "Metric");
  const auto isSame = [&](const Json& read) {
    const Json& readMetric = member(member(read, "MetricStat"), "Metric");
    return member(read, "Id") == member(query, "Id") &&
           member(readMetric, "MetricName") == member(metric, "MetricName");
  };
  const auto read = std::ranges::find_if(readQueries, isSame);
  if (read == readQueries.end()) return;
  for (const char* key : {"Label", "AccountId"}) {
    if (read->contains(key)) put(query, key, member(*read, key));
  }
  if (const Json& unit = member(member(*read, "MetricStat"), "Unit"); !unit.is_null())
    put(query["MetricStat"], "Unit", unit);
}

}  // namespace

Json queriesOfExpression(const Scenario& scenario, std::size_t metric,
                         const std::function<Json(const Metric&)>& metricOf) {
  // An id starts with a small letter. Only the result's name may be one that no expression could hold.
  const auto idOf = [&](std::string id, bool isResult) {
    if (!isResult && id[0] >= 'a' && id[0] <= 'z') return id;
    id = isResult ? "result" : "m" + id;
    while (metricIndex(scenario, id) < scenario.metrics.size()) id += '_';
    return id;
  };
  const std::string& math = scenario.metrics[metric].source.math;
  const Json readQueries = math.empty() ? Json::array() : parseOwnJson(math);
  const std::string resultId = textIn(resultOf(readQueries), "Id");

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
    const bool keepsId =
        index == metric && !resultId.empty() &&
        !std::ranges::contains(queries, Json(resultId), [](const Json& other) { return member(other, "Id"); });
    if (keepsId) put(query, "Id", resultId);
    if (index == metric && !keepsId) put(query, "Label", each.name);
    keepWhatWasRead(query, readQueries);
    put(query, "ReturnData", index == metric);
    push(queries, std::move(query));
  }
  return queries;
}

}  // namespace scalecalc
