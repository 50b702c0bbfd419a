#include "engine/simulation/queue_flow.h"

#include <algorithm>
#include <cmath>

namespace scalecalc {

QueueFlow::QueueFlow(const Traffic& traffic, const Series& arrivals, const Series& serving)
    : arrivals_(arrivals),
      serving_(serving),
      secondsPerMessage_(static_cast<double>(traffic.secondsPerMessage) / kOne),
      concurrency_(traffic.concurrency),
      wakeSeconds_(traffic.wakeSeconds),
      unsafeSeconds_(traffic.protectsWorkers ? 0
                                             : secondsPerMessage_ - static_cast<double>(traffic.stopTimeoutSeconds)) {
  stretches_.reserve(arrivals.size() + arrivals.size() / 4 + 16);
  begin(0, static_cast<double>(traffic.initialBacklog) * secondsPerMessage_, 0);
}

double QueueFlow::inFlightAt(Seconds seconds, const Stretch& stretch) const {
  // A sum of doubles may be a hair over a whole message.
  const double unfinished = std::ceil(messagesIn(stretch.waitingAt(seconds)) - 1e-9);
  return std::min(std::max(unfinished, stretch.inflow), stretch.capacity);
}

Count QueueFlow::busyWorkersBefore(Seconds seconds) {
  const Stretch& stretch = seconds > 0 ? stretchAt(seconds - 1, latestIndex_) : stretches_.front();
  return std::min(static_cast<Count>(std::ceil(inFlightAt(seconds, stretch))), stretch.serving);
}

// The jobs are spread evenly over the workers, and each is at any point of its time with the same chance.
double QueueFlow::stopWorkers(Count count, Seconds atSeconds) {
  const Stretch& last = stretches_.back();
  const double inFlight = inFlightAt(atSeconds, last);
  if (inFlight <= 0) return 0;

  const double jobsEach = inFlight / static_cast<double>(last.serving);
  const double cutShort = static_cast<double>(count) * unsafeSeconds_ / secondsPerMessage_;
  const double doneOfEach = std::min(unsafeSeconds_ / 2, (last.doneBy(atSeconds) - doneAtRest_) / inFlight);
  // Where every worker goes, so does all that was done of the last messages.
  const bool stopsLastJobs =
      count == last.serving && last.inflow == 0 && inFlight >= messagesIn(last.waitingAt(atSeconds));
  const double lostSeconds =
      stopsLastJobs ? inFlight * secondsPerMessage_ - last.waitingAt(atSeconds) : cutShort * jobsEach * doneOfEach;
  losses_.workers += cutShort * std::min(jobsEach, 1.0);
  losses_.workSeconds += lostSeconds;
  if (losses_.workers >= 0.5) losses_.firstSeconds = std::min(losses_.firstSeconds, atSeconds);
  return lostSeconds;
}

[[gnu::always_inline]] inline void QueueFlow::begin(Seconds atSeconds, double arrived, double done) {
  const Count serving = serving_.at(atSeconds).value;
  if (unsafeSeconds_ > 0 && !stretches_.empty()) {
    const Stretch& before = stretches_.back();
    if (serving < before.serving) arrived += stopWorkers(before.serving - serving, atSeconds);
    if (serving == 0 || (arrived == done && before.inflow == 0)) doneAtRest_ = done;
  }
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
  // Or it came back, when its worker was stopped.
  if (after != &stretch + 1 && done >= after[-1].arrivedBy(after->atSeconds))
    return static_cast<double>(seconds - after->atSeconds);
  return static_cast<double>(seconds - after[-1].atSeconds) - (done - after[-1].arrived) / after[-1].inflow;
}

}  // namespace scalecalc
