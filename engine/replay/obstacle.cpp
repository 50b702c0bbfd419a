#include "engine/replay/obstacle.h"

#include "engine/base/text/format.h"
#include "engine/words/catalog/incident.h"

namespace scalecalc {
namespace {

constexpr Seconds kWidestZoneGapSeconds = 26 * kHour;
constexpr Seconds kZoneGrainSeconds = 15 * kMinute;
constexpr Seconds kFurthestZoneFromUtcSeconds = 14 * kHour;
// A person may change the count once or twice in an outage. More changes with no activity want an explanation.
constexpr Count kFewestTellingChanges = 3;

// Empty if there are none.
Range spanOfSeries(const ReplayedService& service) {
  Range span{kNever, 0};
  for (const auto& [role, match] : service.matches.byRole) {
    const RecordedSeries& series = *match.series;
    span = {
        std::min(span.low, series.points.front().atSeconds),
        std::max(span.high, series.points.back().atSeconds + (isErrorsRole(role) ? kMinute : series.periodSeconds))};
  }
  return span.high > span.low ? span : Range();
}

std::string timeText(Seconds atSeconds, const ReplayedService& service) {
  const Seconds offsetSeconds = service.recorded.utcOffsetSeconds;
  return isoDate(atSeconds + offsetSeconds) + " " + clockTime(atSeconds / kMinute * kMinute + offsetSeconds);
}

std::string timeWithZone(Seconds atSeconds, const ReplayedService& service) {
  const Seconds offsetSeconds = service.recorded.utcOffsetSeconds;
  return timeText(atSeconds, service) + " UTC" + (offsetSeconds == 0 ? "" : offsetText(offsetSeconds));
}

const RecordedSeries* countSeriesOf(const ReplayedService& service) {
  const RecordedSeries* desired = service.series(kDesiredRole);
  return desired != nullptr ? desired : service.series(kRunningRole);
}

// The datapoints around a time. Empty unless the series covers all of that.
std::span<const Point> pointsAround(const RecordedSeries& series, Range seconds) {
  const Series& points = series.points;
  if (points.front().atSeconds > seconds.low || points.back().atSeconds < seconds.high) return {};
  return std::span(points).first(indexAt(points, seconds.high) + 1).subspan(indexAt(points, seconds.low));
}

// The counts and the metrics may come from two files, each on its own clock.
enum class Witness { Counts, Metrics };

// Whether the series show the activity, had it come at that time. Nothing if they cannot tell.
std::optional<bool> isSeenAt(Seconds atSeconds, const RecordedActivity& activity, Witness witness,
                             const ReplayedService& service) {
  if (witness == Witness::Counts) {
    const RecordedSeries* counts = countSeriesOf(service);
    const Seconds marginSeconds = 2 * counts->periodSeconds;
    const auto points = pointsAround(*counts, {atSeconds - marginSeconds, atSeconds + marginSeconds + 5 * kMinute});
    if (points.empty()) return std::nullopt;
    const auto [least, most] = std::ranges::minmax(points, {}, &Point::value);
    return least.value < most.value && least.value <= *activity.to * kOne && *activity.to * kOne <= most.value;
  }

  const Policy* policy = service.policyOf(activity);
  const RecordedSeries* metric = policy != nullptr && policy->tracks() ? service.series(policy->metric) : nullptr;
  if (metric == nullptr || !activity.alarm.contains("-AlarmHigh-")) return std::nullopt;
  const auto points = pointsAround(*metric, {atSeconds - 10 * kMinute, atSeconds});
  if (points.empty()) return std::nullopt;
  return std::ranges::max(points, {}, &Point::value).value > policy->as<TargetTracking>()->target;
}

struct Agreement {
  Seconds shiftSeconds = 0;  // By which the activities were moved.
  Count tested = 0;
  Count seen = 0;

