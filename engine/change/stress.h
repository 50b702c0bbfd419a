#pragma once

#include "engine/simulation/outcome/outcome.h"

namespace scalecalc {

// Ways in which the day may differ from the load as given.
enum class Stress { MoreLoad, EarlierLoad, LaterLoad, SlowAws, OtherCountBasis, RestingStart, HeldOut };

// With four days or more, the last quarter is kept out of a search. Nothing for a shorter run.
std::optional<Seconds> heldOutFromOf(const Scenario& scenario);
// Today's scenario on such a day. A resting start depends on the settings, so it is left to `restingCountOf`.
Scenario underStress(Stress stress, const Outcome& today);
// What its own targets need for the first load.
Count restingCountOf(const Scenario& scenario, const Workload& workload);

}  // namespace scalecalc
