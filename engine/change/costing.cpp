#include "engine/change/costing.h"

#include "engine/base/arithmetic.h"
#include "engine/base/text/format.h"
#include "engine/change/money.h"
#include "engine/change/rest.h"
#include "engine/simulation/summary.h"
#include "engine/words/catalog/money.h"

namespace scalecalc {
namespace {

// A day's datapoints seldom begin and end on the minute.
constexpr Seconds kLeewaySeconds = 15 * kMinute;
// In evaluations of an alarm, since every change that is shown takes a run.
constexpr std::int64_t kMostWorkOfMonth = 500'000;

// Its whole weeks, or else its whole days, or else 0.
Seconds wholeSecondsOf(const Outcome& today) {
  const Seconds runSeconds = today.scenario.durationSeconds;
  const Seconds affordableSeconds = std::max(mulDivFloor(kMostWorkOfMonth, runSeconds, workOf(today)), kDay);
  const Seconds usableSeconds = std::min(runSeconds + kLeewaySeconds, affordableSeconds);
  const Seconds unitSeconds = usableSeconds >= kWeek ? kWeek : kDay;
  return std::min(usableSeconds / unitSeconds * unitSeconds, runSeconds);
}

bool isEventful(const Outcome& today, Count restingCount) {
  const Scenario& scenario = today.scenario;
  const Count enough = std::max(restingCount, scenario.scaling.limits.min);
  const auto isRemarkable = [&](const Demand& each) {
    return each.needed != kMissing &&
           (isClearlyMore(each.needed, restingCount) || isClearlyMore(restingCount, each.needed));
  };
  return !scenario.events.empty() || isClearlyMore(scenario.capacity.initial, enough) ||
         std::ranges::any_of(today.demand(), isRemarkable);
}

}  // namespace

std::int64_t Costing::Meter::today(const Variation& variation) {
  if (variation != Variation()) return trial.run({}, {}, variation)->summary.taskSeconds;
  if (!usualToday) usualToday = trial.run({})->summary.taskSeconds;
  return *usualToday;
}

std::int64_t Costing::Meter::more(const Changes& changes, const Variation& variation) {
  const auto after = trial.run(changes, {}, variation);
  return after ? after->summary.taskSeconds - today(variation) : 0;
}

Costing::Costing(const Outcome& today, ZoneLookup zones, bool recurs)
    : today_(today),
      zones_(zones),
      recurs_(recurs),
      events_(recurs ? std::vector<OneOffEvent>() : oneOffEventsOf(today)),
      ordinarySeconds_(wholeSecondsOf(today)) {
  ordinarySeconds_ > 0 ? takeWholeDays() : takeRest();
}

void Costing::takeWholeDays() {
  std::optional<Outcome> calmed;
  if (!events_.empty()) calmed = outcomeOf(withoutEvents(today_, events_), zones_, Detail::Activities).value_or(today_);
  const Outcome& ordinary = calmed ? *calmed : today_;
  // Each of the settings starts from its own resting count, since the way there is made only once.
  month_.emplace(Trial(ordinary, zones_, {.stress = Stress::RestingStart, .untilSeconds = ordinarySeconds_}));
  billTaskSeconds_ = modelTaskSeconds_ = perMonth(month_->today({}), ordinarySeconds_);
  if (today_.scenario.service && today_.scenario.service->billedPercent) {
    Meter asItBegan{Trial(ordinary, zones_, {.untilSeconds = ordinarySeconds_})};
    billTaskSeconds_ = asBilled(perMonth(asItBegan.today({}), ordinarySeconds_));
  }
  if (!calmed || workOf(today_) > kMostWorkOfMonth) return;
  eventCount_ = std::ssize(events_);
  withEvents_.emplace(Trial(today_, zones_));
  withoutEvents_.emplace(Trial(ordinary, zones_));
}

void Costing::takeRest() {
  rest_ = restWith({});
  modelTaskSeconds_ = rest_.monthTaskSeconds;
  if (isEventful(today_, countForFirstLoad(today_.scenario, today_.workload))) {
    eventCount_ = std::max<Count>(std::ssize(events_), 1);
    withEvents_.emplace(Trial(today_, zones_));
    if (recurs_) modelTaskSeconds_ += perMonth(withEvents_->today({}) - rest_.runTaskSeconds, kDay);
  }
  // An event says little of the bill at rest, so what AWS ran can only lower it.
  billTaskSeconds_ = std::max<std::int64_t>(std::min(modelTaskSeconds_, asBilled(modelTaskSeconds_)), 0);
}

Costing::Rest Costing::restWith(const Changes& changes) const {
  const Scenario changed = scenarioWith(changes, today_.scenario);
  const Count count = countForFirstLoad(changed, workloadOf(changed));
  const Count unscheduled =
      billedCountAtRest(changed, std::min(std::max(count, changed.scaling.limits.min), changed.scaling.limits.max));
  return {.monthTaskSeconds = taskSecondsAMonthAtRest(changed, count, zones_).value_or(unscheduled * kMonthSeconds),
          .runTaskSeconds = taskSecondsAtRest(changed, count, {0, changed.durationSeconds}, zones_)
                                .value_or(unscheduled * changed.durationSeconds)};
}

std::int64_t Costing::asBilled(std::int64_t taskSeconds) const {
  const SharedService& service = today_.scenario.service;
  const Micro percent = service ? service->billedPercent.value_or(100 * kOne) : 100 * kOne;
  return (taskSeconds < 0 ? -1 : 1) * mulDivRound(percent, std::abs(taskSeconds), 100 * kOne);
}

std::int64_t Costing::eventsOf(const Changes& changes, const Variation& variation) {
  const std::int64_t ordinary = withoutEvents_ ? withoutEvents_->more(changes, variation)
                                               : restWith(changes).runTaskSeconds - rest_.runTaskSeconds;
  return withEvents_->more(changes, variation) - ordinary;
}

std::int64_t Costing::monthOf(const Changes& changes, const Variation& variation) {
  std::int64_t more = month_ ? perMonth(month_->more(changes, variation), ordinarySeconds_)
                             : restWith(changes).monthTaskSeconds - rest_.monthTaskSeconds;
  if (recurs_ && withEvents_) more += perMonth(eventsOf(changes, variation), kDay);
  if (more >= 0) return more;
  // A task more costs the same whatever the model makes of the others, so only a saving is a share.
  return -mulDivRound(-more, billTaskSeconds_, std::max(modelTaskSeconds_, -more));
}

Cost Costing::of(const Changes& changes, const Variation& variation) {
  Cost cost{.monthTaskSeconds = monthOf(changes, variation)};
  if (recurs_ || !withEvents_) return cost;
  const std::int64_t each = eventsOf(changes, variation) / eventCount_;
  cost.eventTaskSeconds = each < 0 ? asBilled(each) : each;
  return cost;
}

RangedCost Costing::rangedOf(const Changes& changes) {
  const Cost usual = of(changes);
  RangedCost ranged{.monthTaskSeconds = Ranged(usual.monthTaskSeconds)};
  if (usual.eventTaskSeconds) ranged.eventTaskSeconds.emplace(*usual.eventTaskSeconds);
  const auto admit = [&](const Cost& cost, const Variation& variation) {
    ranged.monthTaskSeconds.admit(cost.monthTaskSeconds, variation);
    if (ranged.eventTaskSeconds) ranged.eventTaskSeconds->admit(*cost.eventTaskSeconds, variation);
  };
  admit(usual, {});
  if (std::max(workOf(today_), workOfHistory(today_.scenario)) > kMostWorkOfMonth) return ranged;
  for (const Variation& variation : variationsOf(scenarioWith(changes, withoutLoad(today_.scenario))))
    admit(of(changes, variation), variation);
  return ranged;
}

Text Costing::basis() const {
  if (goesByRest()) return recurs_ ? msg::kMonthIsRestAndEvents : msg::kMonthIsRest;
  const Text days = duration(roundTo(ordinarySeconds_, kDay));
  return events_.empty() ? msg::kMonthIs(days) : msg::kMonthIsWithoutEvents(days, events_.size());
}

}  // namespace scalecalc
