#include "engine/simulation/traffic_totals.h"

#include <algorithm>
#include <cmath>

namespace scalecalc {
namespace {

using Stretch = QueueFlow::Stretch;

// Sums of doubles may be a hair over a whole second.
Seconds wholeSecondsUp(double seconds) { return static_cast<Seconds>(std::ceil(seconds - 1e-6)); }

// When the queue is first empty within the stretch, which ends at `endSeconds`.
std::optional<Seconds> emptyAt(const Stretch& stretch, Seconds endSeconds) {
  if (stretch.waitingAt(endSeconds) > 0) return std::nullopt;
  const double waiting = stretch.arrived - stretch.done;
  if (waiting <= 0) return stretch.atSeconds;
  return std::min(stretch.atSeconds + wholeSecondsUp(waiting / (stretch.capacity - stretch.inflow)), endSeconds);
}

// The wait changes evenly between those of two kinds of message: the oldest when a stretch ends, and the last to have
// come when one begins.
double longestWaitSecondsOf(const QueueFlow& queue, std::span<const Stretch> stretches, Seconds durationSeconds) {
  const auto endOf = [&](const Stretch& each) {
    return &each == &stretches.back() ? durationSeconds : (&each)[1].atSeconds;
  };
  double longest = 0;
  const Stretch* leaving = stretches.data();
  for (const Stretch& stretch : stretches) {
    longest = std::max(longest, queue.ageSecondsAt(endOf(stretch), stretch));
    if (stretch.arrived <= stretch.done) continue;
    while (leaving != &stretches.back() && leaving[1].done < stretch.arrived) ++leaving;
    if (leaving->doneBy(endOf(*leaving)) < stretch.arrived) continue;
    const double leftSeconds =
        static_cast<double>(leaving->atSeconds) + (stretch.arrived - leaving->done) / leaving->capacity;
    longest = std::max(longest, leftSeconds - static_cast<double>(stretch.atSeconds));
  }
  return longest;
}

void sampleEachMinute(Timeline& timeline, QueueFlow& queue, Seconds durationSeconds) {
  std::size_t index = 0;
  for (Seconds at = 0; at < durationSeconds; at += kMinute) {
    const Stretch& stretch = queue.stretchAt(at, index);
    const double waiting = stretch.waitingAt(at);
    hold(timeline.backlog, at, waiting > 0 ? static_cast<Count>(std::rint(queue.messagesIn(waiting))) : 0);
    hold(timeline.oldestWaitSeconds, at,
         waiting > 0 ? static_cast<Seconds>(std::rint(queue.ageSecondsAt(at, stretch))) : 0);
  }
}

}  // namespace

void RequestTotals::addUntil(Seconds nowSeconds) {
  Summary& summary = run_.summary;
  Timeline* timeline = run_.timeline ? &*run_.timeline : nullptr;
  if (timeline != nullptr) timeline->served.reserve(points_);
  auto [arrivalsAt, servingAt, at, arrived, failed] = std::tuple(arrivals_, serving_, atSeconds_, arrived_, failed_);
  while (at < durationSeconds_) {
    const Micro arrivals = std::max<Micro>(arrivalsAt.at(at).value, 0);
    // Held at twice the most that can arrive, so that it fits.
    const auto capacity = static_cast<Micro>(
        std::min(static_cast<double>(servingAt.at(at).value) * perTaskPerSecond_, 2.0 * kMostArrivalsPerSecond));
    const Seconds span = std::min({arrivalsAt.nextSeconds(), servingAt.nextSeconds(), durationSeconds_}) - at;
    // Only whole stretches, so that the sums do not depend on when they were asked for.
    if (at + span > nowSeconds) break;
    arrived += static_cast<double>(arrivals) * static_cast<double>(span);
    // A retry takes another request's place, so it changes nothing in how many fail.
    if (arrivals > capacity) {
      failed += static_cast<double>(arrivals - capacity) * static_cast<double>(span);
      summary.overloadedSeconds += span;
    }
    if (timeline != nullptr) hold(timeline->served, at, std::min(arrivals, capacity));
    at += span;
  }
  std::tie(arrivals_, serving_, atSeconds_, arrived_, failed_) = std::tie(arrivalsAt, servingAt, at, arrived, failed);
  summary.traffic = TrafficType::Requests;
  summary.arrivals = std::llround(arrived / kOne);
  summary.failedRequests = std::llround(failed / kOne);
}

void addQueueTotals(Run& run, QueueFlow& queue, const Workload& workload, Seconds durationSeconds) {
  std::size_t lastIndex = 0;
  const Stretch& last = queue.stretchAt(durationSeconds - 1, lastIndex);
  const std::span stretches(queue.stretches().data(), lastIndex + 1);
  Summary& summary = run.summary;
  std::vector<Demand> busy;
  double peak = 0;
  summary.drainedAtSeconds = 0;
  for (const Stretch& stretch : stretches) {
    const Seconds endSeconds = &stretch == &last ? durationSeconds : (&stretch)[1].atSeconds;
    const double most = std::max(stretch.arrived - stretch.done, stretch.waitingAt(endSeconds));
    if (most <= 0) continue;
    const auto emptySeconds = emptyAt(stretch, endSeconds);
    if (most > peak || !summary.drainedAtSeconds) summary.drainedAtSeconds = emptySeconds;
    peak = std::max(peak, most);
    if (!busy.empty() && busy.back().atSeconds == stretch.atSeconds) busy.pop_back();
    if (busy.empty() && stretch.atSeconds > 0) busy.emplace_back();
    if (const Count needed = std::max<Count>(stretch.serving, 1); busy.empty() || busy.back().needed != needed)
      busy.push_back({stretch.atSeconds, needed});
    if (emptySeconds) busy.push_back({*emptySeconds});
    if (stretch.isSilentAt(stretch.atSeconds) &&
        (run.unreportedSeconds.empty() || run.unreportedSeconds.back().high < stretch.atSeconds))
      run.unreportedSeconds.push_back({stretch.atSeconds, std::min(stretch.silentUntilSeconds, durationSeconds)});
  }
  summary.traffic = TrafficType::Queue;
  const QueueFlow::Losses& losses = queue.losses();
  summary.arrivals = std::llround(queue.messagesIn(last.arrivedBy(durationSeconds) - losses.workSeconds));
  if (losses.firstSeconds != kNever) {
    summary.stoppedInMidJob = std::llround(losses.workers);
    summary.lostWorkSeconds = std::llround(losses.workSeconds);
    summary.firstStoppedInMidJobSeconds = losses.firstSeconds;
  }
  summary.peakBacklog = std::llround(queue.messagesIn(peak));
  summary.finalBacklog = std::llround(queue.messagesIn(last.waitingAt(durationSeconds)));
  if (run.timeline) sampleEachMinute(*run.timeline, queue, durationSeconds);
  if (busy.empty()) return;
  summary.longestWaitSeconds = wholeSecondsUp(longestWaitSecondsOf(queue, stretches, durationSeconds));
  run.queueDemand = greaterOf(workload.demand, busy);
}

}  // namespace scalecalc
