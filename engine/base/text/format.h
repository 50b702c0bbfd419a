#pragma once

#include <string>

#include "engine/base/units.h"
#include "engine/words/text.h"

namespace scalecalc {

// 1,500
std::string exactDecimal(Micro amount);                   // 1500.25, for links and files
std::string decimal(Micro amount, int mostDecimals = 2);  // 1,500.25, rounded
std::string percent(Micro amount);                        // 45.45 %
std::string dollars(Micro amount);                        // $7.91
Text duration(Seconds seconds);                           // 3 h 20 min
// As settings are usually spoken of: 180 s, but 25 min.
Text settingDuration(Seconds seconds);
std::string clockTime(Seconds seconds);  // 13:04, or 13:04:30, of any day
// A clock time counted from some midnight, with the days that have passed since.
Text clockTimeFromMidnight(Seconds seconds);
std::string isoDate(Seconds epochSeconds);
std::string offsetText(Seconds utcOffsetSeconds);  // Z, or +09:00
std::string zoneText(Seconds utcOffsetSeconds);    // UTC, or UTC+09:00
std::string isoInstant(Seconds epochSeconds, Seconds utcOffsetSeconds = 0);
std::string arrow(Count from, Count to);  // 100 → 95
// A user's own words, shortened for quoting in a message.
std::string excerpt(std::string_view words);

}  // namespace scalecalc
