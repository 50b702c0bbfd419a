#include "engine/simulation/queue_flow.h"

#include <algorithm>

namespace scalecalc {

QueueFlow::QueueFlow(const Traffic& traffic, const Series& arrivals, const Series& serving)
    : arrivals_(arrivals),
      serving_(serving),
      secondsPerMessage_(static_cast<double>(traffic.secondsPerMessage) / kOne),
      concurrency_(traffic.concurrency),
      wakeSeconds_(traffic.wakeSeconds) {
  stretches_.reserve(arrivals.size() + arrivals.size() / 4 + 16);
  begin(0, static_cast<double>(traffic.initialBacklog) * secondsPerMessage_, 0);
}

[[gnu::always_inline]] inline void QueueFlow::begin(Seconds atSeconds, double arrived, double done) {
  const Count serving = serving_.at(atSeconds).value;
  const Micro rate = std::max<Micro>(arrivals_.at(atSeconds).value, 0);
  Stretch next{atSeconds,
               serving,
               arrived,
               done,
               static_cast<double>(rate) / kOne * secondsPerMessage_,
               static_cast<double>(serving * concurrency_)};
  // A worker's polling counts as use, so only a queue with no worker falls asleep.
  const bool idle = rate == 0 && serving == 0 && arrived == done;
  const Stretch* last = stretches_.empty() ? nullptr : &stretches_.back();
  const bool wasIdle = last != nullptr && last->silentFromSeconds != kNever && last->silentUntilSeconds == kNever;
  if (idle) {
    next.silentFromSeconds = wasIdle ? last->silentFromSeconds : atSeconds + kQueueSleepsAfterSeconds;
  } else if (last != nullptr && last->isSilentAt(atSeconds)) {
    next.silentFromSeconds = last->silentFromSeconds;
    next.silentUntilSeconds = wasIdle ? atSeconds + wakeSeconds_ : last->silentUntilSeconds;
  }
  stretches_.push_back(next);
}

void QueueFlow::extendTo(Seconds seconds) {
  for (Seconds at = 0; (at = std::min(arrivals_.nextSeconds(), serving_.nextSeconds())) <= seconds;)
    begin(at, stretches_.back().arrivedBy(at), stretches_.back().doneBy(at));
}

double QueueFlow::ageSecondsAt(Seconds seconds, const Stretch& stretch) const {
  const double done = stretch.doneBy(seconds);
  if (done >= stretch.arrivedBy(seconds)) return 0;
  // It came in the last stretch that began with no more arrived than is done now, or else was there at the start.
  constexpr std::ptrdiff_t kUsualReach = 4;
  const Stretch* near = &stretch - std::min(kUsualReach, &stretch - stretches_.data());
  const Stretch* after = std::ranges::upper_bound(near->arrived <= done ? near : stretches_.data(), &stretch + 1, done,
                                                  {}, &Stretch::arrived);
  if (after == stretches_.data()) return static_cast<double>(seconds);
  return static_cast<double>(seconds - after[-1].atSeconds) - (done - after[-1].arrived) / after[-1].inflow;
}

}  // namespace scalecalc
