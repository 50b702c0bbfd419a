#include "engine/simulation/outcome/cooldown_note.h"

#include "engine/words/catalog/run.h"

namespace scalecalc {

Text cooldownNote(const Run& run, const Decision& decision, const Narrator& narrator) {
  const Why why = decision.reason.why;
  if (why != Why::SimpleCooldown && why != Why::ActivityInProgress) return {};
  const Series& waits = run.timeline->scaleOutWait;
  const std::size_t index = indexAt(waits, decision.atSeconds) + (why == Why::ActivityInProgress ? 1 : 0);
  if (index + 1 >= waits.size() || waits[index].value != static_cast<int>(Wait::Cooldown)) return {};
  return msg::kCooldownRuns(narrator.pointInTime(waits[index].atSeconds),
                            narrator.pointInTime(waits[index + 1].atSeconds));
}

}  // namespace scalecalc
