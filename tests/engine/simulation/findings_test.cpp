#include <gtest/gtest.h>

#include <map>

#include "engine/timeline/moment.h"
#include "tests/engine/scenarios.h"
#include "tests/engine/simulation/random_scenario.h"

namespace scalecalc {
namespace {

Report answerTo(const std::string& members) {
  Outcome outcome = play(members);
  tryOtherCountBasis(outcome);
  return answerOf(outcome, Narrator(outcome.scenario));
}

bool says(const std::vector<Text>& texts, std::string_view words) {
  return std::ranges::any_of(texts, [&](const Text& text) { return text.en.contains(words); });
}

std::string cpuAndMemory(int cpuLoad, int memory) {
  return "'metrics': [{'name': 'm', 'ceiling': 100, 'points': [[0, " + std::to_string(cpuLoad) +
         "]]}, {'name': 'memory', 'kind': 'fixed', 'points': [[0, " + std::to_string(memory) + "]]}]," +
         policies(tracking() + ", {'type': 'targetTracking', 'metric': 'memory', 'target': 70}");
}

TEST(Findings, APolicyBlocksScaleInOnlyWhereThereIsTooMuch) {
  // 480 ÷ 50 needs all 10 tasks, and 100 ÷ 50 needs 2.
  const Report healthy = answerTo(cpuAndMemory(480, 30));
  EXPECT_EQ(healthy.headline.en, "Nothing is wrong: this load is served by 10 tasks throughout");
  EXPECT_TRUE(healthy.cautions.empty());
  EXPECT_TRUE(answerTo(cpuAndMemory(100, 68)).headline.en.starts_with("memory blocked scale-in"));
  EXPECT_TRUE(says(answerTo(cpuAndMemory(100, 71)).cautions, "memory does not fall as the count rises"));
}

TEST(Findings, ACountAtItsTargetHasAReason) {
  EXPECT_TRUE(says(answerTo(shared("[0, 500]") + policies(tracking())).findings, "m is 50, exactly the target"));
}

TEST(Findings, ASwingIsToldWithItsAssumption) {
  // 310 ÷ 50, rounded up, is 7.
  const std::string load = "'durationSeconds': 14400, 'capacity': {'initial': 4}," +
                           shared("[0, 310]", ", 'ceiling': 100") +
                           policies(tracking(", 'scaleOutCooldownSeconds': 60, 'scaleInCooldownSeconds': 60"));
  const Report report = answerTo(load);
  EXPECT_EQ(report.headline.en, "The count keeps swinging between 6 and 8 tasks");
  EXPECT_TRUE(says(report.cautions, "the count settles at 7 tasks"));
  EXPECT_FALSE(answerTo(load + ", 'model': {'countBasis': 'atDatapoint'}").headline.en.contains("swinging"));
}

TEST(Findings, OnePolicyThatCanWakeIsEnough) {
  const std::string asleep =
      "'capacity': {'initial': 0, 'min': 0}, 'metrics': [{'name': 'm', 'ceiling': 100, 'points': [[0, 120]]}, {'name': 'jobs', 'points': [[0, 0], [3600, 200]]}],";
  EXPECT_TRUE(says(answerTo(asleep + policies(tracking())).findings, "no policy can scale out"));
  EXPECT_FALSE(says(
      answerTo(asleep + policies(tracking() + ", {'type': 'targetTracking', 'metric': 'jobs', 'target': 50}")).findings,
      "no policy can scale out"));
}

TEST(Findings, ACooldownIsToldFromWhenItStarts) {
  // The first launch is at 30 s and takes 120 s. The cooldown of 300 s then runs from 150 s to 450 s.
  const Outcome outcome =
      play("'platform': 'ec2', 'start': '12:00', 'capacity': {'startSeconds': 120}," + fixed("[0, 90]") +
           policies("{'type': 'simple', 'adjustment': 1, " + alarmOn(">", 50) + "}"));
  for (const Seconds at : {100, 300})
    EXPECT_TRUE(says({momentOf(outcome, at, Narrator(outcome.scenario)).reason},
                     "starts at 12:02:30, when the activity completes, and ends at 12:07:30"))
        << momentOf(outcome, at, Narrator(outcome.scenario)).reason.en;
}

TEST(Slips, AreNamedAndSoundSettingsAreNot) {
  const auto cautions = [](const std::string& start, const std::string& load, const std::string& bound) {
    return answerTo("'start': '" + start + "'," + shared("[0, 160], [3600, " + load + "]") +
                    policies("{'type': 'step', 'steps': [{'" + bound + "': 0, 'adjustment': -1}], " + alarmOn("<", 30) +
                             "}") +
                    ", 'schedules': [{'schedule': 'cron(50 11 ? * MON-FRI *)', 'timeZone': 'Asia/Tokyo', 'min': 10}]")
        .cautions;
  };
  const std::vector<Text> slipped = cautions("2026-11-12 11:00", "'90%'", "lower");
  for (const char* words :
       {"read as UTC", "never due", "where its alarm is off", "at a count of 10, write “90% at 10”, which is 900"})
    EXPECT_TRUE(says(slipped, words)) << words;
  EXPECT_TRUE(cautions("2026-11-12 11:00+09:00", "900", "upper").empty());
}

// The checkers read the scenario and the run's counts, never the reasons that findings are made from.

template <class Kind>
bool during(const Scenario& scenario, Seconds atSeconds) {
  return std::ranges::any_of(scenario.events, [&](const ScenarioEvent& event) {
    return event.is<Kind>() && atSeconds >= event.atSeconds && atSeconds < event.atSeconds + *durationSecondsOf(event);
  });
}

Count reversalsWithin(const Series& desired, const Finding& finding) {
  Count reversals = 0;
  for (std::size_t i = 2; i < desired.size(); ++i) {
    if (desired[i - 1].atSeconds >= finding.fromSeconds && desired[i].atSeconds <= finding.toSeconds &&
        desired[i - 1].value < std::min(desired[i - 2].value, desired[i].value))
      ++reversals;
  }
  return reversals;
}

bool isTrueOf(const Finding& finding, const Outcome& outcome) {
  const Scenario& scenario = outcome.scenario;
  const Series& desired = outcome.run.desired;
  const Seconds at = finding.example.atSeconds;
  const Count count = finding.example.from;
  const Count needed = valueAt(neededOf(outcome.demand()), at);
  const bool judged = outcome.workload.hasYardstick;
  const auto policy = [&]() -> const Policy& { return scenario.scaling.policies.at(finding.example.reason.source); };
  const auto load = [&]() -> const Series& { return outcome.workload.loads[metricIndex(scenario, policy().metric)]; };
  const auto noPolicyActs = [&](auto meant) {
    return std::ranges::none_of(outcome.run.activities,
                                [&](const Decision& each) { return isByPolicy(each.reason.why) && meant(each); });
  };
  const bool held = noPolicyActs(
      [&](const Decision& each) { return each.atSeconds > finding.fromSeconds && each.atSeconds < finding.toSeconds; });
  switch (finding.kind) {
    case FindingKind::CannotWake:
      // An alarm may still hold the datapoints of the last hour.
      return scenario.scaling.limits.min == 0 && noPolicyActs([&](const Decision& each) {
               return each.from == 0 &&
                      each.atSeconds - outcome.run.serving[indexAt(outcome.run.serving, each.atSeconds - 1)].atSeconds >
                          kHour;
             });
    // These need traffic, which the scenarios here lack.
    case FindingKind::TooFewToWake:
    case FindingKind::QueueAsleep:
    case FindingKind::TracksRawDepth:
    case FindingKind::RetriesOvershoot: return false;
    case FindingKind::LaunchesAbandoned: return scenario.scaling.group.launchHookSeconds.has_value();
    case FindingKind::MaximumReached: return held && count == scenario.scaling.limits.max && (!judged || needed > count);
    case FindingKind::PolicyBlocksScaleIn:
      return held && count > scenario.scaling.limits.min && (!judged || count > needed) &&
             std::ranges::count_if(scenario.scaling.policies, &Policy::tracks) > 1;
    case FindingKind::PoliciesFight: return scenario.scaling.policies.size() > 1 && reversalsWithin(desired, finding) >= 3;
    case FindingKind::KeepsSwinging:
      return reversalsWithin(desired, finding) >= 3 &&
             std::ranges::none_of(load(),
                                  [&](const Point& point) {
                                    return point.atSeconds > finding.fromSeconds &&
                                           point.atSeconds <= finding.toSeconds;
                                  }) &&
             std::ranges::all_of(desired, [&](const Point& point) {
               return point.atSeconds < finding.fromSeconds || point.atSeconds > finding.toSeconds ||
                      (point.value >= finding.lowest && point.value <= finding.highest);
             });
    case FindingKind::StuckAboveMinimum: return held && count > scenario.scaling.limits.min;
    case FindingKind::HeldByDeployment: return held && during<Deployment>(scenario, at);
    case FindingKind::HeldBySuspension: return held && during<Suspension>(scenario, at);
    case FindingKind::HeldByCooldown: return held && scenario.platform == Platform::Ec2 && desired.size() > 1;
    case FindingKind::MetricIgnoresCount:
      return metricOf(scenario, policy()).kind == MetricKind::Fixed &&
             std::ranges::max(load(), {}, &Point::value).value > std::get<TargetTracking>(policy().kind).target;
    case FindingKind::ZeroCooldown: {
      const auto* tracked = std::get_if<TargetTracking>(&policy().kind);
      return tracked != nullptr ? tracked->scaleOutCooldownSeconds == 0 || tracked->scaleInCooldownSeconds == 0
                                : policy().adjusting()->cooldownSeconds == 0;
    }
  }
  return false;
}

TEST(RandomScenarios, ReportOnlyWhatIsTrueOfThem) {
  Dice dice(13);
  std::map<FindingKind, int> seen;
  for (int round = 0; round < 400; ++round) {
    const Outcome outcome = *outcomeOf(randomScenario(dice), nullptr, Detail::Timeline);
    for (const Finding& finding : outcome.findings) {
      ++seen[finding.kind];
      ASSERT_TRUE(isTrueOf(finding, outcome))
          << nameOf(finding.kind) << " " << printJson(scenarioJson(outcome.scenario));
    }
  }
  EXPECT_GE(seen.size(), 8U);
}

}  // namespace
}  // namespace scalecalc
