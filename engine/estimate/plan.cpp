#include "engine/estimate/plan.h"

#include "engine/base/arithmetic.h"
#include "engine/base/calendar/calendar.h"
#include "engine/aws/metrics/expression.h"
#include "engine/base/text/format.h"

namespace scalecalc {

namespace {

constexpr Seconds kSpareSeconds = 5 * kMinute;
constexpr Seconds kEarlySeconds = 10 * kMinute;
constexpr Seconds kLongestWayDownSeconds = 2 * kDay;
constexpr const char* kDays[] = {"SUN", "MON", "TUE", "WED", "THU", "FRI", "SAT"};

class Planner {
 public:
  Planner(Plan& plan, ZoneLookup zones) : plan_(plan), question_(plan.question), zones_(zones) {
    plan.needed = question_.needed();
    plan.usualMinimum = question_.min.value_or(question_.tasks);
    const Count more = std::max<Count>(plan.needed - question_.tasks, 0);
    if (question_.platform == Platform::Ecs)
      plan.launchingSeconds = ceilDiv(more * kMinute, question_.launchesPerMinute.value_or(kDefaultLaunchesPerMinute));
    const Seconds leadSeconds = startRangeOf(question_.timing, question_.platform).high + plan.launchingSeconds +
                                traitsOf(question_.platform).mostScheduleDelaySeconds + kSpareSeconds;
    plan.raiseAtSeconds = (plan.time.epochSeconds - leadSeconds) / kMinute * kMinute;
    plan.restoreAtSeconds = roundUpTo(plan.time.epochSeconds + question_.lastsSeconds, kMinute);
    zeroSeconds_ = plan.raiseAtSeconds - kEarlySeconds;
  }

  void run() {
    // First the event alone, for as long as coming down can take, which tells when the maximum may go back.
    const Seconds endSeconds = plan_.restoreAtSeconds - zeroSeconds_;
    const Outcome slow = outcomeWith(actions(Repeat::Once, false, std::nullopt), endSeconds + kLongestWayDownSeconds);
    const Seconds lastSeconds = slow.run.activities.empty() ? 0 : slow.run.activities.back().atSeconds;
    const auto restoreMaximum = plan_.raisesMaximum() ? std::optional(underMaximumAt(slow)) : std::nullopt;
    Seconds durationSeconds = roundUpTo(
        std::max({lastSeconds, endSeconds, restoreMaximum.value_or(0) - zeroSeconds_}) + 20 * kMinute, 30 * kMinute);
    if (question_.repeat != Repeat::Once) durationSeconds = std::min(durationSeconds, periodSeconds());
    const std::vector<Action> chosen = actions(question_.repeat, question_.sheds, restoreMaximum);
    for (const Action& each : chosen) plan_.actionSeconds.push_back(each.atSeconds);
    plan_.with = outcomeWith(chosen, durationSeconds);
    plan_.without = outcomeWith({}, durationSeconds);
    if (lastSeconds > endSeconds && !question_.sheds) {
      plan_.wayDownSeconds.emplace(lastSeconds - endSeconds);
      plan_.settlesAt = slow.run.summary.finalCount;
      plan_.overlapsNext = question_.repeat != Repeat::Once && lastSeconds > kEarlySeconds + periodSeconds();
      plan_.shedSavesTaskSeconds =
          plan_.with.run.summary.taskSeconds -
          outcomeWith(actions(Repeat::Once, true, std::nullopt), durationSeconds).run.summary.taskSeconds;
      for (const Run& each : variedRunsOf(slow)) {
        if (!each.activities.empty())
          plan_.wayDownSeconds->admit(std::max<Seconds>(each.activities.back().atSeconds - endSeconds, 0));
      }
    }
    for (const EventCase each : {EventCase::AsExpected, EventCase::HalfAsLargeAgain, EventCase::TenMinutesEarly})
      plan_.cases[static_cast<int>(each)] = {outcomeWith(chosen, durationSeconds, each).run.summary,
                                             outcomeWith({}, durationSeconds, each).run.summary};
  }

