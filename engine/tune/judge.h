#pragma once

#include "engine/change/trial.h"
#include "engine/tune/candidate.h"
#include "engine/tune/goal.h"

namespace scalecalc {

// A candidate that meets its goal's conditions.
struct Scored {
  Candidate candidate;
  std::int64_t score;
};

// Holds candidates against today's settings, on the load as given and under each stress.
class GoalJudge {
 public:
  // With `untilSeconds` it sees only that much of the load, and so not the part that is held out.
  GoalJudge(const GoalRules& rules, const Outcome& today, ZoneLookup zones, std::optional<Seconds> untilSeconds = {});

  Scored today() const;
  // On the load as given. If it is worse than today there, a goal that the stresses decide needs no summary.
  std::optional<Summary> measure(const Changes& changes);
  bool isNoWorseThanToday(const Summary& summary) const;
  bool isTooDear(const Summary& summary) const;
  // Nothing as soon as a run shows that it fails the goal, or that its score would be above `bar`.
  std::optional<Scored> score(Candidate measured, std::int64_t bar = kNever);
  // Runs every stress, whatever comes of it.
  void stress(Candidate& candidate);
  Count runs() const;

 private:
  struct Day {
    Trial trial;
    Summary today;
  };

  const GoalRules& rules_;
  Day asGiven_;
  std::vector<Day> stressed_;
  std::vector<std::size_t> order_;  // Of the stresses. The one that stopped a candidate is likely to stop the next.
};

}  // namespace scalecalc
