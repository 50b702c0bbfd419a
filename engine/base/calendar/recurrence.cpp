#include "engine/base/calendar/recurrence.h"

#include "engine/base/arithmetic.h"
#include "engine/base/input/typed.h"
#include "engine/base/text/format.h"
#include "engine/words/catalog/schedule.h"

namespace scalecalc {
namespace {

std::optional<std::string_view> argumentOf(std::string_view expression, std::string_view function) {
  if (!expression.starts_with(function) || !expression.ends_with(')') || !expression.contains('(')) return std::nullopt;
  expression.remove_suffix(1);
  return expression.substr(expression.find('(') + 1);
}

void addCronRuns(const Cron& cron, Seconds fromLocal, Seconds beforeLocal, Seconds offset, std::vector<Seconds>& runs) {
  for (Seconds midnight = floorDiv(fromLocal, kDay) * kDay; midnight < beforeLocal; midnight += kDay) {
    if (!cron.runsOn(midnight)) continue;
    for (int hour = 0; hour < 24; ++hour) {
      for (int minute = 0; minute < 60 && cron.hours[hour]; ++minute) {
        const Seconds local = midnight + hour * kHour + minute * kMinute;
        if (cron.minutes[minute] && local >= fromLocal && local < beforeLocal) runs.push_back(local - offset);
      }
    }
  }
}

}  // namespace

std::expected<Series, Text> zoneOffsets(const std::string& zone, Seconds fromSeconds, Seconds toSeconds,
                                        ZoneLookup lookup) {
  // A day early, to see a change that makes the span's first hour a repeated one.
  Seconds known = fromSeconds - kDay;
  if (zone.empty() || plainText(zone) == "utc") return Series{{known, 0}};
  const auto first = lookup != nullptr ? lookup(zone, known) : std::nullopt;
  if (!first) return std::unexpected(msg::kUnknownZone(excerpt(zone)));
  Series offsets{{known, *first}};
  // No zone changes twice in a day, so a probe a day and a bisection find every change.
  while (known < toSeconds) {
    Seconds later = known + kDay;
    if (lookup(zone, later) != offsets.back().value) {
      while (later - known > 1) {
        const Seconds middle = known + (later - known) / 2;
        (lookup(zone, middle) == offsets.back().value ? known : later) = middle;
      }
      offsets.push_back({later, lookup(zone, later).value_or(0)});
    }
    known = later;
  }
  return offsets;
}

bool isAmbiguousZone(std::string_view zone) {
  constexpr std::string_view kAbbreviations =
      "act aet agt art ast bet bst cat cnt cst ctt eat ect est iet ist mit mst net nst plt pnt prt pst sst vst";
  return zone.size() == 3 && std::ranges::contains(splitAt(kAbbreviations, ' '), plainText(zone));
}

std::expected<Recurrence, Text> parseRecurrence(std::string_view expression, CronDialect dialect) {
  const std::string plain = plainText(expression);
  if (const auto at = argumentOf(plain, "at")) {
    const auto instant = typedInstant(*at);
    if (!instant || instant->utcOffsetSeconds) return std::unexpected(msg::kBadAt);
    return Recurrence{.atLocalSeconds = instant->localSeconds};
  }
  if (const auto rate = argumentOf(plain, "rate")) {
    if (dialect == CronDialect::FiveFields) return std::unexpected(msg::kNoRateOnEc2);
    const Typed every = typedDuration(*rate);
    if (!every || typedCount(*rate) || *every <= 0 || *every % kMinute != 0) return std::unexpected(msg::kBadRate);
    return Recurrence{.everySeconds = *every};
  }
  const auto fields = argumentOf(plain, "cron");
  if (!fields && !plain.contains(' ')) return std::unexpected(msg::kBadSchedule);
  return parseCron(fields.value_or(plain), dialect).transform([](const Cron& cron) {
    return Recurrence{.cron = cron};
  });
}

std::vector<Seconds> runsOf(const Recurrence& recurrence, const RunWindow& window, const Series& offsets) {
  std::vector<Seconds> runs;
  if (const auto every = recurrence.everySeconds) {
    const Seconds first =
        window.anchorSeconds + roundUpTo(std::max<Seconds>(window.fromSeconds - window.anchorSeconds, 0), *every);
    for (Seconds at = first; at < window.beforeSeconds; at += *every) runs.push_back(at);
    return runs;
  }
  for (std::size_t i = 0; i < offsets.size(); ++i) {
    const auto [sinceSeconds, offset] = offsets[i];
    const Seconds repeatedSeconds = i > 0 ? std::max<Seconds>(offsets[i - 1].value - offset, 0) : 0;
    const Seconds fromLocal = std::max(window.fromSeconds, sinceSeconds + repeatedSeconds) + offset;
    const Seconds beforeLocal =
        std::min(window.beforeSeconds, i + 1 < offsets.size() ? offsets[i + 1].atSeconds : kNever) + offset;
    if (recurrence.cron) {
      addCronRuns(*recurrence.cron, fromLocal, beforeLocal, offset, runs);
    } else if (recurrence.atLocalSeconds >= fromLocal && recurrence.atLocalSeconds < beforeLocal) {
      runs.push_back(*recurrence.atLocalSeconds - offset);
    }
  }
  return runs;
}

}  // namespace scalecalc
