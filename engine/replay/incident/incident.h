#pragma once

#include <array>

#include "engine/replay/incident/causes.h"
#include "engine/replay/incident/symptoms.h"

namespace scalecalc {

inline constexpr std::size_t kMostIncidents = 100;

// What a second of an incident was spent on.
enum class Part : std::uint8_t {
  Alarm,
  Lag,
  Starting,
  Cooldown,
  AtMaximum,
  Blocked,
  Replacing,
  Reset,
  WaitingForHosts,
  Unexplained
};
inline constexpr std::size_t kParts = static_cast<std::size_t>(Part::Unexplained) + 1;

// The worst of an incident, and what was usual outside it, in millionths of a second.
struct ResponseTime {
  Text statistic;
  Micro peakSeconds = 0;
  std::optional<Micro> usualSeconds;
};

// A stretch in which the service was saturated, failing requests or far behind its queue.
struct Incident {
  Range span;  // In epoch seconds.
  Seconds saturatedSeconds = 0;
  std::string saturatedMetric;
  Seconds failingSeconds = 0;
  Seconds behindSeconds = 0;
  std::optional<Count> failedRequests;  // By the load balancer's counts, as is the next.
  std::optional<Count> requests;
  Seconds longestWaitSeconds = 0;
  std::vector<ResponseTime> responseTimes;  // The slowest statistic first.
  std::optional<Count> mostUnhealthy;
  Causes causes;
  Series account;                       // Of `Part`, in order of time.
  std::array<Seconds, kParts> parts{};  // They add up to the span.

  Seconds secondsOn(Part part) const { return parts[static_cast<std::size_t>(part)]; }
};

struct Incidents {
  std::vector<Incident> worstFirst;  // Up to `kMostIncidents`.
  std::size_t found = 0;
  std::size_t brief = 0;  // Stretches too short to count.
};

Incidents incidentsOf(const Replay& replay, const Symptoms& symptoms);

// In incident/account.cpp. Sets its account and its parts.
void accountFor(Incident& incident, const Replay& replay, const Symptoms& symptoms);

// The changes of the count within a span, with those just before the window that it may need.
std::vector<const CountChange*> changesWithin(const Replay& replay, const Range& seconds);
// When the tasks of a scale-out ran, as far as the activity or the fit shows it.
Seconds readySecondsOf(const CountChange& change, const Replay& replay);

}  // namespace scalecalc
