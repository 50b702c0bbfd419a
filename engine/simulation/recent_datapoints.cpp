#include "engine/simulation/recent_datapoints.h"

#include <bit>

#include "engine/base/arithmetic.h"

namespace scalecalc {

RecentDatapoints::RecentDatapoints(int most, int periods, Pick pick, bool pairsCounts)
    : most_(most),
      periods_(periods),
      pick_(pick),
      pairsCounts_(pairsCounts),
      mask_(static_cast<int>(std::bit_ceil(static_cast<unsigned>(most) + 1)) - 1),
      ring_(mask_ + 1),
      leaders_(pick == Pick::Mean ? 0 : mask_ + 1),
      totals_(pick == Pick::Mean ? mask_ + 1 : 0) {
  assert(most >= 1 && periods >= most);
}

inline Micro RecentDatapoints::weightOf(const Entry& entry) const {
  const Micro load = pairsCounts_ ? mulDivFloor(pairedCount(entry), entry.value, 1) : entry.value;
  return pick_ == Pick::Lowest ? -load : load;
}

const RecentDatapoints::Entry& RecentDatapoints::extreme() {
  int* const leaders = leaders_.data();
  int first = firstLeader_;
  int last = endOfLeaders_;
  while (first != last && leaders[first & mask_] < begin_) ++first;
  for (int next = std::max(caughtUp_, begin_); next < end_; ++next) {
    const Micro weight = weightOf(at(next));
    while (first != last && weightOf(at(leaders[(last - 1) & mask_])) <= weight) --last;
    leaders[last++ & mask_] = next;
  }
  caughtUp_ = end_;
  firstLeader_ = first;
  endOfLeaders_ = last;
  return at(leaders[first & mask_]);
}

Wide RecentDatapoints::sum() {
  assert(pick_ == Pick::Mean && size() > 0);
  for (int next = std::max(caughtUp_, begin_); next < end_; ++next) {
    totals_[next & mask_] = total_;
    total_ += weightOf(at(next));
  }
  caughtUp_ = end_;
  return total_ - totals_[begin_ & mask_];
}

Reading RecentDatapoints::reading() {
  if (size() == 0) return {};
  const Entry& picked = pick_ == Pick::Highest || pick_ == Pick::Lowest ? extreme() : at(end_ - 1);
  const Count count = pairedCount(picked);
  return {pick_ == Pick::Mean ? narrowDiv(sum(), size() * std::max<Count>(count, 1)) : picked.value, count};
}

}  // namespace scalecalc
