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

template <class Kind>
std::vector<Choice> typesFor(std::span<const Choice> all, Platform platform) {
  std::vector<Choice> choices;
  for (const Choice& choice : all) {
    if (appliesTo(alternativeAt<Kind>(static_cast<std::size_t>(choice.value)), platform)) choices.push_back(choice);
  }
  return choices;
}

}  // namespace

void ScenarioForm::drawSteps(Ui& ui, Stack& stack, const std::string& place, StepScaling& policy) {
  columnTitles(ui, stack, inputsOf(policy.steps.front()));
  for (std::size_t i = 0; i < policy.steps.size(); ++i) {
    if (boxRow(ui, stack, itemPlace(place, i), inputsOf(policy.steps[i]), policy.steps.size() > 1, "–"))
      policy.steps.erase(policy.steps.begin() + static_cast<std::ptrdiff_t>(i));
  }
  form.explain(ui, stack, place);
  ui.paragraph(stack, msg::kStepsHint, kSmall, ui.theme.muted);
  if (action(ui, stack, "add " + place, msg::kAddStep) && policy.steps.size() < kMostSteps) policy.addStep();
}

bool ScenarioForm::drawPolicy(Ui& ui, Stack& stack, Scenario& scenario, std::size_t index) {
  Policy& policy = scenario.policies[index];
  const std::string place = itemPlace("policies", index);
  const std::string alarm = place + ".alarm";
  const PolicyContext context = contextOf(scenario);
  if (!section(ui, stack, place, inputsOf(policy, context).front().shown(), policyName(policy))) return false;
  const bool more = showsMore(place, {inputsOf(policy, context)[1]}) || form.refusesWithin(alarm);
  if (more || index > 0 || !policy.tracks()) {
    if (const auto type = typeRow(ui, stack, place, typesFor<Policy::Kind>(kPolicyTypes, scenario.platform),
                                  static_cast<int>(policy.kind.index())))
      retype(policy, static_cast<std::size_t>(*type));
  }
  const Adjusting* own = policy.adjusting();
  const std::string metricPlace = (own == nullptr ? place : alarm) + ".metric";
  if (scenario.metrics.size() > 1 || form.refuses(metricPlace)) {
    Options metrics{metricPlace, msg::kMetric, {}, metricIndex(scenario, policy.metric)};
    for (const Metric& metric : scenario.metrics) metrics.labels.emplace_back(excerpt(metric.name));
    if (const auto picked = form.choice(ui, stack, metrics)) policy.metric = scenario.metrics[*picked].name;
  }
  const char* unit = isUtilisation(metricOf(scenario, policy)) ? " %" : "";
  if (own != nullptr)
    fields(ui, stack, alarm, alarmInputsOf(policy), {"comparison", "threshold", "evaluationPeriods"}, false, unit);
  // What the policy asks for comes before its steps, and its waits and switches after them.
  const Inputs inputs = inputsOf(policy, context);
  Inputs asks;
  Inputs waits;
  for (const Input& input : inputs) {
    const Unit measure = input.field().unit;
    if (measure != Unit::Switch || more || input.given())
      (measure == Unit::Duration || measure == Unit::Switch ? waits : asks).push_back(input);
  }
  fields(ui, stack, place, asks, {"type", "name", "metric", "minAdjustmentMagnitude", "metricAggregationType"}, true,
         unit);
  if (auto* stepped = policy.as<StepScaling>()) drawSteps(ui, stack, place + ".steps", *stepped);
  if (own != nullptr && own->adjustmentType == AdjustmentType::Percent)
    fields(ui, stack, place, inputs, {"minAdjustmentMagnitude"});
  fields(ui, stack, place, waits, {}, true);
  if (more && own != nullptr)
    fields(ui, stack, alarm, alarmInputsOf(policy), {"periodSeconds", "datapointsToAlarm", "treatMissingData", "name"});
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
  if (const auto type = typeRow(ui, stack, place, typesFor<ScenarioEvent::Kind>(kEventTypes, scenario.platform),
                                static_cast<int>(event.kind.index()))) {
    event = eventOf(static_cast<std::size_t>(*type), event.atSeconds, scenario);
  }
  fields(ui, stack, place, inputsOf(event, scenario.platform), {"type"}, true);
  return footer(ui, stack, place, false);
}

}  // namespace scalecalc
