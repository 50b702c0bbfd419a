#include "engine/base/input/link.h"
#include "engine/base/text/format.h"
#include "engine/scenario/checks.h"
#include "engine/scenario/document.h"
#include "engine/scenario/fields.h"
#include "engine/words/catalog/problems.h"
#include "engine/words/catalog/scenario.h"
#include "engine/words/catalog/service.h"
#include "engine/words/catalog/traffic.h"

namespace scalecalc {
namespace {

// A key that means something elsewhere, and what applies here instead.
struct Misplaced {
  std::string_view key;
  Label instead;
};

// Reads one JSON object, and keeps the first problem of the whole document.
class ObjectReader {
 public:
  ObjectReader(const Json& json, std::string place, std::optional<Problem>& problem)
      : json_(json), place_(std::move(place)), problem_(problem) {
    if (!json.is_object()) fail("", json.is_null() && !place_.empty() ? msg::kRequired : msg::kExpectedObject);
  }

  void fail(std::string_view key, const Text& reason) {
    if (!problem_) problem_ = Problem{key.empty() ? place_ : memberPlace(place_, key), reason};
  }
  bool failed() const { return problem_.has_value(); }

  // The member in any letter case, or null.
  const Json& operator[](std::string_view key) const {
    if (const Json& exact = member(json_, key); !exact.is_null() || !json_.is_object()) return exact;
    for (auto item = json_.begin(); item != json_.end(); ++item) {
      if (sameKey(item.key(), key)) return *item;
    }
    return member(json_, key);
  }

  void take(const Input& input) {
    const auto read = readInput(input, (*this)[input.field().key]);
    if (!read) fail(input.field().key, read.error());
  }
  // The input that decides which others there are. If it is absent, a misspelt key is the better message.
  void takeFirst(const Input& input) {
    if (!(*this)[input.field().key].is_null()) take(input);
  }

  // Unknown keys come first, since a misspelt key also looks like a missing one.
  void takeAll(const Inputs& inputs, std::vector<std::string_view> keys = {},
               std::initializer_list<Misplaced> misplaced = {}) {
    if (failed()) return;
    if (!inputs.empty() && inputs.front().field().key == "type" && (*this)["type"].is_null())
      return fail("type", msg::kRequired);
    for (const Input& input : inputs) keys.push_back(input.field().key);
    for (auto item = json_.begin(); item != json_.end() && !failed(); ++item) {
      const auto named = [&](std::string_view key) { return sameKey(item.key(), key); };
      if (const auto known = std::ranges::find_if(keys, named); known != keys.end()) {
        if (!item->is_null() && &(*this)[*known] != &*item) fail(*known, msg::kGivenTwice);
        continue;
      }
      const auto* elsewhere = std::ranges::find_if(misplaced, named, &Misplaced::key);
      fail(excerpt(item.key()), elsewhere != misplaced.end() ? Text(elsewhere->instead) : unknownKey(item.key(), keys));
    }
    for (const Input& input : inputs) take(input);
  }

  ObjectReader object(std::string_view key) { return {(*this)[key], memberPlace(place_, key), problem_}; }

  template <class Item, class Read>
  void list(std::string_view key, std::size_t most, std::vector<Item>& items, Read read) {
    const Json& json = (*this)[key];
    if (json.is_null()) return;
    if (!json.is_array()) return fail(key, msg::kExpectedList);
    if (json.size() > most) return fail(key, msg::kListTooLong(most));
    for (std::size_t i = 0; i < json.size() && !failed(); ++i) {
      read(ObjectReader(json[i], itemPlace(memberPlace(place_, key), i), problem_), items.emplace_back());
    }
  }

