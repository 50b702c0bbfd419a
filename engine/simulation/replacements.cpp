#include "engine/simulation/replacements.h"

namespace scalecalc {

Replacements::Replacements(const Scenario& scenario, const Timers& timers, Fleet& fleet)
    : ofService_(scenario.scaling.deployment),
      timers_(timers),
      fleet_(fleet),
      startsFirst_(traitsOf(scenario.platform).startsReplacementFirst),
      percentages_(ofService_) {}

void Replacements::beginDeployment(const Deployment& event) {
  percentages_.minimumHealthyPercent = event.minimumHealthyPercent.value_or(ofService_.minimumHealthyPercent);
  percentages_.maximumPercent = event.maximumPercent.value_or(ofService_.maximumPercent);
  oldCount_ = fleet_.serving();
}

Count Replacements::advance(Count desired, Seconds nowSeconds) {
  if (oldCount_ > 0) rollOut(desired, nowSeconds);
  return fleet_.in(Stage::Unhealthy) > 0 ? replaceUnhealthy(desired, nowSeconds) : 0;
}

// Where there is room, old and new run together until the deployment ends. Otherwise the old go first, in waves.
void Replacements::rollOut(Count desired, Seconds nowSeconds) {
  if (nowSeconds >= timers_.deployingUntil) {
    oldCount_ = 0;
    percentages_ = ofService_;
  }
  if (oldCount_ > 0 && roomAbove(desired) == 0 && fleet_.arriving() == 0) {
    const Count wave = std::clamp<Count>(fleet_.serving() - percentages_.fewestOf(desired), 0, oldCount_);
    fleet_.terminate(wave, nowSeconds);
    oldCount_ -= wave;
  }
  fleet_.overlap(std::min(roomAbove(desired), oldCount_), nowSeconds);
}

Count Replacements::replaceUnhealthy(Count desired, Seconds nowSeconds) {
  const Count unhealthy = fleet_.in(Stage::Unhealthy);
  if (!startsFirst_) {
    if (nowSeconds >= std::max(timers_.suspendedUntil(Process::Replacement), timers_.suspendedUntil(Process::ScaleIn)))
      fleet_.terminateUnhealthy(unhealthy, nowSeconds);
    return 0;
  }

  const Count room = roomAbove(desired) - fleet_.in(Stage::Overlapping);
  const Count awaited = std::clamp<Count>(desired - fleet_.serving(), 0, unhealthy);
  const bool mustMakeRoom = room == 0 && awaited > 0 && fleet_.arriving() == 0;
  fleet_.terminateUnhealthy(unhealthy - awaited + (mustMakeRoom ? 1 : 0), nowSeconds);
  return std::min(fleet_.in(Stage::Unhealthy), room);
}

}  // namespace scalecalc
