#include "engine/estimate/group_answer.h"

#include "engine/estimate/to_scenario.h"

namespace scalecalc {

Checked<GroupAnswer> answerTo(const GroupQuestion& question, const Circumstances& /*circumstances*/) {
  GroupAnswer answer{.estimate = estimate(question)};
  if (answer.estimate.direction != Direction::None) answer.spread = spreadOf(answer.estimate);
  if (answer.estimate.direction == Direction::In && question.group.deregistrationDelaySeconds > 0) {
    GroupQuestion other = question;
    other.model.drainCooldown =
        question.model.drainCooldown == DrainCooldown::AtStart ? DrainCooldown::AtEnd : DrainCooldown::AtStart;
    answer.nextActionByOtherReading = estimate(other).nextActionSeconds;
  }
  return answer;
}

Document documentOf(const GroupAnswer& answer) { return {scenarioOf(answer.estimate)}; }

}  // namespace scalecalc
