#include "engine/base/text/format.h"
#include "engine/report/narrator.h"
#include "engine/scenario/edits.h"
#include "engine/scenario/fields.h"
#include "engine/words/catalog/export.h"
#include "engine/words/catalog/loads.h"
#include "engine/words/catalog/scenario.h"
#include "engine/words/catalog/timeline.h"
#include "web/timeline/scenario_form.h"

namespace scalecalc {
namespace {

template <class Kind>
std::vector<Choice> typesFor(std::span<const Choice> all, Platform platform) {
  std::vector<Choice> choices;
  for (const Choice& choice : all) {
    if (appliesTo(alternativeAt<Kind>(static_cast<std::size_t>(choice.value)), platform)) choices.push_back(choice);
  }
  return choices;
}

}  // namespace

void ScenarioForm::drawSteps(const std::string& place, StepScaling& policy) {
  for (std::size_t i = 0; i < policy.steps.size(); ++i) {
    if (!boxRow(itemPlace(place, i), inputsOf(policy.steps[i]), i == 0, policy.steps.size() > 1, "–")) continue;
    policy.steps.erase(policy.steps.begin() + static_cast<std::ptrdiff_t>(i));
    return;
  }
  ui::explain(place);
  ui::smallPrint(msg::kStepsHint);
  if (ui::action("add " + place, msg::kAddStep) && policy.steps.size() < kMostSteps) policy.addStep();
}

void ScenarioForm::drawMetricChoice(const std::string& place, Policy& policy) {
  const std::size_t existing = scenario_.metrics.size();
  const std::vector<std::string> unused =
      existing < kMostMetrics ? unusedMetricNames(scenario_) : std::vector<std::string>();
  ui::Options options{place, msg::kMetric, {}, metricIndex(scenario_, policy.metric)};
  for (const Metric& metric : scenario_.metrics) options.labels.emplace_back(excerpt(metric.name));
  for (const std::string& name : unused) options.labels.push_back(msg::kNewMetric(name));
  const auto picked = ui::choice(options);
  if (!picked) return;
  if (*picked >= existing) {
    addMetric(scenario_, unused[*picked - existing]);
    ui::note("open " + itemPlace("metrics", existing), 1);
  }
  policy.metric = scenario_.metrics[std::min(*picked, existing)].name;
}

bool ScenarioForm::drawPolicy(std::size_t index) {
  Policy& policy = scenario_.scaling.policies[index];
  const std::string place = itemPlace("policies", index);
  const std::string alarm = place + ".alarm";
  const PolicyContext context = contextOf(scenario_);
  if (!section(place, inputsOf(policy, context).front().shown(), policyName(policy))) return false;
  const bool more = showsMore(place, {"name", "alarm.periodSeconds", "alarm.datapointsToAlarm", "alarm.name"});
  if (more || index > 0 || !policy.tracks()) {
    if (const auto type = typeRow(place, typesFor<Policy::Kind>(kPolicyTypes, scenario_.platform),
                                  static_cast<int>(policy.kind.index())))
      retype(policy, static_cast<std::size_t>(*type));
  }
  const Adjusting* own = policy.adjusting();
  const std::string metricPlace = (own == nullptr ? place : alarm) + ".metric";
  if (more || index > 0 || scenario_.metrics.size() > 1 || ui::drafts().needs(metricPlace))
    drawMetricChoice(metricPlace, policy);
  const char* unit = isUtilisation(metricOf(scenario_, policy)) ? " %" : "";
  if (own != nullptr)
    fields(alarm, alarmInputsOf(policy), {"comparison", "threshold", "evaluationPeriods"}, false, unit);
  // What the policy asks for comes before its steps, and its waits and switches after them.
  const Inputs inputs = inputsOf(policy, context);
  Inputs asks;
  Inputs waits;
  for (const Input& input : inputs) {
    const Unit measure = input.field().unit;
    if (measure != Unit::Switch || more || input.given())
      (measure == Unit::Duration || measure == Unit::Switch ? waits : asks).push_back(input);
  }
  fields(place, asks,
         {"type", "name", "metric", "minAdjustmentMagnitude", "metricAggregationType", "maximumBufferPercent"}, true,
         unit);
  if (auto* stepped = policy.as<StepScaling>()) drawSteps(place + ".steps", *stepped);
  if (own != nullptr && own->adjustmentType == AdjustmentType::Percent)
    fields(place, inputs, {"minAdjustmentMagnitude"});
  fields(place, waits, {}, true);
  if (more && own != nullptr)
    fields(alarm, alarmInputsOf(policy), {"periodSeconds", "datapointsToAlarm", "treatMissingData", "name"});
  if (more) fields(place, inputs, {"metricAggregationType", "maximumBufferPercent", "name"});
  return footer(place);
}

bool ScenarioForm::drawSchedule(std::size_t index) {
  Schedule& schedule = scenario_.scaling.schedules[index];
  const std::string place = itemPlace("schedules", index);
  if (!section(place, msg::kSchedule, excerpt(schedule.name.empty() ? schedule.expression : schedule.name)))
    return false;
  const Inputs inputs = inputsOf(schedule, scenario_.platform);
  fields(place, inputs, {"schedule"});
  // A saved scenario or a real service may have an ambiguous zone, so only one that is typed is refused.
  const Input& zone = *inputNamed(inputs, "timeZone");
  ui::entry({memberPlace(place, "timeZone"), zone.field().label, schedule.timeZone, "–"}, [&](std::string_view typed) {
    return isAmbiguousZone(typed) ? std::unexpected(msg::kZoneIsAmbiguous(typed)) : zone.type(typed);
  });
  fields(place, inputs, {"name", "schedule", "timeZone", "startTime", "endTime"}, true);
  if (showsMore(place, {"name", "startTime", "endTime"})) fields(place, inputs, {"name", "startTime", "endTime"});
  return footer(place);
}

bool ScenarioForm::drawEvent(std::size_t index) {
  ScenarioEvent& event = scenario_.events[index];
  const std::string place = itemPlace("events", index);
  if (!section(place, inputsOf(event, scenario_.platform).front().shown(), Narrator(scenario_).when(event.atSeconds)))
    return false;
  if (const auto type = typeRow(place, typesFor<ScenarioEvent::Kind>(kEventTypes, scenario_.platform),
                                static_cast<int>(event.kind.index()))) {
    event = eventOf(static_cast<std::size_t>(*type), event.atSeconds, scenario_);
  }
  fields(place, onClockOf(scenario_, inputsOf(event, scenario_.platform)), {"type"}, true);
  return footer(place, false);
}

}  // namespace scalecalc
