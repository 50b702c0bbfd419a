#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/base/calendar/cron.h"
#include "engine/base/series.h"

namespace scalecalc {

// The host's knowledge of IANA zones: the offset from UTC at an instant, or nothing for an unknown name.
using ZoneLookup = std::optional<Seconds> (*)(const std::string& zone, Seconds epochSeconds);

// A zone's offsets over a span of epoch seconds. An empty name is UTC, which needs no host.
std::expected<Series, Text> zoneOffsets(const std::string& zone, Seconds fromSeconds, Seconds toSeconds,
                                        ZoneLookup lookup);

// One of the abbreviations that hosts take for some zone, though it stands for several, as BST and IST do, or may
// mean a zone with or without its summer time, as EST does.
bool isAmbiguousZone(std::string_view zone);

// When a scheduled action runs. Exactly one member is set.
struct Recurrence {
  std::optional<Seconds> atLocalSeconds;
  std::optional<Seconds> everySeconds;
  std::optional<Cron> cron;
};
std::expected<Recurrence, Text> parseRecurrence(std::string_view expression, CronDialect dialect);

// In epoch seconds.
struct RunWindow {
  Seconds fromSeconds;
  Seconds beforeSeconds;
  Seconds anchorSeconds;  // What a rate counts from.
};
// A local time that daylight saving skips does not run, and one that it repeats runs the first time.
std::vector<Seconds> runsOf(const Recurrence& recurrence, const RunWindow& window, const Series& offsets);

}  // namespace scalecalc
