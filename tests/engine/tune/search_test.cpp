#include <gtest/gtest.h>

#include <set>

#include "engine/tune/tune_report.h"
#include "engine/scenario/checks.h"
#include "tests/engine/scenarios.h"
#include "tests/engine/simulation/random_scenario.h"

namespace scalecalc {
namespace {

const std::string kSpike = "'start': '2026-11-12T12:00:00Z', 'durationSeconds': 18000, 'capacity': {'min': 10}," +
                           shared("[0, 400], [1200, 2600], [2700, 400]", ", 'ceiling': 100") +
                           policies(tracking(", 'scaleOutCooldownSeconds': 60, 'scaleInCooldownSeconds': 180"));

bool offers(const Remedies& remedies, RemedyKind kind) {
  return std::ranges::contains(remedies.list, kind, &Remedy::kind);
}

TEST(Tune, HalvesThePushNotificationsSurplusWithNoMoreShortfall) {
  const Outcome today = play(kSpike);
  const Tuning tuning = tune(today, {.mostCandidates = 300}, testZones);
  const Candidate& best = tuning.finalists.at(0).candidate;
  EXPECT_LE(2 * best.summary.surplusTaskSeconds, today.run.summary.surplusTaskSeconds);
  EXPECT_LE(best.summary.shortfallTaskSeconds, today.run.summary.shortfallTaskSeconds);
  EXPECT_LE(best.summary.saturatedSeconds, today.run.summary.saturatedSeconds);
  const Scenario scenario = scenarioWith(best.choices, tuning.remedies, today.scenario);
  EXPECT_EQ(scenario.metrics[0].healthyAt, 50 * kOne);
  EXPECT_EQ(scenario.metrics[0].points, today.scenario.metrics[0].points);
  EXPECT_EQ(scenario.model, today.scenario.model);
  EXPECT_EQ(tune(today, {.mostCandidates = 300}, testZones).finalists.at(0).candidate.choices, best.choices);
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
       tune(today, *readTuneOptions({{"lock", "minimum,fastMetrics,stepScaleIn"}}), testZones).front)
    found.emplace(each.summary.taskSeconds, each.summary.shortfallTaskSeconds);
  EXPECT_EQ(found, expected);
  EXPECT_GT(found.size(), 2);
}

TEST(Tune, SchedulesNeedALoadThatRecursOrTheUsersWord) {
  const Outcome once = play(kSpike);
  EXPECT_FALSE(offers(remediesFor(once, false), RemedyKind::RaiseMinimum));
  EXPECT_TRUE(offers(remediesFor(once, true), RemedyKind::RaiseMinimum));
  const auto over = [](const std::string& points) {
    return remediesFor(
        play("'start': '2026-11-12', 'durationSeconds': 259200," + shared(points) + policies(tracking())), false);
  };
  EXPECT_TRUE(
      offers(over("[0, 400], [3600, 2600], [5000, 400], [90000, 2600], [91000, 400]"), RemedyKind::LowerMaximum));
  EXPECT_FALSE(
      offers(over("[0, 400], [3600, 2600], [5000, 400], [120000, 2600], [121000, 400]"), RemedyKind::LowerMaximum));
}

TEST(Tune, LoweringOnlyTheMinimumShedsNothing) {
  const Outcome today = play(kSpike);
  const Tuning tuning = tune(today, {.recurs = true, .mostCandidates = 1}, testZones);
  const auto alone = [&](RemedyKind kind) {
    return tuning.singles
        .at(std::ranges::find(tuning.remedies.list, kind, &Remedy::kind) - tuning.remedies.list.begin())
        .summary.taskSeconds;
  };
  EXPECT_EQ(alone(RemedyKind::LowerMinimum), today.run.summary.taskSeconds);
  EXPECT_LT(2 * alone(RemedyKind::LowerMaximum), today.run.summary.taskSeconds);
  EXPECT_LT(2 * alone(RemedyKind::CustomScaler), today.run.summary.taskSeconds);
}

TEST(Tune, SaysSoWhenNothingBeatsToday) {
  const Outcome today = play("'capacity': {'min': 10}," + shared("[0, 500]") + policies(tracking()));
  EXPECT_EQ(reportOf(tune(today, {.mostCandidates = 200}, testZones), today, {}).headline.en,
            "Nothing beats today’s settings");
}

TEST(Tune, EveryFinalistIsAValidScenarioThatGivesItsSummary) {
  Dice dice(6);
  int finalists = 0;
  for (int round = 0; round < 40; ++round) {
    Scenario scenario = randomScenario(dice);
    scenario.start = "2026-11-12T12:00:00+09:00";
    const Outcome today = *outcomeOf(scenario, testZones, Detail::Activities);
    const Tuning tuning = tune(today, {.locked = 0, .recurs = true, .mostCandidates = 40}, testZones);
    for (const Finalist& each : tuning.finalists) {
      const auto reread = readDocument(scenarioJson(scenarioWith(each.candidate.choices, tuning.remedies, scenario)));
      ASSERT_TRUE(reread) << reread.error().told().en;
      ASSERT_EQ(outcomeOf(reread->scenario, testZones, Detail::Activities, &today)->run.summary,
                each.candidate.summary);
      ++finalists;
    }
  }
  EXPECT_GT(finalists, 10);
}

TEST(Findings, NameWhatIsWrongAndWhere) {
  const auto kindsOf = [](const std::string& members) {
    std::vector<Text> names;
    for (const Finding& each : play(members).findings) names.emplace_back(nameOf(each.kind));
    return listed(names).en;
  };
  EXPECT_EQ(kindsOf("'capacity': {'max': 12}," + shared("[0, 900]") + policies(tracking())), "maximumReached");
  EXPECT_EQ(
      kindsOf("'capacity': {'initial': 2}," + shared("[0, 60]") + policies(tracking(", 'scaleInCooldownSeconds': 0"))),
      "stuckAboveMinimum, zeroCooldown");
  EXPECT_EQ(kindsOf("'capacity': {'min': 0}," + shared("[0, 500]", ", 'ceiling': 100") + policies(tracking())),
            "cannotWake");
  EXPECT_EQ(kindsOf(shared("[0, 500]") + policies(tracking() + ", {'type': 'step', " + alarmOn("<", 55) +
                                                  ", 'steps': [{'upper': 0, 'adjustment': -3}]}")),
            "policiesFight");
}

}  // namespace

}  // namespace scalecalc
