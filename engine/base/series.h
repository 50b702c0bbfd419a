#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "engine/base/units.h"

namespace scalecalc {

// No datapoint. Real values are never negative.
inline constexpr std::int64_t kMissing = -1;

struct Point {
  Seconds atSeconds = 0;
  std::int64_t value = 0;
  bool operator==(const Point&) const = default;
};

// A step function, oldest first: each value holds until the next, and the first also holds before its time.
using Series = std::vector<Point>;

// The index of the item in force at a time, in a non-empty list ordered by `atSeconds`.
template <class Items>
std::size_t indexAt(const Items& items, Seconds atSeconds) {
  const auto after = std::ranges::upper_bound(items, atSeconds, {}, [](const auto& item) { return item.atSeconds; });
  return after == items.begin() ? 0 : static_cast<std::size_t>(after - items.begin()) - 1;
}

inline std::int64_t valueAt(const Series& series, Seconds atSeconds) {
  return series.empty() ? kMissing : series[indexAt(series, atSeconds)].value;
}

// Sets the value from a time no earlier than the last point's, storing only changes.
[[gnu::always_inline]] inline void hold(Series& series, Seconds atSeconds, std::int64_t value) {
  if (series.size() > 1 && series.back().atSeconds == atSeconds) series.pop_back();
  if (series.empty() || series.back().value != value) series.push_back({atSeconds, value});
}

inline std::int64_t peakOf(const Series& series) {
  std::int64_t peak = 0;
  for (const Point& point : series) peak = std::max(peak, point.value);
  return peak;
}

// Of a count, from 0 on.
inline std::int64_t taskSecondsOf(const Series& count, Seconds endSeconds) {
  std::int64_t taskSeconds = 0;
  for (std::size_t i = 0; i < count.size() && count[i].atSeconds < endSeconds; ++i) {
    const Seconds untilSeconds = std::min(i + 1 < count.size() ? count[i + 1].atSeconds : kNever, endSeconds);
    taskSeconds += std::max<Count>(count[i].value, 0) * (untilSeconds - count[i].atSeconds);
  }
  return taskSeconds;
}

// Reads a non-empty list ordered by `atSeconds` at times that never go back. The list may grow meanwhile.
template <class Item>
class Cursor {
 public:
  explicit Cursor(const std::vector<Item>& items) : items_(&items) {}

  const Item& at(Seconds atSeconds) {
    const Item* item = items_->data() + index_;
    for (const Item* last = &items_->back(); item != last && item[1].atSeconds <= atSeconds; ++item) ++index_;
    return *item;
  }
  // From the item last read on, when the value is first outside these. It looks no further than `mostSeconds`.
  Seconds firstSecondsOutside(std::int64_t least, std::int64_t most, Seconds mostSeconds) const {
    for (const Item *item = items_->data() + index_, *end = items_->data() + items_->size(); item != end; ++item) {
      if (item->value < least || item->value > most || item->atSeconds >= mostSeconds)
        return item == items_->data() ? INT32_MIN : item->atSeconds;
    }
    return kNever;
  }

  Seconds nextSeconds() const {
    const Item* item = items_->data() + index_;
    return item != &items_->back() ? item[1].atSeconds : kNever;
  }

 private:
  const std::vector<Item>* items_;
  std::size_t index_ = 0;
};

inline Series sumOf(const Series& first, const Series& second) {
  Series sum;
  Cursor a(first);
  Cursor b(second);
  for (Seconds at = 0; at != kNever; at = std::min(a.nextSeconds(), b.nextSeconds()))
    hold(sum, at, a.at(at).value + b.at(at).value);
  return sum;
}

}  // namespace scalecalc
