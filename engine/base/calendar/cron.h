#pragma once

#include <bitset>
#include <expected>
#include <optional>
#include <string>
#include <string_view>

#include "engine/base/units.h"
#include "engine/words/text.h"

namespace scalecalc {

// Application Auto Scaling has six fields and Sunday is 1. EC2 Auto Scaling has Unix's five, and Sunday is 0.
enum class CronDialect { SixFields, FiveFields };

struct Cron {
  using Values = std::bitset<256>;
  Values minutes;
  Values hours;
  Values days;
  Values months;
  Values weekdays;  // Sunday is 0.
  Values years;     // From 1970.
  bool anyDay = false;
  bool anyWeekday = false;
  bool lastDay = false;         // L
  bool nearestWeekday = false;  // W, to the one day given or to the last
  int weekOfMonth = 0;          // #, or -1 for the last

  bool runsOn(Seconds midnightSeconds) const;
};

std::expected<Cron, Text> parseCron(std::string_view fields, CronDialect dialect);

// The fields of a cron in one dialect as those of the other. Nothing where the other cannot say the same.
std::optional<std::string> translatedCron(std::string_view fields, CronDialect from);

}  // namespace scalecalc
