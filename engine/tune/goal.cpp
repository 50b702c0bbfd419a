#include "engine/tune/goal.h"

namespace scalecalc {
namespace {

// A gain under a fiftieth is not worth a change.
constexpr std::int64_t kWorthwhileShare = 50;

}  // namespace

GoalRules::GoalRules(Goal goal, const Outcome& today)
    : goal_(goal),
      scenario_(&today.scenario),
      harmKind_(goal == Goal::Cheapest || today.scenario.hasLatencyGoal() ? HarmKind::Shortfall
                                                                          : harmKindOf(today.scenario)),
      keepsHeadroom_(goal == Goal::Safe || (goal == Goal::Balanced &&
                                            (hasOutage(today.run.summary) || today.run.summary.saturatedSeconds > 0))) {
}

bool GoalRules::allows(const Change& change) const {
  // What has a price that is not known here cannot be said to save money.
  if (goal_ != Goal::Safe && !change.remedy->isPriced) return false;
  const auto isBold = change.remedy->isBold;
  if (goal_ != Goal::Cheapest && isBold != nullptr && isBold(change, *scenario_)) return false;
  return !keepsHeadroom_ || effectOf(change, *scenario_) != ChangeEffect::TakesHeadroom;
}

std::vector<Stress> GoalRules::stresses() const {
  using enum Stress;
  std::vector stresses{MoreLoad, EarlierLoad, LaterLoad, SlowAws, OtherCountBasis};
  if (stressesDecide()) stresses.push_back(RestingStart);
  if (stressesDecide() && heldOutFromOf(*scenario_)) stresses.push_back(HeldOut);
  return stresses;
}

std::size_t GoalRules::mostChanges() const { return goal_ == Goal::Cheapest ? 10 : 6; }

bool GoalRules::isNearEnough(std::int64_t score, std::int64_t best, std::int64_t today) const {
  switch (goal_) {
    case Goal::Safe: return score - best <= today / kWorthwhileShare;
    // Four fifths of the best saving.
    case Goal::Balanced: return 5 * (today - score) >= 4 * (today - best);
    case Goal::Cheapest: return score == best;
  }
  return false;
}

bool GoalRules::isWorthwhile(std::int64_t score, std::int64_t today) const {
  return goal_ == Goal::Cheapest ? score < today : kWorthwhileShare * (today - score) >= today;
}

}  // namespace scalecalc
