#include "engine/simulation/platform_rules.h"

namespace scalecalc {

void recordWait(Series& waits, Seconds nowSeconds, Seconds cooldownFromSeconds, Seconds untilSeconds) {
  if (waits.empty()) waits.push_back({0, static_cast<int>(Wait::None)});
  while (waits.back().atSeconds > nowSeconds) waits.pop_back();
  hold(waits, nowSeconds, static_cast<int>(Wait::Activity));
  hold(waits, cooldownFromSeconds, static_cast<int>(Wait::Cooldown));
  hold(waits, untilSeconds, static_cast<int>(Wait::None));
}

}  // namespace scalecalc