 private:
  struct Action {
    Seconds atSeconds;
    Schedule schedule;
  };

  Seconds periodSeconds() const { return question_.repeat == Repeat::Weekly ? 7 * kDay : kDay; }

  static std::vector<Run> variedRunsOf(const Outcome& outcome) {
    std::vector<Run> runs;
    for (const Variation& each : variationsOf(outcome.scenario))
      runs.push_back(simulate(varied(outcome.scenario, each), outcome.workload,
                              varied(outcome.agenda, each, outcome.scenario.platform)));
    return runs;
  }

  // In the slowest of the plausible runs, but before the event comes round again.
  Seconds underMaximumAt(const Outcome& slow) const {
    Seconds latest = plan_.restoreAtSeconds - zeroSeconds_;
    for (const Run& run : variedRunsOf(slow)) {
      for (const Decision& each : run.activities)
        latest = each.from > question_.max ? std::max(latest, each.atSeconds) : latest;
    }
    const Seconds at = roundUpTo(zeroSeconds_ + latest + kSpareSeconds, 5 * kMinute);
    return question_.repeat == Repeat::Once ? at : std::min(at, zeroSeconds_ + periodSeconds() - kMinute);
  }

  std::string expressionAt(Seconds atSeconds, Repeat repeat) const {
    const Seconds local = plan_.localOf(atSeconds);
    if (repeat == Repeat::Once) return "at(" + isoInstant(local).substr(0, 19) + ")";
    const bool ecs = question_.platform == Platform::Ecs;
    // An action may fall on the day before the event, or after it.
    const Seconds daysLater = local / kDay - plan_.localOf(plan_.time.epochSeconds) / kDay;
    std::vector<Text> days;
    for (Seconds day = 0; day < 7; ++day) {
      const Seconds ofEvent = floorMod(day - daysLater, 7);
      if (repeat == Repeat::Weekly ? day == weekdayOf(local)
                                   : repeat == Repeat::Weekdays && ofEvent >= 1 && ofEvent <= 5)
        days.push_back(ecs ? Text(kDays[day]) : Text(day));
    }
    const std::string time = std::to_string(local % kHour / kMinute) + " " + std::to_string(local % kDay / kHour);
    const std::string list = joined(days, ",").en;
    if (ecs) return "cron(" + time + (days.empty() ? " * * ? *)" : " ? * " + list + " *)");
    return time + " * * " + (days.empty() ? "*" : list);
  }

  Action actionAt(Seconds atSeconds, const char* name, Repeat repeat, std::optional<Count> min,
                  std::optional<Count> max) const {
    // The date or the days keep it from replacing another event's action, which has the same purpose.
    const Seconds local = plan_.localOf(plan_.time.epochSeconds);
    std::string stamp = repeat == Repeat::Once ? isoInstant(local).substr(0, 16) : clockTime(local / kMinute * kMinute);
    std::erase_if(stamp, [](char letter) { return letter == '-' || letter == ':'; });
    if (repeat == Repeat::Weekly) stamp.insert(0, std::string(kDays[weekdayOf(local)]) + "-");
    if (repeat == Repeat::Weekdays) stamp.insert(0, "weekdays-");
    Schedule schedule{"event-" + stamp + "-" + name, expressionAt(atSeconds, repeat), plan_.time.zone, min, max};
    // A time that daylight saving repeats would run an hour early.
    if (repeat == Repeat::Once &&
        valueAt(plan_.time.offsets, atSeconds - kHour) > valueAt(plan_.time.offsets, atSeconds))
      std::tie(schedule.expression, schedule.timeZone) =
          std::pair("at(" + isoInstant(atSeconds).substr(0, 19) + ")", "UTC");
    return {atSeconds, schedule};
  }

