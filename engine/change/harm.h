#pragma once

#include "engine/simulation/simulator.h"

namespace scalecalc {

// What a run did to the service, by the best measure that its scenario has.
enum class HarmKind { FailedRequests, Wait, Saturation, Shortfall };

HarmKind harmKindOf(const Scenario& scenario);
std::int64_t harmOf(const Summary& summary, HarmKind kind);
MostHarm mostHarmOf(std::int64_t harm, HarmKind kind);

// Requests fail, a queue falls far behind, or the service saturates.
bool hasOutage(const Summary& summary);

// The safe goal may cost a quarter more than today.
inline bool isAffordable(const Summary& candidate, const Summary& today) {
  return 4 * candidate.taskSeconds <= 5 * today.taskSeconds;
}

// In failed requests, the longest wait and time saturated; or in shortfall, where nothing can saturate.
bool isNoWorse(const Summary& candidate, const Summary& today, HarmKind kind);
// What a run may do and still be so.
MostHarm mostHarmWithin(const Summary& today, HarmKind kind);
// In all four at once, which is the cheapest goal's test.
bool isNoWorse(const Summary& candidate, const Summary& today);

Text harmName(HarmKind kind);
Text harmText(std::int64_t harm, HarmKind kind, Platform platform);
Text harmChange(const Summary& candidate, const Summary& today, HarmKind kind, Platform platform);
}  // namespace scalecalc
