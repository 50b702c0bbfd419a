#pragma once

#include "engine/aws/metrics/traffic.h"

namespace scalecalc {

// A queue as a fluid: messages arrive evenly, and leave in order as fast as the serving tasks take them.
// It counts in seconds of work, in which whole numbers stay exact.
class QueueFlow {
 public:
  // A time in which neither the arrivals nor the count change.
  struct Stretch {
    Seconds atSeconds;
    Count serving;
    double arrived;  // By its start, as is `done`.
    double done;
    double inflow;
    double capacity;
    Seconds silentFromSeconds = kNever;  // SQS reports nothing from then until the next.
    Seconds silentUntilSeconds = kNever;

    double arrivedBy(Seconds seconds) const { return arrived + inflow * static_cast<double>(seconds - atSeconds); }
    double doneBy(Seconds seconds) const {
      return std::min(done + capacity * static_cast<double>(seconds - atSeconds), arrivedBy(seconds));
    }
    double waitingAt(Seconds seconds) const { return arrivedBy(seconds) - doneBy(seconds); }
    bool isSilentAt(Seconds seconds) const { return seconds >= silentFromSeconds && seconds < silentUntilSeconds; }
  };

  // `serving` may grow meanwhile.
  QueueFlow(const Traffic& traffic, const Series& arrivals, const Series& serving);

  // The count must be settled up to that time. `index` is where the caller last looked, which was no later.
  const Stretch& stretchAt(Seconds seconds, std::size_t& index) {
    if (std::min(arrivals_.nextSeconds(), serving_.nextSeconds()) <= seconds) extendTo(seconds);
    while (index + 1 < stretches_.size() && stretches_[index + 1].atSeconds <= seconds) ++index;
    return stretches_[index];
  }

  const std::vector<Stretch>& stretches() const { return stretches_; }
  double messagesIn(double workSeconds) const { return workSeconds / secondsPerMessage_; }
  // Of the oldest message that waits, or 0.
  double ageSecondsAt(Seconds seconds, const Stretch& stretch) const;

 private:
  void extendTo(Seconds seconds);
  void begin(Seconds atSeconds, double arrived, double done);

  Cursor<Point> arrivals_;
  Cursor<Point> serving_;
  double secondsPerMessage_;
  Count concurrency_;
  Seconds wakeSeconds_;
  std::vector<Stretch> stretches_;
};

}  // namespace scalecalc
