#include "engine/report/scenario_tables.h"

#include <map>

#include "engine/report/narrator.h"
#include "engine/scenario/fields.h"
#include "engine/text/catalog/report.h"
#include "engine/text/catalog/run.h"
#include "engine/text/catalog/scenario.h"
#include "engine/text/catalog/units.h"
#include "engine/text/format.h"

namespace scalecalc {
namespace {

struct SettingRow {
  std::string place;
  Text label;
  Text value;
  bool worthListing;
};

class SettingRows {
 public:
  std::vector<SettingRow> rows;

  void add(const std::string& place, const Text& section, const Inputs& inputs) {
    for (const Input& input : inputs) {
      const Field& described = input.field();
      const bool bears =
          described.key.ends_with("ooldownSeconds") || (described.key == "warmupSeconds" && input.effective());
      const bool named = described.key == "name" || described.key == "title" || described.key == "type";
      if (described.key == "listPricePerHour" || described.key == "priceDate") continue;
      rows.push_back({memberPlace(place, described.key), joined({section, described.label}, " · "), input.shown(),
                      (input.given() && !named) || bears});
    }
  }

  // A list item that is short enough for one row.
  void addWhole(const std::string& place, const Text& label, const Inputs& inputs) {
    std::vector<Text> parts;
    for (const Input& input : inputs) {
      if (input.given() && input.field().key != "type" && input.field().key != "name")
        parts.push_back(joined({input.field().label, input.shown()}, " "));
    }
    rows.push_back({place, label, listed(parts), true});
  }
};

void addMetric(SettingRows& list, Metric& metric, const Scenario& scenario) {
  const std::string place = "metric " + metric.name;
  const Text name = excerpt(metric.name);
  list.add(place, name, inputsOf(metric, scenario));
  if (metric.shape)
    return list.addWhole(place, name + " · " + inputsOf(*metric.shape).front().shown(), inputsOf(*metric.shape));
  const auto [least, most] = std::ranges::minmax(metric.points, {}, &Point::value);
  list.rows.push_back({place, name + " · " + msg::kPoints,
                       msg::kPointsSummary(metric.points.size(), decimal(std::max<Micro>(least.value, 0)),
                                           decimal(std::max<Micro>(most.value, 0))),
                       true});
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
    const Text range = lower && upper ? reading(*lower) + " – " + reading(*upper)
                                      : (upper ? "< " + reading(*upper) : "> " + reading(lower.value_or(0)));
    const char* sign = type == AdjustmentType::Exact ? "→ " : (adjustment < 0 ? "−" : "+");
    list.rows.push_back({itemPlace(place, i), section + " · " + msg::kNumbered(msg::kStepShape, i + 1),
                         msg::kLabelled(name + " " + range, sign + groupedDigits(std::abs(adjustment)) +
                                                                (type == AdjustmentType::Percent ? " %" : "")),
                         true});
  }
}

std::vector<SettingRow> rowsOf(Scenario scenario) {
  const Platform platform = scenario.platform;
  SettingRows list;
  list.add("", {}, ownInputsOf(scenario));
  list.add("capacity", {}, allInputsOf(scenario.capacity, platform));
  if (platform == Platform::Ec2) list.add("group", {}, inputsOf(scenario.group));
  for (Metric& metric : scenario.metrics) addMetric(list, metric, scenario);
  for (std::size_t i = 0; i < scenario.policies.size(); ++i) {
    Policy& policy = scenario.policies[i];
    const std::string place = itemPlace("policies", i);
    const Text section = msg::kWithAside(inputsOf(policy, contextOf(scenario)).front().shown(), policyName(policy));
    if (policy.adjusting() != nullptr) addAlarmAndSteps(list, place, section, policy, metricOf(scenario, policy));
    list.add(place, section, inputsOf(policy, contextOf(scenario)));
  }
  for (std::size_t i = 0; i < scenario.schedules.size(); ++i) {
    Schedule& schedule = scenario.schedules[i];
    list.addWhole(itemPlace("schedules", i),
                  msg::kNumbered(msg::kSchedule, schedule.name.empty() ? Text(i + 1) : excerpt(schedule.name)),
                  inputsOf(schedule, platform));
  }
  constexpr std::size_t kMostEventsListed = 20;
  const bool manyEvents = scenario.events.size() > kMostEventsListed || isRecording(scenario);
  if (manyEvents) list.rows.push_back({"events", msg::kEvents, scenario.events.size(), true});
  for (std::size_t i = 0; i < scenario.events.size() && !manyEvents; ++i) {
    const Inputs inputs = inputsOf(scenario.events[i], platform);
    list.addWhole(itemPlace("events " + inputs.front().written(), i), inputs.front().shown(), inputs);
  }
  list.add("model", {}, allInputsOf(scenario.model, platform));
  list.add("pricing", {}, inputsOf(scenario.pricing, platform));
  return std::move(list.rows);
}

}  // namespace

Table settingsTable(const Scenario& scenario) {
  std::vector<Row> rows;
  for (SettingRow& row : rowsOf(scenario)) {
    if (row.worthListing && !row.place.starts_with("pricing"))
      rows.push_back({std::move(row.label), std::move(row.value)});
  }
  if (priceOf(scenario)) rows.push_back({msg::kPrice, describePrice(scenario.pricing, scenario.platform)});
  return inputsTable(std::move(rows));
}

Table changesTable(const Scenario& before, const Scenario& after, Text title, Text beforeTitle, Text afterTitle) {
  const std::vector<SettingRow> earlier = rowsOf(before);
  std::map<std::string_view, const SettingRow*> unmatched;
  for (const SettingRow& row : earlier) unmatched[row.place] = &row;
  const auto orDash = [](const Text& value) { return value.empty() ? Text("–") : value; };
  std::vector<Row> rows;
  for (const SettingRow& row : rowsOf(after)) {
    const auto old = unmatched.extract(row.place);
    if (old ? old.mapped()->value != row.value : row.worthListing)
      rows.push_back({row.label, orDash(old ? old.mapped()->value : Text()), orDash(row.value)});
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
  for (const Assumption& each : assumptionsOf(scenario.capacity, scenario.platform)) assumptions.push_back(each);
  return assumptions;
}

}  // namespace scalecalc
