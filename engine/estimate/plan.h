#pragma once

#include <array>

#include "engine/estimate/plan_question.h"
#include "engine/estimate/question_kind.h"
#include "engine/simulation/outcome/outcome.h"

namespace scalecalc {

enum class EventCase { AsExpected, HalfAsLargeAgain, TenMinutesEarly };

struct CaseResult {
  Summary withPlan;
  Summary without;
};

// What to set for an event and when, and how it goes with and without that. Times are epoch seconds.
struct Plan {
  PlanQuestion question;
  EventTime time;
  Count needed = 0;
  Count usualMinimum = 0;
  Seconds launchingSeconds = 0;  // That the launch rate adds.
  Seconds raiseAtSeconds = 0;
  Seconds restoreAtSeconds = 0;
  bool isTooLate = false;              // The time to raise the minimum has passed.
  std::vector<Seconds> actionSeconds;  // By the schedules of `with`. None if the minimum is enough already.
  Outcome with;
  Outcome without;
  std::optional<Ranged> wayDownSeconds;  // From the restoring to the last scale-in.
  Count settlesAt = 0;
  bool overlapsNext = false;  // It is still coming down when it is raised again.
  std::int64_t shedSavesTaskSeconds = 0;
  std::array<CaseResult, 3> cases;  // By `EventCase`.

  bool raisesMaximum() const { return question.max && *question.max < needed; }
  Count usualMaximum() const { return question.max.value_or(std::max({kAwsMostTasks, needed, question.tasks})); }
  // Beyond what the usual count costs in the same time.
  std::int64_t eventTaskSeconds() const {
    return with.run.summary.taskSeconds - question.tasks * with.scenario.durationSeconds;
  }
  std::int64_t extraTaskSeconds() const { return with.run.summary.taskSeconds - without.run.summary.taskSeconds; }
  // Nothing for instances whose size was not given.
  std::optional<Micro> vcpus() const;
  Seconds localOf(Seconds epochSeconds) const { return epochSeconds + valueAt(time.offsets, epochSeconds); }
};

Checked<Plan> answerTo(const PlanQuestion& question, const Circumstances& circumstances);
// With the plan's schedules, and the event without them pinned.
Document documentOf(const Plan& plan);
inline Checked<Document> exportedOf(const Plan& plan) { return documentOf(plan); }

}  // namespace scalecalc
