#pragma once

#include <optional>
#include <vector>

#include "engine/base/range.h"

namespace scalecalc {

// What the model is not sure of.
enum class Doubt { Lag, StartTime, ScheduleDelay, Overshoot, Datapoint };

enum class End { Usual, Low, High };

// One plausible way for AWS to differ from the usual run.
struct Variation {
  End lag = End::Usual;
  End start = End::Usual;
  bool schedulesLate = false;
  bool otherCountBasis = false;
  bool otherDatapoint = false;
  End settle = End::Usual;
  std::int64_t phaseTenths = 0;  // Of a period of basic monitoring.

  // Nothing if it varies several things at once.
  std::optional<Doubt> soleDoubt() const;
  bool operator==(const Variation&) const = default;
};

// Which doubts can change an answer at all.
struct Bearing {
  bool lag = true;
  bool start = true;
  bool schedules = true;
  bool tracking = true;
  bool settle = false;
  bool phase = false;
};

// Every range comes from this one fixed set of runs, less those that would only repeat another.
std::vector<Variation> variationsFor(const Bearing& bearing);

constexpr std::int64_t valueAtEnd(End end, std::int64_t usual, const Range& range) {
  if (end == End::Usual) return usual;
  return end == End::Low ? range.low : range.high;
}

// A measure of the usual run, and its spread over the variations. It is no confidence interval.
class Ranged {
 public:
  Ranged() = default;
  // Its range is not worked out.
  explicit Ranged(std::int64_t usual) : usual_(usual) {}

  void admit(std::int64_t value, const Variation& variation = {});

  // With the low end of its range no lower than that.
  Ranged notBelow(std::int64_t least) const {
    Ranged cut = *this;
    if (cut.range_) cut.range_->low = std::max(cut.range_->low, least);
    return cut;
  }

  std::int64_t usual() const { return usual_; }
  const std::optional<Range>& range() const { return range_; }
  bool varies() const { return range_ && range_->width() > 0; }
  // The one that moves it furthest on its own.
  std::optional<Doubt> chiefDoubt() const { return chiefDoubt_; }

 private:
  std::int64_t usual_ = 0;
  std::optional<Range> range_;
  std::optional<Doubt> chiefDoubt_;
  std::int64_t chiefShift_ = 0;
};

}  // namespace scalecalc
