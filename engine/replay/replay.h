#pragma once

#include "engine/base/calendar/recurrence.h"
#include "engine/base/coverage.h"
#include "engine/replay/fit.h"
#include "engine/replay/kills.h"
#include "engine/replay/latency_goal.h"
#include "engine/replay/limits.h"
#include "engine/replay/obstacle.h"
#include "engine/replay/traffic_fit.h"
#include "engine/scenario/document.h"

namespace scalecalc {

// A run of scale-in steps.
struct Episode {
  Seconds fromSeconds;
  Seconds toSeconds;
  Count from;
  Count to;
  Count steps;
  std::int64_t surplusTaskSeconds;  // Above its final count, from its first step to its last.
};

// It points into itself and into the imported, so it stays where it was made.
struct Replay {
  Replay(const Imported& imported, const RecordedService* chosen, const ReplayOptions& options, ZoneLookup zones);
  Replay(const Replay&) = delete;

  // The fitted one, if it is of that policy's source. The policy may be null.
  Lag lagOf(const Policy* policy) const;
  std::optional<Price> price() const { return priceOf(pricing, service.recorded.platform, service.view.scaling.hosts); }
  Platform billedPlatform() const { return service.view.scaling.hosts ? Platform::Ec2 : service.recorded.platform; }
  Seconds startSeconds() const { return timingOf({fit.startSeconds.value}, service.recorded.platform).startSeconds; }

  ReplayedService service;
  Range window;                      // In epoch seconds, as it was asked for.
  std::optional<Obstacle> obstacle;  // While there is one, no story is told and there is no scenario.
  LimitsInForce limits;
  std::vector<CountChange> history;  // Within the window.
  std::vector<CountChange> earlier;  // Before it.
  Fit fit;
  std::vector<Episode> episodes;
  RecordedCounts counts;
  std::optional<TrafficFit> trafficFit;
  Pricing pricing;
  std::vector<RecordedEvent> events;  // The service's own, within the window and with their secrets masked.
  Kills kills;
  std::optional<LatencyGoal> latencyGoal;
  std::vector<OpenQuestion> questions;
  // The same load under the fitted model, with what AWS did pinned beside it.
  std::optional<Document> document;
  Coverage coverage;
  std::vector<Text> missing;  // What else would help, and what its lack costs.
};

// What the series and the changes cover of the window. Empty if there are none.
Range dataSpanOf(const Replay& replay);

// In replay/rebuild.cpp. `whole` is the history before it is cut to the window.
std::optional<Document> rebuild(Replay& replay, const std::vector<CountChange>& whole, const ReplayOptions& options,
                                ZoneLookup zones);

}  // namespace scalecalc
