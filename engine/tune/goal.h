#pragma once

#include "engine/change/harm.h"
#include "engine/change/remedy.h"
#include "engine/change/stress.h"
#include "engine/tune/options.h"

namespace scalecalc {

// What a goal asks of a candidate. One search serves them all.
class GoalRules {
 public:
  GoalRules(Goal goal, const Outcome& today);

  // Whether the search may try that change at all.
  bool allows(const Change& change) const;
  std::vector<Stress> stresses() const;
  // Otherwise the stress runs only report on what was chosen.
  bool stressesDecide() const { return goal_ != Goal::Cheapest; }
  bool minimisesHarm() const { return goal_ == Goal::Safe; }
  // The measure in which a candidate may be no worse than today.
  HarmKind harmKind() const { return harmKind_; }
  std::size_t mostChanges() const;

  // The lower, the better. The safe goal takes the worst of all its runs.
  std::int64_t scoreOf(const Summary& summary) const {
    return minimisesHarm() ? harmOf(summary, harmKind_) : summary.taskSeconds;
  }
  // Whether a candidate with fewer changes comes near enough to the best to be preferred.
  bool isNearEnough(std::int64_t score, std::int64_t best, std::int64_t today) const;
  // Whether the gain is worth making any change for.
  bool isWorthwhile(std::int64_t score, std::int64_t today) const;

 private:
  Goal goal_;
  const Scenario* scenario_;
  HarmKind harmKind_;
  bool keepsHeadroom_;
};

}  // namespace scalecalc