  bool holds() const { return 2 * seen > tested; }
};

Agreement agreementAt(Seconds shiftSeconds, Witness witness, const ReplayedService& service) {
  Agreement agreement{shiftSeconds};
  for (const RecordedActivity& activity : service.recorded.activities) {
    if (!activity.to || activity.kind == RecordedActivity::Kind::NotScaled) continue;
    const std::optional<bool> seen = isSeenAt(activity.atSeconds + shiftSeconds, activity, witness, service);
    agreement.tested += seen ? 1 : 0;
    agreement.seen += seen == true ? 1 : 0;
  }
  return agreement;
}

// Of the shifts that another zone would make, the one under which the series show the most activities.
Agreement bestAgreementOf(Witness witness, const ReplayedService& service) {
  Agreement best;
  for (Seconds distance = kZoneGrainSeconds; distance <= kWidestZoneGapSeconds; distance += kZoneGrainSeconds) {
    for (const Seconds shiftSeconds : {distance, -distance}) {
      if (const Agreement each = agreementAt(shiftSeconds, witness, service); each.holds() && each.seen > best.seen)
        best = each;
    }
  }
  return best;
}

Count changesIn(const RecordedSeries* counts) {
  Count changes = 0;
  for (std::size_t i = 1; counts != nullptr && i < counts->points.size(); ++i)
    changes += counts->points[i].value != counts->points[i - 1].value ? 1 : 0;
  return changes;
}

bool hasActivityWithin(Range seconds, const ReplayedService& service) {
  return std::ranges::any_of(service.recorded.activities, [&](const RecordedActivity& each) {
    return each.atSeconds >= seconds.low && each.atSeconds <= seconds.high;
  });
}

std::optional<Obstacle> mismatchBy(Witness witness, const ReplayedService& service, const Imported& imported,
                                   const ReplayOptions& options) {
  const std::vector<RecordedActivity>& activities = service.recorded.activities;
  const Range span = spanOfSeries(service);
  const Agreement asGiven = agreementAt(0, witness, service);
  if (asGiven.holds() && asGiven.tested - asGiven.seen < kFewestTellingChanges) return std::nullopt;

  const bool zoneWasAssumed = imported.hasZonelessTimes && !options.zoneGiven;
  const bool areApart = !hasActivityWithin(span, service);
  const Agreement shifted = bestAgreementOf(witness, service);
  // A daily load lets many activities agree by chance. Only a shift that explains them all outweighs that.
  if (asGiven.holds() && (shifted.seen < shifted.tested || shifted.seen < asGiven.seen + kFewestTellingChanges))
    return std::nullopt;
  const bool agreeIfShifted =
      shifted.seen > asGiven.seen && shifted.seen >= (zoneWasAssumed ? 1 : kFewestTellingChanges);
  const Range inAnyZone{span.low - kFurthestZoneFromUtcSeconds, span.high + kFurthestZoneFromUtcSeconds};
  const bool mayMeetInOtherZone = areApart && zoneWasAssumed && hasActivityWithin(inAnyZone, service);
  // A running count also moves when tasks are replaced.
  const bool countMovesUnexplained = areApart && changesIn(service.series(kDesiredRole)) >= kFewestTellingChanges;
  if (!agreeIfShifted && !mayMeetInOtherZone && !countMovesUnexplained) return std::nullopt;

  const Text spans = msg::kTheirSpans(timeText(span.low, service), timeText(span.high, service),
                                      timeText(activities.front().atSeconds, service),
                                      timeWithZone(activities.back().atSeconds, service));
  const Message<1>& wouldAgree = shifted.shiftSeconds > 0 ? msg::kWouldAgreeEarlier : msg::kWouldAgreeLater;
  const bool asksZone = imported.hasZonelessTimes && (agreeIfShifted || mayMeetInOtherZone);
  return Obstacle{
      .headline = msg::kTimesDoNotMeet,
      .question = sentences({spans, agreeIfShifted ? wouldAgree(duration(std::abs(shifted.shiftSeconds))) : Text(),
                             asksZone ? msg::kAskZone : msg::kAskSameTimes}),
      .key = asksZone ? "timeZone" : kTimesAreRightKey};
}

}  // namespace

std::optional<Obstacle> mismatchOfTimes(const ReplayedService& service, const Imported& imported,
                                        const ReplayOptions& options) {
  const auto answer = options.values.find(kTimesAreRightKey);
  const bool vouchedFor = answer != options.values.end() && plainText(answer->second) == "yes";
  // A saved replay was one story when it was saved.
  if (service.recorded.activities.empty() || spanOfSeries(service).width() == 0 || vouchedFor || imported.saved)
    return std::nullopt;
  if (countSeriesOf(service) == nullptr) return mismatchBy(Witness::Metrics, service, imported, options);
  return mismatchBy(Witness::Counts, service, imported, options).or_else([&] {
    return imported.hasZonelessTimes ? mismatchBy(Witness::Metrics, service, imported, options) : std::nullopt;
  });
}

std::optional<Obstacle> lackOfDataInWindow(const ReplayedService& service, const ReplayOptions& options) {
  const Range window{options.fromSeconds.value_or(0), options.toSeconds.value_or(kNever)};
  const std::vector<RecordedActivity>& activities = service.recorded.activities;
  Range span = spanOfSeries(service);
  bool hasData = std::ranges::any_of(service.matches.byRole, [&](const auto& each) {
    const Series& points = each.second.series->points;
    const auto first = std::ranges::lower_bound(points, window.low, {}, &Point::atSeconds);
    return first != points.end() && first->atSeconds < window.high;
  });
  if (span.width() == 0) {
    if (activities.empty()) return std::nullopt;
    span = {activities.front().atSeconds, activities.back().atSeconds};
    hasData = hasActivityWithin(window, service);
  }
  if (hasData) return std::nullopt;
  return Obstacle{.headline = msg::kNoDataInWindow,
                  .question = msg::kDataRunsFrom(timeText(span.low, service), timeWithZone(span.high, service)),
                  .key = "from"};
}

}  // namespace scalecalc
