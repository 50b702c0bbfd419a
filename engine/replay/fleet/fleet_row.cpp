#include "engine/replay/fleet/fleet_row.h"

#include "engine/base/arithmetic.h"
#include "engine/base/text/format.h"
#include "engine/change/money.h"
#include "engine/diagnose/diagnosis.h"
#include "engine/replay/doubts.h"
#include "engine/replay/incident/incident.h"
#include "engine/tune/tuning.h"
#include "engine/words/catalog/fleet.h"

namespace scalecalc {
namespace {

Monthly priced(std::int64_t taskSeconds, const std::optional<Price>& price) {
  return {taskSeconds, price.transform([&](const Price& each) {
            return (taskSeconds < 0 ? -1 : 1) * costOf(std::abs(taskSeconds), each);
          })};
}

Monthly billed(std::int64_t taskSeconds, const std::optional<Price>& price) {
  return {taskSeconds, price.transform([&](const Price& each) { return billOf(taskSeconds, kMonthSeconds, each); })};
}

// Of what AWS ran where that is known, on ordinary days.
Waste wasteOf(const Replay& replay, const Outcome& model, const Costing& costing) {
  const bool isRecorded = replay.counts.known || replay.counts.steady;
  const Series serving = isRecorded ? sinceStartOf(model.scenario, replay.counts.serving) : model.run.serving;
  const Series desired = isRecorded ? sinceStartOf(model.scenario, replay.counts.desired) : model.run.desired;
  std::optional<Run> explained;
  if (model.scenario.scaling.policies.size() > 1)
    explained = simulate(model.scenario, model.workload, model.agenda, {.detail = Detail::Timeline});
  return wasteOf(model, {.serving = serving,
                         .desired = desired,
                         .explained = explained ? &*explained : nullptr,
                         .leftOut = costing.events()});
}

Text whyNoModel(const Replay& replay) {
  if (replay.obstacle) return replay.obstacle->headline;
  if (!replay.document) return msg::kNoScenarioFromFiles;
  if (replay.service.view.scaling.policies.empty()) return msg::kNoPolicyToJudgeBy;
  const Metric* silent = metricWithoutData(replay.document->scenario);
  return silent != nullptr ? msg::kMetricIsMissing(excerpt(silent->name)) : Text();
}

void addAdvice(FleetRow& row, const Replay& replay, const Outcome& model, ZoneLookup zones) {
  const auto price = priceOf(model.scenario);
  Costing costing(model, zones);
  row.bill = billed(costing.billTaskSeconds(), price);
  row.isRough = areSumsRough(model.scenario) || costing.goesByRest();
  if (!model.workload.knowsNeed) {
    row.problem = msg::kNeedIsUnknown;
    return;
  }
  const Waste waste = wasteOf(replay, model, costing);
  row.waste = priced(
      mulDivRound(waste.total(), row.bill->taskSeconds, std::max<std::int64_t>(waste.servingTaskSeconds, 1)), price);
  // A little is always left over, and naming its holder would make it look like a fault.
  if (20 * waste.total() >= waste.servingTaskSeconds) row.heldBy = holdersText(waste);
  if (const auto best = bestSingleChange(model, row.incidents > 0 ? Goal::Safe : Goal::Balanced, costing, zones)) {
    row.change = changesText(best->changes, model.scenario);
    row.cost = priced(best->cost->monthTaskSeconds, price);
  }
}

}  // namespace

Monthly FleetRow::saving() const {
  const Monthly more = cost.value_or(Monthly());
  const bool hasPrice = bill && bill->dollars;
  return {std::max<std::int64_t>(-more.taskSeconds, 0),
          onlyIf(hasPrice, std::max<Micro>(-more.dollars.value_or(0), 0))};
}

FleetRow fleetRowOf(const Replay& replay, ZoneLookup zones) {
  const RecordedService& service = replay.service.recorded;
  const auto price = replay.price();
  FleetRow row{.name = service.name, .platform = service.platform, .problem = whyNoModel(replay)};
  if (price && price->region) row.region = *price->region;
  if (replay.obstacle) return row;
  if (const Symptoms symptoms(replay); symptoms.canShowHarm())
    row.incidents = static_cast<Count>(incidentsOf(replay, symptoms).found);
  if (!replay.document) return row;

  const Scenario& scenario = replay.document->scenario;
  row.windowSeconds = scenario.durationSeconds;
  if (!row.problem.empty()) {
    if (replay.counts.known)
      row.bill = billed(
          perMonth(taskSecondsOf(sinceStartOf(scenario, replay.counts.serving), row.windowSeconds), row.windowSeconds),
          price);
  } else if (const auto model = outcomeOf(scenario, zones, Detail::Activities)) {
    addAdvice(row, replay, *model, zones);
  } else {
    row.problem = model.error().told();
  }
  return row;
}

const Description<FleetRow>& fleetRowDescription() {
  static const auto kMonthly =
      Description<Monthly>().keep("taskSeconds", &Monthly::taskSeconds).keep("dollars", &Monthly::dollars);
  static const auto kRow = Description<FleetRow>()
                               .keep("folder", &FleetRow::folder)
                               .keep("name", &FleetRow::name)
                               .keep("platform", &FleetRow::platform)
                               .keep("region", &FleetRow::region)
                               .keep("windowSeconds", &FleetRow::windowSeconds)
                               .keep("bill", &FleetRow::bill, kMonthly)
                               .keep("waste", &FleetRow::waste, kMonthly)
                               .keep("heldBy", &FleetRow::heldBy)
                               .keep("incidents", &FleetRow::incidents)
                               .keep("change", &FleetRow::change)
                               .keep("cost", &FleetRow::cost, kMonthly)
                               .keep("isRough", &FleetRow::isRough)
                               .keep("problem", &FleetRow::problem);
  return kRow;
}

}  // namespace scalecalc
