#include <gtest/gtest.h>

#include "engine/timeline/host_words.h"
#include "tests/engine/scenarios.h"
#include "tests/engine/simulation/random_scenario.h"

namespace scalecalc {
namespace {

// So many tasks on hosts of four, which are set to `to` after ten minutes.
Outcome onHosts(Count tasks, Count to, const std::string& hosts) {
  return play(
      "'capacity': {'initial': " + std::to_string(tasks) +
      ", 'min': 0, 'max': 2000, 'startSeconds': 60, 'stopSeconds': 0}, 'hosts': {'max': 500, 'tasksPerHost': 4, " +
      hosts + "}, 'events': [{'type': 'setDesired', 'atSeconds': 600, 'count': " + std::to_string(to) + "}]");
}

std::string hostChanges(const Outcome& outcome) {
  std::vector<Text> parts;
  for (const Decision& each : outcome.run.hosts->activities)
    parts.emplace_back(std::to_string(each.atSeconds) + ":" + std::to_string(each.to));
  return joined(parts, " ").en;
}

TEST(Hosts, ATaskWaitsForADatapointTheLagTheLaunchAndItsOwnStart) {
  const Outcome outcome = onHosts(8, 16, "'initial': 2, 'placement': 'binpack'");
  // 600 + 60 + 90, then 150 s to launch and 60 s to start.
  EXPECT_EQ(hostChanges(outcome), "750:4");
  EXPECT_EQ(outcome.run.serving, (Series{{0, 8}, {960, 16}}));
  EXPECT_EQ(outcome.run.summary.hosts, (HostSummary{.peak = 4,
                                                    .seconds = 2 * 7'200 + 2 * (7'200 - 750),
                                                    .waitedSeconds = 300,
                                                    .taskSeconds = 8 * 7'200 + 8 * (7'200 - 900)}));
  const Narrator narrator(outcome.scenario);
  EXPECT_TRUE(
      mentions(hostsAtText(outcome, 700, narrator).en, "wait for a host: 8. The provider’s alarm has not seen"));
  EXPECT_TRUE(mentions(hostsAtText(outcome, 850, narrator).en, "still launching: 2"));
}

TEST(Hosts, SpareHostsTakeTheTasksAtOnceAndAreThenMadeUp) {
  const Outcome outcome = onHosts(8, 16, "'initial': 4, 'targetCapacity': 50, 'placement': 'binpack'");
  EXPECT_EQ(outcome.run.serving, (Series{{0, 8}, {660, 16}}));
  EXPECT_EQ(hostChanges(outcome), "750:8");
}

TEST(Hosts, FollowAwsWorkedExamples) {
  EXPECT_EQ(hostChanges(onHosts(6, 15, "'initial': 2")), "750:4");
  EXPECT_EQ(hostChanges(onHosts(4, 7, "'initial': 1")), "750:2");
  EXPECT_TRUE(hostChanges(onHosts(40, 41, "'initial': 10, 'minimumStep': 5")).starts_with("750:15"));
  // At a target of 90, 3 busy hosts give 4, and 10 give 12.
  EXPECT_EQ(hostChanges(onHosts(12, 12, "'initial': 3, 'targetCapacity': 90")), "150:4");
  EXPECT_EQ(hostChanges(onHosts(40, 40, "'initial': 10, 'targetCapacity': 90")), "150:12");
}

TEST(Hosts, FromNoneTwoAreLaunchedAndTheEmptyOneGoes) {
  // Both are in service at 900. The fifteenth low datapoint ends at 1800.
  EXPECT_EQ(hostChanges(onHosts(0, 1, "'initial': 0")), "750:2 1890:1");
}

TEST(Hosts, AGreatestStepWaitsOutEachWarmup) {
  EXPECT_EQ(hostChanges(onHosts(4, 16, "'initial': 1, 'maximumStep': 1")), "750:2 1050:3 1350:4");
}

TEST(Hosts, OnlyPackingEmptiesThemAndHalfGoAStep) {
  EXPECT_EQ(hostChanges(onHosts(40, 10, "'initial': 10")), "");
  // The fifteenth low datapoint ends at 1500.
  EXPECT_EQ(hostChanges(onHosts(40, 10, "'initial': 10, 'placement': 'binpack'")), "1590:5 1650:3");
}

TEST(Hosts, OtherServicesTakeRoom) { EXPECT_EQ(hostChanges(onHosts(4, 5, "'initial': 2, 'otherTasks': 4")), "750:3"); }

TEST(Hosts, AreWhatIsBilledAndOnlyAtTheUsersPrice) {
  Scenario scenario = onHosts(8, 8, "'initial': 2").scenario;
  EXPECT_FALSE(priceOf(scenario));
  scenario.pricing.ownPerHour = kOne / 10;
  const Summary summary = simulate(scenario, workloadOf(scenario), {}).summary;
  EXPECT_EQ(costOf(summary.taskSeconds, *priceOf(scenario)), 2 * 2 * kOne / 10);
}

TEST(Hosts, KeepTheirInvariants) {
  Dice dice(26);
  for (int round = 0; round < 150; ++round) {
    Scenario scenario = randomScenario(dice);
    if (!traitsOf(scenario.platform).mayRunOnHosts()) continue;
    const Workload workload = workloadOf(scenario);
    const Agenda agenda = *agendaOf(scenario, nullptr);
    const auto run = [&] { return simulate(scenario, workload, agenda, {.detail = Detail::Chart}); };
    const auto plain = run();
    const Count size = dice.between(1, 8);
    scenario.scaling.hosts = HostSettings{.initial = 2'000, .min = 2'000, .max = 2'000, .tasksPerHost = size};
    const auto ample = run();
    ASSERT_EQ(ample.serving, plain.serving) << round;
    ASSERT_EQ(ample.desired, plain.desired) << round;
    ASSERT_EQ(ample.summary.hosts->taskSeconds, plain.summary.taskSeconds) << round;

    scenario.scaling.hosts = HostSettings{.initial = dice.between(0, 5),
                                          .max = dice.between(5, 60),
                                          .tasksPerHost = size,
                                          .targetCapacity = dice.between(50, 100),
                                          .maximumStep = dice.between(1, 9),
                                          .placement = dice.oneIn(2) ? Placement::Spread : Placement::Binpack};
    const auto tight = run();
    for (Seconds at = 0; at < scenario.durationSeconds; at += 10) {
      const Count occupied = valueAt(tight.hosts->occupied, at);
      ASSERT_LE(tight.runningAt(at), occupied * size) << round << " at " << at;
      ASSERT_LE(occupied, valueAt(tight.hosts->inService, at)) << round << " at " << at;
    }
  }
}

}  // namespace
}  // namespace scalecalc
