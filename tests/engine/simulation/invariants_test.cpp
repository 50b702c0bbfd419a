#include <gtest/gtest.h>

#include "engine/estimate/to_scenario.h"
#include "engine/scenario/checks.h"
#include "tests/engine/scenarios.h"
#include "tests/engine/simulation/random_scenario.h"

namespace scalecalc {
namespace {

// Each checker reads only the scenario and the result, and shares no code with the simulator.

bool within(const Scenario& scenario, const std::function<bool(const ScenarioEvent&)>& meant, Seconds at) {
  return std::ranges::any_of(scenario.events, [&](const ScenarioEvent& event) {
    return meant(event) && at >= event.atSeconds && at < event.atSeconds + *durationSecondsOf(event);
  });
}

void checkActivities(const Scenario& scenario, const Run& run) {
  Count desired = scenario.capacity.initial;
  Seconds last = 0;
  for (const Decision& each : run.activities) {
    ASSERT_TRUE(each.from == desired && each.to != desired && each.atSeconds >= last &&
                each.atSeconds < scenario.durationSeconds);
    ASSERT_TRUE(each.to >= scenario.scaling.limits.min && each.to <= scenario.scaling.limits.max);
    if (each.reason.why == Why::TrackedScaleIn) ASSERT_LE(each.from - each.to, std::max<Count>(1, each.from / 20));
    if (isByPolicy(each.reason.why)) {
      const auto suspendsIt = [&](const ScenarioEvent& event) {
        return event.is<Suspension>() &&
               std::get<Suspension>(event.kind).process == (each.to > desired ? Process::ScaleOut : Process::ScaleIn);
      };
      ASSERT_FALSE(within(scenario, suspendsIt, each.atSeconds));
      ASSERT_FALSE(each.to < desired && within(scenario, &ScenarioEvent::is<Deployment>, each.atSeconds));
    }
    desired = each.to;
    last = each.atSeconds;
  }
}

void checkCooldowns(const Scenario& scenario, const Run& run) {
  Seconds trackedInFrom = 0;
  Seconds simpleFrom = 0;
  for (const Decision& each : run.activities) {
    if (!isByPolicy(each.reason.why)) continue;
    const Policy& policy = scenario.scaling.policies[each.reason.source];
    if (each.to > each.from) trackedInFrom = 0;
    if (each.reason.why == Why::TrackedScaleIn && scenario.platform == Platform::Ecs) {
      ASSERT_GE(each.atSeconds, trackedInFrom);
      trackedInFrom =
          each.atSeconds + *scenario.capacity.timing.stopSeconds + policy.as<TargetTracking>()->scaleInCooldownSeconds;
    }
    if (policy.as<SimpleScaling>() == nullptr) continue;
    ASSERT_GE(each.atSeconds, simpleFrom);
    simpleFrom = each.atSeconds + *policy.adjusting()->cooldownSeconds +
                 (each.to > each.from
                      ? *scenario.capacity.timing.startSeconds + scenario.scaling.group.launchHookSeconds.value_or(0)
                      : 0);
  }
}

void checkFleetAndSummary(const Outcome& outcome) {
  const Run& run = outcome.run;
  const Series needed = neededOf(outcome.demand());
  std::int64_t serving = 0;
  std::int64_t surplus = 0;
  std::int64_t shortfall = 0;
  Cursor servingAt(run.serving);
  Cursor neededAt(needed);
  for (Seconds at = 0; at < outcome.scenario.durationSeconds; ++at) {
    const Count count = servingAt.at(at).value;
    const Count need = neededAt.at(at).value;
    serving += count;
    if (need != kMissing) surplus += std::max<Count>(0, count - std::max(need, outcome.scenario.scaling.limits.min));
    shortfall += std::max<Count>(0, need - count);
  }
  ASSERT_EQ(run.summary.surplusTaskSeconds, surplus);
  ASSERT_EQ(run.summary.shortfallTaskSeconds, shortfall);
  ASSERT_GE(run.summary.taskSeconds, serving);
  for (const Point& point : std::span(run.serving).subspan(1)) {
    ASSERT_GE(point.value, 0);
    if (outcome.scenario.platform == Platform::Ecs) ASSERT_LE(point.value, valueAt(run.desired, point.atSeconds));
  }
}

TEST(RandomScenarios, KeepEveryInvariant) {
  Dice dice(3);
  std::size_t activities = 0;
  for (int round = 0; round < 300; ++round) {
    const Scenario scenario = randomScenario(dice);
    SCOPED_TRACE(printJson(scenarioJson(scenario)));
    ASSERT_TRUE(checkScenario(scenario));
    const Outcome outcome = *outcomeOf(scenario, nullptr, Detail::Timeline);
    checkActivities(scenario, outcome.run);
    checkCooldowns(scenario, outcome.run);
    checkFleetAndSummary(outcome);
    const Outcome brief =
        *outcomeOf(readDocument(scenarioJson(scenario)).value().scenario, nullptr, Detail::Activities);
    ASSERT_EQ(brief.run.summary, outcome.run.summary);
    ASSERT_EQ(brief.run.desired, outcome.run.desired);
    const Narrator narrator(scenario);
    for (std::size_t i = round % 7; i < outcome.run.timeline->decisions.size(); i += 7)
      ASSERT_FALSE(narrator.explain(outcome.run.timeline->decisions[i]).ja.empty());
    ASSERT_FALSE(answerOf(outcome, diagnosisOf(outcome), narrator).headline.empty());
    activities += outcome.run.activities.size();
  }
  EXPECT_GT(activities, 3'000);
}

template <class Result>
void expectSameSteps(const Result& result, Seconds firstSeconds) {
  const Outcome outcome = *outcomeOf(scenarioOf(result), nullptr, Detail::Activities);
  ASSERT_EQ(outcome.run.activities.size(), result.steps.size()) << printJson(scenarioJson(outcome.scenario));
  for (std::size_t i = 0; i < result.steps.size(); ++i) {
    ASSERT_EQ(outcome.run.activities[i].to, result.steps[i].to);
    ASSERT_EQ(outcome.run.activities[i].atSeconds, firstSeconds + result.steps[i].atSeconds);
  }
}

TEST(EstimateAndSimulator, AgreeWhenTheLoadDropsToZero) {
  Dice dice(4);
  for (int round = 0; round < 200; ++round) {
    Question question{.tasks = dice.between(2, 400),
                      .scaleInCooldownSeconds = dice.between(0, 700),
                      .timing = {{}, dice.between(0, 130)}};
    question.to = dice.between(0, question.tasks - 1);
    question.model = {.periodSeconds = dice.oneIn(3) ? 20 : 60,
                      .alarmLagSeconds = dice.between(0, 200),
                      .scaleInCapPercent = dice.between(0, 20) * kOne};
    expectSameSteps(estimate(question), kLeadInSeconds);
  }
}

TEST(EstimateAndSimulator, AgreeOnEc2) {
  Dice dice(5);
  for (int round = 0; round < 200; ++round) {
    GroupQuestion question{dice.between(1, 30),
                           dice.between(1, 30),
                           dice.between(1, 4),
                           dice.between(0, 500),
                           {},
                           {dice.between(0, 300), dice.between(0, 90)}};
    if (dice.oneIn(2)) question.group.launchHookSeconds = dice.between(0, 5'000);
    if (dice.oneIn(2)) question.group.terminateHookSeconds = dice.between(0, 5'000);
    if (dice.oneIn(2)) question.group.deregistrationDelaySeconds = dice.between(0, 400);
    if (dice.oneIn(2)) question.model.drainCooldown = DrainCooldown::AtStart;
    expectSameSteps(estimate(question), kLeadInSeconds + 90);
  }
}

}  // namespace

}  // namespace scalecalc
