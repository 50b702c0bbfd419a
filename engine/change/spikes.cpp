#include "engine/change/spikes.h"

#include <map>

#include "engine/base/arithmetic.h"

namespace scalecalc {
namespace {

constexpr Seconds kSameTimeSeconds = 15 * kMinute;
constexpr std::size_t kMostDailySpikes = 8;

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

}  // namespace

std::vector<Spike> spikesOf(const Outcome& outcome) {
  const Count usual = usualNeed(outcome);
  const Count high = std::max(usual * 3 / 2, usual + 2);
  const std::vector<Demand>& demand = outcome.workload.demand;
  std::vector<Spike> spikes;
  for (std::size_t i = 1; i + 1 < demand.size() && demand[i + 1].atSeconds < outcome.scenario.durationSeconds; ++i) {
    if (demand[i].needed < high) continue;
    if (spikes.empty() || demand[i].atSeconds - spikes.back().toSeconds > 10 * kMinute)
      spikes.push_back({demand[i].atSeconds, 0, 0, 0});
    spikes.back().toSeconds = demand[i + 1].atSeconds;
    spikes.back().peakNeeded = std::max(spikes.back().peakNeeded, demand[i].needed);
  }
  for (Spike& spike : spikes) {
    for (std::size_t i = indexAt(demand, spike.toSeconds);
         i < demand.size() && demand[i].atSeconds < spike.toSeconds + kHour / 2; ++i)
      spike.neededAfter = std::max(spike.neededAfter, demand[i].needed);
  }
  return spikes;
}

std::vector<Spike> dailySpikesOf(const std::vector<Spike>& spikes, Seconds durationSeconds, bool recurs) {
  std::vector<std::pair<Spike, Count>> groups;
  for (const Spike& spike : spikes) {
    const auto daysAfter = [&](const Spike& first) { return roundTo(spike.fromSeconds - first.fromSeconds, kDay); };
    const auto same = std::ranges::find_if(groups, [&](const auto& group) {
      return daysAfter(group.first) > 0 &&
             std::abs(spike.fromSeconds - daysAfter(group.first) - group.first.fromSeconds) <= kSameTimeSeconds;
    });
    if (same == groups.end()) {
      groups.emplace_back(spike, 1);
      continue;
    }
    Spike& first = same->first;
    const Seconds shift = daysAfter(first);
    first = {std::min(first.fromSeconds, spike.fromSeconds - shift), std::max(first.toSeconds, spike.toSeconds - shift),
             std::max(first.peakNeeded, spike.peakNeeded), std::max(first.neededAfter, spike.neededAfter)};
    ++same->second;
  }
  const bool trusted = recurs || evenlySpaced(spikes);
  std::vector<Spike> daily;
  for (const auto& [spike, days] : groups) {
    const bool mostDays = days >= 2 && 3 * days >= 2 * (durationSeconds / kDay);
    if ((trusted || mostDays) && spike.toSeconds - spike.fromSeconds < kDay / 2 && daily.size() < kMostDailySpikes)
      daily.push_back(spike);
  }
  return daily;
}

}  // namespace scalecalc
