#include "engine/estimate/plan.h"

#include "engine/base/arithmetic.h"
#include "engine/base/text/format.h"
#include "engine/estimate/plan_actions.h"

namespace scalecalc {
namespace {

// A plan's scenario starts this long before the minimum is raised, and an early event comes this much too soon.
constexpr Seconds kEarlySeconds = 10 * kMinute;
constexpr Seconds kLongestWayDownSeconds = 2 * kDay;

Seconds startSecondsOf(const Plan& plan) { return plan.raiseAtSeconds - kEarlySeconds; }

Seconds periodSecondsOf(Repeat repeat) { return repeat == Repeat::Weekly ? 7 * kDay : kDay; }

// Early enough for the slowest start, the launch rate and a schedule that runs late.
void setTimes(Plan& plan) {
  const PlanQuestion& question = plan.question;
  const PlatformTraits& traits = traitsOf(question.platform);
  if (traits.launchesPerMinute)
    plan.launchingSeconds = ceilDiv(std::max<Count>(plan.needed - question.tasks, 0) * kMinute,
                                    question.launchesPerMinute.value_or(*traits.launchesPerMinute));
  const Seconds leadSeconds = *timingUnder({.start = End::High}, question.timing, question.platform).startSeconds +
                              plan.launchingSeconds + traits.mostScheduleDelaySeconds + kPlanSpareSeconds;
  plan.raiseAtSeconds = (plan.time.epochSeconds - leadSeconds) / kMinute * kMinute;
  plan.restoreAtSeconds = roundUpTo(plan.time.epochSeconds + question.lastsSeconds, kMinute);
}

Shape spikeOn(Micro usual, EventCase load, const Plan& plan) {
  const Micro times = load == EventCase::HalfAsLargeAgain ? plan.question.times / 2 * 3 : plan.question.times;
  const Seconds earlySeconds = load == EventCase::TenMinutesEarly ? kEarlySeconds : 0;
  return {.type = ShapeType::Spike,
          .base = usual,
          .peak = std::min(mulDivFloor(times, usual, kOne), kMostAmount),
          .atSeconds = plan.time.epochSeconds - startSecondsOf(plan) - earlySeconds,
          .lastsSeconds = plan.question.lastsSeconds + earlySeconds};
}

// With the requests a second, the load is traffic and failures can be counted.
void addLoad(Scenario& scenario, EventCase load, const Plan& plan) {
  const PlanQuestion& question = plan.question;
  const Micro usualLoad = question.tasks * question.metric;
  const bool isPercentage = question.metric <= 100 * kOne && question.target < 100 * kOne;
  Metric& metric = scenario.metrics.emplace_back(Metric{.name = isPercentage ? "cpu" : "metric"});
  if (isPercentage) metric.ceiling = 100 * kOne;
  if (!isPercentage || !question.requestsPerSecond) {
    metric.shape = spikeOn(usualLoad, load, plan);
    return;
  }
  const double perTaskAtFullCpu = datapointOf(*question.requestsPerSecond) * 100 / datapointOf(usualLoad);
  scenario.traffic = {.perTaskPerSecond =
                          std::clamp<Micro>(readingOfDatapoint(perTaskAtFullCpu), 1, kMostArrivalsPerSecond)};
  scenario.traffic->arrivals.shape = spikeOn(*question.requestsPerSecond, load, plan);
  metric.reads = Reads::Cpu;
}

Scenario serviceOf(const Plan& plan, EventCase load) {
  const PlanQuestion& question = plan.question;
  const PlatformTraits& traits = traitsOf(question.platform);
  const Seconds startSeconds = startSecondsOf(plan);
  Scenario scenario{
      .platform = question.platform,
      .start = isoInstant(startSeconds, plan.localOf(startSeconds) - startSeconds),
      .capacity = {.initial = question.tasks, .timing = question.timing},
      .scaling = {.limits = {.min = plan.usualMinimum,
                             .max = plan.usualMaximum(),
                             .assumed = !question.min || !question.max}},
      .pricing = traits.hasListPrices ? question.pricing : Pricing{.ownPerHour = question.pricing.ownPerHour}};
  if (traits.launchesPerMinute) scenario.capacity.launchesPerMinute = question.launchesPerMinute;
  addLoad(scenario, load, plan);

  TargetTracking tracking{.target = question.target};
  if (traits.policiesHaveCooldowns) {
    tracking.scaleOutCooldownSeconds = question.scaleOutCooldownSeconds;
    tracking.scaleInCooldownSeconds = question.scaleInCooldownSeconds;
  }
  scenario.scaling.policies = {{.metric = scenario.metrics.front().name, .kind = tracking}};
  return scenario;
}

// Runs the event under some of the plan's actions.
struct Rehearsal {
  const Plan& plan;
  ZoneLookup zones;
  Seconds durationSeconds;

