#include <gtest/gtest.h>

#include <set>

#include "engine/change/remedies.h"
#include "engine/scenario/checks.h"
#include "engine/tune/tune_report.h"
#include "tests/engine/scenarios.h"
#include "tests/engine/simulation/random_scenario.h"

namespace scalecalc {
namespace {

const std::string kSpike = "'start': '2026-11-12T12:00:00Z', 'durationSeconds': 18000, 'capacity': {'min': 10}," +
                           shared("[0, 400], [1200, 2600], [2700, 400]", ", 'ceiling': 100") +
                           policies(tracking(", 'scaleOutCooldownSeconds': 60, 'scaleInCooldownSeconds': 180"));

bool offers(const Outcome& today, bool recurs, const Remedy& remedy) {
  return std::ranges::contains(remedy::worthTrying(Today(today, recurs)), &remedy, &Change::remedy);
}

TEST(Tune, HalvesThePushNotificationsSurplusWithNoMoreShortfall) {
  const Outcome today = play(kSpike);
  const Tuning tuning = tune(today, {.goal = Goal::Cheapest, .mostCandidates = 300}, testZones);
  const Candidate& best = tuning.best.at(0);
  EXPECT_LE(2 * best.summary.surplusTaskSeconds, today.run.summary.surplusTaskSeconds);
  EXPECT_LE(best.summary.shortfallTaskSeconds, today.run.summary.shortfallTaskSeconds);
  EXPECT_LE(best.summary.saturatedSeconds, today.run.summary.saturatedSeconds);
  const Scenario scenario = scenarioWith(best.changes, today.scenario);
  EXPECT_EQ(scenario.metrics[0].healthyAt, 50 * kOne);
  EXPECT_EQ(scenario.metrics[0].points, today.scenario.metrics[0].points);
  EXPECT_EQ(scenario.model, today.scenario.model);
  EXPECT_EQ(tune(today, {.goal = Goal::Cheapest, .mostCandidates = 300}, testZones).best.at(0).changes, best.changes);
}

TEST(Tune, OnASmallGridTheFrontIsThatOfTryingEveryCandidate) {
  const Outcome today = play(kSpike);
  std::vector<std::pair<std::int64_t, std::int64_t>> all;
  for (const Seconds in : {180, 120, 60, 0}) {
    for (const Seconds out : {60, 120, 180, 300}) {
      for (const Micro target : {40, 45, 50, 55, 60, 70}) {
        Scenario scenario = today.scenario;
        scenario.scaling.policies[0] = {.metric = "m", .kind = TargetTracking{target * kOne, out, in}};
        const Summary summary = outcomeOf(scenario, nullptr, Detail::Activities, &today)->run.summary;
        all.emplace_back(summary.taskSeconds, summary.shortfallTaskSeconds);
      }
    }
  }
  std::set<std::pair<std::int64_t, std::int64_t>> expected;
  for (const auto& each : all) {
    if (std::ranges::none_of(all, [&](const auto& other) {
          return other != each && other.first <= each.first && other.second <= each.second;
        }))
      expected.insert(each);
  }
  std::set<std::pair<std::int64_t, std::int64_t>> found;
  for (const Candidate& each :
       tune(today,
            *readTuneOptions({{"goal", "cheapest"}, {"lock", "minimum,fastMetrics,stepScaleIn,stepScaleOut,maximum"}}),
            testZones)
           .front)
    found.emplace(each.summary.taskSeconds, each.summary.shortfallTaskSeconds);
  EXPECT_EQ(found, expected);
  EXPECT_GT(found.size(), 2);
}

TEST(Tune, SchedulesNeedALoadThatRecursOrTheUsersWord) {
  const Outcome once = play(kSpike);
  EXPECT_FALSE(offers(once, false, remedy::kRaiseMinimum));
  EXPECT_TRUE(offers(once, true, remedy::kRaiseMinimum));
  const auto over = [](const std::string& points) {
    return play("'start': '2026-11-12', 'durationSeconds': 259200," + shared(points) + policies(tracking()));
  };
  EXPECT_TRUE(
      offers(over("[0, 400], [3600, 2600], [5000, 400], [90000, 2600], [91000, 400]"), false, remedy::kLowerMaximum));
  EXPECT_FALSE(
      offers(over("[0, 400], [3600, 2600], [5000, 400], [120000, 2600], [121000, 400]"), false, remedy::kLowerMaximum));
}

TEST(Tune, LoweringOnlyTheMinimumShedsNothing) {
  const Outcome today = play(kSpike);
  const Tuning tuning = tune(today, {.goal = Goal::Cheapest, .recurs = true, .mostCandidates = 1}, testZones);
  const auto alone = [&](const Remedy& remedy) {
    return std::ranges::find(tuning.singles, &remedy, [](const Candidate& each) { return each.changes.at(0).remedy; })
        ->summary.taskSeconds;
  };
  EXPECT_EQ(alone(remedy::kLowerMinimum), today.run.summary.taskSeconds);
  EXPECT_LT(2 * alone(remedy::kLowerMaximum), today.run.summary.taskSeconds);
  EXPECT_LT(2 * alone(remedy::kCustomScaler), today.run.summary.taskSeconds);
}

TEST(Tune, SaysSoWhenNothingBeatsToday) {
  const Outcome today = play("'capacity': {'min': 10}," + shared("[0, 500]") + policies(tracking()));
  EXPECT_EQ(
      reportOf(tune(today, {.goal = Goal::Cheapest, .mostCandidates = 200}, testZones), today, diagnosisOf(today), {})
          .headline.en,
      "Nothing beats today’s settings");
}

TEST(Tune, EveryChoiceIsAValidScenarioThatGivesItsSummary) {
  Dice dice(6);
  int recommendations = 0;
  for (int round = 0; round < 40; ++round) {
    Scenario scenario = randomScenario(dice);
    scenario.start = "2026-11-12T12:00:00+09:00";
    const Outcome today = *outcomeOf(scenario, testZones, Detail::Activities);
    const Tuning tuning =
        tune(today, {.goal = Goal::Cheapest, .customScaler = true, .recurs = true, .mostCandidates = 40}, testZones);
    for (const Candidate& each : tuning.best) {
      const auto reread = readDocument(scenarioJson(scenarioWith(each.changes, scenario)));
      ASSERT_TRUE(reread) << reread.error().told().en;
      ASSERT_EQ(outcomeOf(reread->scenario, testZones, Detail::Activities, &today)->run.summary, each.summary);
      ++recommendations;
    }
  }
  EXPECT_GT(recommendations, 10);
}

}  // namespace

}  // namespace scalecalc
