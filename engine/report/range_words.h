#pragma once

#include <functional>

#include "engine/base/variations.h"
#include "engine/report/report.h"

namespace scalecalc {

// A measure in words that claim no more than is known of it.
struct Rough {
  Text bare;   // 17 min
  Text value;  // about 17 min
  Text range;  // 16 to 19 min. Empty if it is exact, or has not been worked out.

  // about 17 min (16 to 19 min)
  Text whole() const;
  Figure as(Text label) const { return {std::move(label), value, range}; }
};

// For a report whose English lead ends with "about", so that only the figure is bold.
void setRoughHeadline(Report& report, const Rough& rough);

// What a time with that range is rounded to.
Seconds grainOf(const Ranged& seconds);
Seconds roundedTo(Seconds seconds, Seconds grainSeconds);

Rough roughDuration(const Ranged& seconds);
// `clockAtZero` is what the clock reads at time 0, and `told` words a time since then.
Rough roughClockTime(const Ranged& seconds, Seconds clockAtZero, const std::function<Text(Seconds)>& told);
// On the clock if the time of day at time 0 is given, and otherwise as a length of time.
Rough roughMoment(const Ranged& seconds, std::optional<Seconds> timeOfDay);
// To two digits, unless it is exact.
Rough roughAmount(const Ranged& amount);
// It is not rounded.
Rough rangedCount(const Ranged& count, Platform platform);
// Empty unless the ends read differently. A unit that they share is said once.
Text rangeText(const Ranged& measure, const std::function<Text(std::int64_t)>& shown);

struct DoubtContext {
  Platform platform;
  bool lagIsGiven;
};

// Which assumptions make the ranges of a time and a peak wide, and what would narrow them.
Text doubtText(std::optional<Doubt> ofTime, std::optional<Doubt> ofPeak, const DoubtContext& context);

}  // namespace scalecalc
