#include "engine/report/narrator.h"
#include "engine/scenario/edits.h"
#include "engine/scenario/fields.h"
#include "engine/text/catalog/scenario.h"
#include "engine/text/catalog/timeline.h"
#include "engine/text/format.h"
#include "web/timeline/scenario_form.h"
#include "web/ui/table_view.h"

namespace scalecalc {
namespace {

template <class Type>
std::vector<Choice> typesFor(std::span<const Choice> all, Platform platform) {
  std::vector<Choice> choices;
  for (const Choice& choice : all) {
    if (appliesTo(static_cast<Type>(choice.value), platform)) choices.push_back(choice);
  }
  return choices;
}

}  // namespace

void ScenarioForm::drawSteps(Ui& ui, Stack& stack, const std::string& place, Policy& policy) {
  columnTitles(ui, stack, inputsOf(policy.steps.front()));
  for (std::size_t i = 0; i < policy.steps.size(); ++i) {
    if (boxRow(ui, stack, itemPlace(place, i), inputsOf(policy.steps[i]), policy.steps.size() > 1, "–"))
      policy.steps.erase(policy.steps.begin() + static_cast<std::ptrdiff_t>(i));
  }
  form.explain(ui, stack, place);
  ui.paragraph(stack, msg::kStepsHint, kSmall, ui.theme.muted);
  if (action(ui, stack, "add " + place, msg::kAddStep) && policy.steps.size() < kMostSteps) addStep(policy);
}

bool ScenarioForm::drawPolicy(Ui& ui, Stack& stack, Scenario& scenario, std::size_t index) {
  Policy& policy = scenario.policies[index];
  const std::string place = itemPlace("policies", index);
  const std::string alarm = place + ".alarm";
  if (!section(ui, stack, place, inputsOf(policy, scenario).front().shown(), policyName(policy))) return false;
  const bool more = showsMore(place, {inputsOf(policy, scenario)[1]}) || form.refusesWithin(alarm);
  if (more || index > 0 || !policy.tracks()) {
    if (const auto type = typeRow(ui, stack, place, typesFor<PolicyType>(policyTypes(), scenario.platform),
                                  static_cast<int>(policy.type)))
      retype(policy, static_cast<PolicyType>(*type));
  }
  const std::string metricPlace = (policy.tracks() ? place : alarm) + ".metric";
  if (scenario.metrics.size() > 1 || form.refuses(metricPlace)) {
    Options metrics{metricPlace, msg::kMetric, {}, metricIndex(scenario, policy.metric)};
    for (const Metric& metric : scenario.metrics) metrics.labels.emplace_back(excerpt(metric.name));
    if (const auto picked = form.choice(ui, stack, metrics)) policy.metric = scenario.metrics[*picked].name;
  }
  const Inputs inputs = inputsOf(policy, scenario);
  const char* unit = isUtilisation(metricOf(scenario, policy)) ? " %" : "";
  if (!policy.tracks())
    fields(ui, stack, alarm, alarmInputsOf(policy), {"comparison", "threshold", "evaluationPeriods"}, false, unit);
  fields(ui, stack, place, inputs, {"target", "adjustmentType", "adjustment"}, false, unit);
  if (policy.type == PolicyType::Step) drawSteps(ui, stack, place + ".steps", policy);
  if (policy.adjustmentType == AdjustmentType::Percent) fields(ui, stack, place, inputs, {"minAdjustmentMagnitude"});
  fields(ui, stack, place, inputs,
         {"scaleOutCooldownSeconds", "scaleInCooldownSeconds", "cooldownSeconds", "warmupSeconds"});
  if (more || policy.disableScaleIn) fields(ui, stack, place, inputs, {"disableScaleIn"});
  if (more && !policy.tracks())
    fields(ui, stack, alarm, alarmInputsOf(policy), {"periodSeconds", "datapointsToAlarm", "treatMissingData"});
  if (more) fields(ui, stack, place, inputs, {"metricAggregationType", "name"});
  return footer(ui, stack, place, true);
}

bool ScenarioForm::drawSchedule(Ui& ui, Stack& stack, Scenario& scenario, std::size_t index) {
  Schedule& schedule = scenario.schedules[index];
  const std::string place = itemPlace("schedules", index);
  if (!section(ui, stack, place, msg::kSchedule, excerpt(schedule.name.empty() ? schedule.expression : schedule.name)))
    return false;
  const Inputs inputs = inputsOf(schedule, scenario.platform);
  fields(ui, stack, place, inputs, {"name", "startTime", "endTime"}, true);
  if (showsMore(place, inputs)) fields(ui, stack, place, inputs, {"name", "startTime", "endTime"});
  return footer(ui, stack, place, true);
}

bool ScenarioForm::drawEvent(Ui& ui, Stack& stack, Scenario& scenario, std::size_t index) {
  ScenarioEvent& event = scenario.events[index];
  const std::string place = itemPlace("events", index);
  if (!section(ui, stack, place, inputsOf(event, scenario.platform).front().shown(),
               Narrator(scenario).when(event.atSeconds)))
    return false;
  if (const auto type = typeRow(ui, stack, place, typesFor<EventType>(eventTypes(), scenario.platform),
                                static_cast<int>(event.type))) {
    event = eventOf(static_cast<EventType>(*type), event.atSeconds, scenario);
  }
  fields(ui, stack, place, inputsOf(event, scenario.platform), {"type"}, true);
  return footer(ui, stack, place, false);
}

}  // namespace scalecalc
