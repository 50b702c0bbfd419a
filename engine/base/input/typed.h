#pragma once

#include <expected>
#include <optional>
#include <string>
#include <vector>

#include "engine/base/units.h"
#include "engine/words/text.h"

// Values as people type them. Each reader takes full-width characters, any letter case and stray spaces.
namespace scalecalc {

using Typed = std::expected<std::int64_t, Text>;

std::string_view trimmed(std::string_view typed);
// Half-width, lower case and trimmed.
std::string plainText(std::string_view typed);
// The same without separators, so that scale-in-cooldown equals scaleInCooldown.
std::string looseKey(std::string_view typed);

bool sameKey(std::string_view typed, std::string_view key);
// Empty pieces are kept.
std::vector<std::string_view> splitAt(std::string_view text, char separator);

// Values too large to hold come back larger than any limit, so that the range check names the limit.
Typed typedAmount(std::string_view typed);     // 37.2, 50%, 1,500, $0.05, 200k, 20万: in millionths
Typed typedCount(std::string_view typed);      // 100, 1,500, 100 tasks, 200k
Typed typedSeconds(std::string_view typed);    // 2, 0.5s, 300ms, 2 min: in millionths
Typed typedVcpus(std::string_view typed);      // 2, or 2048 as a task definition has it: in millionths
Typed typedGigabytes(std::string_view typed);  // 4, or 4096 as a task definition has it: in millionths
Typed typedDuration(std::string_view typed);   // 180, 180s, 3m, 1h 30min, 1.5h, 3分
Typed typedTimeOfDay(std::string_view typed);  // 12:20, 1220, 12:20:30, 8pm, 午後2時20分: seconds from midnight
Typed typedDate(std::string_view typed);       // 2026-11-12, 2026/11/12: seconds from 1970

// The time of day in 14:05 JST or 2026-11-12T14:05+09:00 too, as that zone's clocks show it.
Typed typedClockReading(std::string_view typed);

struct Instant {
  Seconds localSeconds = 0;
  std::optional<Seconds> utcOffsetSeconds;

  // Without an offset the time is UTC.
  Seconds epochSeconds() const { return localSeconds - utcOffsetSeconds.value_or(0); }
};
// 2026-11-12T19:18:00Z, 2026/11/12 9:18, 2026-11-12T19:18:00.5+0900, 2026-11-12 8pm JST.
std::expected<Instant, Text> typedInstant(std::string_view typed);

// What only a clock can tell is written out at once, so that a link or a file never depends on when it is opened.
// "now" becomes that minute, and "tomorrow" before a time its date. Any other text stays as it is.
std::string withNow(std::string_view typed, const Instant& now);
enum class Occasion { Last, Next };
// A time of day such as "20:00" or "8pm JST" gets the date of its last or next occasion, counted from `from`.
std::string withDate(std::string_view typed, const Instant& from, Occasion occasion);

// The lower-case words of a name: "UploadQueueDepth" and "upload_queue depth" are upload, queue and depth.
std::vector<std::string> wordsOf(std::string_view name);

}  // namespace scalecalc
