#include "engine/timeline/host_words.h"

#include "engine/base/text/format.h"
#include "engine/report/range_words.h"
#include "engine/words/catalog/hosts.h"
#include "engine/words/catalog/run.h"

namespace scalecalc {
namespace {

Text hostActivityText(const Decision& activity, const HostSettings& settings) {
  if (activity.from == 0 && activity.to == 2) return msg::kTwoHostsFromNone;
  return msg::kHostsMoved(arrow(activity.from, activity.to), activity.reason.wanted, settings.targetCapacity);
}

// Whether fewer would do if their tasks were packed.
bool areStranded(const Outcome& outcome, Seconds atSeconds) {
  const HostSettings& settings = *outcome.scenario.scaling.hosts;
  const Count tasks = std::max(outcome.run.runningAt(atSeconds), valueAt(outcome.run.desired, atSeconds));
  return settings.placement == Placement::Spread &&
         valueAt(outcome.run.hosts->occupied, atSeconds) > std::max(settings.hostsFor(tasks), settings.min);
}

Text whyHostsStay(const Reason& reason, const Outcome& outcome, Seconds atSeconds, const Narrator& narrator) {
  const HostSettings& settings = *outcome.scenario.scaling.hosts;
  const HostRun& hosts = *outcome.run.hosts;
  const Count desired = valueAt(hosts.desired, atSeconds);
  if (const Count launching = desired - valueAt(hosts.inService, atSeconds); launching > 0)
    return msg::kHostsLaunching(launching);
  if (reason.why == Why::WarmupCounts) return msg::kHostsWarmUp(narrator.pointInTime(reason.untilSeconds));
  if (valueAt(hosts.waitingTasks, atSeconds) > 0)
    return desired == settings.max ? msg::kHostsAtMaximum(desired) : Text(msg::kHostsNotYetAsked);
  if (desired == settings.min && valueAt(hosts.occupied, atSeconds) < desired) return msg::kHostsAtMinimum(desired);
  if (reason.why == Why::LowAlarmFilling)
    return msg::kHostsLowFilling(reason.wanted, modelOfHosts().lowAlarmDatapoints);
  return areStranded(outcome, atSeconds) ? Text(msg::kSpreadKeepsHosts) : Text();
}

}  // namespace

Text hostsInAllText(const Outcome& outcome) {
  if (!outcome.run.hosts) return {};
  const Ranged& waited = outcome.spread.waitedForHostsSeconds;
  return sentences({waited.usual() > 0 ? msg::kTasksWaitFor(roughDuration(waited).whole()) : Text(),
                    msg::kHostsPeakAndEnd(outcome.run.summary.hosts->peak, outcome.run.hosts->desired.back().value),
                    areStranded(outcome, outcome.scenario.durationSeconds) ? Text(msg::kSpreadKeepsHosts) : Text()});
}

Text hostsAtText(const Outcome& outcome, Seconds atSeconds, const Narrator& narrator) {
  if (!outcome.run.hosts) return {};
  const HostRun& hosts = *outcome.run.hosts;
  const bool hasDecided = !hosts.decisions.empty() && hosts.decisions.front().atSeconds <= atSeconds;
  const Decision latest = hasDecided ? hosts.decisions[indexAt(hosts.decisions, atSeconds)] : Decision();
  const Count waiting = valueAt(hosts.waitingTasks, atSeconds);
  const Text state = waiting > 0
                         ? msg::kTasksWaitNow(waiting)
                         : msg::kHostsSteady(valueAt(hosts.occupied, atSeconds), valueAt(hosts.inService, atSeconds));
  return sentences({state, latest.to != latest.from ? hostActivityText(latest, *outcome.scenario.scaling.hosts)
                                                    : whyHostsStay(latest.reason, outcome, atSeconds, narrator)});
}

Table hostActivitiesTable(const Outcome& outcome, const Narrator& narrator) {
  std::vector<Row> rows;
  for (const Decision& each :
       outcome.run.hosts ? std::span(outcome.run.hosts->activities) : std::span<const Decision>())
    rows.push_back({narrator.when(each.atSeconds), hostActivityText(each, *outcome.scenario.scaling.hosts)});
  return tableOf(msg::kHosts, {{msg::kAtColumn}, {msg::kWhyColumn}}, std::move(rows));
}

}  // namespace scalecalc
