#include "engine/api/schema_command.h"

#include <algorithm>

#include "engine/change/remedies.h"
#include "engine/estimate/backlog.h"
#include "engine/estimate/group_estimate.h"
#include "engine/estimate/plan_question.h"
#include "engine/files/read/configuration_file.h"
#include "engine/scenario/document.h"
#include "engine/scenario/fields.h"

namespace scalecalc {

namespace {

constexpr Platform kBothPlatforms[] = {Platform::Ecs, Platform::Ec2};

Json definitionRef(std::string_view name) { return {{"$ref", "#/$defs/" + std::string(name)}}; }

Json listSchema(Json items, std::size_t most) {
  return {{"type", "array"}, {"items", std::move(items)}, {"maxItems", most}};
}

class SchemaWriter {
 public:
  explicit SchemaWriter(bool forTypes) : forTypes_(forTypes) {}

  Json write() {
    addMetric();
    addTraffic();
    addPolicies();
    addEvents();
    addScenario();
    if (forTypes_) addLibraryTypes();
    Json schema{{"$schema", "https://json-schema.org/draft/2020-12/schema"},
                {"title", forTypes_ ? "Inputs" : "scalecalc scenario"}};
    schema.update(definitionRef("Scenario"));
    put(schema, "$defs", std::move(definitions_));
    return schema;
  }

 private:
  // A number may also be text as people type it: "3m", "50%".
  Json valueSchema(const Field& field) const {
    const bool millionths = field.unit == Unit::Amount || field.unit == Unit::Percent || field.unit == Unit::Dollars;
    const auto number = [&](std::int64_t value) { return millionths ? amountJson(value) : Json(value); };
    Json schema{{"description", field.label.en}};
    for (const Choice& choice : field.choices) {
      if (field.unit != Unit::Choice) push(schema["enum"], choice.value);
      push(schema["enum"], choice.key);
    }
    if (field.unit == Unit::Switch) put(schema, "type", "boolean");
    if (field.unit == Unit::Words || field.unit == Unit::TimeOfDay || field.unit == Unit::Date)
      put(schema, "type", "string");
    if (field.unit == Unit::Words) put(schema, "maxLength", field.most);
    if (field.choices.empty() && (millionths || field.unit == Unit::Whole || field.unit == Unit::Duration)) {
      schema.update({{"type", {millionths ? "number" : "integer", "string"}},
                     {"minimum", number(field.least)},
                     {"maximum", number(field.most)},
                     {"pattern", "[0-9０-９]"}});
      if (field.byDefault >= field.least) put(schema, "default", number(*field.byDefault));
    }
    // An open bound and a missing datapoint are written as null.
    const bool nullable = field.least < 0 ? millionths : field.byDefault == kMissing;
    if (nullable) push(schema["type"], "null");
    if (!forTypes_) return schema;
    if (millionths) put(schema, "tsType", nullable ? "Amount | null" : "Amount");
    if (field.unit == Unit::Duration || field.unit == Unit::Deadline) put(schema, "tsType", "Duration");
    if (field.unit == Unit::Whole) put(schema, "tsType", field.flag.empty() ? "number" : "number | string");
    if (field.key == "region") put(schema, "tsType", "string");
    return schema;
  }

  Json pairSchema(const Inputs& pair, std::string_view type) const {
    if (forTypes_) return {{"tsType", type}};
    return {{"type", "array"},
            {"prefixItems", Json::array({valueSchema(pair[0].field()), valueSchema(pair[1].field())})},
            {"minItems", 2},
            {"maxItems", 2}};
  }

  // A key that either platform has is allowed. The engine then says which is not this one's.
  Json& define(std::string_view name, const Inputs& inputs) {
    Json& object = definitions_[name];
    if (object.is_null())
      object = {{"type", "object"},
                {"additionalProperties", false},
                {"required", Json::array()},
                {"properties", Json::object()}};
    for (const Input& input : inputs) {
      const Field& field = input.field();
      const Json schema = valueSchema(field);
      Json& own = object["properties"][field.key];
      if (own.is_null()) own = schema;
      for (const Json& choice : member(schema, "enum")) {
        if (!std::ranges::contains(own["enum"], choice)) push(own["enum"], choice);
      }
      if (field.required && !std::ranges::contains(object["required"], Json(field.key)))
        push(object["required"], field.key);
    }
    return object;
  }

