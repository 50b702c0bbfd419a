#include "engine/replay/judge.h"

#include <algorithm>
#include <map>
#include <ranges>

#include "engine/aws/policies/decision.h"
#include "engine/replay/recorded_alarm.h"

namespace scalecalc {

namespace {

constexpr Seconds kLooseSeconds = 5;  // How far logged times may be off.

// The launches and terminations that the activities show to be under way.
class UnderWay {
 public:
  // `ends` has a time for each instance, or one for them all.
  void note(Count from, Count to, Seconds atSeconds, const std::vector<Seconds>& ends) {
    for (auto* batches : {&launches_, &terminations_})
      batches->erase(batches->begin(), batches->lower_bound(atSeconds - kLooseSeconds));
    for (const Seconds end : ends)
      (to > from ? launches_ : terminations_)[end] += std::abs(to - from) / std::ssize(ends);
    // Those that do not serve yet go first.
    for (Count left = from - to; left > 0 && !launches_.empty() && launches_.rbegin()->first > atSeconds;) {
      Count& latest = launches_.rbegin()->second;
      const Count some = std::min(left, latest);
      left -= some;
      latest -= some;
      if (latest == 0) launches_.erase(std::prev(launches_.end()));
    }
  }

  Counts countsAt(const CountChange& change, Seconds atSeconds) const {
    const auto after = [&](const std::map<Seconds, Count>& batches) {
      Count count = 0;
      for (auto each = batches.upper_bound(atSeconds); each != batches.end(); ++each) count += each->second;
      return count;
    };
    // Today's limits may not be those of the time, so one that the count itself went past is not applied.
    Counts counts{*change.from, change.min <= change.to ? change.min.value_or(0) : 0,
                  change.max >= change.to ? *change.max : kMostTasks,
                  std::max<Count>(*change.from - after(launches_), 0)};
    counts.leaving = after(terminations_);
    return counts;
  }

 private:
  std::map<Seconds, Count> launches_;  // By when they are done.
  std::map<Seconds, Count> terminations_;
};

// It judges the count of an action and not its time, so of the timers it runs only the one that changes the count.
class Judge {
 public:
  Judge(const ReplayedService& service, const std::vector<Seconds>& lagsByPolicy)
      : replayed_(service),
        lagsByPolicy_(lagsByPolicy),
        lifecycle_(lifecycleOf(timingOf({}, service.recorded.platform), service.view.scaling.group)) {
    if (service.forecaster() != nullptr && !service.recorded.forecast.empty())
      floor_ = service.forecaster()->as<Predictive>()->floorUnder(service.recorded.forecast);
  }

  void judge(CountChange& change) {
    using Kind = RecordedActivity::Kind;
    const Kind kind = change.activity != nullptr ? change.activity->kind : Kind::ByHand;
    if (kind == Kind::NotScaled) return void(change.judgement = Judgement::NotScaled);
    Seconds atSeconds = change.atSeconds;
    if (judgeByForecast(change)) return note(change, atSeconds);
    if (kind == Kind::ByPolicy)
      atSeconds = judgeAction(change);
    else if (kind == Kind::Unattributed)
      change.lack = Lack::Cause;
    else
      change.judgement = kind == Kind::ByLimits ? Judgement::Scheduled : Judgement::External;
    if (change.from && change.from != change.to) note(change, atSeconds);
  }

 private:
  // AWS does not document the cause that it logs for a predictive policy, so its action is known by the policy's name,
  // or
  // else by its time and its count. Returns whether this is one.
  bool judgeByForecast(CountChange& change) const {
    constexpr Seconds kLatestSeconds = 10 * kMinute;
    const Policy* policy = replayed_.forecaster();
    if (policy == nullptr || change.policy != nullptr || change.tracked() || !change.from || change.to <= change.from)
      return false;
    const bool isNamed = change.byPolicy() && change.activity->policy == policy->name;
    if (floor_.empty()) {
      if (isNamed) change.lack = Lack::Forecast;
      return isNamed;
    }
    const Point& floor = floor_[indexAt(floor_, change.atSeconds + kMinute)];
    const Count most = change.max ? policy->as<Predictive>()->maximumUnder(floor.value, *change.max) : kMostTasks;
    const Count expected = std::min(floor.value, most);
    if (!isNamed && (expected != change.to || change.atSeconds > floor.atSeconds + kLatestSeconds)) return false;
    change.deciding = policy;
    change.wanted = floor.value;
    change.expected = expected;
    change.judgement = expected == change.to ? Judgement::Matches : Judgement::Differs;
    return true;
  }