 private:
  const Json& json_;
  std::string place_;
  std::optional<Problem>& problem_;
};

// Nearly every point is two plain numbers, and there may be half a million of them.
std::optional<Point> plainPoint(double atSeconds, double value) {
  const bool plain = atSeconds >= 0 && atSeconds <= kLongestRunSeconds && atSeconds == std::floor(atSeconds) &&
                     value >= 0 && value * kOne <= kMostAmount;
  return plain ? std::optional(Point{static_cast<Seconds>(atSeconds), microOf(value)}) : std::nullopt;
}

std::expected<Point, Text> pointFrom(const Json& pair, const Metric& metric) {
  if (!pair.is_array() || pair.size() != 2) return std::unexpected(msg::kExpectedPoint);
  if (pair[0].is_number() && pair[1].is_number()) {
    if (const auto point = plainPoint(pair[0].get<double>(), pair[1].get<double>())) return *point;
  }
  Point point;
  const Inputs inputs = asLoadsOf(metric, 1, inputsOf(point), LoadUnits::Sums);
  return readInput(inputs[0], pair[0]).and_then([&] { return readInput(inputs[1], pair[1]); }).transform([&] {
    return point;
  });
}

void noteIfPercent(const Json& written, Micro load, Metric& metric) {
  if (metric.loadWrittenAsPercent || !written.is_string()) return;
  if (const std::string text = plainText(scalarText(written)); text.ends_with('%') && typedAmount(text))
    metric.loadWrittenAsPercent = load;
}

void readPoints(ObjectReader& reader, std::span<const double> numbers, Metric& metric) {
  Series& points = metric.points;
  const Json& json = reader["points"];
  const auto column = columnOf(json, numbers);
  if (!column && !json.is_array()) return reader.fail("points", msg::kExpectedList);
  const std::size_t size = column ? column->size() / 2 : json.size();
  if (size == 0 || size > kMostPoints)
    return reader.fail("points", size == 0 ? Text(msg::kListEmpty) : msg::kListTooLong(kMostPoints));
  points.reserve(size);
  // It holds only the first load above zero, so that no point has to look for the usual one.
  Metric scale{.kind = metric.kind, .baseline = metric.baseline};
  for (std::size_t i = 0; i < size; ++i) {
    if (scale.points.empty() && i > 0 && points.back().value > 0) scale.points = {points.back()};
    if (const auto plain = column ? plainPoint((*column)[2 * i], (*column)[2 * i + 1]) : std::nullopt) {
      points.push_back(*plain);
      continue;
    }
    const auto point =
        column ? pointFrom(Json::array({(*column)[2 * i], (*column)[2 * i + 1]}), scale) : pointFrom(json[i], scale);
    if (!point) return reader.fail(itemPlace("points", i), point.error());
    points.push_back(*point);
    if (!column) noteIfPercent(json[i][1], point->value, metric);
  }
}

void readLagRange(ObjectReader& reader, Metric& metric) {
  const Json& ends = reader["lagRangeSeconds"];
  if (!ends.is_array() || ends.size() != 2) return reader.fail("lagRangeSeconds", msg::kExpectedRange);
  const Inputs inputs = inputsOfLagRange(metric.lagRangeSeconds.emplace());
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    if (const auto read = readInput(inputs[i], ends[i]); !read)
      reader.fail(itemPlace("lagRangeSeconds", i), read.error());
  }
  if (metric.lagRangeSeconds->width() < 0) reader.fail("lagRangeSeconds", msg::kExpectedRange);
}

void readLoad(ObjectReader& reader, Metric& metric, const Scenario& scenario, std::span<const double> numbers) {
  if (!reader["points"].is_null()) readPoints(reader, numbers, metric);
  if (reader["shape"].is_null()) return;
  ObjectReader shape = reader.object("shape");
  shape.takeFirst(inputsOf(metric.shape.emplace()).front());
  const auto inputs = [&] {
    return asLoadsOf(metric, 1, onClockOf(scenario, inputsOf(*metric.shape)), LoadUnits::Sums);
  };
  // The peak may be a multiple of the base.
  shape.takeFirst(*inputNamed(inputs(), "base"));
  shape.takeAll(inputs());
  noteIfPercent(shape["peak"], metric.shape->peak, metric);
  noteIfPercent(shape["base"], metric.shape->base, metric);
}

void readTraffic(ObjectReader reader, Traffic& traffic, const Scenario& scenario, std::span<const double> numbers) {
  reader.takeFirst(inputsOf(traffic).front());
  const Label instead = traffic.isQueue() ? msg::kNeedsRequests : msg::kNeedsQueue;
  reader.takeAll(inputsOf(traffic), {"points", "shape"},
                 {{"perTaskPerSecond", instead},
                  {"retries", instead},
                  {"initialBacklog", instead},
                  {"secondsPerMessage", instead},
                  {"concurrency", instead}});
  readLoad(reader, traffic.arrivals, scenario, numbers);
  if (traffic.isQueue() && !traffic.arrivals.shape && traffic.arrivals.points.empty())
    traffic.arrivals.points = {{0, 0}};
}

void readMetric(ObjectReader reader, Metric& metric, const Scenario& scenario, std::span<const double> numbers) {
  for (const char* key : {"kind", "reads", "expression"}) {
    if (const Inputs inputs = inputsOf(metric, scenario); inputNamed(inputs, key) != nullptr)
      reader.takeFirst(*inputNamed(inputs, key));
  }
  settleKind(metric);
  const Label instead = metric.hasOwnLoad() ? msg::kSharedOnly : msg::kFollowsFromReads;
  reader.takeAll(inputsOf(metric, scenario), {"points", "shape", "source", "lagRangeSeconds"},
                 {{"baseline", instead},
                  {"healthyAt", instead},
                  {"reportsAtZero", instead},
                  {"kind", instead},
                  {"ceiling", instead}});
  settleKind(metric);
  if (!reader["lagRangeSeconds"].is_null()) readLagRange(reader, metric);
  if (!reader["source"].is_null()) {
    ObjectReader source = reader.object("source");
    source.takeAll(inputsOf(metric.source), {"dimensions", "queries"});
    if (source["queries"].is_array())
      metric.source.math = printJson(source["queries"]);
    else if (!source["queries"].is_null())
      source.fail("queries", msg::kExpectedList);
    source.list("dimensions", kMostDimensions, metric.source.dimensions,
                [](ObjectReader item, Dimension& dimension) { item.takeAll(inputsOf(dimension)); });
  }
  readLoad(reader, metric, scenario, numbers);
}

void readForecast(ObjectReader& reader, Series& forecast) {
  constexpr std::size_t kMostHours = 2 * kLongestRunSeconds / kHour;
  const Json& pairs = reader["forecast"];
  if (pairs.is_null()) return;
  if (!pairs.is_array()) return reader.fail("forecast", msg::kExpectedList);
  if (pairs.size() > kMostHours) return reader.fail("forecast", msg::kListTooLong(kMostHours));
  for (std::size_t i = 0; i < pairs.size(); ++i) {
    if (!pairs[i].is_array() || pairs[i].size() != 2) return reader.fail(itemPlace("forecast", i), msg::kExpectedPoint);
    const Inputs inputs = forecastInputsOf(forecast.emplace_back());
    const auto read = readInput(inputs[0], pairs[i][0]).and_then([&] { return readInput(inputs[1], pairs[i][1]); });
    if (!read) return reader.fail(itemPlace("forecast", i), read.error());
  }
}

void readPolicy(ObjectReader reader, Policy& policy, const PolicyContext& context) {
  reader.takeFirst(inputsOf(policy, context).front());
  if (!appliesTo(policy.kind, context.platform)) reader.fail("type", msg::kSimpleOnEcs);
  auto* stepped = policy.as<StepScaling>();
  std::vector<std::string_view> nested;
  if (policy.adjusting() != nullptr) nested.emplace_back("alarm");
  if (stepped != nullptr) nested.emplace_back("steps");
  if (auto* predictive = policy.as<Predictive>()) {
    nested.emplace_back("forecast");
    readForecast(reader, predictive->forecast);
  }
  if (waitsOf(policy, context).pacing == Pacing::Warmup) {
    const Label instead = msg::kCooldownOnWarmingPolicy;
    reader.takeAll(
        inputsOf(policy, context), nested,
        {{"cooldownSeconds", instead}, {"scaleInCooldownSeconds", instead}, {"scaleOutCooldownSeconds", instead}});
  } else {
    reader.takeAll(inputsOf(policy, context), nested, {{"warmupSeconds", msg::kWarmupOnCoolingPolicy}});
  }
  if (policy.adjusting() != nullptr) reader.object("alarm").takeAll(alarmInputsOf(policy));
  if (stepped != nullptr)
    reader.list("steps", kMostSteps, stepped->steps,
                [](ObjectReader item, StepAdjustment& step) { item.takeAll(inputsOf(step)); });
}

void readEvent(ObjectReader reader, ScenarioEvent& event, const Scenario& scenario) {
  const Platform platform = scenario.platform;
  reader.takeFirst(inputsOf(event, platform).front());
  if (!appliesTo(event.kind, platform)) reader.fail("type", msg::kDeploymentOnEc2);
  reader.takeAll(onClockOf(scenario, inputsOf(event, platform)), {}, {{"honorCooldown", msg::kHonorOnEcs}});
}

void readSettings(ObjectReader& reader, Scenario& scenario) {
  const Platform platform = scenario.platform;
  reader.object("capacity").takeAll(allInputsOf(scenario.capacity, scenario.scaling.limits, platform));
  if (!reader["group"].is_null()) {
    if (!traitsOf(platform).hasGroupSettings()) reader.fail("group", msg::kGroupOnEcs);
    reader.object("group").takeAll(inputsOf(scenario.scaling.group));
  }
  if (!reader["hosts"].is_null()) {
    if (!traitsOf(platform).mayRunOnHosts()) reader.fail("hosts", msg::kHostsOnEc2);
    reader.object("hosts").takeAll(inputsOf(scenario.scaling.hosts.emplace()));
  }
  if (!reader["deployment"].is_null())
    reader.object("deployment").takeAll(inputsOf(scenario.scaling.deployment, platform));
  if (!reader["healthCheck"].is_null()) reader.object("healthCheck").takeAll(inputsOf(scenario.scaling.healthCheck));
  if (!reader["model"].is_null()) reader.object("model").takeAll(allInputsOf(scenario.model, platform));
  if (reader["pricing"].is_null()) return;
  const Label instead = msg::kFargateOnEc2;
  reader.object("pricing").takeAll(
      allInputsOf(scenario.pricing, platform), {},
      {{"region", instead}, {"vcpu", instead}, {"memoryGb", instead}, {"architecture", instead}, {"spot", instead}});
}

void readScenario(ObjectReader reader, Scenario& scenario, std::span<const double> numbers,
                  std::vector<std::string_view> keys) {
  // A newer file may differ in anything, so its version is the thing to report.
  if (const Json& version = reader["version"]; !version.is_null()) {
    if (const auto known = checkVersion(typedText(version)); !known) reader.fail("version", known.error());
  }
  keys.insert(keys.end(), {"version", "capacity", "group", "hosts", "traffic", "metrics", "policies", "schedules",
                           "events", "deployment", "healthCheck", "model", "pricing"});
  reader.takeAll(ownInputsOf(scenario), keys);
  for (const char* key : {"version", "metrics"}) {
    if (reader[key].is_null()) reader.fail(key, msg::kRequired);
  }
  readSettings(reader, scenario);
  if (!reader["traffic"].is_null())
    readTraffic(reader.object("traffic"), scenario.traffic.emplace(), scenario, numbers);
  reader.list("metrics", kMostMetrics, scenario.metrics,
              [&](ObjectReader item, Metric& metric) { readMetric(std::move(item), metric, scenario, numbers); });
  reader.list("policies", kMostPolicies, scenario.scaling.policies,
              [&](ObjectReader item, Policy& policy) { readPolicy(std::move(item), policy, contextOf(scenario)); });
  reader.list("schedules", kMostSchedules, scenario.scaling.schedules, [&](ObjectReader item, Schedule& schedule) {
    item.takeAll(inputsOf(schedule, scenario.platform), {}, {{"desired", msg::kDesiredOnEcsSchedule}});
  });
  reader.list("events", kMostEvents, scenario.events,
              [&](ObjectReader item, ScenarioEvent& event) { readEvent(std::move(item), event, scenario); });
  if (reader.failed()) return;
  if (const auto checked = checkScenario(scenario); !checked)
    reader.fail(checked.error().place, checked.error().reason);
}

void readService(ObjectReader reader, Scenario& scenario) {
  const auto service = std::make_shared<RealService>();
  service->now.platform = scenario.platform;
  reader.takeAll(inputsOf(*service), {"notModelled", "now", "replayed"});
  const Json& features = reader["notModelled"];
  if (!features.is_null() && !features.is_array()) reader.fail("notModelled", msg::kExpectedList);
  for (const Json& name : features) {
    if (const Choice* feature = choiceNamed(featureNames(), scalarText(name)))
      service->notModelled.add(static_cast<Feature>(feature->value));
    else
      reader.fail(memberPlace("notModelled", excerpt(scalarText(name))), msg::kUnknownKey);
  }
  reader.list("now", kMostResources, service->now.resources, [](ObjectReader item, Resource& resource) {
    item.takeAll(inputsOf(resource), {"request"});
    resource.request = item["request"];
    if (!resource.request.is_object()) item.fail("request", msg::kExpectedObject);
  });
  readScenario(reader.object("replayed"), service->replayed, {}, {});
  if (service->replayed.platform != scenario.platform) reader.fail("", msg::kServiceOfOtherPlatform);
  scenario.service = {service};
}

void readWithService(ObjectReader reader, Scenario& scenario, std::span<const double> numbers,
                     std::vector<std::string_view> keys) {
  keys.emplace_back("service");
  readScenario(reader, scenario, numbers, std::move(keys));
  if (!reader["service"].is_null()) readService(reader.object("service"), scenario);
}

constexpr Field kViewFrom{"fromSeconds", "", msg::kLowerBound, Unit::Duration, 0, kLongestRunSeconds};
constexpr Field kViewTo{"toSeconds", "", msg::kUpperBound, Unit::Duration, 1, kLongestRunSeconds};
constexpr Field kViewCursor{"cursorSeconds", "", msg::kWhen, Unit::Duration, 0, kLongestRunSeconds};
constexpr Field kViewElapsed{"elapsedTime", "", msg::kWhen, Unit::Switch};

}  // namespace

