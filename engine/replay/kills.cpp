#include "engine/replay/kills.h"

#include "engine/base/input/field_makers.h"
#include "engine/base/sorting.h"
#include "engine/files/output/log_record.h"
#include "engine/replay/history.h"
#include "engine/replay/loads.h"

namespace scalecalc {
namespace {

// How far apart ECS writes that it replaced a task and that the task is unhealthy, at most.
constexpr Seconds kSameKillSeconds = 5 * kMinute;

bool saysUnhealthy(const RecordedEvent& event) {
  return !event.isOfAlarm() &&
         (event.message.contains(" is unhealthy in ") || event.message.contains(" failed container health checks"));
}

// The words have its ARN, or its name alone.
std::string targetGroupIn(std::string_view message) {
  const std::string_view group = between(message, "target-group ", ")");
  const std::string_view name = group.contains("targetgroup/") ? between(group, "targetgroup/", "/") : group;
  return std::ssize(name) <= kLongestName && !name.contains(' ') ? std::string(name) : "";
}

bool wasSaturatedBefore(Seconds atSeconds, const RecordedSeries* cpu) {
  return cpu != nullptr && std::ranges::any_of(datapointsSeen(*cpu, atSeconds + kMinute, 0, kSameKillSeconds),
                                               [](const Point& each) { return each.value >= kSaturatedPercent; });
}

}  // namespace

Kills killsOf(const ReplayedService& service, const std::vector<RecordedEvent>& events) {
  Kills kills;
  std::vector<Kill>& all = kills.oldestFirst;
  for (const RecordedEvent& event : events) {
    if (event.message.contains("due to an unhealthy status"))
      all.push_back({event.atSeconds, std::max<Count>(numberAfter(event.message, " replaced ").value_or(1), 1)});
  }
  // Where there was no room to start the new task first, only the old one's event tells of it.
  const std::vector<Kill> replaced = all;
  for (const RecordedEvent& event : events) {
    if (!saysUnhealthy(event)) continue;
    if (kills.targetGroup.empty()) kills.targetGroup = targetGroupIn(event.message);
    const auto near = std::ranges::lower_bound(replaced, event.atSeconds - kSameKillSeconds, {}, &Kill::atSeconds);
    if (near == replaced.end() || near->atSeconds > event.atSeconds + kSameKillSeconds)
      all.push_back({event.atSeconds});
  }
  for (const RecordedActivity& activity : service.recorded.activities) {
    if (activity.kind == RecordedActivity::Kind::Replacement) all.push_back({activity.atSeconds});
  }

  sortCompactly(all, &Kill::atSeconds);
  for (Kill& each : all) each.wasOverloaded = wasSaturatedBefore(each.atSeconds, service.cpuSeries());
  return kills;
}

std::string reasonOfKills(const std::vector<RecordedEvent>& events, const Range& span) {
  for (const RecordedEvent& event : events) {
    if (event.atSeconds < span.low || event.atSeconds > span.high || !saysUnhealthy(event)) continue;
    const std::string_view reason = between(event.message, "(reason ");
    return std::string(reason.empty() ? between(event.message, ") failed ", ".") : reason.substr(0, reason.rfind(')')));
  }
  return {};
}

}  // namespace scalecalc
