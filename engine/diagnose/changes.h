#pragma once

#include "engine/diagnose/rule.h"

// What a change does to a service's behaviour. Each clause is empty unless its measure reads differently.
namespace scalecalc {

Text maximumCut(const Subject& before, const Subject& after);
Text headroomChange(const Subject& before, const Subject& after);
// Whether the maximum no longer holds three times the load. That is so whatever metric its policies watch.
bool stopsShortAnew(const Subject& before, const Subject& after);
Text scaleOutChange(const Subject& before, const Subject& after);
Text scaleInChange(const Subject& before, const Subject& after);

// As they are shown. A time to catch up is known to a minute at best.
Text absorbedText(Micro times);
Text catchUpText(Seconds seconds);

// Each is long enough for the slower of the two.
Probe surgeProbeOf(const ServiceBehaviour& one, const ServiceBehaviour& other);
Probe dropProbeOf(const ServiceBehaviour& one, const ServiceBehaviour& other);

// The clause as a sentence, at the first policy that is not as it was.
Found findingOfChange(const Subject& subject, const Text& clause, const Text& fix, const Probe& probe);

}  // namespace scalecalc
