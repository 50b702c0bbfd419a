#include "engine/base/input/link.h"
#include "engine/base/text/format.h"
#include "engine/scenario/document.h"
#include "engine/scenario/fields.h"

namespace scalecalc {
namespace {

void putUnlessEmpty(Json& object, std::string_view key, Json value) {
  if (!value.empty()) put(object, key, std::move(value));
}

template <class Item, class Write>
Json listJson(std::vector<Item>& items, Write write) {
  Json list = Json::array();
  for (Item& item : items) push(list, write(item));
  return list;
}

void putLoad(Json& json, Metric& metric) {
  if (metric.shape) {
    put(json, "shape", inputsJson(inputsOf(*metric.shape)));
  } else {
    put(json, "points", listJson(metric.points, [](const Point& point) {
          return Json::array({point.atSeconds, point.value == kMissing ? Json() : amountJson(point.value)});
        }));
  }
}

Json metricJson(Metric& metric, const Scenario& scenario) {
  Json json = inputsJson(inputsOf(metric, scenario));
  if (metric.lagRangeSeconds) put(json, "lagRangeSeconds", rangeJson(*metric.lagRangeSeconds));
  Json source = inputsJson(inputsOf(metric.source));
  putUnlessEmpty(source, "dimensions",
                 listJson(metric.source.dimensions, [](Dimension& each) { return inputsJson(inputsOf(each)); }));
  if (!metric.source.math.empty()) put(source, "queries", parseOwnJson(metric.source.math));
  putUnlessEmpty(json, "source", std::move(source));
  if (metric.hasOwnLoad()) putLoad(json, metric);
  return json;
}

Json policyJson(Policy& policy, const Scenario& scenario) {
  Json json = inputsJson(inputsOf(policy, contextOf(scenario)));
  if (policy.adjusting() != nullptr) put(json, "alarm", inputsJson(alarmInputsOf(policy)));
  if (auto* predictive = policy.as<Predictive>())
    putUnlessEmpty(json, "forecast", listJson(predictive->forecast, [](const Point& point) {
                     return Json::array({point.atSeconds, point.value});
                   }));
  if (auto* stepped = policy.as<StepScaling>())
    put(json, "steps", listJson(stepped->steps, [](StepAdjustment& step) { return inputsJson(inputsOf(step)); }));
  return json;
}

Json serviceJson(RealService service) {
  Json json = inputsJson(inputsOf(service));
  for (const std::string_view name : service.notModelled.names()) push(json["notModelled"], name);
  put(json, "now", listJson(service.now.resources, [](Resource& resource) {
        Json item = inputsJson(inputsOf(resource));
        put(item, "request", resource.request);
        return item;
      }));
  Json replayed = scenarioJson(service.replayed);
  replayed.erase("pricing");
  put(json, "replayed", std::move(replayed));
  return json;
}

}  // namespace

Json scenarioJson(const Scenario& scenario) {
  Scenario copy = scenario;  // Inputs bind to members that they could change.
  const Platform platform = copy.platform;
  if (traitsOf(billedPlatformOf(copy)).hasListPrices) copy.pricing = withListPriceSaved(copy.pricing);
  if (const auto start = typedInstant(copy.start))
    copy.start = isoInstant(start->epochSeconds(), start->utcOffsetSeconds.value_or(0));
  Json json;
  put(json, "version", kFormatVersion);
  for (const Input& input : ownInputsOf(copy)) {
    if (input.given()) put(json, input.field().key, inputJson(input));
  }
  put(json, "capacity", inputsJson(allInputsOf(copy.capacity, copy.scaling.limits, platform)));
  if (traitsOf(platform).hasGroupSettings()) putUnlessEmpty(json, "group", inputsJson(inputsOf(copy.scaling.group)));
  if (copy.scaling.hosts) put(json, "hosts", inputsJson(inputsOf(*copy.scaling.hosts)));
  if (copy.traffic) {
    put(json, "traffic", inputsJson(inputsOf(*copy.traffic)));
    putLoad(json["traffic"], copy.traffic->arrivals);
  }
  put(json, "metrics", listJson(copy.metrics, [&](Metric& metric) { return metricJson(metric, copy); }));
  putUnlessEmpty(json, "policies",
                 listJson(copy.scaling.policies, [&](Policy& policy) { return policyJson(policy, copy); }));
  putUnlessEmpty(json, "schedules", listJson(copy.scaling.schedules, [&](Schedule& schedule) {
                   return inputsJson(inputsOf(schedule, platform));
                 }));
  putUnlessEmpty(json, "events",
                 listJson(copy.events, [&](ScenarioEvent& event) { return inputsJson(inputsOf(event, platform)); }));
  putUnlessEmpty(json, "deployment", inputsJson(inputsOf(copy.scaling.deployment, platform)));
  putUnlessEmpty(json, "healthCheck", inputsJson(inputsOf(copy.scaling.healthCheck)));
  putUnlessEmpty(json, "model", inputsJson(allInputsOf(copy.model, platform)));
  putUnlessEmpty(json, "pricing", inputsJson(allInputsOf(copy.pricing, platform)));
  if (copy.service) put(json, "service", serviceJson(*copy.service));
  return json;
}

Json documentJson(const Document& document) {
  Json json = scenarioJson(document.scenario);
  ViewSettings settings = document.view;
  Json view = inputsJson(inputsOf(settings));
  if (document.pinned) put(view, "pinned", scenarioJson(*document.pinned));
  putUnlessEmpty(json, "view", std::move(view));
  return json;
}

}  // namespace scalecalc
