#include "engine/diagnose/waste.h"

#include <numeric>

#include "engine/base/arithmetic.h"
#include "engine/base/by_enum.h"
#include "engine/base/sorting.h"
#include "engine/base/text/format.h"
#include "engine/simulation/summary.h"
#include "engine/words/catalog/money.h"

namespace scalecalc {
namespace {

// Long enough for the slowest usual scale-in after an event.
constexpr Seconds kWayDownSeconds = 6 * kHour;

// 1 while another policy holds up a scale-in, and otherwise 0.
Series blockedOf(const Run* explained) {
  Series blocked{{0, 0}};
  for (const Decision& each :
       explained != nullptr ? std::span(explained->timeline->decisions) : std::span<const Decision>())
    hold(blocked, each.atSeconds, each.reason.why == Why::OtherPolicyBlocks ? 1 : 0);
  return blocked;
}

// 1 while seconds count, and otherwise 0.
Series countedOf(std::span<const OneOffEvent> leftOut) {
  Series counted{{0, 1}};
  for (const OneOffEvent& each : leftOut) {
    if (counted.size() > 1 && counted.back().atSeconds >= each.seconds.low) counted.pop_back();
    hold(counted, each.seconds.low, 0);
    hold(counted, each.seconds.high + kWayDownSeconds, 1);
  }
  return counted;
}

}  // namespace

std::int64_t Waste::total() const { return std::accumulate(taskSeconds.begin(), taskSeconds.end(), std::int64_t{0}); }

Waste wasteOf(const Outcome& outcome, const WasteSource& source) {
  const Series blockedSeries = blockedOf(source.explained);
  const Series countedSeries = countedOf(source.leftOut);
  Cursor demandAt(outcome.demand());
  Cursor servingAt(source.serving);
  Cursor desiredAt(source.desired);
  Cursor minimumAt(outcome.run.minimum);
  Cursor blockedAt(blockedSeries);
  Cursor countedAt(countedSeries);

  Waste waste;
  // The most that was called for since the count was last that low. What lies above it was never needed.
  Count calledFor = kMostTasks;
  for (Seconds at = 0, next = 0; at < outcome.scenario.durationSeconds; at = next) {
    const Count serving = std::max<Count>(servingAt.at(at).value, 0);
    const Count needed = demandAt.at(at).needed;
    const Count minimum = minimumAt.at(at).value;
    const Count enough = needed == kMissing ? serving : std::max(needed, minimum);
    calledFor = std::max(enough, std::min(calledFor, std::max(desiredAt.at(at).value, serving)));
    const bool isBlocked = blockedAt.at(at).value == 1;
    const bool counts = countedAt.at(at).value == 1;
    next = std::min({demandAt.nextSeconds(), servingAt.nextSeconds(), desiredAt.nextSeconds(), minimumAt.nextSeconds(),
                     blockedAt.nextSeconds(), countedAt.nextSeconds(), outcome.scenario.durationSeconds});
    if (!counts) continue;

    const auto add = [&](Holder holder, Count tasks) {
      waste.taskSeconds[static_cast<std::size_t>(holder)] += tasks * (next - at);
    };
    const Count surplus = std::max<Count>(serving - enough, 0);
    const Count overshot = isBlocked ? 0 : std::max<Count>(serving - calledFor, 0);
    add(Holder::Minimum, heldByMinimum(serving, needed, minimum));
    add(Holder::Overshoot, overshot);
    add(isBlocked ? Holder::OtherPolicy : Holder::SlowScaleIn, surplus - overshot);
    waste.servingTaskSeconds += serving * (next - at);
  }
  return waste;
}

Text holdersText(const Waste& waste) {
  constexpr Label kNames[] = {msg::kByMinimum, msg::kBySlowScaleIn, msg::kByOtherPolicy, msg::kByOvershoot};
  std::vector<Holder> holders;
  std::ranges::copy_if(kHolders, std::back_inserter(holders), [&](Holder each) {
    return 20 * waste.heldBy(each) >= std::max<std::int64_t>(waste.total(), 1);
  });
  sortCompactly(holders, [&](Holder each) { return std::pair(-waste.heldBy(each), each); });
  std::vector<Text> parts;
  for (const Holder each : holders) {
    parts.emplace_back(entryFor(kNames, each));
    if (holders.size() > 1)
      parts.back() = parts.back() + " " + percent(mulDivRound(100, waste.heldBy(each), waste.total()) * kOne);
  }
  return listed(parts);
}

}  // namespace scalecalc
