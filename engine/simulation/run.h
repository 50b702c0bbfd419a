#pragma once

#include "engine/aws/policies/reason.h"
#include "engine/simulation/alarm.h"
#include "engine/simulation/fleet.h"
#include "engine/simulation/workload.h"

namespace scalecalc {

struct HostSummary {
  Count peak = 0;
  std::int64_t seconds = 0;
  Seconds waitedSeconds = 0;     // With some task waiting.
  std::int64_t taskSeconds = 0;  // Of the tasks themselves.

  bool operator==(const HostSummary&) const = default;
};

struct Summary {
  std::int64_t taskSeconds = 0;  // Billed: from each task's start to its stop or, on hosts, all their room.
  Seconds seconds = 0;           // Of the run.
  std::int64_t surplusTaskSeconds = 0;
  std::int64_t heldByMinimumTaskSeconds =
      0;  // Above the need and 2, but within the minimum, and so not in the surplus.
  std::int64_t shortfallTaskSeconds = 0;
  Seconds saturatedSeconds = 0;
  Seconds shortSeconds = 0;      // With clearly fewer than needed.
  Seconds oversizedSeconds = 0;  // With clearly more than needed.
  Count peakCount = 0;           // Of the desired count.
  Count peakNeeded = 0;
  Count finalCount = 0;
  Count scaleOuts = 0;
  Count scaleIns = 0;

  std::optional<TrafficType> traffic;
  Count arrivals = 0;  // Requests or messages, with the backlog at the start.
  Count failedRequests = 0;
  Seconds overloadedSeconds = 0;  // With requests failing.
  Count peakBacklog = 0;
  Count finalBacklog = 0;
  Seconds longestWaitSeconds = 0;
  std::optional<Seconds> drainedAtSeconds;  // When the queue is first empty after its peak.
  Count stoppedInMidJob = 0;                // Workers.
  Seconds lostWorkSeconds = 0;
  std::optional<Seconds> firstStoppedInMidJobSeconds;
  std::optional<HostSummary> hosts;
  bool operator==(const Summary&) const = default;
};

struct AlarmHistory {
  int policy;
  AlarmRole role;
  Series states;  // Of AlarmState.
};

// The values of a series of waits.
enum class Wait { None, Activity, Cooldown };

// All that a chart and a cursor need.
struct Timeline {
  std::vector<Decision> decisions;  // Every one, waiting included.
  std::vector<Series> datapoints;   // By metric, each at its period's start.
  std::vector<AlarmHistory> alarms;
  Series scaleOutWait;
  Series scaleInWait;
  StageHistory stages;  // Of a group, or of a service that runs old tasks beside new ones.
  Series served;        // Requests a second, in millionths.
  Series backlog;       // Of a queue, each minute, as is the next.
  Series oldestWaitSeconds;
};

// The hosts of a capacity provider. A decision's `wanted` is the hosts that were needed, or the datapoints that the low
// alarm has.
struct HostRun {
  Series inService;
  Series desired;
  Series occupied;
  Series waitingTasks;
  std::vector<Decision> activities;
  std::vector<Decision> decisions;  // Every one, if the run has a timeline.
};

struct Run {
  std::vector<Decision> activities;  // Changes of the desired count.
  std::vector<Decision> notices;     // Scheduled actions and events that left it as it was.
  Series serving;
  Series desired;
  Series minimum;
  Series maximum;
  Summary summary;
  std::optional<Timeline> timeline;
  std::optional<HostRun> hosts;
  std::vector<Demand> queueDemand;       // Empty unless messages waited.
  std::vector<Range> unreportedSeconds;  // When messages had come to a queue that was still asleep.

  // Those that a deployment runs beside the ones that serve. Empty where there are none, or there is no timeline.
  const Series& overlapping() const {
    static const Series kNone;
    return timeline ? timeline->stages[static_cast<std::size_t>(Stage::Overlapping)] : kNone;
  }
  Series running() const { return overlapping().empty() ? serving : sumOf(serving, overlapping()); }
  Count runningAt(Seconds atSeconds) const {
    return valueAt(serving, atSeconds) + std::max<Count>(valueAt(overlapping(), atSeconds), 0);
  }

  // While messages wait, every task is needed, so that what a queue asks depends on the run.
  const std::vector<Demand>& demandOf(const Workload& workload) const {
    return queueDemand.empty() ? workload.demand : queueDemand;
  }
};

}  // namespace scalecalc
