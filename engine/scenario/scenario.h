#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/aws/lifecycle.h"
#include "engine/aws/metrics/traffic.h"
#include "engine/aws/model.h"
#include "engine/aws/pricing.h"
#include "engine/aws/requests/not_modelled.h"
#include "engine/aws/requests/settings.h"
#include "engine/base/input/typed.h"
#include "engine/base/series.h"
#include "engine/scenario/events.h"
#include "engine/scenario/scaling.h"

namespace scalecalc {

inline constexpr std::size_t kMostSchedules = 200;
inline constexpr std::size_t kMostMetrics = 50;
inline constexpr std::size_t kMostDimensions = 30;
inline constexpr std::size_t kMostResources = 1'000;
inline constexpr std::size_t kMostEvents = 20'000;
inline constexpr std::size_t kMostPoints = 500'000;
inline constexpr std::int64_t kMostEvaluations = 25'000'000;

// The tasks or instances at the start, and how fast they come and go.
struct Capacity {
  Count initial = 0;
  TimingSettings timing;
  Seconds startSpreadSeconds = 0;  // From the first of a launch being ready to the last.
  std::optional<Count> launchesPerMinute;

  bool operator==(const Capacity&) const = default;
};

struct RealService;

// No edit changes the real service, so all copies of a scenario share it.
struct SharedService : std::shared_ptr<const RealService> {
  bool operator==(const SharedService& other) const;
};

// A service or group, its load and what befalls it. The link, the file, the page and the library hold this value.
struct Scenario {
  Platform platform = Platform::Ecs;
  std::string title;
  std::string start;  // An instant, whose offset clock times are shown in, or just a time of day.
  Seconds durationSeconds = 0;
  Capacity capacity;
  Scaling scaling;
  std::optional<Traffic> traffic;
  std::vector<Metric> metrics;
  std::vector<ScenarioEvent> events;
  ModelSettings model;
  Pricing pricing;
  SharedService service;  // Null unless it was replayed.

  bool hasLatencyGoal() const;
  bool hasQueue() const { return traffic && traffic->isQueue(); }
  bool operator==(const Scenario&) const = default;
};

inline constexpr Micro kMostBilledPercent = 1'000'000 * kOne;

// The service that a scenario was replayed from.
struct RealService {
  ServiceSettings now;
  // The scenario as Replay made it, without its load: what was in force during the window, as far as it is modelled.
  // Whatever differs from this is the user's change.
  Scenario replayed;
  NotModelled notModelled;
  bool barsHighResolution = false;  // As CodeDeploy, an external controller and a Classic Load Balancer do.
  bool blueGreen = false;           // By one of ECS's own strategies.
  bool runsOnlyOnSpot = false;
  std::string resourceLabel;  // Of its target group, for a policy on requests that a change adds.

  // What Replay found of its own model. The first is what AWS ran, as a share of the model's run of the window.
  std::optional<Micro> billedPercent;
  bool loadWasHidden = false;  // By saturation.
  bool loadIsGuessed = false;
  // The CPU's healthy level is the one up to which a goal for the response time was kept.
  bool hasLatencyGoal = false;

  // By more than a fifth of what AWS ran.
  bool modelDrifts() const { return billedPercent && 5 * std::abs(100 * kOne - *billedPercent) > *billedPercent; }

  // AWS has that metric for neither kind of blue/green deployment, nor without a target group.
  bool barsRequestsPerTarget() const { return blueGreen || barsHighResolution; }
  bool operator==(const RealService&) const = default;
};

// The service's limits now, as far as its files gave them. They may not be those of the replayed window.
std::optional<Range> limitsNowOf(const Scenario& scenario);
// Empty unless the replayed window ran under other limits than the service has now.
Text windowLimitsCaution(const Scenario& scenario);

std::optional<Instant> startOf(const Scenario& scenario);
// The number of metrics, if none has that name.
std::size_t metricIndex(const Scenario& scenario, std::string_view name);
const Metric& metricOf(const Scenario& scenario, const Policy& policy);
// The model's constants for alarms on this metric, which depend on its period and its lag.
Model modelFor(const Scenario& scenario, const Metric& metric);
Lag lagOf(const Scenario& scenario, const Metric& metric);
// How many times a run evaluates a metric or an alarm, which is what it costs.
std::int64_t evaluationsIn(const Scenario& scenario);
inline PolicyContext contextOf(const Scenario& scenario) { return {scenario.platform, scenario.scaling.group}; }
// With what follows from its traffic.
TimingSettings timingSettingsOf(const Scenario& scenario);
Lifecycle lifecycleOf(const Scenario& scenario);
// Whether some event has tasks run beside those that they replace.
bool runsOldBesideNew(const Scenario& scenario);
std::optional<Price> priceOf(const Scenario& scenario);
// On hosts, what is billed is instances.
inline Platform billedPlatformOf(const Scenario& scenario) {
  return scenario.scaling.hosts ? Platform::Ec2 : scenario.platform;
}
// For how many tasks it pays while so many run. On hosts that is all the room that they have.
Count billedCountAtRest(const Scenario& scenario, Count tasks);
// Gives its hosts the count at which they rest under the tasks that it starts with.
void restHosts(Scenario& scenario);
// Whether some policy puts a floor under the count.
bool scalesByForecast(const Scenario& scenario);
bool makesOwnForecast(const Scenario& scenario);

// All but its datapoints, which are most of its size and which no export needs.
Scenario withoutLoad(Scenario scenario);
// The scenario with the scaling settings that it was replayed with, whatever was edited since.
// It is itself where the files gave no policy, or where its metrics are no longer those of the policies.
Scenario withRealSettings(Scenario scenario);
// No policy, and a count set from outside: how Replay writes down what AWS did.
bool isRecording(const Scenario& scenario);
// Replay writes down each move of the limits that it saw as a one-off schedule with no name.
inline bool isRecordedMove(const Schedule& schedule, const Scenario& scenario) {
  return scenario.service && schedule.name.empty();
}
// The first metric that a policy depends on and that has no datapoint at all, or null.
const Metric* metricWithoutData(const Scenario& scenario);
// The steady reading at which the alarm is at its threshold. A sum's threshold is for the alarm's whole period.
Micro thresholdPerDatapoint(const Metric& metric, const AlarmSettings& alarm, const Model& model);
// The level that defines "needed": as given, else the metric's target, else its scale-out threshold.
std::optional<Micro> healthyLevel(const Scenario& scenario, const Metric& metric);
// The scenario with the baseline's healthy levels, so that a new target cannot move what counts as needed.
Scenario withHealthyLevelsOf(Scenario scenario, const Scenario& baseline);

}  // namespace scalecalc
