#pragma once

#include <chrono>
#include <optional>
#include <string_view>

#include "engine/base/arithmetic.h"

namespace scalecalc {

// Three letters each.
inline constexpr std::string_view kMonthNames = "janfebmaraprmayjunjulaugsepoctnovdec";

struct CivilDate {
  int year = 1970;
  int month = 1;
  int day = 1;
};

// Seconds from 1970 to the date's midnight, or nothing if there is no such date.
constexpr std::optional<Seconds> midnightOf(CivilDate date) {
  if (date.year < 1970 || date.year > 2199 || date.month > 12 || date.day > 31) return std::nullopt;
  const auto civil = std::chrono::year{date.year} / date.month / date.day;
  if (!civil.ok()) return std::nullopt;
  return std::chrono::sys_days{civil}.time_since_epoch().count() * kDay;
}

constexpr CivilDate dateOf(Seconds epochSeconds) {
  const std::chrono::year_month_day civil{std::chrono::sys_days{std::chrono::days{floorDiv(epochSeconds, kDay)}}};
  return {static_cast<int>(civil.year()), static_cast<int>(static_cast<unsigned>(civil.month())),
          static_cast<int>(static_cast<unsigned>(civil.day()))};
}

// From 0 for Sunday. 1970 began on a Thursday.
constexpr int weekdayOf(Seconds epochSeconds) {
  return static_cast<int>(floorMod(floorDiv(epochSeconds, kDay) + 4, 7));
}

}  // namespace scalecalc