  void nest(std::string_view name, std::string_view key, Json schema, bool required = false) {
    put(definitions_[name]["properties"], key, std::move(schema));
    if (required) push(definitions_[name]["required"], key);
  }

  // One kind of a union. Its first input is the type.
  std::string defineKind(std::string_view whole, const Inputs& inputs, std::string_view suffix) {
    std::string name = capitalized(inputs.front().written()).en + std::string(suffix);
    if (!definitions_.contains(name)) push(definitions_[whole]["oneOf"], definitionRef(name));
    define(name, inputs);
    nest(name, "type", {{"const", inputs.front().written()}});
    return name;
  }

  void addMetric() {
    Metric metric;
    for (const Platform platform : kBothPlatforms) define("Metric", inputsOf(metric, {platform}));
    for (const Choice& type : shapeTypes()) {
      Shape shape{static_cast<ShapeType>(type.value)};
      defineKind("Shape", inputsOf(shape), "Shape");
    }
    Point point;
    Range lagRange;
    nest("Metric", "lagRangeSeconds", pairSchema(inputsOfLagRange(lagRange), "[low: Duration, high: Duration]"));
    Dimension dimension;
    define("Dimension", inputsOf(dimension));
    define("MetricSource", inputsOf(metric.source));
    nest("MetricSource", "dimensions", listSchema(definitionRef("Dimension"), kMostDimensions));
    nest("MetricSource", "queries",
         {{"description", "Metric math, as CloudWatch's API has it"},
          {"type", "array"},
          {"items", {{"type", "object"}}}});
    nest("Metric", "points",
         listSchema(pairSchema(inputsOf(point), "[atSeconds: Duration, value: Amount | null]"), kMostPoints));
    nest("Metric", "shape", definitionRef("Shape"));
    nest("Metric", "source", definitionRef("MetricSource"));
  }

  void addTraffic() {
    for (const TrafficType type : {TrafficType::Requests, TrafficType::Queue}) {
      Traffic traffic{type};
      const std::string name = defineKind("Traffic", inputsOf(traffic), "Traffic");
      for (const char* key : {"points", "shape"}) nest(name, key, definitions_["Metric"]["properties"][key]);
    }
  }

  void addPolicies() {
    const GroupSettings group;
    StepAdjustment step;
    define("StepAdjustment", inputsOf(step));
    for (std::size_t type = 0; type < kPolicyTypes.size(); ++type) {
      Policy policy{.kind = alternativeAt<Policy::Kind>(type)};
      std::string name;
      for (const Platform platform : kBothPlatforms) {
        if (appliesTo(policy.kind, platform))
          name = defineKind("Policy", inputsOf(policy, {platform, group}), "Policy");
      }
      if (policy.as<StepScaling>() != nullptr)
        nest(name, "steps", listSchema(definitionRef("StepAdjustment"), kMostSteps), true);
      if (Point point; policy.forecasts())
        nest(name, "forecast",
             listSchema(pairSchema(forecastInputsOf(point), "[atSeconds: Duration, count: number]"), kMostPoints));
      if (policy.adjusting() == nullptr) continue;
      define("Alarm", alarmInputsOf(policy));
      nest(name, "alarm", definitionRef("Alarm"), true);
    }
  }

  void addEvents() {
    for (std::size_t type = 0; type < kEventTypes.size(); ++type) {
      ScenarioEvent event{0, alternativeAt<ScenarioEvent::Kind>(type)};
      for (const Platform platform : kBothPlatforms) {
        if (appliesTo(event.kind, platform)) defineKind("ScenarioEvent", inputsOf(event, platform), "Event");
      }
    }
  }

