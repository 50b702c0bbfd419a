#include "engine/files/tables/times.h"

#include <array>
#include <charconv>

#include "engine/base/calendar/calendar.h"
#include "engine/base/text/format.h"
#include "engine/words/catalog/problems.h"

namespace scalecalc {

namespace {

constexpr std::string_view kDigits = "0123456789";

// A date that does not begin with a year of four digits.
struct NumericDate {
  std::array<int, 3> parts{};
  bool endsInFullYear = false;
  std::string_view rest;
};

std::optional<NumericDate> numericDateIn(std::string_view cell) {
  NumericDate date;
  for (std::size_t i = 0; i < date.parts.size(); ++i) {
    const std::size_t digits = std::from_chars(cell.data(), cell.data() + cell.size(), date.parts[i]).ptr - cell.data();
    date.endsInFullYear = i == 2 && digits == 4;
    if (digits == 0 || cell[0] == '-' || (digits > 2 && !date.endsInFullYear)) return std::nullopt;
    cell.remove_prefix(digits);
    const bool separated = !cell.empty() && std::string_view(i < 2 ? "/.-" : ",").contains(cell[0]);
    if (i < 2 && !separated) return std::nullopt;
    cell.remove_prefix(separated ? 1 : 0);
  }
  date.rest = cell;
  return date;
}

// The year, the month and the day.
std::array<int, 3> partsOf(const NumericDate& date, DateOrder order) {
  const auto [first, second, third] = date.parts;
  if (order == DateOrder::YearFirst) return {2'000 + first, second, third};
  const int year = date.endsInFullYear ? third : 2'000 + third;
  return order == DateOrder::DayFirst ? std::array{year, second, first} : std::array{year, first, second};
}

// "13 Nov 2026 09:00" and "November 13, 2026 09:00" as "2026-11-13 09:00". Anything else stays as it is.
std::string withMonthAsNumber(std::string_view cell) {
  if (cell.size() < 8 || cell[4] == '-' || cell[4] == '/' ||
      cell.find_first_not_of("0123456789.") == std::string_view::npos)
    return std::string(cell);
  std::string_view rest = cell;
  std::array<std::string, 3> words;
  for (std::string& word : words) {
    word = plainText(rest.substr(0, rest.find_first_of(" ,-/")));
    rest.remove_prefix(std::min(rest.size(), rest.find_first_not_of(" ,-/", rest.find_first_of(" ,-/"))));
  }
  for (std::size_t month = 0; month < 12; ++month) {
    const std::string_view name = kMonthNames.substr(3 * month, 3);
    const bool monthFirst = words[0].starts_with(name);
    if (!monthFirst && !words[1].starts_with(name)) continue;
    return (words[2].size() == 2 ? "20" : "") + words[2] + "-" + std::to_string(month + 1) + "-" +
           words[monthFirst ? 1 : 0] + " " + std::string(rest);
  }
  return std::string(cell);
}

std::expected<Instant, Text> instantIn(const std::string& text) {
  if (text.empty() || text.find_first_not_of("0123456789.") != std::string::npos || std::ranges::count(text, '.') > 1)
    return typedInstant(text);
  std::int64_t whole = 0;
  std::from_chars(text.data(), text.data() + text.size(), whole);
  const auto seconds = epochSecondsOf(static_cast<double>(whole));
  if (!seconds) return std::unexpected(msg::kNotAnInstant(excerpt(text)));
  return Instant{*seconds, 0};
}

}  // namespace

std::optional<Seconds> epochSecondsOf(double number) {
  const double seconds = number >= 1e11 ? number / 1'000 : number;
  // From 2001 to 2199. Anything else is some other kind of number.
  return seconds >= 1e9 && seconds < 7.2e9 ? std::optional(static_cast<Seconds>(seconds)) : std::nullopt;
}

std::expected<Instant, Text> instantOf(const Json& value) {
  if (const auto seconds = value.is_number() ? epochSecondsOf(value.get<double>()) : std::nullopt)
    return Instant{*seconds, 0};
  return instantIn(scalarText(value));
}

std::optional<DateOrders> ordersOf(std::string_view cell) {
  const auto date = numericDateIn(cell);
  if (!date) return std::nullopt;
  DateOrders orders;
  for (std::size_t i = 0; i < orders.size(); ++i) {
    const auto [year, month, day] = partsOf(*date, static_cast<DateOrder>(i));
    orders[i] = month >= 1 && month <= 12 && day >= 1 && day <= 31;
  }
  return orders;
}

std::expected<Instant, Text> timeIn(std::string_view cell, DateOrder order) {
  const auto date = numericDateIn(cell);
  if (!date) return instantIn(withMonthAsNumber(cell));
  const auto [year, month, day] = partsOf(*date, order);
  const auto instant = typedInstant(std::to_string(year) + "-" + std::to_string(month) + "-" + std::to_string(day) +
                                    std::string(date->rest));
  return instant ? instant : std::unexpected(msg::kNotAnInstant(excerpt(cell)));
}

std::optional<Instant> anyTimeIn(std::string_view cell) {
  constexpr std::size_t kShortestTime = 6;
  constexpr std::size_t kLongestTime = 48;
  if (cell.size() < kShortestTime || cell.size() > kLongestTime ||
      cell.find_first_of(kDigits) == std::string_view::npos)
    return std::nullopt;
  const DateOrders orders = ordersOf(cell).value_or(1);
  for (std::size_t i = 0; i < orders.size(); ++i) {
    if (!orders[i]) continue;
    if (const auto time = timeIn(cell, static_cast<DateOrder>(i))) return *time;
  }
  return std::nullopt;
}

Seconds LocalClock::offsetAt(Seconds epochSeconds) {
  const auto [known, fresh] = offsets_.try_emplace(epochSeconds / (15 * kMinute));
  if (fresh) known->second = zones_(zone_, epochSeconds).value_or(0);
  return known->second;
}

std::pair<Seconds, Seconds> LocalClock::epochsOf(const Instant& instant) {
  needed_ = needed_ || !instant.utcOffsetSeconds;
  if (instant.utcOffsetSeconds || zone_.empty()) return {instant.epochSeconds(), instant.epochSeconds()};
  const Seconds midnight = instant.localSeconds / kDay * kDay;
  const Seconds before = offsetAt(midnight - kDay);
  const Seconds after = offsetAt(midnight + 2 * kDay);
  const Seconds early = instant.localSeconds - before;
  const Seconds late = instant.localSeconds - after;
  if (before == after || offsetAt(late) != after) return {early, early};
  return {offsetAt(early) == before ? early : late, late};
}

}  // namespace scalecalc