  // Returns the moment, within the looseness of the log, as of which it is judged.
  Seconds judgeAction(CountChange& change) {
    // An inferred count that the alarm's direction contradicts was changed by someone else meanwhile.
    if (change.inferred && change.tracked() && (change.isOut() ? change.to <= change.from : change.to >= change.from))
      change.from.reset();
    const bool jointly = change.tracked() && !change.isOut();
    if (!change.from || (change.policy == nullptr && !jointly)) {
      change.lack = change.from ? Lack::Policy : Lack::CountBefore;
      return change.atSeconds;
    }
    // A timer may have ended just before or just after. If neither explains the action, the logged time stands.
    const CountChange unjudged = change;
    for (const Seconds offset : {Seconds{0}, kLooseSeconds, -kLooseSeconds, Seconds{0}}) {
      change = unjudged;
      if (jointly)
        scaleInJointly(change, change.atSeconds + offset);
      else
        expect(change, *change.policy, change.policy->tracks() ? AlarmRole::High : AlarmRole::Own,
               change.atSeconds + offset);
      if (change.expected) change.judgement = judgementOf(change);
      if (change.expected == change.to) return change.atSeconds + offset;
    }
    if (!jointly) expectWithOldTasks(change, unjudged);
    return change.atSeconds;
  }

  // During a deployment the scaler may count old and new tasks together. That reading is kept only where it fits.
  void expectWithOldTasks(CountChange& change, CountChange unjudged) {
    const auto holdsIt = [&](const auto& each) {
      return each.first <= change.atSeconds && change.atSeconds <= each.second;
    };
    if (change.to < change.from || std::ranges::none_of(replayed_.recorded.deployments, holdsIt)) return;
    const Count oldTasks =
        std::min(*change.from, replayed_.view.scaling.deployment.mostOf(*change.from) - *change.from);
    expect(unjudged, *change.policy, change.policy->tracks() ? AlarmRole::High : AlarmRole::Own, change.atSeconds,
           oldTasks);
    if (unjudged.expected != change.to) return;
    change = unjudged;
    change.judgement = Judgement::Matches;
  }

  Judgement judgementOf(const CountChange& change) const {
    const Count cap = scaleInCap(*change.from, replayed_.modelFor(change.policy).scaleInCapPercent);
    if (change.trackedIn() && *change.from - *change.to < cap) return Judgement::HeldBack;
    return change.expected == change.to ? Judgement::Matches : Judgement::Differs;
  }

  Reading readingOf(const RecordedSeries& series, const Policy& policy, AlarmRole role, Seconds atSeconds) {
    const Model model = replayed_.modelFor(&policy);
    const Statistic statistic = statisticOf(replayed_.metricOf(policy)->source);
    const Seconds lagSeconds = lagsByPolicy_[&policy - replayed_.view.scaling.policies.data()];
    const auto read = [&](Seconds slotSeconds) {
      auto alarm = alarms_.find({&policy, role, slotSeconds});
      if (alarm == alarms_.end())
        alarm =
            alarms_
                .try_emplace({&policy, role, slotSeconds}, alarmOf(policy, role, model), statistic, series, slotSeconds)
                .first;
      return alarm->second.readingAt(atSeconds, lagSeconds);
    };
    // EC2's basic monitoring leaves four minutes in five empty. A series that was only fetched so coarsely does not.
    const bool mayBeBasic = traitsOf(replayed_.recorded.platform).hasBasicMonitoring &&
                            series.periodSeconds == kBasicMonitoringSeconds && statistic != Statistic::Sum;
    const Reading sparse = mayBeBasic ? read(kMinute) : Reading();
    return sparse.metric != kMissing || (mayBeBasic && isOnForLack(policy, atSeconds))
               ? sparse
               : read(std::max<Seconds>(series.periodSeconds, 10));
  }

  // Whether its alarm can be on with no datapoints, and their lack is not just that of files for the time.
  bool isOnForLack(const Policy& policy, Seconds atSeconds) const {
    const MissingData treatment =
        policy.adjusting() != nullptr ? policy.adjusting()->alarm.treatMissingData : MissingData::Missing;
    return (treatment == MissingData::Breaching || treatment == MissingData::Ignore) &&
           std::ranges::any_of(replayed_.matches.byRole, [&](const auto& each) {
             return each.second.series->points.front().atSeconds < atSeconds;
           });
  }

  // Keeps the decision unless another policy's, already there, wants more.
  void expect(CountChange& change, const Policy& policy, AlarmRole role, Seconds nowSeconds, Count oldTasks = 0) {
    const RecordedSeries* series = replayed_.series(policy.metric);
    Reading reading = series != nullptr ? readingOf(*series, policy, role, change.atSeconds) : Reading();
    if (reading.metric == kMissing && isOnForLack(policy, change.atSeconds))
      reading.metric = policy.adjusting()->alarm.threshold;
    const bool needed = needsReading(policy, role);
    if (reading.metric == kMissing && needed) {
      change.lack = policy.metric.empty() ? Lack::Alarm : Lack::Datapoints;
      return;
    }
    const Model model = replayed_.modelFor(&policy);
    Counts counts = underWay_.countsAt(change, nowSeconds);
    counts.serving += oldTasks;
    counts.min = std::max(counts.min, std::min({valueAt(floor_, nowSeconds), *change.to, counts.max}));
    // AWS says that the alarm was on, whatever a series that stands in for its metric reads.
    const Decision decision =
        decide({&policy, 0, role, waitsOf(policy, replayed_.context())},
               needed || role == AlarmRole::Low ? reading : Reading(), {nowSeconds, counts, timers_, model});
    if (change.expected && (reading.metric == kMissing || (change.metric && decision.reason.wanted <= change.wanted)))
      return;
    const bool acts = decision.reason.why != Why::NoStepApplies;
    change.expected = decision.to;
    change.basis = acts ? decision.reason.basis : *change.from;
    change.wanted = acts ? decision.reason.wanted : *change.from;
    if (reading.metric != kMissing) change.metric = reading.metric;
    if (reading.metric != kMissing || role == AlarmRole::Own) change.deciding = &policy;
  }

