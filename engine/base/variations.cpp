#include "engine/base/variations.h"

#include <algorithm>
#include <cstdlib>

namespace scalecalc {
namespace {

constexpr Variation kVariations[] = {
    {.lag = End::Low},
    {.lag = End::High},
    {.start = End::Low},
    {.start = End::High},
    {.schedulesLate = true},
    {.otherCountBasis = true},
    {.otherDatapoint = true},
    // The soonest and the latest.
    {.lag = End::Low, .start = End::Low, .settle = End::Low},
    {.lag = End::High, .start = End::High, .schedulesLate = true, .settle = End::High},
    // The most actions on old datapoints, and the fewest.
    {.lag = End::High, .start = End::Low},
    {.lag = End::Low, .start = End::High, .otherCountBasis = true, .otherDatapoint = true},
};

}  // namespace

std::optional<Doubt> Variation::soleDoubt() const {
  const bool varied[] = {lag != End::Usual, start != End::Usual, schedulesLate, otherCountBasis, otherDatapoint};
  if (std::ranges::count(varied, true) != 1 || settle != End::Usual) return std::nullopt;
  return static_cast<Doubt>(std::ranges::find(varied, true) - varied);
}

std::vector<Variation> variationsFor(const Bearing& bearing) {
  std::vector<Variation> variations;
  for (const Variation& whole : kVariations) {
    const Variation each{bearing.lag ? whole.lag : End::Usual,     bearing.start ? whole.start : End::Usual,
                         bearing.schedules && whole.schedulesLate, bearing.tracking && whole.otherCountBasis,
                         bearing.tracking && whole.otherDatapoint, bearing.settle ? whole.settle : End::Usual};
    if (each != Variation() && !std::ranges::contains(variations, each)) variations.push_back(each);
  }
  // A change of the load may fall anywhere in a five-minute period, which decides the first datapoint that shows it.
  for (std::int64_t tenths = 1; bearing.phase && tenths < 10; ++tenths) {
    variations.push_back({.lag = End::Low, .phaseTenths = tenths});
    if (tenths % 2 == 0) variations.push_back({.lag = End::High, .phaseTenths = tenths});
  }
  return variations;
}

void Ranged::admit(std::int64_t value, const Variation& variation) {
  range_ = range_.value_or(Range{usual_, usual_}).including(value);
  const auto doubt = variation.soleDoubt();
  if (!doubt || std::abs(value - usual_) <= chiefShift_) return;
  chiefDoubt_ = doubt;
  chiefShift_ = std::abs(value - usual_);
}

}  // namespace scalecalc
