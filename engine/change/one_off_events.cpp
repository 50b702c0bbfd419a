#include "engine/change/one_off_events.h"

#include <numeric>
#include <set>

#include "engine/base/arithmetic.h"
#include "engine/base/sorting.h"

namespace scalecalc {
namespace {

constexpr Seconds kSlotSeconds = 10 * kMinute;
constexpr Count kSlotsADay = kDay / kSlotSeconds;
// Loads that come this near in their days come at the same time of day, and stretches this near are one.
constexpr Count kNearSlots = 3;
constexpr Count kLeastOrdinaryDays = 3;
// With too few days to compare, a longer stretch is taken for the day's own shape.
constexpr Seconds kLongestEventSeconds = 4 * kHour;
// What people do about an event, such as setting the count by hand, goes on after its load has gone.
constexpr Seconds kAftermathSeconds = kHour;

// The most that is needed in each ten minutes.
using Slots = std::vector<Count>;

// A slot with ordinary load, and how much ordinary load may need around then.
struct Ordinary {
  Count slot = 0;
  Count needed = 0;
};

Slots slotsOf(const Outcome& outcome) {
  const std::vector<Demand>& demand = outcome.workload.demand;
  const Seconds endSeconds = outcome.scenario.durationSeconds;
  Slots slots(ceilDiv(endSeconds, kSlotSeconds));
  for (std::size_t i = 0; i < demand.size(); ++i) {
    const Seconds untilSeconds = std::min(i + 1 < demand.size() ? demand[i + 1].atSeconds : kNever, endSeconds);
    for (Count slot = demand[i].atSeconds / kSlotSeconds; slot * kSlotSeconds < untilSeconds; ++slot)
      slots[slot] = std::max(slots[slot], demand[i].needed);
  }
  return slots;
}

Ordinary medianOf(const Slots& slots) {
  std::vector<Count> order(slots.size());
  std::iota(order.begin(), order.end(), 0);
  sortCompactly(order, [&](Count slot) { return std::pair(slots[slot], slot); });
  const Count median = order[order.size() / 2];
  return {.slot = median, .needed = slots[median]};
}

// At each time of day, the day that needed the third most. So whatever comes on three days is ordinary.
std::vector<Ordinary> thirdBusiestDays(const Slots& slots) {
  std::vector<Ordinary> byTimeOfDay;
  for (Count first = 0; first < kSlotsADay; ++first) {
    std::vector<Ordinary> days;
    for (Count slot = first; slot < std::ssize(slots); slot += kSlotsADay) {
      const auto from = slots.begin() + std::max<Count>(slot - kNearSlots, 0);
      const auto to = slots.begin() + std::min<Count>(slot + kNearSlots + 1, std::ssize(slots));
      days.push_back({.slot = slot, .needed = *std::max_element(from, to)});
    }
    sortCompactly(days, [](const Ordinary& each) { return std::pair(-each.needed, each.slot); });
    byTimeOfDay.push_back(days[kLeastOrdinaryDays - 1]);
  }
  return byTimeOfDay;
}

struct Surge {
  Range slots;  // The last is not part of it.
  Count peakSlot = 0;
};

std::vector<Surge> surgesAbove(const std::vector<Ordinary>& ordinary, const Slots& slots) {
  std::vector<Surge> surges;
  for (Count slot = 0; slot < std::ssize(slots); ++slot) {
    const Count usual = ordinary[slot % ordinary.size()].needed;
    if (slots[slot] < std::max(usual * 3 / 2, usual + 2)) continue;
    if (surges.empty() || slot - surges.back().slots.high > kNearSlots)
      surges.push_back({.slots = {slot, slot}, .peakSlot = slot});
    surges.back().slots.high = slot + 1;
    if (slots[slot] > slots[surges.back().peakSlot]) surges.back().peakSlot = slot;
  }
  return surges;
}

// At whatever time of day, and at least two thirds as high.
Count daysWithLikeOf(const Surge& surge, const std::vector<Surge>& all, const Slots& slots) {
  std::set<Count> days;
  for (const Surge& other : all) {
    if (3 * slots[other.peakSlot] >= 2 * slots[surge.peakSlot]) days.insert(other.peakSlot / kSlotsADay);
  }
  return std::ssize(days);
}

Series cappedDuring(std::span<const OneOffEvent> events, const Series& load) {
  Series capped = load;
  for (const OneOffEvent& event : events) {
    const Seconds endSeconds = event.seconds.high;
    if (const std::size_t last = indexAt(capped, endSeconds); capped[last].atSeconds < endSeconds)
      capped.insert(capped.begin() + static_cast<std::ptrdiff_t>(last) + 1, {endSeconds, capped[last].value});
    for (std::size_t i = indexAt(capped, event.seconds.low); i < capped.size() && capped[i].atSeconds < endSeconds;
         ++i) {
      const Seconds sinceSeconds = capped[i].atSeconds - event.seconds.low;
      const Micro most =
          valueAt(load, std::max<Seconds>(event.ordinarySeconds + (event.hasOtherDay ? sinceSeconds : 0), 0));
      if (sinceSeconds >= 0 && most != kMissing) capped[i].value = std::min(capped[i].value, most);
    }
  }
  return capped;
}

}  // namespace

std::vector<OneOffEvent> oneOffEventsOf(const Outcome& outcome) {
  const Slots slots = slotsOf(outcome);
  const bool hasOtherDays = outcome.scenario.durationSeconds >= kLeastOrdinaryDays * kDay;
  const std::vector<Ordinary> ordinary = hasOtherDays ? thirdBusiestDays(slots) : std::vector{medianOf(slots)};
  const std::vector<Surge> surges = surgesAbove(ordinary, slots);

  std::vector<OneOffEvent> events;
  for (const Surge& surge : surges) {
    if (hasOtherDays ? daysWithLikeOf(surge, surges, slots) >= kLeastOrdinaryDays
                     : surge.slots.width() * kSlotSeconds >= kLongestEventSeconds)
      continue;
    // With a slot on each side, for its rise and its fall.
    const Range padded{std::max<Count>(surge.slots.low - 1, 0), surge.slots.high + 1};
    const Count like = ordinary[surge.peakSlot % ordinary.size()].slot;
    events.push_back({.seconds = {padded.low * kSlotSeconds, padded.high * kSlotSeconds},
                      .ordinarySeconds = (hasOtherDays ? like - (surge.peakSlot - padded.low) : like) * kSlotSeconds,
                      .hasOtherDay = hasOtherDays});
  }
  return events;
}

Scenario withoutEvents(const Outcome& outcome, std::span<const OneOffEvent> events) {
  Scenario scenario = withHealthyLevelsOf(outcome.scenario, outcome.scenario);
  const auto cap = [&](Metric& metric, const Series& load) {
    metric.shape.reset();
    metric.points = cappedDuring(events, load);
  };
  for (std::size_t i = 0; i < scenario.metrics.size(); ++i) {
    if (scenario.metrics[i].hasOwnLoad()) cap(scenario.metrics[i], outcome.workload.loads[i]);
  }
  if (scenario.traffic) {
    cap(scenario.traffic->arrivals, outcome.workload.arrivals);
    scenario.traffic->initialBacklog = 0;
  }
  std::erase_if(scenario.events, [&](const ScenarioEvent& befell) {
    return std::ranges::any_of(events, [&](const OneOffEvent& each) {
      return befell.atSeconds >= each.seconds.low && befell.atSeconds < each.seconds.high + kAftermathSeconds;
    });
  });
  return scenario;
}

}  // namespace scalecalc
