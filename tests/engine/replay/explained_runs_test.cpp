#include <gtest/gtest.h>

#include "engine/base/text/format.h"
#include "engine/files/export/writers.h"
#include "engine/simulation/metric_feed.h"
#include "tests/engine/replay/replays.h"
#include "tests/engine/simulation/random_scenario.h"

namespace scalecalc {

namespace {

// A simulated run, written out as the files that AWS would give for it.

constexpr Seconds kZeroSeconds = 1'794'484'800;

// Files do not say when each task of one launch became ready, how many old tasks ran beside the new, nor how the model
// was set.
Scenario recordableScenario(Dice& dice) {
  Scenario scenario = randomScenario(dice);
  scenario.title = scenario.platform == Platform::Ecs ? "service/c/web" : "web";
  scenario.capacity.startSpreadSeconds = 0;
  scenario.capacity.launchesPerMinute.reset();
  scenario.model = {};
  std::erase_if(scenario.events, [](const ScenarioEvent& each) { return !each.is<SetDesired>(); });
  for (Metric& metric : scenario.metrics) {
    constexpr const char* kStatistics[] = {"Average", "Maximum", "Minimum", "Sum"};
    if (scenario.platform == Platform::Ecs) metric.periodSeconds.reset();
    metric.source = {"Shop", "Metric" + capitalized(metric.name).en,
                     kStatistics[dice.between(0, metric.periodSeconds ? 2 : 3)]};
  }
  for (std::size_t i = 0; i < scenario.scaling.policies.size(); ++i)
    scenario.scaling.policies[i].name = "p" + std::to_string(i);
  if (scenario.platform == Platform::Ecs && dice.oneIn(4)) {
    scenario.metrics[0].source = identityOf({.name = "cpu"}, Platform::Ecs);
    scenario.metrics[0].periodSeconds = kHighResolutionSeconds;
    std::erase_if(scenario.scaling.policies,
                  [&](const Policy& each) { return each.metric == scenario.metrics[0].name && !each.tracks(); });
  }
  return scenario;
}

void addActivity(Json& logs, const Outcome& outcome, const Decision& decision) {
  const Scenario& scenario = outcome.scenario;
  const Policy* policy = isByPolicy(decision.reason.why) ? &scenario.scaling.policies[decision.reason.source] : nullptr;
  const bool out = decision.to > decision.from;
  const Lifecycle lifecycle = lifecycleOf(scenario);
  const Seconds warmupSeconds = policy != nullptr ? waitsOf(*policy, contextOf(scenario)).warmupSeconds : 0;
  const Seconds atSeconds = kZeroSeconds + decision.atSeconds;
  std::string cause = "a user request";
  if (policy != nullptr) {
    const std::string alarm =
        policy->tracks() ? std::string("TargetTracking-web-Alarm") + (out ? "High-1" : "Low-1") : "web-" + policy->name;
    cause = "monitor alarm " + alarm + " in state ALARM triggered policy " + policy->name;
  }
  Json activity{{"StartTime", atSeconds},
                {"EndTime", atSeconds + (out ? lifecycle.untilInService() + warmupSeconds : lifecycle.untilGone())}};
  if (scenario.platform == Platform::Ecs) {
    activity.update({{"ResourceId", scenario.title},
                     {"Description", "Setting desired count to " + std::to_string(decision.to) + "."},
                     {"Cause", cause}});
    return push(logs["ScalingActivities"], activity);
  }
  activity.update({{"AutoScalingGroupName", scenario.title},
                   {"Cause", "At " + isoInstant(atSeconds) + " " + cause + " changing the desired capacity from " +
                                 std::to_string(decision.from) + " to " + std::to_string(decision.to) + "."}});
  // An instance that never served has nothing to drain, so its record ends sooner. Otherwise one stands for all.
  const auto leftOf = [&](Stage stage) {
    const Series& counts = outcome.run.timeline->stages[static_cast<int>(stage)];
    return valueAt(counts, decision.atSeconds - 1) - valueAt(counts, decision.atSeconds);
  };
  const Count neverServed = out ? 0 : leftOf(Stage::Starting) + leftOf(Stage::LaunchHook);
  for (Count i = 0; i < (neverServed > 0 ? decision.from - decision.to : 1); ++i) {
    put(activity, "ActivityId", i);
    push(logs["Activities"], activity);
    if (i < neverServed)
      put(logs["Activities"].back(), "EndTime", atSeconds + lifecycle.untilGone() - lifecycle.drainSeconds.value_or(0));
  }
}

Json seriesOf(const Outcome& outcome) {
  const Scenario& scenario = outcome.scenario;
  Json results = Json::array();
  const auto add = [&](const std::string& label, const Series& points) {
    Json result{{"Id", label}, {"Label", label}, {"Timestamps", Json::array()}, {"Values", Json::array()}};
    for (const Point& point : points) {
      push(result["Timestamps"], kZeroSeconds + point.atSeconds);
      push(result["Values"], amountJson(point.value));
    }
    push(results, result);
  };
  for (std::size_t i = 0; i < scenario.metrics.size(); ++i) {
    const Metric& metric = scenario.metrics[i];
    MetricFeed feed(metric, modelFor(scenario, metric), outcome.workload.loads[i], outcome.run.serving, kHour);
    Series points;
    while (feed.dueSeconds() < scenario.durationSeconds) {
      if (const Micro value = feed.next().value; value != kMissing) points.push_back({feed.latestFromSeconds(), value});
    }
    add(metric.source.metricName, points);
  }
  add("DesiredTaskCount",
      {{-2 * kMinute, scenario.capacity.initial * kOne}, {-kMinute, scenario.capacity.initial * kOne}});
  return {{"MetricDataResults", results}};
}

std::vector<Json> filesOf(const Outcome& outcome) {
  const Scenario& scenario = outcome.scenario;
  Json logs = describedAs(exportPlanOf(scenario, {.owner = ownerOf(scenario)})->settings);
  for (const Decision& each : outcome.run.activities) addActivity(logs, outcome, each);
  return {{{"name", "logs.json"}, {"values", Json::array({logs})}},
          {{"name", "metrics.json"}, {"values", Json::array({seriesOf(outcome)})}}};
}

TEST(Replay, ExplainsEveryActionOfASimulatedRun) {
  Dice dice(10);
  std::map<std::pair<Platform, Why>, int> explained;
  for (int round = 0; round < 150; ++round) {
    const Outcome outcome = *outcomeOf(recordableScenario(dice), nullptr, Detail::Chart);
    const Json result = replayOf(filesOf(outcome));
    const Json& activities = member(result, "activities");
    ASSERT_EQ(activities.size(), outcome.run.activities.size()) << printJson(result);
    for (std::size_t i = 0; i < activities.size(); ++i) {
      const Decision& simulated = outcome.run.activities[i];
      if (!isByPolicy(simulated.reason.why)) continue;
      if (activities[i]["expected"] != simulated.to) {
        ADD_FAILURE() << "round " << round << " at " << simulated.atSeconds << ": "
                      << Narrator(outcome.scenario).explain(simulated).en << "\n"
                      << printJson(activities[i]) << printJson(result["fit"])
                      << printJson(scenarioJson(withoutLoad(outcome.scenario)));
        break;
      }
      ++explained[{outcome.scenario.platform, simulated.reason.why}];
    }
  }
  // Scale-out and scale-in by tracking and steps on both platforms, and simple policies on EC2.
  EXPECT_EQ(explained.size(), 7);
  for (const auto& [kind, times] : explained) EXPECT_GT(times, 100) << nameOf(kind.second);
}

}  // namespace

}  // namespace scalecalc
