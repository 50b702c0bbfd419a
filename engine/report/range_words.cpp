#include "engine/report/range_words.h"

#include <algorithm>

#include "engine/base/arithmetic.h"
#include "engine/base/by_enum.h"
#include "engine/base/text/format.h"
#include "engine/words/catalog/ranges.h"
#include "engine/words/catalog/units.h"

namespace scalecalc {
namespace {

constexpr Seconds kGrains[] = {10, kMinute, 5 * kMinute, 10 * kMinute, 30 * kMinute, kHour};
// The widest range that each grain but the last serves.
constexpr Seconds kWidestFor[] = {50, 20 * kMinute, 2 * kHour, 4 * kHour, 12 * kHour};

std::string withoutSharedUnit(const std::string& low, const std::string& high) {
  const auto unitOf = [](const std::string& words) {
    return words.substr(std::min(words.find_first_not_of("0123456789.,"), words.size()));
  };
  const std::string unit = unitOf(low);
  const bool shared = unit != low && unit == unitOf(high) && unit.find_first_of("0123456789") == std::string::npos;
  return shared ? low.substr(0, low.size() - unit.size()) : low;
}

Text fromTo(const Text& low, const Text& high) {
  if (low == high) return {};
  return msg::kFromTo(Text(withoutSharedUnit(low.en, high.en), withoutSharedUnit(low.ja, high.ja)), high);
}

bool isExact(const Ranged& measure) { return measure.range() && !measure.varies(); }

Text doubtName(Doubt doubt, Platform platform) {
  const Label names[] = {msg::kDoubtLag, wordsOf(platform).startDoubt, msg::kDoubtSchedule, msg::kDoubtOvershoot,
                         msg::kDoubtDatapoint};
  return entryFor(names, doubt);
}

}  // namespace

Text Rough::whole() const { return range.empty() ? value : msg::kWithAside(value, range); }

void setRoughHeadline(Report& report, const Rough& rough) {
  report.headline = {rough.bare.en, rough.value.ja};
  report.range = rough.range;
}

Seconds grainOf(const Ranged& seconds) {
  if (isExact(seconds)) return 1;
  const Seconds width = seconds.range() ? seconds.range()->width() : kMinute;
  const Seconds grain = kGrains[std::ranges::lower_bound(kWidestFor, width) - kWidestFor];
  return seconds.usual() >= 10 * kMinute ? std::max(grain, kMinute) : grain;
}

// Half a minute goes down, as a clock shows 17:38 at 17:38:30.
Seconds roundedTo(Seconds seconds, Seconds grainSeconds) {
  return (seconds + (grainSeconds - 1) / 2) / grainSeconds * grainSeconds;
}

Rough roughDuration(const Ranged& seconds) {
  if (isExact(seconds)) return {duration(seconds.usual()), duration(seconds.usual())};
  // A short time keeps its digits, however far its range reaches.
  const auto grainFor = [&](Seconds value) {
    Seconds fitting = kGrains[0];
    for (const Seconds grain : kGrains) fitting = grain <= grainOf(seconds) && 2 * grain <= value ? grain : fitting;
    return fitting;
  };
  const Text usual = duration(roundedTo(seconds.usual(), grainFor(seconds.usual())));
  if (!seconds.range()) return {usual, msg::kAbout(usual)};
  const auto [low, high] = *seconds.range();
  return {usual, msg::kAbout(usual),
          fromTo(low == 0 ? Text("0") : duration(low / grainFor(low) * grainFor(low)),
                 duration(roundUpTo(high, grainFor(high))))};
}

Rough roughClockTime(const Ranged& seconds, Seconds clockAtZero, const std::function<Text(Seconds)>& told) {
  if (isExact(seconds)) return {told(seconds.usual()), told(seconds.usual())};
  const Seconds grain = std::max(grainOf(seconds), kMinute);
  const Text usual = told(roundedTo(clockAtZero + seconds.usual(), grain) - clockAtZero);
  if (!seconds.range()) return {usual, msg::kAboutOnTheClock(usual)};
  const auto [low, high] = *seconds.range();
  return {usual, msg::kAboutOnTheClock(usual),
          fromTo(told((clockAtZero + low) / grain * grain - clockAtZero),
                 told(roundUpTo(clockAtZero + high, grain) - clockAtZero))};
}

Rough roughMoment(const Ranged& seconds, std::optional<Seconds> timeOfDay) {
  if (!timeOfDay) return roughDuration(seconds);
  return roughClockTime(seconds, *timeOfDay, [&](Seconds at) { return clockTimeFromMidnight(*timeOfDay + at); });
}

Rough roughAmount(const Ranged& amount) {
  if (isExact(amount)) return {amount.usual(), amount.usual()};
  const auto grainFor = [](std::int64_t value) {
    std::int64_t grain = 1;
    while (100 * grain <= value) grain *= 10;
    return grain;
  };
  const Text usual = roundTo(amount.usual(), grainFor(amount.usual()));
  if (!amount.range()) return {usual, msg::kAbout(usual)};
  const auto [low, high] = *amount.range();
  return {usual, msg::kAbout(usual), fromTo(low / grainFor(low) * grainFor(low), roundUpTo(high, grainFor(high)))};
}

Rough rangedCount(const Ranged& count, Platform platform) {
  const Text usual = taskCount(count.usual(), platform);
  return {usual, usual, rangeText(count, groupedDigits)};
}

Text rangeText(const Ranged& measure, const std::function<Text(std::int64_t)>& shown) {
  if (!measure.varies()) return {};
  return fromTo(measure.range()->low == 0 ? Text("0") : shown(measure.range()->low), shown(measure.range()->high));
}

Text doubtText(std::optional<Doubt> ofTime, std::optional<Doubt> ofPeak, const DoubtContext& context) {
  if (!ofTime && !ofPeak) return {};
  const Doubt first = ofTime ? *ofTime : *ofPeak;
  const Doubt second = ofPeak.value_or(first);
  const auto isFitted = [&](Doubt each) {
    return each == Doubt::StartTime || (each == Doubt::Lag && !context.lagIsGiven);
  };
  Text remedy = first == Doubt::Lag && second == Doubt::Lag ? msg::kAlreadyNarrowed : msg::kReplayShows;
  if (isFitted(first) || isFitted(second)) remedy = msg::kReplayNarrows;
  if (first == second) return msg::kRangeRestsOn(doubtName(first, context.platform), remedy);
  return msg::kRangesRestOn(doubtName(first, context.platform), doubtName(second, context.platform), remedy);
}

}  // namespace scalecalc
