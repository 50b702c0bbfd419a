#include <gtest/gtest.h>

#include <map>
#include <set>

#include "tests/engine/scenarios.h"
#include "tests/engine/simulation/random_scenario.h"

namespace scalecalc {
namespace {

std::string rulesFoundIn(const std::string& members) {
  std::vector<Text> ids;
  for (const Diagnostic& each : diagnosisOf(play(members)).findings) ids.emplace_back(each.id);
  return joined(ids, " ").en;
}

const std::string kMonday = "'start': '2026-11-09T08:00Z',";
const std::string kSteady = kMonday + shared("[0, 500]") + policies(tracking());

TEST(RunFindings, NameWhatIsWrongAndNothingElse) {
  const std::pair<std::string, const char*> cases[] = {
      {kSteady, ""},
      {"'capacity': {'max': 12}," + shared("[0, 900]") + policies(tracking()), "maximum-reached"},
      // Two tasks read 30, and one would read 60.
      {"'capacity': {'initial': 2}," + shared("[0, 60]") + policies(tracking(", 'scaleInCooldownSeconds': 0")),
       "stuck-above-minimum cooldown-omitted"},
      {"'capacity': {'initial': 0, 'min': 0}," + shared("[0, 100]", ", 'ceiling': 100") + policies(tracking()),
       "cannot-wake"},
      {shared("[0, 500]") + policies(tracking() + ", {'type': 'step', 'steps': [{'upper': 0, 'adjustment': -3}], " +
                                     alarmOn("<", 55) + "}"),
       "flapping"},
      {kSteady + ", 'schedules': [{'schedule': 'cron(30 8 * * ? *)', 'timeZone': 'UTC', 'min': 40}]",
       "minimum-never-restored"},
      {kSteady + ", 'schedules': [{'schedule': 'cron(30 8 * * ? *)', 'timeZone': 'UTC', 'min': 140}]",
       "invalid-settings"},
      {shared("[0, 500], [9000, 2000]") + policies(tracking()), "suspect-input"},
      {kMonday + shared("[0, 500]") + policies(tracking(", 'disableScaleIn': true")) +
           ", 'schedules': [{'schedule': 'cron(30 8 * * ? *)', 'timeZone': 'UTC', 'max': 200}, {'schedule': 'cron(0 9 * * ? *)', 'timeZone': 'UTC', 'max': 100}]",
       "cannot-scale-in"},
  };
  for (const auto& [members, expected] : cases) {
    EXPECT_EQ(rulesFoundIn(members), expected) << members;
    EXPECT_EQ(answerTo(members).headline.en.starts_with("Nothing is wrong"), *expected == '\0') << members;
  }
}

TEST(RunFindings, NameTheFieldThatCannotBeMeant) {
  EXPECT_TRUE(says(answerTo(shared("[0, 500], [9000, 2000]") + policies(tracking())).cautions(), "metrics[0].points"));
  const Report overFull = answerTo(shared("[0, 500]", ", 'ceiling': 100") +
                                   policies("{'type': 'targetTracking', 'metric': 'm', 'target': 150}"));
  EXPECT_FALSE(overFull.headline.en.contains("Nothing is wrong"));
  EXPECT_TRUE(says(overFull.cautions(), "target"));
}

std::string cpuAndMemory(int cpuLoad, int memory) {
  return "'metrics': [{'name': 'm', 'ceiling': 100, 'points': [[0, " + std::to_string(cpuLoad) +
         "]]}, {'name': 'memory', 'kind': 'fixed', 'points': [[0, " + std::to_string(memory) + "]]}]," +
         policies(tracking() + ", {'type': 'targetTracking', 'metric': 'memory', 'target': 70}");
}

TEST(RunFindings, APolicyBlocksScaleInOnlyWhereThereIsTooMuch) {
  // 480 ÷ 50 needs all 10 tasks, and 100 ÷ 50 needs 2.
  EXPECT_EQ(rulesFoundIn(cpuAndMemory(480, 30)), "memory-holds-scale-in");
  EXPECT_TRUE(answerTo(cpuAndMemory(100, 68)).headline.en.starts_with("memory blocked scale-in"));
  EXPECT_TRUE(says(answerTo(cpuAndMemory(100, 71)).cautions(), "memory does not fall as the count rises"));
}

TEST(RunFindings, OfOneKindEachHaveTheirOwnRange) {
  // The first of the two fixed metrics holds the count for an hour, and the second for the three hours after it.
  Outcome outcome = play(
      "'durationSeconds': 14400, 'metrics': [{'name': 'm', 'points': [[0, 100]]}, {'name': 'a', 'kind': 'fixed', 'points': [[0, 68], [3600, 10]]}, {'name': 'b', 'kind': 'fixed', 'points': [[0, 10], [3600, 68]]}]," +
      policies(
          tracking() +
          ", {'type': 'targetTracking', 'metric': 'a', 'target': 70}, {'type': 'targetTracking', 'metric': 'b', 'target': 70}"));
  addRanges(outcome, nullptr);
  std::vector<Range> ranges;
  for (const Diagnostic& each : diagnosisOf(outcome).findings) {
    if (each.id == "policy-blocks-scale-in") ranges.push_back(each.occurrence->totalSeconds.range().value());
  }
  ASSERT_EQ(ranges.size(), 2U);
  EXPECT_LT(ranges[0].high, 90 * kMinute);
  EXPECT_GT(ranges[1].low, 150 * kMinute);
}

TEST(RunFindings, ASwingIsToldWithItsAssumption) {
  // 310 ÷ 50, rounded up, is 7.
  const std::string load = "'durationSeconds': 14400, 'capacity': {'initial': 4}," +
                           shared("[0, 310]", ", 'ceiling': 100") +
                           policies(tracking(", 'scaleOutCooldownSeconds': 60, 'scaleInCooldownSeconds': 60"));
  const Report report = answerTo(load);
  EXPECT_EQ(report.headline.en, "The count keeps swinging between 6 and 8 tasks");
  EXPECT_TRUE(says(report.cautions(), "the count settles at 7 tasks"));
  EXPECT_FALSE(answerTo(load + ", 'model': {'countBasis': 'atDatapoint'}").headline.en.contains("swinging"));
}

TEST(RunFindings, OnePolicyThatCanWakeIsEnough) {
  const std::string asleep =
      "'capacity': {'initial': 0, 'min': 0}, 'metrics': [{'name': 'm', 'ceiling': 100, 'points': [[0, 120]]}, {'name': 'jobs', 'points': [[0, 0], [3600, 200]]}],";
  EXPECT_TRUE(finds(play(asleep + policies(tracking())), "cannot-wake"));
  EXPECT_FALSE(
      finds(play(asleep + policies(tracking() + ", {'type': 'targetTracking', 'metric': 'jobs', 'target': 50}")),
            "cannot-wake"));
}

TEST(RunFindings, NameLikelyTyposAndLeaveSoundSettings) {
  const auto cautions = [](const std::string& start, const std::string& load, const std::string& bound) {
    return answerTo("'start': '" + start + "'," + shared("[0, 160], [3600, " + load + "]") +
                    policies("{'type': 'step', 'steps': [{'" + bound + "': 0, 'adjustment': -1}], " + alarmOn("<", 30) +
                             "}") +
                    ", 'schedules': [{'schedule': 'cron(50 11 ? * MON-FRI *)', 'timeZone': 'Asia/Tokyo', 'min': 10},"
                    "{'schedule': 'cron(50 12 ? * MON-FRI *)', 'timeZone': 'Asia/Tokyo', 'min': 1}]")
        .cautions();
  };
  const std::vector<Text> mistyped = cautions("2026-11-12 11:00", "'90%'", "lower");
  for (const char* words :
       {"read as UTC", "never due", "where its alarm is off", "at a count of 10, write “90% at 10”, which is 900"})
    EXPECT_TRUE(says(mistyped, words)) << words;
  EXPECT_EQ(joined(cautions("2026-11-12 11:00+09:00", "900", "upper"), "\n").en, "");
}

// The checkers below read the scenario and the run's counts, never the reasons that findings are made from.

template <class Kind>
bool during(const Scenario& scenario, Seconds atSeconds) {
  return std::ranges::any_of(scenario.events, [&](const ScenarioEvent& event) {
    return event.is<Kind>() && atSeconds >= event.atSeconds && atSeconds < event.atSeconds + *durationSecondsOf(event);
  });
}

Count reversalsWithin(const Series& desired, const Range& seconds) {
  Count reversals = 0;
  for (std::size_t i = 2; i < desired.size(); ++i) {
    if (desired[i - 1].atSeconds >= seconds.low && desired[i].atSeconds <= seconds.high &&
        desired[i - 1].value < std::min(desired[i - 2].value, desired[i].value))
      ++reversals;
  }
  return reversals;
}

bool isTrueOf(const Diagnostic& finding, const Outcome& outcome) {
  const Scenario& scenario = outcome.scenario;
  const Scaling& scaling = scenario.scaling;
  const Range& seconds = finding.occurrence->longestSeconds;
  const Seconds at = finding.occurrence->exampleSeconds;
  const Count count = valueAt(outcome.run.desired, at);
  const Count needed = valueAt(neededOf(outcome.demand()), at);
  const bool knowsNeed = outcome.workload.knowsNeed;
  const bool isHeld = std::ranges::none_of(outcome.run.activities, [&](const Decision& each) {
    return isByPolicy(each.reason.why) && each.atSeconds > seconds.low && each.atSeconds < seconds.high;
  });
  const std::map<std::string_view, bool> truths{
      {"cannot-wake", isHeld && count == 0 && scaling.limits.min == 0},
      {"launches-abandoned", scaling.group.launchHookSeconds.has_value()},
      {"maximum-reached", isHeld && count == scaling.limits.max && (!knowsNeed || needed > count)},
      {"policy-blocks-scale-in", isHeld && count > scaling.limits.min && (!knowsNeed || count > needed) &&
                                     std::ranges::count_if(scaling.policies, &Policy::tracks) > 1},
      {"flapping", reversalsWithin(outcome.run.desired, seconds) >= 3},
      {"stuck-above-minimum", isHeld && count > scaling.limits.min},
      {"idle-minimum", std::ranges::any_of(outcome.demand(),
                                           [&](const Demand& each) { return each.needed + 2 <= scaling.limits.min; })},
      {"held-by-deployment", isHeld && during<Deployment>(scenario, at)},
      {"held-by-suspension", isHeld && during<Suspension>(scenario, at)},
      {"held-by-cooldown", isHeld && scenario.platform == Platform::Ec2 && outcome.run.desired.size() > 1}};
  return truths.at(finding.id);
}

TEST(RunFindings, OfRandomScenariosAreTrue) {
  Dice dice(13);
  std::set<std::string_view> seen;
  for (int round = 0; round < 400; ++round) {
    const Outcome outcome = *outcomeOf(randomScenario(dice), nullptr, Detail::Timeline);
    for (const Diagnostic& finding : diagnose(outcome, Narrator(outcome.scenario), nullptr, Depth::Glance).findings) {
      if (!finding.occurrence) continue;
      seen.insert(finding.id);
      ASSERT_TRUE(isTrueOf(finding, outcome)) << finding.id << " " << printJson(scenarioJson(outcome.scenario));
    }
  }
  EXPECT_GE(seen.size(), 6U);
}

}  // namespace
}  // namespace scalecalc