  std::vector<Action> actions(Repeat repeat, bool sheds, std::optional<Seconds> restoreMaximumSeconds) const {
    if (plan_.needed <= plan_.usualMinimum) return {};
    const auto only = [](bool wanted, Count count) { return wanted ? std::optional(count) : std::nullopt; };
    std::vector list{
        actionAt(plan_.raiseAtSeconds, "raise", repeat, plan_.needed, only(plan_.raisesMaximum(), plan_.needed)),
        actionAt(plan_.restoreAtSeconds, "restore", repeat, plan_.usualMinimum, only(sheds, question_.shedTo()))};
    if (sheds) restoreMaximumSeconds = plan_.restoreAtSeconds + kSpareSeconds;
    if (restoreMaximumSeconds)
      list.push_back(actionAt(*restoreMaximumSeconds, "restore-maximum", repeat, {}, usualMaximum()));
    return list;
  }

  Count usualMaximum() const {
    return question_.max.value_or(std::max({kAwsMostTasks, plan_.needed, question_.tasks}));
  }

  Outcome outcomeWith(const std::vector<Action>& actions, Seconds durationSeconds,
                      EventCase load = EventCase::AsExpected) const {
    const bool ecs = question_.platform == Platform::Ecs;
    const bool percent = std::max(question_.metric, question_.target + 1) <= 100 * kOne;
    const Micro times = load == EventCase::HalfAsLargeAgain ? question_.times / 2 * 3 : question_.times;
    const Seconds earlySeconds = load == EventCase::TenMinutesEarly ? kEarlySeconds : 0;
    const auto spikeOf = [&](Micro usual) {
      return Shape{ShapeType::Spike, usual, std::min(mulDivFloor(times, usual, kOne), kMostAmount),
                   plan_.time.epochSeconds - zeroSeconds_ - earlySeconds, question_.lastsSeconds + earlySeconds};
    };
    Metric metric{.name = percent ? "cpu" : "metric",
                  .ceiling = percent ? std::optional(100 * kOne) : std::nullopt,
                  .shape = spikeOf(question_.tasks * question_.metric)};
    Scenario scenario{.platform = question_.platform,
                      .start = isoInstant(zeroSeconds_, plan_.localOf(zeroSeconds_) - zeroSeconds_),
                      .durationSeconds = durationSeconds,
                      .capacity = {question_.tasks, question_.timing, 0, ecs ? question_.launchesPerMinute : std::nullopt}, .scaling = {.limits = {plan_.usualMinimum, usualMaximum(), !question_.min || !question_.max}, .policies = {{.metric = metric.name,
                                    .kind = ecs ? TargetTracking{question_.target, question_.scaleOutCooldownSeconds,
                                                                 question_.scaleInCooldownSeconds}
                                                : TargetTracking{question_.target}}}},
                      .pricing = ecs ? question_.pricing : Pricing{.ownPerHour = question_.pricing.ownPerHour}};
    if (percent && question_.requestsPerSecond) {
      const double perTask =
          datapointOf(*question_.requestsPerSecond) * 100 / datapointOf(question_.tasks * question_.metric);
      scenario.traffic = {.perTaskPerSecond =
                              std::clamp<Micro>(readingOfDatapoint(perTask), 1, kMostArrivalsPerSecond)};
      scenario.traffic->arrivals.shape = spikeOf(*question_.requestsPerSecond);
      metric.shape.reset();
      metric.reads = Reads::Cpu;
    }
    scenario.metrics = {metric};
    for (const Action& each : actions) scenario.scaling.schedules.push_back(each.schedule);
    return *outcomeOf(std::move(scenario), zones_, Detail::Activities);
  }

  Plan& plan_;
  const PlanQuestion& question_;
  ZoneLookup zones_;
  Seconds zeroSeconds_ = 0;
};

}  // namespace

std::optional<Micro> Plan::vcpus() const {
  if (question.platform == Platform::Ecs) return needed * question.pricing.vcpu;
  return question.vcpusOfInstance.transform([&](Count each) { return needed * each * kOne; });
}

Checked<Plan> planOf(const PlanQuestion& question, ZoneLookup zones) {
  return checkQuestion(question, zones).transform([&](const EventTime& time) {
    Plan plan{question, time};
    Planner(plan, zones).run();
    return plan;
  });
}

}  // namespace scalecalc
