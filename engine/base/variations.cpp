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
    {.lag = End::Low, .start = End::Low},
    {.lag = End::High, .start = End::High, .schedulesLate = true},
    // The most actions on old datapoints, and the fewest.
    {.lag = End::High, .start = End::Low},
    {.lag = End::Low, .start = End::High, .otherCountBasis = true, .otherDatapoint = true},
};

}  // namespace

std::optional<Doubt> Variation::soleDoubt() const {
  const bool varied[] = {lag != End::Usual, start != End::Usual, schedulesLate, otherCountBasis, otherDatapoint};
  if (std::ranges::count(varied, true) != 1) return std::nullopt;
  return static_cast<Doubt>(std::ranges::find(varied, true) - varied);
}

std::vector<Variation> variationsFor(const Bearing& bearing) {
  std::vector<Variation> variations;
  for (const Variation& whole : kVariations) {
    const Variation each{bearing.lag ? whole.lag : End::Usual, bearing.start ? whole.start : End::Usual,
                         bearing.schedules && whole.schedulesLate, bearing.tracking && whole.otherCountBasis,
                         bearing.tracking && whole.otherDatapoint};
    if (each != Variation() && !std::ranges::contains(variations, each)) variations.push_back(each);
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
