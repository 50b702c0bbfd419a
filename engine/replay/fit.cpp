#include "engine/replay/fit.h"

#include <set>

#include "engine/aws/target_tracking.h"

namespace scalecalc {
namespace {

Fitted medianOf(std::vector<Seconds> values) {
  if (values.empty()) return {};
  std::ranges::sort(values);
  return {values[(values.size() - 1) / 2], std::ssize(values)};
}

// The cap that the most steps fit exactly. Steps that the target held back fit none, and so do no harm.
Fitted capOf(std::span<const CountChange> history, Count largest) {
  constexpr Micro kGrain = kOne / 10;
  std::map<std::pair<Count, Count>, Count> steps;
  for (const CountChange& change : history) {
    if (change.trackedIn()) ++steps[{*change.from, *change.from - *change.to}];
  }
  const auto fitting = [&](Micro percent, Count leastSize) {
    Count count = 0;
    for (const auto& [step, times] : steps)
      count += step.second >= leastSize && scaleInCap(step.first, percent) == step.second ? times : 0;
    return count;
  };
  // Among equals, the model's own value, and then the roundest.
  const auto merit = [&](Micro percent) {
    return std::tuple(fitting(percent, 2), fitting(percent, 1), percent == modelOf({}).scaleInCapPercent,
                      percent % (5 * kOne) == 0, percent % kOne == 0, percent % (kOne / 2) == 0);
  };
  Micro best = kGrain;
  auto bestMerit = merit(best);
  for (Micro percent = 2 * kGrain; percent <= 50 * kOne; percent += kGrain) {
    if (const auto each = merit(percent); each > bestMerit) std::tie(best, bestMerit) = std::pair(percent, each);
  }
  // Steps of one say nothing, and under 40 tasks a stray larger one may be another scaler's doing.
  const Count telling = fitting(best, 2);
  return telling >= (largest >= 40 ? 1 : 3) ? Fitted{best, telling} : Fitted();
}

// When the alarm's condition was first met in the unbroken breach before the change.
std::optional<Seconds> breachCompleted(const RecordedSeries& series, const AlarmSettings& settings, Seconds atSeconds) {
  constexpr Seconds kLongestLagSeconds = 10 * kMinute;
  if (series.periodSeconds != settings.periodSeconds || settings.datapointsToAlarm) return std::nullopt;

  const Seconds windowSeconds = settings.periodSeconds * settings.evaluationPeriods;
  const auto points = datapointsSeen(series, atSeconds, settings.periodSeconds / 2,
                                     windowSeconds + kLongestLagSeconds + settings.periodSeconds);
  std::optional<Count> run;
  for (const Point& point : points) {
    const bool joins = &point != points.data() && point.atSeconds - (&point)[-1].atSeconds == series.periodSeconds;
    // A run counts only from a good datapoint, or its start is not known.
    if (!settings.isBreachedBy(point.value))
      run = 0;
    else
      run = run && joins ? std::optional(*run + 1) : std::nullopt;
    if (run == settings.evaluationPeriods) return point.atSeconds + series.periodSeconds;
  }
  return std::nullopt;
}

// The delay of a change that nothing but its alarm held up.
std::optional<Seconds> delayOf(const CountChange& change, const CountChange* before, const ReplayedService& service) {
  const Policy* policy = change.policy;
  const RecordedSeries* series = policy != nullptr ? service.series(policy->metric) : nullptr;
  if (!change.byPolicy() || series == nullptr) return std::nullopt;
  const bool in = policy->tracks() && !change.isOut();
  const Model model = service.modelFor(policy);
  const AlarmSettings settings =
      alarmOf(*policy, policy->tracks() ? (in ? AlarmRole::Low : AlarmRole::High) : AlarmRole::Own, model).settings;
  const auto completed = breachCompleted(*series, settings, change.atSeconds);
  if (!completed ||
      (before != nullptr && before->atSeconds + (before->isOut() == change.isOut() ? 7 * kMinute : 0) > *completed))
    return std::nullopt;
  if (in) {
    // It may have waited for another policy to agree.
    if (std::ranges::count_if(service.view.scaling.policies,
                              [](const Policy& each) { return each.tracks() && scalesIn(each); }) > 1)
      return std::nullopt;
    const auto seen = datapointsSeen(*series, *completed, 0, settings.periodSeconds * settings.evaluationPeriods);
    if (!change.from || countForTarget(*change.from, std::ranges::max(seen, {}, &Point::value).value,
                                       policy->as<TargetTracking>()->target) >= *change.from)
      return std::nullopt;
  }
  return change.atSeconds - *completed;
}

// The usual lag of the source whose alarms caused the most changes.
Seconds commonestSourceLag(std::span<const CountChange> history, const ReplayedService& service) {
  std::map<Seconds, Count> changes;
  for (const Policy& policy : service.view.scaling.policies) changes[service.modelFor(&policy).alarmLagSeconds] += 0;
  for (const CountChange& change : history) {
    if (change.policy != nullptr) ++changes[service.modelFor(change.policy).alarmLagSeconds];
  }
  if (changes.empty()) return service.modelFor(nullptr).alarmLagSeconds;
  return std::ranges::max_element(changes, {}, [](const auto& each) { return each.second; })->first;
}

Fitted lagOf(std::vector<CountChange>& history, const ReplayedService& service, const Imported& imported,
             Seconds sourceLagSeconds) {
  const auto isOfOtherSource = [&](const CountChange& change) {
    return change.policy != nullptr && service.modelFor(change.policy).alarmLagSeconds != sourceLagSeconds;
  };
  std::vector<Seconds> delays;
  std::vector<std::pair<CountChange*, Seconds>> delayed;
  for (CountChange& change : history) {
    const auto delay = delayOf(change, &change == history.data() ? nullptr : &change - 1, service);
    if (delay && !isOfOtherSource(change)) delayed.emplace_back(&change, *delay);
  }
  // Scale-in can wait for much else, so scale-outs are the better witnesses.
  const bool anyOut = std::ranges::any_of(delayed, [](const auto& each) { return each.first->isOut(); });
  for (const auto& [change, delay] : delayed) {
    if (change->isOut() || !anyOut) delays.push_back(delay);
  }
  std::set<std::string_view> own;
  for (const RecordedActivity& activity : service.recorded.activities) own.insert(activity.alarm);
  for (const RecordedResource& policy : service.recorded.resources)
    own.insert(policy.alarms.begin(), policy.alarms.end());
  for (const CountChange& change : history) {
    if (change.activity != nullptr && isOfOtherSource(change)) own.erase(change.activity->alarm);
  }
  std::vector<Seconds> logged;
  for (const AlarmDelay& each : imported.alarmDelays) {
    if (own.contains(each.alarm) && each.lagSeconds >= 0 && each.lagSeconds <= kHour) logged.push_back(each.lagSeconds);
  }
  const Fitted lag =
      imported.saved ? imported.saved->fit.lagSeconds : medianOf(logged.size() >= delays.size() ? logged : delays);

  for (const auto& [change, delay] : delayed) {
    if (delay - lag.value.value_or(delay) > 90) change->lateSeconds = delay - *lag.value;
  }
  return lag;
}

// A scale-out's activity ends when its tasks run or, on EC2, when its instances have warmed up.
Fitted startTimeOf(std::span<const CountChange> history, const ReplayedService& service) {
  // How long a hook held an instance is not recorded.
  if (service.view.scaling.group.launchHookSeconds) return {};
  const std::vector<Range> waits = service.view.scaling.hosts ? service.waitsForHosts() : std::vector<Range>();
  std::vector<Seconds> times;
  for (const CountChange& change : history) {
    if (!change.byPolicy() || !change.isOut()) continue;
    const RecordedActivity& activity = *change.activity;
    if (!activity.endSeconds || activity.overriddenTo || !activity.launchFailure.empty()) continue;
    // The model adds the wait for hosts itself.
    const auto wait = std::ranges::upper_bound(waits, activity.atSeconds, {}, &Range::high);
    if (wait != waits.end() && wait->low < *activity.endSeconds) continue;
    if (change.policy == nullptr && !traitsOf(service.recorded.platform).activityEndsWhenServing) continue;
    const Seconds warmupSeconds =
        change.policy != nullptr ? waitsOf(*change.policy, service.context()).warmupSeconds : 0;
    const Seconds seconds = *activity.endSeconds - activity.atSeconds - warmupSeconds;
    if (seconds > 0 && seconds <= kHour) times.push_back(seconds);
  }
  return medianOf(std::move(times));
}

}  // namespace

std::vector<Seconds> scaleInGaps(std::span<const CountChange> history) {
  std::vector<Seconds> gaps;
  const CountChange* last = nullptr;
  for (const CountChange& change : history) {
    if (change.activity != nullptr && change.activity->kind == RecordedActivity::Kind::NotScaled) continue;
    const bool in = change.tracked() && !change.isOut();
    if (in && last != nullptr && change.atSeconds - last->atSeconds <= kEpisodeGapSeconds)
      gaps.push_back(change.atSeconds - last->atSeconds);
    last = in ? &change : nullptr;
  }
  return gaps;
}

Fit fitOf(std::vector<CountChange>& history, const ReplayedService& service, const Imported& imported) {
  if (imported.saved) {
    lagOf(history, service, imported, imported.saved->fit.sourceLagSeconds);
    return imported.saved->fit;
  }
  Fit fit{.intervalSeconds = medianOf(scaleInGaps(history)),
          .sourceLagSeconds = commonestSourceLag(history, service),
          .startSeconds = startTimeOf(history, service)};
  fit.lagSeconds = lagOf(history, service, imported, fit.sourceLagSeconds);
  for (const CountChange& change : history) {
    if (change.trackedIn()) fit.largestScaleIn = std::max(fit.largestScaleIn, *change.from);
  }
  fit.capPercent = capOf(history, fit.largestScaleIn);
  // Steps come on the minute, give or take the seconds that AWS needs to log them.
  if (auto& interval = fit.intervalSeconds.value; interval && (*interval + 5) % kMinute <= 10)
    interval = (*interval + 5) / kMinute * kMinute;
  return fit;
}

}  // namespace scalecalc
