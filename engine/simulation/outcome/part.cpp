#include "engine/simulation/outcome/part.h"

#include "engine/base/text/format.h"
#include "engine/simulation/forecast.h"

namespace scalecalc {

namespace {

void takeLoad(Metric& metric, const Series& load, const Range& seconds) {
  metric.shape.reset();
  metric.points.clear();
  for (std::size_t i = indexAt(load, seconds.low);
       i < load.size() && (metric.points.empty() || load[i].atSeconds < seconds.high); ++i)
    metric.points.push_back({metric.points.empty() ? 0 : load[i].atSeconds - seconds.low, load[i].value});
}

// Nothing if it is over by then.
std::optional<ScenarioEvent> restOf(ScenarioEvent event, Seconds fromSeconds) {
  const Seconds goneSeconds = std::max<Seconds>(fromSeconds - event.atSeconds, 0);
  event.atSeconds += goneSeconds - fromSeconds;
  if (goneSeconds == 0) return event;
  auto* suspension = std::get_if<Suspension>(&event.kind);
  if (suspension != nullptr && !suspension->durationSeconds) return event;
  const Seconds leftSeconds = durationSecondsOf(event).value_or(0) - goneSeconds;
  if (leftSeconds <= 0) return std::nullopt;
  if (suspension != nullptr)
    suspension->durationSeconds = leftSeconds;
  else
    std::get<Deployment>(event.kind).durationSeconds = leftSeconds;
  return event;
}

}  // namespace

Scenario partOf(const Outcome& whole, const Range& seconds) {
  Scenario part = whole.scenario;
  part.durationSeconds = seconds.width();
  if (const auto start = startOf(part))
    part.start = start->localSeconds < kDay
                     ? clockTime(start->localSeconds + seconds.low)
                     : isoInstant(start->epochSeconds() + seconds.low, start->utcOffsetSeconds.value_or(0));
  if (seconds.low > 0) {
    part.capacity.initial = valueAt(whole.run.desired, seconds.low);
    part.scaling.limits.min = valueAt(whole.run.minimum, seconds.low);
    part.scaling.limits.max = valueAt(whole.run.maximum, seconds.low);
    if (part.scaling.hosts) part.scaling.hosts->initial = valueAt(whole.run.hosts->desired, seconds.low);
  }
  for (std::size_t i = 0; i < part.metrics.size(); ++i) {
    if (part.metrics[i].hasOwnLoad()) takeLoad(part.metrics[i], whole.workload.loads[i], seconds);
  }
  if (part.traffic) takeLoad(part.traffic->arrivals, whole.workload.arrivals, seconds);
  if (part.traffic && whole.run.timeline && seconds.low > 0)
    part.traffic->initialBacklog = std::max<Count>(valueAt(whole.run.timeline->backlog, seconds.low), 0);
  for (Policy& policy : part.scaling.policies) {
    // Our own forecast rests on the day before, which the part may lack.
    if (policy.forecasts() && seconds.low > 0)
      policy.as<Predictive>()->forecast = forecastWithin(forecastOf(policy, whole.scenario, whole.workload), seconds);
  }
  part.events.clear();
  for (const ScenarioEvent& event : whole.scenario.events) {
    const auto rest = restOf(event, seconds.low);
    if (rest && rest->atSeconds < part.durationSeconds) part.events.push_back(*rest);
  }
  return part;
}

}  // namespace scalecalc
