#include "engine/base/text/format.h"

#include <fmt/format.h>

#include <cstdlib>

#include "engine/base/calendar/calendar.h"
#include "engine/base/text/controls.h"
#include "engine/base/text/secrets.h"
#include "engine/words/catalog/units.h"

namespace scalecalc {
namespace {

std::string fractionDigits(Micro amount) {
  std::string digits = fmt::format(".{:06}", static_cast<int>(std::abs(amount) % kOne));
  digits.erase(digits.find_last_not_of('0') + 1);
  return digits == "." ? "" : digits;
}

std::string twoDigits(std::int64_t number) { return fmt::format("{:02}", static_cast<int>(number)); }

}  // namespace

std::string exactDecimal(Micro amount) {
  return (amount < 0 ? "-" : "") + std::to_string(std::abs(amount) / kOne) + fractionDigits(amount);
}

std::string decimal(Micro amount, int mostDecimals) {
  Micro grain = kOne;
  for (int i = 0; i < mostDecimals; ++i) grain /= 10;
  // A small value keeps two digits, so that it is never shown as zero.
  while (grain > 1 && mostDecimals > 0 && std::abs(amount) < 10 * grain) grain /= 10;
  const Micro rounded = roundTo(std::abs(amount), grain);
  return (amount < 0 ? "-" : "") + groupedDigits(rounded / kOne) + fractionDigits(rounded);
}

std::string percent(Micro amount) { return decimal(amount) + " %"; }

std::string dollars(Micro amount) {
  const std::int64_t cents = (std::abs(amount) + 5'000) / 10'000;
  if (cents == 0 && amount > 0) return "< $0.01";
  return (amount < 0 && cents > 0 ? "-$" : "$") + groupedDigits(cents / 100) + "." + twoDigits(cents % 100);
}

Text duration(Seconds seconds) {
  // 30 h is easier to compare than 1 d 6 h.
  const Seconds days = seconds >= 2 * kDay ? seconds / kDay : 0;
  const Seconds hours = (seconds - days * kDay) / kHour;
  std::vector<Text> parts;
  if (days > 0) parts.push_back(msg::kDays(days));
  if (hours > 0) parts.push_back(msg::kHours(hours));
  if (seconds % kHour >= kMinute) parts.push_back(msg::kMinutes(seconds % kHour / kMinute));
  if (seconds % kMinute != 0 || parts.empty()) parts.push_back(msg::kSeconds(seconds % kMinute));
  return joined(parts, " ");
}

Text settingDuration(Seconds seconds) { return seconds <= 10 * kMinute ? msg::kSeconds(seconds) : duration(seconds); }

std::string clockTime(Seconds seconds) {
  const Seconds ofDay = floorMod(seconds, kDay);
  const std::string toTheMinute = twoDigits(ofDay / kHour) + ":" + twoDigits(ofDay % kHour / kMinute);
  return ofDay % kMinute == 0 ? toTheMinute : toTheMinute + ":" + twoDigits(ofDay % kMinute);
}

Text clockTimeFromMidnight(Seconds seconds) {
  if (seconds < kDay) return clockTime(seconds);
  return seconds < 2 * kDay ? msg::kNextDay(clockTime(seconds)) : msg::kDaysLater(clockTime(seconds), seconds / kDay);
}

std::string isoDate(Seconds epochSeconds) {
  const CivilDate date = dateOf(epochSeconds);
  return fmt::format("{}-{:02}-{:02}", date.year, date.month, date.day);
}

std::string offsetText(Seconds utcOffsetSeconds) {
  return utcOffsetSeconds == 0 ? "Z" : (utcOffsetSeconds < 0 ? "-" : "+") + clockTime(std::abs(utcOffsetSeconds));
}

std::string zoneText(Seconds utcOffsetSeconds) {
  return utcOffsetSeconds == 0 ? "UTC" : "UTC" + offsetText(utcOffsetSeconds);
}

std::string isoInstant(Seconds epochSeconds, Seconds utcOffsetSeconds) {
  const Seconds local = epochSeconds + utcOffsetSeconds;

  return isoDate(local) + "T" + clockTime(local) + (local % kMinute == 0 ? ":00" : "") + offsetText(utcOffsetSeconds);
}

std::string arrow(Count from, Count to) { return groupedDigits(from) + " → " + groupedDigits(to); }

std::string excerpt(std::string_view words) {
  std::size_t end = std::min<std::size_t>(words.size(), 48);
  while (end < words.size() && (words[end] & 0xC0) == 0x80) ++end;  // Keeps the last character whole.
  // A secret that was cut could no longer be known for one, and masked. A password is known by the sign after it.
  constexpr std::size_t kLongestSearched = 4'096;
  for (const SecretSpan& secret : secretsIn(end < words.size() ? words.substr(0, kLongestSearched) : "")) {
    const std::size_t wholeAt = secret.end() + (words.substr(secret.end()).starts_with('@') ? 1 : 0);
    if (secret.at < end && end < wholeAt) end = wholeAt - end <= 32 ? wholeAt : secret.at;
  }
  const std::string shown = oneLine(words.substr(0, end));
  return end < words.size() ? shown + "…" : shown;
}

}  // namespace scalecalc
