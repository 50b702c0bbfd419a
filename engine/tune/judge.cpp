#include "engine/tune/judge.h"

#include <numeric>

namespace scalecalc {

GoalJudge::GoalJudge(const GoalRules& rules, const Outcome& today, ZoneLookup zones,
                     std::optional<Seconds> untilSeconds)
    : rules_(rules), asGiven_{Trial(today, zones, {.untilSeconds = untilSeconds})} {
  asGiven_.today = asGiven_.trial.run({})->summary;
  for (const Stress stress : rules.stresses()) {
    if (stress == Stress::HeldOut && untilSeconds) continue;
    Day& day = stressed_.emplace_back(Trial(today, zones, {.stress = stress, .untilSeconds = untilSeconds}));
    day.today = day.trial.run({})->summary;
  }
  order_.resize(stressed_.size());
  std::iota(order_.begin(), order_.end(), 0);
}

Scored GoalJudge::today() const {
  Scored scored{.candidate = {.summary = asGiven_.today}, .score = rules_.scoreOf(asGiven_.today)};
  for (const Day& day : stressed_) {
    scored.candidate.stressed.push_back(day.today);
    if (rules_.minimisesHarm()) scored.score = std::max(scored.score, rules_.scoreOf(day.today));
  }
  return scored;
}

std::optional<Summary> GoalJudge::measure(const Changes& changes) {
  const auto mostHarm =
      rules_.stressesDecide() ? std::optional(mostHarmWithin(asGiven_.today, rules_.harmKind())) : std::nullopt;
  return asGiven_.trial.run(changes, mostHarm).transform([](const Run& run) { return run.summary; });
}

bool GoalJudge::isNoWorseThanToday(const Summary& summary) const {
  return isNoWorse(summary, asGiven_.today, rules_.harmKind());
}

bool GoalJudge::isTooDear(const Summary& summary) const { return !isAffordable(summary, asGiven_.today); }

std::optional<Scored> GoalJudge::score(Candidate measured, std::int64_t bar) {
  if (!isNoWorseThanToday(measured.summary) || isTooDear(measured.summary)) return std::nullopt;
  const std::int64_t given = rules_.scoreOf(measured.summary);
  Scored scored{.candidate = std::move(measured), .score = given};
  if (!rules_.stressesDecide()) return scored;

  const HarmKind kind = rules_.harmKind();
  scored.candidate.stressed.resize(stressed_.size());
  for (auto index = order_.begin(); index != order_.end(); ++index) {
    Day& day = stressed_[*index];
    const auto run = day.trial.run(scored.candidate.changes,
                                   rules_.minimisesHarm() ? mostHarmOf(bar, kind) : mostHarmWithin(day.today, kind));
    const bool holds =
        run && (rules_.minimisesHarm() ? harmOf(run->summary, kind) <= bar : isNoWorse(run->summary, day.today, kind));
    if (!holds) {
      std::rotate(order_.begin(), index, index + 1);
      return std::nullopt;
    }
    scored.candidate.stressed[*index] = run->summary;
    if (rules_.minimisesHarm()) scored.score = std::max(scored.score, harmOf(run->summary, kind));
  }
  return scored;
}

void GoalJudge::stress(Candidate& candidate) {
  candidate.stressed.clear();
  for (Day& day : stressed_) candidate.stressed.push_back(day.trial.run(candidate.changes)->summary);
}

Count GoalJudge::runs() const {
  Count runs = asGiven_.trial.runs();
  for (const Day& day : stressed_) runs += day.trial.runs();
  return runs;
}

}  // namespace scalecalc
