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

  // What stopping workers in mid-job has cost so far. Nobody knows which are stopped, so these are means.
  struct Losses {
    double workers = 0;
    double workSeconds = 0;  // It is done again, and so counts among the arrivals.
    Seconds firstSeconds = kNever;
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
  // Those that workers have taken, which the queue no longer shows.
  double inFlightAt(Seconds seconds, const Stretch& stretch) const;
  Count busyWorkersBefore(Seconds seconds);
  const Losses& losses() const { return losses_; }
  // Of the oldest message that waits, or 0.
  double ageSecondsAt(Seconds seconds, const Stretch& stretch) const;

 private:
  void extendTo(Seconds seconds);
  // Returns the work that is lost.
  double stopWorkers(Count count, Seconds atSeconds);
  void begin(Seconds atSeconds, double arrived, double done);

  Cursor<Point> arrivals_;
  Cursor<Point> serving_;
  double secondsPerMessage_;
  Count concurrency_;
  Seconds wakeSeconds_;
  double unsafeSeconds_;   // The first part of a job, from which it cannot end within the stop timeout.
  double doneAtRest_ = 0;  // When no job was last under way.
  Losses losses_;
  std::size_t latestIndex_ = 0;
  std::vector<Stretch> stretches_;
};

}  // namespace scalecalc
