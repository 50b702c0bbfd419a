#include "engine/change/advice.h"

#include <gtest/gtest.h>

#include "tests/engine/scenarios.h"

namespace scalecalc {
namespace {

// 900 at a target of 50 needs 18 tasks.
const std::string kCapped = "'capacity': {'max': 12}," + shared("[0, 500], [1200, 900]") + policies(tracking());

TEST(Trial, MeasuresAChangeOnTodaysLoad) {
  const Outcome today = play(kCapped);
  Trial trial(today, testZones);
  const std::pair<Changes, Count> peaks[] = {
      {{}, 12}, {{{.remedy = &remedy::kMaximum, .value = 15}}, 15}, {{{.remedy = &remedy::kMaximum, .value = 18}}, 18}};
  for (const auto& [changes, peak] : peaks) EXPECT_EQ(trial.run(changes).value().summary.peakCount, peak);
}

TEST(Trial, JudgesAHigherTargetByTodaysNeed) {
  const Outcome today = play(kCapped);
  const Summary summary =
      Trial(today, testZones).run({{.remedy = &remedy::kTarget, .value = 90 * kOne, .policy = 0}}).value().summary;
  EXPECT_EQ(summary.peakNeeded, 18);
}

TEST(Adviser, GivesTheFirstSuggestionThatIsSeenToHelp) {
  const Outcome today = play(kCapped);
  const std::vector<Adviser::Suggestion> suggestions{{{.remedy = &remedy::kScaleInCooldown, .value = 60}, "useless"},
                                                     {{.remedy = &remedy::kMaximum, .value = 12}, "already there"},
                                                     {{.remedy = &remedy::kMaximum, .value = 18}, "helps"}};
  const Fix fix = Adviser(today, testZones, true).firstThatHelps(Adviser::Aim::Shortage, suggestions);
  EXPECT_EQ(fix.advice.en, "helps");
  ASSERT_NE(fix.change, nullptr);
  EXPECT_EQ(scenarioWith({*fix.change}, today.scenario).scaling.limits.max, 18);
  EXPECT_TRUE(Adviser(today, testZones, false).firstThatHelps(Adviser::Aim::Shortage, suggestions).advice.empty());
}

TEST(Adviser, RestoresAMinimumThatItRaises) {
  const Outcome today = play("'start': '2026-11-09T08:00Z', 'durationSeconds': 14400," +
                             shared("[0, 500], [3600, 2600], [5400, 500]", ", 'ceiling': 100") + policies(tracking()));
  const Fix fix = Adviser(today, testZones, true).againstShortage();
  ASSERT_NE(fix.change, nullptr);
  const auto run = Trial(today, testZones).run({*fix.change}).value();
  EXPECT_GT(peakOf(run.minimum), 10);
  EXPECT_EQ(run.minimum.back().value, 1);
  EXPECT_EQ(run.summary.saturatedSeconds, 0);
}

TEST(Remedies, EachHaveANameOfTheirOwn) {
  for (const Remedy* each : remedy::all()) EXPECT_EQ(remedy::named(each->name), each) << each->name;
}

}  // namespace
}  // namespace scalecalc
