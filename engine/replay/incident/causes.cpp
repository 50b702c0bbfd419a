#include "engine/replay/incident/causes.h"

#include "engine/replay/incident/incident.h"
#include "engine/replay/loads.h"

namespace scalecalc {
namespace {

// Harm may show this long after its cause, and a count may fall this long before ECS writes its event.
constexpr Seconds kNearSeconds = 5 * kMinute;

std::vector<Reset> resetsIn(const Range& span, const Replay& replay) {
  std::vector<Reset> resets;
  for (const CountChange* change : changesWithin(replay, {span.low - kNearSeconds, span.high})) {
    if (!change->isReset()) continue;
    const Seconds at = change->atSeconds;
    const auto isNear = [&](const auto& each) {
      return at >= each.first - kNearSeconds && at <= each.second + kNearSeconds;
    };
    const Series& serving = replay.counts.serving;
    const Seconds fallenSeconds = firstWhere(serving, at, [&](Count each) { return each < *change->from; });
    resets.push_back(
        {.atSeconds = at,
         .from = *change->from,
         .to = *change->to,
         .byDeployment = std::ranges::any_of(replay.service.recorded.deployments, isNear),
         .undoneSeconds = fallenSeconds > at + kNearSeconds ? at : firstWhere(serving, fallenSeconds, [&](Count each) {
           return each >= *change->from;
         })});
  }
  return resets;
}

void measureFall(const Series& counts, const Replay& replay, Replacing& replacing) {
  const Range seconds{replacing.kills.front().atSeconds - kNearSeconds,
                      replacing.kills.back().atSeconds + kNearSeconds};
  Count highest = 0;
  Count deepestFall = 0;
  for (std::size_t i = indexAt(counts, seconds.low); i < counts.size() && counts[i].atSeconds < seconds.high; ++i) {
    const auto [atSeconds, count] = counts[i];
    highest = std::max(highest, count);
    // What a scale-in or a reset removed is not the health check's doing.
    const Count expected = std::min(highest, valueAt(replay.counts.desired, atSeconds));
    if (count >= expected) continue;
    replacing.stretches.push_back({atSeconds, i + 1 < counts.size() ? counts[i + 1].atSeconds : kNever});
    if (expected - count <= deepestFall) continue;
    deepestFall = expected - count;
    replacing.countBefore = expected;
    replacing.fewest = count;
  }
}

std::optional<Replacing> replacingIn(const Range& span, const Replay& replay) {
  Replacing replacing{.reason = reasonOfKills(replay.events, {span.low - kNearSeconds, span.high + kNearSeconds})};
  for (const Kill& kill : replay.kills.oldestFirst) {
    if (kill.atSeconds < span.low - kNearSeconds || kill.atSeconds >= span.high) continue;
    replacing.kills.push_back(kill);
    replacing.killed += kill.count;
  }
  if (replacing.kills.empty()) return std::nullopt;

  const RecordedSeries* healthy = replay.service.series(kHealthyRole);
  replacing.countsHealthy = healthy != nullptr;
  if (replay.counts.known)
    measureFall(healthy != nullptr ? wholeCountsOf(*healthy) : replay.counts.serving, replay, replacing);
  if (!replacing.stretches.empty()) return replacing;
  for (const Kill& kill : replacing.kills)
    replacing.stretches.push_back({kill.atSeconds, kill.atSeconds + replay.startSeconds()});
  return replacing;
}

}  // namespace

Causes causesOf(const Range& span, const Replay& replay) { return {resetsIn(span, replay), replacingIn(span, replay)}; }

}  // namespace scalecalc
