#include "engine/replay/incident/review.h"

#include "engine/diagnose/behaviour.h"
#include "engine/diagnose/diagnosis.h"
#include "engine/simulation/simulator.h"

namespace scalecalc {

namespace {

// A few datapoints are always missing. An incident could hide in more than this.
constexpr Seconds kLongestHarmlessGapSeconds = 15 * kMinute;

Coverage coverageOf(const Replay& replay, const Symptoms& symptoms) {
  Coverage coverage;
  coverage.leaveUnread(replay.service.view.notModelled.caution());
  if (replay.document) coverage.absorb(coverageOfModel(replay.document->scenario));
  coverage.withdraw(msg::kLimitsGuessed);
  const Range span = dataSpanOf(replay);
  for (const auto& [name, series] : symptoms.utilisations) {
    const Seconds missingSeconds =
        span.width() - std::ssize(pointsWithin(series->points, span)) * series->periodSeconds;
    if (missingSeconds > kLongestHarmlessGapSeconds)
      coverage.leaveUnread(msg::kSeriesHasGaps(excerpt(name), duration(missingSeconds)));
  }
  coverage.absorb(replay.coverage);
  return coverage;
}

}  // namespace

Review::Review(const Replay& replayed, std::optional<Seconds> atSeconds, ZoneLookup lookup)
    : replay(replayed),
      zones(lookup),
      symptoms(replayed),
      incidents(incidentsOf(replayed, symptoms)),
      whatIfs(incidents.worstFirst.size()),
      coverage(coverageOf(replayed, symptoms)) {
  constexpr std::size_t kMostTried = 20;
  const std::vector<Incident>& all = incidents.worstFirst;
  if (all.empty() && replay.history.empty() && replay.document && !replay.service.view.scaling.policies.empty())
    behaviour = behaviourOf(replay.document->scenario);
  if (all.empty()) return;
  if (atSeconds) {
    const auto distance = [&](const Incident& each) {
      return std::max(each.span.low - *atSeconds, *atSeconds - each.span.high);
    };
    told = std::ranges::min_element(all, {}, distance) - all.begin();
  }
  if (!replay.document) return;
  const auto whole = outcomeOf(replay.document->scenario, zones, Detail::Activities);
  for (std::size_t i = 0; whole && i < all.size(); ++i) {
    if (i < kMostTried || i == told)
      whatIfs[i] = whatIfsOf(all[i], incidents, replay, symptoms, *whole, zones, i == told);
  }
}

std::span<const WhatIf> Review::helpful() const {
  return incident() != nullptr && whatIfs[told] ? whatIfs[told]->helpful : std::span<const WhatIf>();
}

}  // namespace scalecalc
