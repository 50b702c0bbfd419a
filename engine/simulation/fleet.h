#pragma once

#include <array>

#include "engine/scenario/scenario.h"

namespace scalecalc {

// In the order that a task or instance passes through them. ECS tasks skip hooks, warm-up and draining. The first is
// apart: those that a deployment runs beside the desired count.
enum class Stage {
  Overlapping,
  Queued,
  Starting,
  LaunchHook,
  Warming,
  Serving,
  Unhealthy,
  Draining,
  TerminateHook,
  Stopping,
  Gone
};
inline constexpr std::size_t kStageCount = static_cast<std::size_t>(Stage::Gone);
using StageHistory = std::array<Series, kStageCount>;

// The tasks or instances themselves. It knows their lifecycle and nothing of why their number changes.
class Fleet {
 public:
  // `stages` is filled in if it is given. Those of the initial count that find no room wait.
  Fleet(const Scenario& scenario, Series& serving, StageHistory* stages);

  Count in(Stage stage) const { return counts_[static_cast<std::size_t>(stage)]; }
  Count serving() const { return in(Stage::Warming) + in(Stage::Serving); }
  Count arriving() const { return in(Stage::Queued) + in(Stage::Starting) + in(Stage::LaunchHook); }
  Count leaving() const { return in(Stage::Draining) + in(Stage::TerminateHook) + in(Stage::Stopping); }
  // Those that count towards the desired count.
  Count members() const { return arriving() + serving() + in(Stage::Unhealthy); }
  // Those that take room on a host, and those that wait for some.
  Count placed() const { return members() - in(Stage::Queued) + leaving() + in(Stage::Overlapping); }
  Count waiting() const;
  // When all that have been launched will have warmed up.
  Seconds warmSeconds() const { return warmSeconds_; }
  const Lifecycle& lifecycle() const { return lifecycle_; }

  Seconds nextChangeSeconds() const { return nextChangeSeconds_; }
  // Each takes a time no later than the next change.
  void advanceTo(Seconds nowSeconds);
  // Returns when the last of them will be in service.
  Seconds launch(Count count, Seconds warmupSeconds, Seconds nowSeconds);
  // Those that do not serve go first.
  void terminate(Count count, Seconds nowSeconds);
  void fail(Count count, Seconds nowSeconds);
  void terminateUnhealthy(Count count, Seconds nowSeconds);
  void overlap(Count count, Seconds nowSeconds);
  // No more than so many may be placed. Any that wait start at once if there is room for them.
  void setRoom(Count room, Seconds nowSeconds);
  // Has a change reported a minute from now, even if there is none.
  void lookAgainSoon(Seconds nowSeconds);
  std::int64_t billedSeconds(Seconds nowSeconds) const {
    return billedSeconds_ + billed_ * (nowSeconds - billedUntilSeconds_);
  }

 private:
  struct Batch {
    Seconds untilSeconds;
    Count count;
    Seconds warmupSeconds;
  };
  // The batches of one stage, soonest first. Those before `first` have left.
  struct Queue {
    std::vector<Batch> batches;
    std::size_t first = 0;
  };

  Count& tally(Stage stage) { return counts_[static_cast<std::size_t>(stage)]; }
  Seconds secondsIn(Stage stage, Seconds warmupSeconds) const;
  Stage after(Stage stage) const;
  void enter(Stage stage, Count count, Seconds warmupSeconds, Seconds nowSeconds, Seconds extraSeconds = 0);
  Count take(Stage stage, Count most);
  void dropIfEmpty(std::size_t stage);
  Count freeRoom() const { return std::max<Count>(room_ - placed(), 0); }
  void placeOverlap();
  void startQueued(Seconds nowSeconds);
  void record(Seconds nowSeconds);

  Lifecycle lifecycle_;
  Seconds spreadSeconds_;
  Count launchesPerMinute_;
  Series& serving_;
  StageHistory* stages_;

  std::array<Count, kStageCount> counts_{};
  std::array<Queue, kStageCount> queues_;
  unsigned movingStages_ = 0;  // A bit for each queue that is not empty.
  Seconds nextChangeSeconds_ = kNever;
  Seconds lookAgainSeconds_ = 0;
  Seconds minuteEndSeconds_ = 0;
  Count launchesLeft_ = 0;
  Count room_ = kNever;
  Count wantedOverlap_ = 0;
  Seconds queuedWarmupSeconds_ = 0;
  Seconds warmSeconds_ = 0;
  Count billed_ = 0;
  Seconds billedUntilSeconds_ = 0;
  std::int64_t billedSeconds_ = 0;
};

}  // namespace scalecalc
