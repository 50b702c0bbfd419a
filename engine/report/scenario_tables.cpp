#include "engine/report/scenario_tables.h"

#include <map>
#include <numeric>

#include "engine/base/text/format.h"
#include "engine/report/narrator.h"
#include "engine/scenario/fields.h"
#include "engine/words/catalog/pricing.h"
#include "engine/words/catalog/report.h"
#include "engine/words/catalog/run.h"
#include "engine/words/catalog/scenario.h"
#include "engine/words/catalog/traffic.h"
#include "engine/words/catalog/units.h"

namespace scalecalc {
namespace {

struct SettingRow {
  std::string place;
  Text label;
  Text value;
  bool worthListing;
  bool given = true;        // Otherwise its value only follows from other settings.
  std::vector<Text> parts;  // Of a value that lists several.
  const Series* points = nullptr;
};

// For each item, the number of the earlier one that it is: the same one, else a like one, else a new number.
template <class Item, class Alike>
std::vector<std::size_t> numbersAfter(const std::vector<Item>& earlier, const std::vector<Item>& items, Alike alike) {
  std::vector<std::size_t> numbers(items.size());
  std::iota(numbers.begin(), numbers.end(), earlier.size());
  std::vector<bool> taken(earlier.size());
  for (const bool exactly : {true, false}) {
    for (std::size_t i = 0; i < items.size(); ++i) {
      for (std::size_t old = 0; old < earlier.size() && numbers[i] >= earlier.size(); ++old) {
        if (taken[old] || !(exactly ? earlier[old] == items[i] : alike(earlier[old], items[i]))) continue;
        taken[old] = true;
        numbers[i] = old;
      }
    }
  }
  return numbers;
}

class SettingRows {
 public:
  std::vector<SettingRow> rows;

  void add(const std::string& place, const Text& section, const Inputs& inputs) {
    for (const Input& input : inputs) {
      const Field& described = input.field();
      const bool bears =
          described.key.ends_with("ooldownSeconds") || (described.key == "warmupSeconds" && input.effective());
      const bool named = described.key == "name" || described.key == "title" || described.key == "type";
      // A change of settings moves the hosts at the start along with it, which is no setting.
      if (place == "hosts" && described.key == "initial") continue;
      if (described.key == "listPricePerHour" || described.key == "priceDate") continue;
      rows.push_back({memberPlace(place, described.key), joined({section, described.label}, " · "), input.shown(),
                      (input.given() && !named) || bears, input.given()});
    }
  }

