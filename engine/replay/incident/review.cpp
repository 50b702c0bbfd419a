#include "engine/replay/incident/review.h"

namespace scalecalc {

Review::Review(const Replay& replayed, std::optional<Seconds> atSeconds, ZoneLookup zones)
    : replay(replayed), signs(replayed), incidents(incidentsOf(replayed, signs)), whatIfs(incidents.worstFirst.size()) {
  constexpr std::size_t kMostTried = 20;
  const std::vector<Incident>& all = incidents.worstFirst;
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
    if (i < kMostTried || i == told) whatIfs[i] = whatIfsOf(all[i], incidents, replay, signs, *whole, zones, i == told);
  }
}

std::span<const Help> Review::helps() const {
  return incident() != nullptr && whatIfs[told] ? whatIfs[told]->helps : std::span<const Help>();
}

}  // namespace scalecalc