  void addScenario() {
    Scenario scenario;
    Schedule schedule;
    ViewSettings view;
    RealService service;
    Resource resource;
    for (const Platform platform : kBothPlatforms) {
      define("Capacity", allInputsOf(scenario.capacity, scenario.scaling.limits, platform));
      define("Schedule", inputsOf(schedule, platform));
      define("HealthCheck", inputsOf(scenario.scaling.healthCheck));
      define("DeploymentSettings", inputsOf(scenario.scaling.deployment, platform));
      define("ModelSettings", allInputsOf(scenario.model, platform));
      define("Pricing", allInputsOf(scenario.pricing, platform));
    }
    define("GroupSettings", inputsOf(scenario.scaling.group));
    define("HostSettings", inputsOf(scenario.scaling.hosts.emplace()));
    define("View", inputsOf(view));
    nest("View", "pinned", definitionRef("Scenario"));
    define("Resource", inputsOf(resource));
    nest("Resource", "request", {{"description", "In the names of AWS's API"}, {"type", "object"}}, true);
    for (const Choice& feature : featureNames()) push(definitions_["NotModelled"]["enum"], feature.key);
    define("Service", inputsOf(service));
    nest("Service", "notModelled", listSchema(definitionRef("NotModelled"), featureNames().size()));
    nest("Service", "now", listSchema(definitionRef("Resource"), kMostResources));
    nest("Service", "replayed", definitionRef("Scenario"), true);

    define("Scenario", ownInputsOf(scenario));
    nest("Scenario", "$schema", {{"type", "string"}});
    nest("Scenario", "version", {{"const", kFormatVersion}}, true);
    nest("Scenario", "capacity", definitionRef("Capacity"), true);
    nest("Scenario", "group", definitionRef("GroupSettings"));
    nest("Scenario", "hosts", definitionRef("HostSettings"));
    nest("Scenario", "traffic", definitionRef("Traffic"));
    nest("Scenario", "metrics", listSchema(definitionRef("Metric"), kMostMetrics), true);
    nest("Scenario", "policies", listSchema(definitionRef("Policy"), kMostPolicies));
    nest("Scenario", "schedules", listSchema(definitionRef("Schedule"), kMostSchedules));
    nest("Scenario", "events", listSchema(definitionRef("ScenarioEvent"), kMostEvents));
    nest("Scenario", "healthCheck", definitionRef("HealthCheck"));
    nest("Scenario", "deployment", definitionRef("DeploymentSettings"));
    nest("Scenario", "model", definitionRef("ModelSettings"));
    nest("Scenario", "pricing", definitionRef("Pricing"));
    nest("Scenario", "service", definitionRef("Service"));
    nest("Scenario", "view", definitionRef("View"));
  }

  void addLibraryTypes() {
    Question service;
    define("Question", inputsOf(service));
    nest("Question", "platform", {{"const", "ecs"}});
    BacklogQuestion backlog;
    define("BacklogQuestion", inputsOf(backlog));
    for (const Platform platform : kBothPlatforms) {
      PlanQuestion plan{platform};
      const char* name = platform == Platform::Ecs ? "PlanQuestion" : "GroupPlanQuestion";
      define(name, inputsOf(plan));
      nest(name, "platform", {{"const", namesOf(platform).key}}, platform == Platform::Ec2);
    }
    GroupQuestion group;
    const Inputs inputs = inputsOf(group);
    // The library knows the count of instances by its flag.
    define("GroupQuestion", {inputs.begin() + 1, inputs.end()});
    nest("GroupQuestion", inputs.front().field().flag, valueSchema(inputs.front().field()), true);
    nest("GroupQuestion", "platform", {{"const", "ec2"}}, true);
    for (std::size_t i = 0; i < kWhyCount; ++i) push(definitions_["Reason"]["enum"], nameOf(static_cast<Why>(i)));
    for (const std::string_view name : lockNames()) push(definitions_["Lock"]["enum"], name);
  }

  bool forTypes_;
  Json definitions_ = Json::object();
};

}  // namespace

Checked<Json> schemaCommand(const Json& request) {
  if (member(request, "ofConfiguration") == true) return configurationSchema();
  return SchemaWriter(member(request, "forTypes") == true).write();
}

}  // namespace scalecalc