Inputs inputsOf(ViewSettings& view) {
  return {{kViewFrom, view.fromSeconds},
          {kViewTo, view.toSeconds},
          {kViewCursor, view.cursorSeconds},
          {kViewElapsed, view.elapsedTime}};
}

Checked<Document> readDocument(const Json& json, std::span<const double> numbers) {
  Document document;
  std::optional<Problem> problem;
  ObjectReader reader(json, "", problem);
  readWithService(reader, document.scenario, numbers, {"view", "$schema"});
  if (!reader["view"].is_null()) {
    ObjectReader view = reader.object("view");
    view.takeAll(inputsOf(document.view), {"pinned"});
    if (!view["pinned"].is_null()) readWithService(view.object("pinned"), document.pinned.emplace(), numbers, {});
  }
  if (problem) return std::unexpected(*problem);
  return document;
}

Checked<Document> documentFrom(const Request& request) {
  const Json& text = member(request.json, "text");
  if (!text.is_string()) return readDocument(member(request.json, "scenario"), request.numbers);
  const auto json = parseJson(text.get_ref<const std::string&>());
  if (!json) return std::unexpected(json.error());
  auto document = readDocument(*json);
  if (!document || !traitsOf(document->scenario.platform).hasListPrices) return document;

  // A price that was saved with it belongs to the region that it was saved for, named or not.
  Pricing& pricing = document->scenario.pricing;
  const Pricing written = pricing;
  const bool hasOwnRegion =
      pricing.savedPerHour || pricing.region != Pricing().region || member(*json, "pricing").contains("region");
  if (!hasOwnRegion) setRegion(pricing, textIn(request.json, "defaultRegion"));
  if (const Json& asked = member(request.json, "priceRegion"); !asked.is_null()) {
    if (const auto read = readInput(inputsOf(pricing).front(), asked); !read) return refuse("--region", read.error());
  }
  dropOutdatedListPrice(pricing, written);
  return document;
}

}  // namespace scalecalc
