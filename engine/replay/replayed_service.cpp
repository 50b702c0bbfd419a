#include "engine/replay/replayed_service.h"

#include <algorithm>

#include "engine/base/arithmetic.h"
#include "engine/base/text/format.h"
#include "engine/replay/series_label.h"
#include "engine/words/catalog/replay.h"

namespace scalecalc {

namespace {

// With no policy to say what matters, one series becomes the load. A CPU's is a percentage, and no fleet's total.
Metric metricWithoutPolicy(const Imported& imported, const ReplayOptions& options) {
  Metric cpu{.name = "cpu", .ceiling = 100 * kOne};
  const auto isTold = [&](const char* role) {
    return std::ranges::any_of(options.roles, [&](const auto& each) { return each.second == role; });
  };
  const Metric depth{.name = "depth",
                     .kind = MetricKind::Fixed,
                     .source = {"AWS/SQS", "ApproximateNumberOfMessagesVisible", "Average"}};
  const auto has = [&](auto&& fits) {
    return std::ranges::any_of(imported.series, [&](const RecordedSeries& each) {
      return !options.roles.contains(each.label) && fits(each.label);
    });
  };
  if (isTold("load")) return {.name = "load"};
  if (isTold("cpu") || has([](std::string_view label) { return SeriesLabel(label).looksLikeCpu(); })) return cpu;
  return has([&](std::string_view label) { return SeriesLabel(label).spells(depth.source.metricName); })
             ? depth
             : Metric{.name = "load"};
}

}  // namespace

ReplayedService::ReplayedService(const Imported& imported, const RecordedService* chosen, const ReplayOptions& options)
    : ConfiguredService(imported, chosen) {
  startOffsetSeconds =
      std::exchange(recorded.utcOffsetSeconds, options.utcOffsetSeconds.value_or(recorded.utcOffsetSeconds));
  if (options.startsInShownZone) startOffsetSeconds = recorded.utcOffsetSeconds;
  if (view.metrics.empty() && !imported.series.empty()) view.metrics.push_back(metricWithoutPolicy(imported, options));
  matches = matchSeries(imported, settings, view, options.roles);
  coverage.absorb(matches.coverage);
}

const RecordedSeries* ReplayedService::series(std::string_view role) const {
  const auto found = matches.byRole.find(role);
  return found != matches.byRole.end() ? found->second.series : nullptr;
}

const RecordedSeries* ReplayedService::cpuSeries() const {
  const auto watched =
      std::ranges::find_if(view.metrics, [&](const Metric& each) { return isAverageCpu(each, recorded.platform); });
  return series(watched != view.metrics.end() ? watched->name : kCpuRole);
}

const Policy* ReplayedService::forecaster() const {
  const auto found = std::ranges::find_if(
      view.scaling.policies, [](const Policy& each) { return each.forecasts() && each.as<Predictive>()->scales(); });
  return found != view.scaling.policies.end() ? &*found : nullptr;
}

std::vector<Range> ReplayedService::waitsForHosts() const {
  std::vector<Range> waits;
  // More hosts are needed than run only while tasks wait.
  if (const RecordedSeries* reservation = series(kReservationRole)) {
    for (const Point& point : reservation->points) {
      if (point.value > 100 * kOne) waits.push_back({point.atSeconds, point.atSeconds + reservation->periodSeconds});
    }
    return waits;
  }
  // With no hosts to spare, the group grows only for tasks that wait.
  if (!recorded.hosts || recorded.hosts->targetCapacity < 100) return waits;
  const Series& counts = recorded.hostCounts;
  for (std::size_t i = 1; i < counts.size(); ++i) {
    if (counts[i].value > counts[i - 1].value)
      waits.push_back({counts[i].atSeconds - kMinute - kHostsLag.rangeSeconds.high,
                       counts[i].atSeconds + recorded.hosts->launchSeconds});
  }
  return waits;
}

const Policy* ReplayedService::policyOf(const RecordedActivity& activity) const {
  const std::vector<Policy>& policies = view.scaling.policies;
  // CloudFormation puts the logical id into the name that it makes up.
  const auto likeness = [&](const std::string& logged, const std::string& own) {
    if (own.empty()) return 0;
    return logged == own ? 2 : static_cast<int>(recorded.fromTemplate && logged.contains(own));
  };
  const auto merit = [&](const Policy& each) {
    if (each.forecasts()) return std::pair(0, 0);
    return std::pair(likeness(activity.policy, each.name),
                     each.adjusting() != nullptr ? likeness(activity.alarm, each.adjusting()->alarm.name) : 0);
  };
  if (const auto best = std::ranges::max_element(policies, {}, merit); best != policies.end() && merit(*best).first > 0)
    return &*best;
  const bool managed = activity.alarm.starts_with("TargetTracking-");
  return recorded.fromTemplate && managed && std::ranges::count_if(policies, &Policy::tracks) == 1
             ? &*std::ranges::find_if(policies, &Policy::tracks)
             : nullptr;
}

}  // namespace scalecalc