  // A list item that is short enough for one row.
  void addWhole(const std::string& place, const Text& label, const Inputs& inputs) {
    std::vector<Text> parts;
    for (const Input& input : inputs) {
      if (input.given() && input.field().key != "type" && input.field().key != "name")
        parts.push_back(joined({input.field().label, input.shown()}, " "));
    }
    rows.push_back({place, label, listed(parts), true, true, parts});
  }
};

void addLoad(SettingRows& list, const std::string& place, const Text& name, Metric& metric, Count count) {
  if (metric.shape)
    return list.addWhole(itemPlace(place, static_cast<std::size_t>(metric.shape->type)),
                         name + " · " + inputsOf(*metric.shape).front().shown(),
                         asLoadsOf(metric, count, inputsOf(*metric.shape), LoadUnits::Familiar));
  const auto [least, most] = std::ranges::minmax(metric.points, {}, &Point::value);
  const auto shown = [&](Point point) {
    point.value = std::max<Micro>(point.value, 0);
    return asLoadsOf(metric, count, inputsOf(point), LoadUnits::Familiar).back().shown();
  };
  list.rows.push_back({place,
                       name + " · " + msg::kPoints,
                       msg::kPointsSummary(metric.points.size(), shown(least), shown(most)),
                       true,
                       true,
                       {},
                       &metric.points});
}

// In the metric's own values, since AWS's bounds are distances from the threshold.
void addAlarmAndSteps(SettingRows& list, const std::string& place, const Text& section, Policy& policy,
                      const Metric& metric) {
  const AlarmSettings& alarm = policy.adjusting()->alarm;
  const AdjustmentType type = policy.adjusting()->adjustmentType;
  const Text name = excerpt(policy.metric);
  const auto reading = [&](Micro distance) {
    return readingText(metric, std::max<Micro>(alarm.threshold + distance, 0), 6);
  };
  const Input missing = *inputNamed(alarmInputsOf(policy), "treatMissingData");
  list.rows.push_back(
      {place + ".alarm", section + " · " + msg::kAlarmColumn,
       listed({msg::kAlarmWhen(conditionText(policy.metric, alarm, reading(0)), alarm.datapointsNeeded(),
                               alarm.evaluationPeriods, settingDuration(alarm.periodSeconds)),
               missing.given() ? msg::kLabelled(missing.field().label, missing.shown()) : Text()}),
       true});
  const auto* stepped = policy.as<StepScaling>();
  for (std::size_t i = 0; stepped != nullptr && i < stepped->steps.size(); ++i) {
    const auto& [lower, upper, adjustment] = stepped->steps[i];
    // On the threshold itself the alarm's comparison decides, and elsewhere a step has the bound that is nearer to it.
    const bool includesThreshold =
        alarm.comparison == Comparison::AtOrAbove || alarm.comparison == Comparison::AtOrBelow;
    const auto bound = [&](Micro distance, bool isLower) {
      const bool included = distance == 0 ? includesThreshold && isLower == alarm.isHigh() : isLower == (distance > 0);
      return (isLower ? (included ? "≥ " : "> ") : (included ? "≤ " : "< ")) + reading(distance);
    };
    const Text range = lower && upper ? reading(*lower) + " – " + reading(*upper)
                                      : bound(upper.value_or(lower.value_or(0)), !upper && (lower || alarm.isHigh()));
    const char* sign = type == AdjustmentType::Exact ? "→ " : (adjustment < 0 ? "−" : "+");
    list.rows.push_back({itemPlace(place, i), section + " · " + msg::kNumbered(msg::kStepShape, i + 1),
                         msg::kLabelled(name + " " + range, sign + groupedDigits(std::abs(adjustment)) +
                                                                (type == AdjustmentType::Percent ? " %" : "")),
                         true});
  }
}

// An item has the place that it had in `earlier`, so that one that only moved up the list has not changed.
std::vector<SettingRow> rowsOf(Scenario& scenario, const Scenario& earlier = {}) {
  const Platform platform = scenario.platform;
  SettingRows list;
  list.add("", {}, ownInputsOf(scenario));
  list.add("capacity", {}, allInputsOf(scenario.capacity, scenario.scaling.limits, platform));
  if (traitsOf(platform).hasGroupSettings()) list.add("group", {}, inputsOf(scenario.scaling.group));
  if (scenario.scaling.hosts) list.add("hosts", msg::kHosts, inputsOf(*scenario.scaling.hosts));
  const auto metrics = numbersAfter(earlier.metrics, scenario.metrics, [](const Metric& a, const Metric& b) {
    return a.name == b.name ||
           (a.shape == b.shape && a.points == b.points && a.reads == b.reads && a.expression == b.expression);
  });
  // Both are read at one count, so that a load that is the same reads the same.
  const Count count = (earlier.metrics.empty() ? scenario : earlier).capacity.initial;
  if (scenario.traffic) {
    list.add("traffic", inputsOf(*scenario.traffic).front().shown(), inputsOf(*scenario.traffic));
    addLoad(list, "traffic", msg::kArrivalsLane, scenario.traffic->arrivals, count);
  }
  for (std::size_t i = 0; i < metrics.size(); ++i) {
    Metric& metric = scenario.metrics[i];
    const std::string place = itemPlace("metrics", metrics[i]);
    list.add(place, excerpt(metric.name), inputsOf(metric, scenario));
    if (metric.hasOwnLoad()) addLoad(list, place, excerpt(metric.name), metric, count);
  }
  const auto policies =
      numbersAfter(earlier.scaling.policies, scenario.scaling.policies, [](const Policy& a, const Policy& b) {
        const bool sameSide = a.adjusting() == nullptr || b.adjusting() == nullptr ||
                              a.adjusting()->alarm.isHigh() == b.adjusting()->alarm.isHigh();
        return a.kind.index() == b.kind.index() &&
               ((a.metric == b.metric && sameSide) || (!a.name.empty() && a.name == b.name));
      });
  const auto schedules = numbersAfter(
      earlier.scaling.schedules, scenario.scaling.schedules,
      [](const Schedule& a, const Schedule& b) { return a.name == b.name || a.expression == b.expression; });
  for (std::size_t i = 0; i < scenario.scaling.policies.size(); ++i) {
    Policy& policy = scenario.scaling.policies[i];
    const std::string place = itemPlace("policies", policies[i]);
    const Text section = msg::kWithAside(inputsOf(policy, contextOf(scenario)).front().shown(), policyName(policy));
    if (policy.adjusting() != nullptr) addAlarmAndSteps(list, place, section, policy, metricOf(scenario, policy));
    list.add(place, section, inputsOf(policy, contextOf(scenario)));
  }
  for (std::size_t i = 0; i < scenario.scaling.schedules.size(); ++i) {
    Schedule& schedule = scenario.scaling.schedules[i];
    list.addWhole(itemPlace("schedules", schedules[i]),
                  msg::kNumbered(msg::kSchedule, schedule.name.empty() ? Text(i + 1) : excerpt(schedule.name)),
                  inputsOf(schedule, platform));
  }
  constexpr std::size_t kMostEventsListed = 20;
  const bool manyEvents = scenario.events.size() > kMostEventsListed || isRecording(scenario);
  if (manyEvents) list.rows.push_back({"events", msg::kEvents, scenario.events.size(), true});
  const auto events =
      numbersAfter(earlier.events, manyEvents ? std::vector<ScenarioEvent>() : scenario.events,
                   [](const ScenarioEvent& a, const ScenarioEvent& b) { return a.kind.index() == b.kind.index(); });
  for (std::size_t i = 0; i < events.size(); ++i) {
    const Inputs inputs = inputsOf(scenario.events[i], platform);
    list.addWhole(itemPlace("events", events[i]), inputs.front().shown(), inputs);
  }
  list.add("model", {}, allInputsOf(scenario.model, platform));
  list.add("pricing", {}, inputsOf(scenario.pricing, platform));
  return std::move(list.rows);
}

// Without the parts that the other has too.
Text valueBeside(const SettingRow& row, const SettingRow& other) {
  std::vector<Text> own = row.parts;
  std::erase_if(own, [&](const Text& part) { return std::ranges::contains(other.parts, part); });
  const Text value = row.parts.empty() ? row.value : listed(own);
  return value.empty() ? "–" : value;
}

}  // namespace

Table settingsTable(const Scenario& scenario) {
  std::vector<Row> rows;
  Scenario copy = scenario;
  for (SettingRow& row : rowsOf(copy)) {
    if (row.worthListing && !row.place.starts_with("pricing"))
      rows.push_back({std::move(row.label), std::move(row.value)});
  }
  if (priceOf(scenario)) rows.push_back({msg::kPrice, describePrice(scenario.pricing, billedPlatformOf(scenario))});
  return inputsTable(std::move(rows));
}

Table changesTable(const Scenario& before, const Scenario& after, Text title, Text beforeTitle, Text afterTitle) {
  // What AWS did has no settings of its own. It ran under the service's.
  Scenario was = isRecording(before) && after.service ? withRealSettings(after) : before;
  Scenario now = after;
  const std::vector<SettingRow> earlier = rowsOf(was);
  std::map<std::string_view, const SettingRow*> unmatched;
  for (const SettingRow& row : earlier) unmatched[row.place] = &row;
  std::vector<Row> rows;
  for (const SettingRow& row : rowsOf(now, was)) {
    const auto found = unmatched.extract(row.place);
    const SettingRow* old = found ? found.mapped() : nullptr;
    if (old == nullptr && row.worthListing) rows.push_back({row.label, "–", row.value});
    if (old == nullptr || (!old->given && !row.given)) continue;
    if (old->value != row.value)
      rows.push_back({row.label, valueBeside(*old, row), valueBeside(row, *old)});
    else if (row.points != nullptr && *row.points != *old->points)
      rows.push_back({row.label, old->value, msg::kOtherPoints});
  }
  for (const SettingRow& row : earlier) {
    if (row.worthListing && unmatched.contains(row.place)) rows.push_back({row.label, row.value, "–"});
  }
  return tableOf(std::move(title),
                 {{msg::kSettingColumn}, {std::move(beforeTitle)}, {.title = std::move(afterTitle), .compared = true}},
                 std::move(rows));
}

Assumptions assumptionsOf(Scenario& scenario) {
  Assumptions assumptions = assumptionsOf(scenario.model, scenario.platform);
  for (const Assumption& each : assumptionsOf(scenario.capacity, scenario.platform, scenario.hasQueue()))
    assumptions.push_back(each);
  return assumptions;
}

}  // namespace scalecalc
