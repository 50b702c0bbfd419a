#include "engine/simulation/forecast.h"

#include <algorithm>
#include <set>

#include "engine/base/arithmetic.h"

namespace scalecalc {

Series forecastOf(const Policy& policy, const Scenario& scenario, const Workload& workload) {
  const Predictive& predictive = *policy.as<Predictive>();
  const Metric& metric = metricOf(scenario, policy);
  if (!predictive.forecast.empty() || metric.kind != MetricKind::Shared || predictive.target <= metric.baseline)
    return predictive.forecast;

  const Series& load = workload.loads[metricIndex(scenario, policy.metric)];
  const Seconds intoHourSeconds = floorMod(startOf(scenario).value_or(Instant()).epochSeconds(), kHour);
  Series forecast;
  for (Seconds hour = -intoHourSeconds; hour + kDay < scenario.durationSeconds + kHour; hour += kHour) {
    Micro peak = 0;
    for (std::size_t i = indexAt(load, hour); i < load.size() && (i == 0 || load[i].atSeconds < hour + kHour); ++i)
      peak = std::max(peak, load[i].value);
    hold(forecast, hour + kDay, std::min(ceilDiv(peak, predictive.target - metric.baseline), kMostTasks));
  }
  return forecast;
}

Series forecastWithin(const Series& forecast, const Range& seconds) {
  Series part;
  for (std::size_t i = indexAt(forecast, seconds.low);
       i < forecast.size() && forecast[i].atSeconds < seconds.high + kHour; ++i)
    part.push_back({std::max<Seconds>(forecast[i].atSeconds - seconds.low, 0), forecast[i].value});
  return part;
}

std::vector<Floor> floorsOf(const Scenario& scenario, const Workload& workload) {
  std::vector<std::pair<int, Series>> byPolicy;
  std::set<Seconds> times;
  for (int i = 0; i < std::ssize(scenario.scaling.policies); ++i) {
    const Policy& policy = scenario.scaling.policies[i];
    if (!policy.forecasts() || !policy.as<Predictive>()->scales()) continue;
    byPolicy.emplace_back(i, policy.as<Predictive>()->floorUnder(forecastOf(policy, scenario, workload)));
    for (const Point& point : byPolicy.back().second) times.insert(point.atSeconds);
  }
  std::vector<Floor> floors;
  for (const Seconds at : times) {
    const auto& [policy, counts] =
        *std::ranges::max_element(byPolicy, {}, [&](const auto& each) { return valueAt(each.second, at); });
    floors.push_back({at, valueAt(counts, at), policy});
  }
  return floors;
}

}  // namespace scalecalc
