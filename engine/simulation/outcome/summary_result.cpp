#include "engine/simulation/outcome/summary_result.h"

#include "engine/base/text/format.h"

namespace scalecalc {

Json summaryJson(const Summary& summary, const std::optional<Price>& price) {
  const auto cost = [&](std::int64_t taskSeconds) { return price ? amountJson(costOf(taskSeconds, *price)) : Json(); };
  Json json;
  for (const auto& [key, value] : {std::pair{"taskSeconds", summary.taskSeconds},
                                   {"surplusTaskSeconds", summary.surplusTaskSeconds},
                                   {"shortfallTaskSeconds", summary.shortfallTaskSeconds},
                                   {"saturatedSeconds", summary.saturatedSeconds},
                                   {"shortSeconds", summary.shortSeconds},
                                   {"oversizedSeconds", summary.oversizedSeconds},
                                   {"peakCount", summary.peakCount},
                                   {"peakNeeded", summary.peakNeeded},
                                   {"finalCount", summary.finalCount},
                                   {"scaleOuts", summary.scaleOuts},
                                   {"scaleIns", summary.scaleIns}}) {
    put(json, key, value);
  }
  if (summary.traffic == TrafficType::Requests) {
    put(json, "requests", summary.arrivals);
    put(json, "failedRequests", summary.failedRequests);
    put(json, "overloadedSeconds", summary.overloadedSeconds);
  }
  if (summary.traffic == TrafficType::Queue) {
    put(json, "messages", summary.arrivals);
    put(json, "peakBacklog", summary.peakBacklog);
    put(json, "finalBacklog", summary.finalBacklog);
    put(json, "longestWaitSeconds", summary.longestWaitSeconds);
    put(json, "drainedAtSeconds", summary.drainedAtSeconds ? Json(*summary.drainedAtSeconds) : Json());
  }
  put(json, "costUsd", cost(summary.taskSeconds));
  put(json, "surplusCostUsd", cost(summary.surplusTaskSeconds));
  return json;
}

Json signedCostJson(std::int64_t taskSeconds, const Price& price) {
  return amountJson((taskSeconds < 0 ? -1 : 1) * costOf(std::abs(taskSeconds), price));
}

Json priceJson(const std::optional<Price>& price) {
  if (!price) return nullptr;
  return {{"perHourUsd", amountJson(price->perHour)},
          {"source", price->listDate ? "list" : "own"},
          {"date", price->listDate > 0 ? Json(isoDate(*price->listDate)) : Json()}};
}

}  // namespace scalecalc
