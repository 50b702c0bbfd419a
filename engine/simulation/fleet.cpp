#include "engine/simulation/fleet.h"

#include <bit>
#include <cassert>
#include <ranges>

#include "engine/base/arithmetic.h"

namespace scalecalc {

Fleet::Fleet(const Scenario& scenario, Series& serving, StageHistory* stages)
    : lifecycle_(lifecycleOf(scenario)),
      spreadSeconds_(scenario.capacity.startSpreadSeconds),
      launchesPerMinute_(scenario.capacity.launchesPerMinute.value_or(
          traitsOf(scenario.platform).launchesPerMinute.value_or(kMostTasks * kMinute))),
      serving_(serving),
      stages_(stages) {
  if (const auto& hosts = scenario.scaling.hosts)
    room_ = std::max<Count>(hosts->initial * hosts->tasksPerHost - hosts->otherTasks, 0);
  tally(Stage::Serving) = std::min(scenario.capacity.initial, room_);
  tally(Stage::Queued) = scenario.capacity.initial - in(Stage::Serving);
  startQueued(0);
  record(0);
}

Seconds Fleet::secondsIn(Stage stage, Seconds warmupSeconds) const {
  switch (stage) {
    case Stage::Starting: return lifecycle_.startSeconds;
    case Stage::LaunchHook: return lifecycle_.launchHookSeconds.value_or(0);
    case Stage::Warming: return warmupSeconds;
    case Stage::Draining: return lifecycle_.drainSeconds.value_or(0);
    case Stage::TerminateHook: return lifecycle_.terminateHookSeconds.value_or(0);
    case Stage::Stopping: return lifecycle_.stopSeconds;
    default: return kNever;
  }
}

Stage Fleet::after(Stage stage) const {
  if (stage == Stage::LaunchHook && lifecycle_.launchIsAbandoned) return Stage::Stopping;
  return static_cast<Stage>(static_cast<int>(stage) + 1);
}

void Fleet::enter(Stage stage, Count count, Seconds warmupSeconds, Seconds nowSeconds, Seconds extraSeconds) {
  while (stage != Stage::Gone && secondsIn(stage, warmupSeconds) == 0 && extraSeconds == 0) stage = after(stage);
  if (stage == Stage::Gone || count == 0) return;
  tally(stage) += count;
  const Seconds staySeconds = secondsIn(stage, warmupSeconds);
  if (staySeconds == kNever) return;
  const Batch batch{nowSeconds + staySeconds + extraSeconds, count, warmupSeconds};
  auto& [batches, first] = queues_[static_cast<std::size_t>(stage)];
  movingStages_ |= 1U << static_cast<int>(stage);
  if (batches.empty() || batches.back().untilSeconds <= batch.untilSeconds) return batches.push_back(batch);
  batches.insert(
      std::ranges::upper_bound(batches | std::views::drop(first), batch.untilSeconds, {}, &Batch::untilSeconds), batch);
}

void Fleet::dropIfEmpty(std::size_t stage) {
  auto& [batches, first] = queues_[stage];
  if (first < batches.size()) return;
  batches.clear();
  first = 0;
  movingStages_ &= ~(1U << stage);
}

// Removes up to `most` from a stage, the last to have entered it first.
Count Fleet::take(Stage stage, Count most) {
  const Count taken = std::min(most, in(stage));
  tally(stage) -= taken;
  if (taken == 0 || secondsIn(stage, 0) == kNever) return taken;
  std::vector<Batch>& batches = queues_[static_cast<std::size_t>(stage)].batches;
  for (Count left = taken; left > 0;) {
    assert(!batches.empty());
    const Count some = std::min(left, batches.back().count);
    left -= some;
    batches.back().count -= some;
    if (batches.back().count == 0) batches.pop_back();
  }
  dropIfEmpty(static_cast<std::size_t>(stage));
  return taken;
}

void Fleet::startQueued(Seconds nowSeconds) {
  constexpr Count kMostReadyTimes = 16;
  if (in(Stage::Queued) == 0) return;
  if (nowSeconds >= minuteEndSeconds_) {
    minuteEndSeconds_ = nowSeconds + kMinute;
    launchesLeft_ = launchesPerMinute_;
  }
  const Count count = take(Stage::Queued, std::min(launchesLeft_, freeRoom()));
  launchesLeft_ -= count;
  if (spreadSeconds_ == 0 || count == 1) return enter(Stage::Starting, count, queuedWarmupSeconds_, nowSeconds);
  const Count groups = std::min(count, kMostReadyTimes);
  for (Count i = 0; i < groups; ++i) {
    enter(Stage::Starting, count * (i + 1) / groups - count * i / groups, queuedWarmupSeconds_, nowSeconds,
          spreadSeconds_ * i / (groups - 1));
  }
}

void Fleet::record(Seconds nowSeconds) {
  billedSeconds_ = billedSeconds(nowSeconds);
  billedUntilSeconds_ = nowSeconds;
  if (wantedOverlap_ != in(Stage::Overlapping)) placeOverlap();
  billed_ = placed();
  nextChangeSeconds_ = in(Stage::Queued) > 0 ? minuteEndSeconds_ : kNever;
  if (lookAgainSeconds_ > nowSeconds) nextChangeSeconds_ = std::min(nextChangeSeconds_, lookAgainSeconds_);
  for (unsigned stages = movingStages_; stages != 0; stages &= stages - 1) {
    const auto& [batches, first] = queues_[std::countr_zero(stages)];
    nextChangeSeconds_ = std::min(nextChangeSeconds_, batches[first].untilSeconds);
  }
  assert(std::ranges::min(counts_) >= 0);
  hold(serving_, nowSeconds, serving());
  for (std::size_t i = 0; stages_ != nullptr && i < kStageCount; ++i) hold((*stages_)[i], nowSeconds, counts_[i]);
}

void Fleet::advanceTo(Seconds nowSeconds) {
  assert(nowSeconds <= nextChangeSeconds_);
  for (unsigned stages = movingStages_; stages != 0; stages &= stages - 1) {
    const std::size_t stage = std::countr_zero(stages);
    auto& [batches, first] = queues_[stage];
    for (; first < batches.size() && batches[first].untilSeconds <= nowSeconds; ++first) {
      counts_[stage] -= batches[first].count;
      enter(after(static_cast<Stage>(stage)), batches[first].count, batches[first].warmupSeconds, nowSeconds);
    }
    dropIfEmpty(stage);
  }
  startQueued(nowSeconds);
  record(nowSeconds);
}

Seconds Fleet::launch(Count count, Seconds warmupSeconds, Seconds nowSeconds) {
  tally(Stage::Queued) += count;
  queuedWarmupSeconds_ = warmupSeconds;
  startQueued(nowSeconds);
  record(nowSeconds);
  const Count queued = in(Stage::Queued);
  const Seconds lastStartSeconds =
      queued == 0 ? nowSeconds : minuteEndSeconds_ + (ceilDiv(queued, launchesPerMinute_) - 1) * kMinute;
  const Seconds readySeconds = lastStartSeconds + lifecycle_.untilInService() + (count > 1 ? spreadSeconds_ : 0);
  if (warmupSeconds > 0) warmSeconds_ = std::max(warmSeconds_, readySeconds + warmupSeconds);
  return readySeconds;
}

void Fleet::terminate(Count count, Seconds nowSeconds) {
  count -= take(Stage::Queued, count);
  for (const Stage stage : {Stage::Unhealthy, Stage::Starting, Stage::LaunchHook, Stage::Warming, Stage::Serving}) {
    const Count taken = take(stage, count);
    count -= taken;
    // One that never served has no connections to drain.
    if (taken > 0) enter(stage < Stage::Warming ? Stage::TerminateHook : Stage::Draining, taken, 0, nowSeconds);
  }
  if (arriving() + in(Stage::Warming) == 0) warmSeconds_ = 0;
  record(nowSeconds);
}

void Fleet::fail(Count count, Seconds nowSeconds) {
  const Count warm = take(Stage::Serving, count);
  tally(Stage::Unhealthy) += warm + take(Stage::Warming, count - warm);
  record(nowSeconds);
}

void Fleet::terminateUnhealthy(Count count, Seconds nowSeconds) {
  enter(Stage::Draining, take(Stage::Unhealthy, count), 0, nowSeconds);
  record(nowSeconds);
}

Count Fleet::waiting() const {
  return std::max<Count>(in(Stage::Queued) + wantedOverlap_ - in(Stage::Overlapping)-freeRoom(), 0);
}

void Fleet::placeOverlap() {
  tally(Stage::Overlapping) = std::min(wantedOverlap_, in(Stage::Overlapping) + freeRoom());
}

void Fleet::setRoom(Count room, Seconds nowSeconds) {
  assert(room >= placed());
  room_ = room;
  startQueued(nowSeconds);
  record(nowSeconds);
}

void Fleet::overlap(Count count, Seconds nowSeconds) {
  wantedOverlap_ = count;
  record(nowSeconds);
}

void Fleet::lookAgainSoon(Seconds nowSeconds) {
  lookAgainSeconds_ = nowSeconds + kMinute;
  record(nowSeconds);
}

}  // namespace scalecalc
