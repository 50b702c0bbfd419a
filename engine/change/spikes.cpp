#include "engine/change/spikes.h"

#include <map>

#include "engine/base/arithmetic.h"
#include "engine/base/sorting.h"
#include "engine/simulation/outcome/outcome.h"
#include "engine/simulation/summary.h"

namespace scalecalc {
namespace {

// Two that begin this near in their days come at the same time of day, and two with this gap between them are one.
constexpr Seconds kSameTimeSeconds = 30 * kMinute;
constexpr Seconds kLongestPauseSeconds = 10 * kMinute;
// Each takes a pair of schedules, and few teams would keep more.
constexpr std::size_t kMostDailySpikes = 3;
// Only that many different times of day are looked at, so that a load which is all spikes takes no long time.
constexpr std::size_t kMostTimesOfDay = 200;

// The count that is enough for half of the time.
Count usualNeed(const Outcome& outcome) {
  const std::vector<Demand>& demand = outcome.workload.demand;
  const Seconds durationSeconds = outcome.scenario.durationSeconds;
  std::map<Count, Seconds> secondsByNeed;
  for (std::size_t i = 0; i < demand.size() && demand[i].atSeconds < durationSeconds; ++i) {
    secondsByNeed[demand[i].needed] +=
        std::min(i + 1 < demand.size() ? demand[i + 1].atSeconds : kNever, durationSeconds) - demand[i].atSeconds;
  }
  Seconds covered = 0;
  for (const auto& [needed, seconds] : secondsByNeed) {
    covered += seconds;
    if (covered * 2 >= durationSeconds) return std::max(needed, outcome.scenario.scaling.limits.min);
  }
  return 0;
}

// Three or more at an even spacing that fits a day, as hourly pushes are.
bool evenlySpaced(const std::vector<Spike>& spikes) {
  if (spikes.size() < 3) return false;
  const Seconds gapSeconds = spikes[1].fromSeconds - spikes[0].fromSeconds;
  for (std::size_t i = 2; i < spikes.size(); ++i) {
    if (std::abs(spikes[i].fromSeconds - spikes[i - 1].fromSeconds - gapSeconds) > 2 * kMinute) return false;
  }
  return kDay % gapSeconds == 0;
}

// Adds what was needed and what the limits were once it was over.
void noteAftermath(Spike& spike, const Outcome& outcome) {
  const std::vector<Demand>& demand = outcome.workload.demand;
  for (std::size_t i = indexAt(demand, spike.toSeconds);
       i < demand.size() && demand[i].atSeconds < spike.toSeconds + kHour / 2; ++i)
    spike.neededAfter = std::max(spike.neededAfter, demand[i].needed);
  const auto movedTo = [&](const Series& limit) {
    const Count then = valueAt(limit, spike.toSeconds + 5 * kMinute);
    return then != limit.front().value ? std::optional(then) : std::nullopt;
  };
  spike.scheduledMinimum = movedTo(outcome.run.minimum);
  spike.scheduledMaximum = movedTo(outcome.run.maximum);
}

// Makes the first cover the other too, which came that many seconds of whole days later.
void widen(Spike& first, const Spike& other, Seconds daysLaterSeconds) {
  first.fromSeconds = std::min(first.fromSeconds, other.fromSeconds - daysLaterSeconds);
  first.toSeconds = std::max(first.toSeconds, other.toSeconds - daysLaterSeconds);
  first.peakNeeded = std::max(first.peakNeeded, other.peakNeeded);
  first.neededAfter = std::max(first.neededAfter, other.neededAfter);
}

}  // namespace

std::vector<Spike> spikesOf(const Outcome& outcome) {
  const Count usual = usualNeed(outcome);
  const Count high = std::max(usual * 3 / 2, usual + 2);
  const std::vector<Demand>& demand = outcome.workload.demand;
  std::vector<Spike> spikes;
  for (std::size_t i = 1; i + 1 < demand.size() && demand[i + 1].atSeconds < outcome.scenario.durationSeconds; ++i) {
    if (demand[i].needed < high) continue;
    if (spikes.empty() || demand[i].atSeconds - spikes.back().toSeconds > kLongestPauseSeconds)
      spikes.push_back({.fromSeconds = demand[i].atSeconds});
    spikes.back().toSeconds = demand[i + 1].atSeconds;
    spikes.back().peakNeeded = std::max(spikes.back().peakNeeded, demand[i].needed);
  }
  for (Spike& spike : spikes) noteAftermath(spike, outcome);
  return spikes;
}

std::vector<Spike> shortagesOf(const Outcome& outcome) {
  // Where the service can saturate, nothing less is harm enough for a schedule.
  const bool goesBySaturation = outcome.run.summary.saturatedSeconds > 0;
  const Seconds endSeconds = outcome.scenario.durationSeconds;
  std::vector<Spike> shortages;
  std::optional<Spike> behind;
  bool didHarm = false;
  const auto close = [&] {
    if (behind && didHarm) noteAftermath(shortages.emplace_back(*behind), outcome);
    behind.reset();
    didHarm = false;
  };

  Cursor demandAt(outcome.workload.demand);
  Cursor servingAt(outcome.run.serving);
  for (Seconds at = 0, next = 0; at < endSeconds; at = next) {
    const Demand& demand = demandAt.at(at);
    const Count serving = servingAt.at(at).value;
    next = std::min({demandAt.nextSeconds(), servingAt.nextSeconds(), endSeconds});
    if (behind && at - behind->toSeconds > kLongestPauseSeconds) close();
    if (!isClearlyMore(demand.needed, serving) && serving >= demand.leastUnsaturated) continue;
    if (!behind) behind = Spike{.fromSeconds = at};
    behind->toSeconds = next;
    behind->peakNeeded = std::max(behind->peakNeeded, demand.needed);
    didHarm = didHarm || !goesBySaturation || serving < demand.leastUnsaturated;
  }
  close();
  return shortages;
}

std::vector<Spike> dailyAmong(const std::vector<Spike>& spikes, const Outcome& outcome, bool recurs) {
  struct TimeOfDay {
    Spike spike;
    Count days = 1;
  };
  std::vector<TimeOfDay> times;
  for (const Spike& spike : spikes) {
    const auto daysAfter = [&](const TimeOfDay& each) {
      return roundTo(spike.fromSeconds - each.spike.fromSeconds, kDay);
    };
    const auto same = std::ranges::find_if(times, [&](const TimeOfDay& each) {
      return daysAfter(each) > 0 &&
             std::abs(spike.fromSeconds - daysAfter(each) - each.spike.fromSeconds) <= kSameTimeSeconds;
    });
    if (same != times.end()) {
      widen(same->spike, spike, daysAfter(*same));
      ++same->days;
    } else if (times.size() < kMostTimesOfDay) {
      times.push_back({spike});
    }
  }

  const bool isTrusted = recurs || evenlySpaced(spikes);
  std::vector<Spike> daily;
  for (const auto& [spike, days] : times) {
    // Two days in three take in a load that comes only on weekdays.
    const bool comesMostDays = days >= 2 && 3 * days >= 2 * (outcome.scenario.durationSeconds / kDay);
    if ((isTrusted || comesMostDays) && spike.toSeconds - spike.fromSeconds < kDay / 2) daily.push_back(spike);
  }
  sortCompactly(daily, [](const Spike& each) { return std::pair(-each.peakNeeded, each.fromSeconds); });
  daily.resize(std::min(daily.size(), kMostDailySpikes));
  sortCompactly(daily, &Spike::fromSeconds);
  return daily;
}

}  // namespace scalecalc