  Outcome with(const std::vector<PlanAction>& actions, EventCase load = EventCase::AsExpected) const {
    Scenario scenario = serviceOf(plan, load);
    scenario.durationSeconds = durationSeconds;
    for (const PlanAction& each : actions) scenario.scaling.schedules.push_back(each.schedule);
    return *outcomeOf(std::move(scenario), zones, Detail::Activities);
  }
};

Seconds lastActivitySecondsOf(const Run& run) { return run.activities.empty() ? 0 : run.activities.back().atSeconds; }

// When the count is back under the usual maximum in the slowest of the plausible runs, but before the event comes round
// again.
Seconds restoreMaximumSecondsOf(const Outcome& wayDown, const Plan& plan) {
  Seconds latestSeconds = plan.restoreAtSeconds - startSecondsOf(plan);
  forEachVariedRun(wayDown, {}, [&](const Run& run, const Variation&) {
    for (const Decision& each : run.activities) {
      if (each.from > plan.question.max) latestSeconds = std::max(latestSeconds, each.atSeconds);
    }
  });
  const Seconds atSeconds = roundUpTo(startSecondsOf(plan) + latestSeconds + kPlanSpareSeconds, 5 * kMinute);
  if (plan.question.repeat == Repeat::Once) return atSeconds;
  return std::min(atSeconds, startSecondsOf(plan) + periodSecondsOf(plan.question.repeat) - kMinute);
}

// Until a little after the last thing that happens, and no longer than to the next time.
Seconds lengthToShow(const Outcome& wayDown, const ActionOptions& options, const Plan& plan) {
  const Seconds lastActionSeconds =
      std::max(plan.restoreAtSeconds, options.restoreMaximumSeconds.value_or(0)) - startSecondsOf(plan);
  const Seconds seconds =
      roundUpTo(std::max(lastActivitySecondsOf(wayDown.run), lastActionSeconds) + 20 * kMinute, 30 * kMinute);
  return options.repeat == Repeat::Once ? seconds : std::min(seconds, periodSecondsOf(options.repeat));
}

void measureWayDown(Plan& plan, const Outcome& wayDown, const Rehearsal& rehearsal) {
  const Seconds restoreSeconds = plan.restoreAtSeconds - startSecondsOf(plan);
  const Seconds lastSeconds = lastActivitySecondsOf(wayDown.run);
  if (lastSeconds <= restoreSeconds || plan.question.sheds) return;
  plan.wayDownSeconds.emplace(lastSeconds - restoreSeconds);
  forEachVariedRun(wayDown, {}, [&](const Run& run, const Variation&) {
    if (!run.activities.empty())
      plan.wayDownSeconds->admit(std::max<Seconds>(lastActivitySecondsOf(run) - restoreSeconds, 0));
  });
  plan.settlesAt = wayDown.run.summary.finalCount;
  plan.overlapsNext =
      plan.question.repeat != Repeat::Once && lastSeconds > kEarlySeconds + periodSecondsOf(plan.question.repeat);
  plan.shedSavesTaskSeconds =
      plan.with.run.summary.taskSeconds - rehearsal.with(actionsOf(plan, {.sheds = true})).run.summary.taskSeconds;
}

void rehearse(Plan& plan, ZoneLookup zones) {
  // First the event alone, for as long as coming down can take, which tells when the maximum may go back.
  Rehearsal rehearsal{.plan = plan,
                      .zones = zones,
                      .durationSeconds = plan.restoreAtSeconds - startSecondsOf(plan) + kLongestWayDownSeconds};
  const Outcome wayDown = rehearsal.with(actionsOf(plan, {}));
  ActionOptions options{.repeat = plan.question.repeat, .sheds = plan.question.sheds};
  if (plan.raisesMaximum()) options.restoreMaximumSeconds = restoreMaximumSecondsOf(wayDown, plan);

  rehearsal.durationSeconds = lengthToShow(wayDown, options, plan);
  const std::vector<PlanAction> actions = actionsOf(plan, options);
  for (const PlanAction& each : actions) plan.actionSeconds.push_back(each.atSeconds);
  plan.with = rehearsal.with(actions);
  plan.without = rehearsal.with({});
  measureWayDown(plan, wayDown, rehearsal);
  for (const EventCase each : {EventCase::AsExpected, EventCase::HalfAsLargeAgain, EventCase::TenMinutesEarly})
    plan.cases[static_cast<int>(each)] = {.withPlan = rehearsal.with(actions, each).run.summary,
                                          .without = rehearsal.with({}, each).run.summary};
}

}  // namespace

std::optional<Micro> Plan::vcpus() const {
  if (traitsOf(question.platform).hasListPrices) return needed * question.pricing.vcpu;
  return question.vcpusOfInstance.transform([&](Count each) { return needed * each * kOne; });
}

Checked<Plan> answerTo(const PlanQuestion& question, const Circumstances& circumstances) {
  return checkQuestion(question, circumstances.zones).transform([&](const EventTime& time) {
    Plan plan{.question = question,
              .time = time,
              .needed = question.needed(),
              .usualMinimum = question.min.value_or(question.tasks)};
    setTimes(plan);
    plan.isTooLate = question.repeat == Repeat::Once && circumstances.nowSeconds > plan.raiseAtSeconds;
    rehearse(plan, circumstances.zones);
    return plan;
  });
}

Document documentOf(const Plan& plan) { return {plan.with.scenario, plan.without.scenario}; }

}  // namespace scalecalc