  // The cap needs neither a metric nor a target, so a scale-in is judged even without the policy.
  void scaleInJointly(CountChange& change, Seconds nowSeconds) {
    expect(change, unknownPolicy_, AlarmRole::Low, nowSeconds);
    for (const Policy& policy : replayed_.view.scaling.policies) {
      if (policy.tracks() && scalesIn(policy)) expect(change, policy, AlarmRole::Low, nowSeconds);
    }
  }

  void note(const CountChange& change, Seconds nowSeconds) {
    const bool out = change.to > change.from;
    const Policy* policy = change.byPolicy() ? change.policy : nullptr;
    const Invocation by{policy, 0, AlarmRole::Own, policy != nullptr ? waitsOf(*policy, replayed_.context()) : Waits()};
    // An EC2 launch's activity lasts until the warm-up is over.
    const Seconds usualSeconds = out ? lifecycle_.untilInService() + by.waits.warmupSeconds : lifecycle_.untilGone();
    const Seconds doneSeconds =
        std::max(change.atSeconds, (change.activity != nullptr ? change.activity->endSeconds : std::nullopt)
                                       .value_or(change.atSeconds + usualSeconds));
    if (out && policy != nullptr && by.waits.pacing == Pacing::Cooldowns)
      timers_.start({true, underWay_.countsAt(change, nowSeconds).serving, nowSeconds, doneSeconds}, &by);
    std::vector<Seconds> ends;
    if (change.activity != nullptr)
      std::ranges::copy(change.activity->endsByRecord | std::views::values, std::back_inserter(ends));
    underWay_.note(*change.from, *change.to, change.atSeconds,
                   std::ssize(ends) == std::abs(*change.to - *change.from) ? ends : std::vector{doneSeconds});
  }

  const ReplayedService& replayed_;
  const std::vector<Seconds>& lagsByPolicy_;
  Lifecycle lifecycle_;
  Policy unknownPolicy_;
  Series floor_;  // Of AWS's forecast.
  std::map<std::tuple<const Policy*, AlarmRole, Seconds>, RecordedAlarm> alarms_;
  UnderWay underWay_;
  Timers timers_;
};

// Where the lag of a policy's alarm is taken from, the likeliest first.
enum class LagGuess { FittedForItsSource, FittedForAll, OfSource, OfPlatform };

std::vector<Seconds> lagsBy(LagGuess guess, const ReplayedService& service, const Fit& fit) {
  std::vector<Seconds> lags;
  for (const Policy& policy : service.view.scaling.policies) {
    const Model model = service.modelFor(&policy);
    const bool fitted = guess == LagGuess::FittedForAll ||
                        (guess == LagGuess::FittedForItsSource && model.alarmLagSeconds == fit.sourceLagSeconds);
    const Seconds usualSeconds =
        guess == LagGuess::OfPlatform
            ? lagOf({.periodSeconds = model.periodSeconds}, service.recorded.platform).usualSeconds
            : model.alarmLagSeconds;
    lags.push_back(fitted ? fit.lagSeconds.value.value_or(usualSeconds) : usualSeconds);
  }
  return lags;
}

}  // namespace

// The lag decides which datapoints an action is checked against, so a wrong guess of it must not count as a miss.
void judge(std::vector<CountChange>& history, const ReplayedService& service, Fit& fit) {
  using enum LagGuess;
  std::vector<std::vector<Seconds>> tried;
  std::vector<CountChange> best;
  LagGuess bestGuess = FittedForItsSource;
  std::ptrdiff_t fewestMisses = PTRDIFF_MAX;
  for (const LagGuess guess : {FittedForItsSource, FittedForAll, OfSource, OfPlatform}) {
    const std::vector<Seconds> lags = lagsBy(guess, service, fit);
    if (fewestMisses == 0 || std::ranges::contains(tried, lags)) continue;
    tried.push_back(lags);
    std::vector<CountChange> changes = history;
    Judge bench(service, lags);
    for (CountChange& change : changes) bench.judge(change);
    const auto misses = std::ranges::count_if(
        changes, [](const CountChange& each) { return each.byPolicy() && each.expected != each.to; });
    if (misses >= fewestMisses) continue;
    fewestMisses = misses;
    bestGuess = guess;
    best = std::move(changes);
  }
  history = std::move(best);
  if (bestGuess < OfSource) return;
  fit.lagSeconds = {};
  for (CountChange& change : history) change.lateSeconds = 0;
}

}  // namespace scalecalc
