#include "engine/replay/replay.h"

#include "engine/aws/cooldown.h"
#include "engine/base/arithmetic.h"
#include "engine/base/coverage.h"
#include "engine/base/input/field_makers.h"
#include "engine/base/text/format.h"
#include "engine/replay/doubts.h"
#include "engine/replay/expressions.h"
#include "engine/replay/judge.h"
#include "engine/words/catalog/files.h"
#include "engine/words/catalog/problems.h"
#include "engine/words/catalog/replay.h"
#include "engine/words/catalog/scenario.h"
#include "engine/words/catalog/units.h"

namespace scalecalc {
namespace {

std::vector<Episode> episodesOf(const std::vector<CountChange>& history) {
  std::vector<Episode> episodes;
  bool open = false;
  for (const CountChange& change : history) {
    if (change.judgement == Judgement::NotScaled) continue;
    const bool in = change.byPolicy() && change.from > change.to;
    if (in && (!open || change.atSeconds - episodes.back().toSeconds > kEpisodeGapSeconds))
      episodes.push_back({change.atSeconds, change.atSeconds, *change.from, *change.from, 0, 0});
    open = in;
    if (!in) continue;
    Episode& episode = episodes.back();
    // Each task that goes now has been surplus since the episode began.
    episode.surplusTaskSeconds += (*change.from - *change.to) * (change.atSeconds - episode.fromSeconds);
    episode.toSeconds = change.atSeconds;
    episode.to = *change.to;
    ++episode.steps;
  }
  return episodes;
}

std::vector<Text> missingFrom(const ReplayedService& service) {
  const RecordedService& recorded = service.recorded;
  std::vector<Text> missing;
  if (recorded.activities.empty()) missing.emplace_back(msg::kMissingActivities);
  if (service.view.scaling.policies.empty()) missing.emplace_back(msg::kMissingPolicies);
  if (!service.view.max) missing.emplace_back(msg::kMissingLimits);
  if (!traitsOf(recorded.platform).logsCountBefore && service.series(kDesiredRole) == nullptr)
    missing.emplace_back(service.series(kRunningRole) != nullptr ? msg::kOnlyRunningCount : msg::kMissingDesired);
  for (const Metric& metric : service.view.metrics) {
    if (service.series(metric.name) == nullptr) missing.push_back(msg::kMissingMetric(excerpt(metric.name)));
  }
  return missing;
}

void warnOfIntervals(const Replay& replay, Coverage& coverage) {
  const ReplayedService& service = replay.service;
  if (!traitsOf(service.recorded.platform).policiesHaveCooldowns || replay.fit.intervalSeconds.observations < 3) return;
  std::optional<Seconds> modelled;
  for (const Policy& policy : service.view.scaling.policies) {
    if (!policy.tracks() || !scalesIn(policy)) continue;
    modelled = actionIntervalSeconds(
        scaleInHoldSeconds(timingOf({}).stopSeconds, policy.as<TargetTracking>()->scaleInCooldownSeconds),
        service.modelFor(&policy));
    if (modelled == replay.fit.intervalSeconds.value) return;
  }
  if (modelled)
    coverage.assume(msg::kIntervalDiffers(duration(*replay.fit.intervalSeconds.value), duration(*modelled)));
}

// Where its identity does not say whether a metric follows the count: the user's word, else the data, else a guess.
void settleFollowing(Replay& replay, Metric& metric, const ReplayOptions& options) {
  if (metric.source == MetricIdentity() || !behaviourOf(metric.source).isGuess) return;
  const std::string key = metric.name + ".followsCount";
  const RecordedSeries* series = replay.service.series(metric.name);
  const auto fitted = series != nullptr ? fittedFollowing(*series, replay.counts) : std::nullopt;
  bool follows = fitted.value_or(metric.kind == MetricKind::Shared);
  const Text said = fitted ? (follows ? msg::kFittedFollows : msg::kFittedFixed)(excerpt(metric.name))
                           : msg::kAskFollows(excerpt(metric.name), follows ? msg::kYes : msg::kNo, excerpt(key));
  replay.questions.push_back({key, said});
  if (const auto answer = options.values.find(key); answer != options.values.end()) {
    static constexpr Field kAnswer = switchField("", msg::kMetricKind);
    if (const auto typed = Input(kAnswer, follows).type(answer->second); !typed)
      replay.coverage.assume(msg::kLabelled(excerpt(key), typed.error()));
  }
  metric.kind = follows ? MetricKind::Shared : MetricKind::Fixed;
}

// A share of the load says nothing of the load without the count.
void settleCount(Replay& replay, const ReplayOptions& options) {
  constexpr Count kCountWithNoLimits = 10;
  const ReplayedService& service = replay.service;
  const bool needed = std::ranges::any_of(service.view.metrics, [&](const Metric& each) {
    return each.kind == MetricKind::Shared && service.series(each.name) != nullptr &&
           (each.ceiling || !service.view.scaling.policies.empty());
  });
  if (replay.counts.known || !needed) return;
  Count count = std::max<Count>(service.recorded.desired.value_or(service.view.min.value_or(kCountWithNoLimits)), 1);
  const auto answer = options.values.find("count");
  static constexpr Field kAnswer = countField("count", msg::kRunningCount, 1);
  if (const auto typed =
          answer != options.values.end() ? Input(kAnswer, count).type(answer->second) : std::expected<void, Text>();
      !typed)
    replay.coverage.assume(msg::kLabelled("count", typed.error()));
  replay.questions.push_back({"count", msg::kAskCount(count)});
  replay.counts.desired = replay.counts.serving = {{0, count}};
  replay.counts.steady = true;
}

std::vector<RecordedEvent> eventsOf(const ReplayedService& service, const Imported& imported,
                                    const ReplayOptions& options) {
  const RecordedService& recorded = service.recorded;
  std::set<std::string> alarms;
  for (const RecordedActivity& activity : recorded.activities) alarms.insert(activity.alarm);
  for (const ManagedAlarm& managed : service.managedAlarms) alarms.insert(managed.settings.name);
  for (const Resource& resource : service.settings.resources) {
    if (resource.kind == Resource::Kind::Alarm) alarms.insert(awsNameOf(resource));
  }
  alarms.erase("");
  const bool named = !recorded.name.empty() && (!recorded.fromTemplate || recorded.namedByLogs);
  std::vector<RecordedEvent> events;
  for (RecordedEvent event : imported.events) {
    const bool own = event.isOfAlarm()
                         ? alarms.empty() || alarms.contains(event.subject)
                         : !named || recorded.name == event.subject || recorded.name.ends_with("/" + event.subject);
    if ((!own && !event.subject.empty()) || !options.covers(event.atSeconds)) continue;
    event.message = Masker(recorded.account).masked(event.message);
    events.push_back(std::move(event));
  }
  return events;
}

// One that takes no answer is only said.
void gatherQuestions(Replay& replay, const Imported& imported) {
  for (const auto* asked : {&std::as_const(replay.service).questions, &imported.questions}) {
    for (const OpenQuestion& question : *asked) {
      if (question.key.empty()) replay.coverage.assume(question.asked);
      if (!question.key.empty() && !std::ranges::contains(replay.questions, question.key, &OpenQuestion::key))
        replay.questions.push_back(question);
    }
  }
}

void warnOfUnusedValues(Replay& replay, const Imported& imported, const ReplayOptions& options) {
  std::vector<std::string_view> keys(imported.settable.begin(), imported.settable.end());
  keys.push_back(kTimesAreRightKey);
  for (const OpenQuestion& question : replay.questions) keys.emplace_back(question.key);
  for (const auto& [key, value] : options.values) {
    if (!std::ranges::contains(keys, key))
      replay.coverage.assume(sentences({msg::kValueNotUsed(excerpt(key)), nearestTo(key, keys)}));
  }
}

// A scale-out that was cut short shows a limit only once it is judged, and is then judged again under that limit.
void judgeUnderLimits(Replay& replay, std::vector<CountChange>& whole, const Imported& imported) {
  std::vector<CountChange> unjudged = whole;
  const auto judgeUnder = [&](LimitsInForce limits) {
    replay.limits = std::move(limits);
    applyLimits(replay.limits, whole);
    // The fit uses all the data, since a window only narrows what is looked at.
    replay.fit = fitOf(whole, replay.service, imported);
    judge(whole, replay.service, replay.fit);
  };
  judgeUnder(limitsOf(whole, replay.service));
  if (LimitsInForce limits = limitsOf(whole, replay.service); limits != replay.limits) {
    whole = std::move(unjudged);
    judgeUnder(std::move(limits));
  }
}

}  // namespace

Range dataSpanOf(const Replay& replay) {
  Range span{kNever, 0};
  for (const auto& [role, match] : replay.service.matches.byRole) {
    const RecordedSeries& series = *match.series;
    if (isErrorsRole(role) && replay.service.matches.byRole.size() > 2) continue;
    span = {std::min(span.low, series.points.front().atSeconds),
            std::max(span.high, series.points.back().atSeconds + series.periodSeconds)};
  }
  if (span.high == 0 && !replay.history.empty())
    span = {replay.history.front().atSeconds, replay.history.back().atSeconds};
  span = {std::max(span.low, replay.window.low), std::min(span.high, replay.window.high)};
  return span.high > span.low ? span : Range();
}

Lag Replay::lagOf(const Policy* policy) const {
  const Metric* metric = policy != nullptr ? service.metricOf(*policy) : nullptr;
  const Scenario settings{.platform = service.recorded.platform, .model = service.model};
  const Lag usual = scalecalc::lagOf(settings, metric != nullptr ? *metric : Metric());
  if (!fit.lagSeconds.value || usual.usualSeconds != fit.sourceLagSeconds) return usual;
  return {*fit.lagSeconds.value, usual.rangeSeconds.including(*fit.lagSeconds.value + 30)};
}

Replay::Replay(const Imported& imported, const RecordedService* chosen, const ReplayOptions& options, ZoneLookup zones)
    : service(imported, chosen, options),
      window{options.fromSeconds.value_or(0), options.toSeconds.value_or(kNever)},
      events(eventsOf(service, imported, options)),
      kills(killsOf(service, events)),
      coverage(imported.coverage) {
  coverage.absorb(service.coverage);
  gatherQuestions(*this, imported);
  obstacle = mismatchOfTimes(service, imported, options);
  if (obstacle) return;
  obstacle = lackOfDataInWindow(service, options);

  std::vector<CountChange> whole = historyOf(service);
  if (!service.view.operands.empty()) evaluateExpressions(service, countsOf(service, whole, {}));
  missing = missingFrom(service);
  judgeUnderLimits(*this, whole, imported);
  std::ranges::copy_if(whole, std::back_inserter(history),
                       [&](const CountChange& change) { return options.covers(change.atSeconds); });
  std::ranges::copy_if(whole, std::back_inserter(earlier),
                       [&](const CountChange& change) { return change.atSeconds < window.low; });
  episodes = episodesOf(history);
  warnOfIntervals(*this, coverage);
  counts = countsOf(service, whole, {fit.startSeconds.value});
  for (Metric& metric : service.view.metrics) settleFollowing(*this, metric, options);
  settleCount(*this, options);
  trafficFit = trafficFitOf(service, counts, imported, coverage);
  if (options.latencyGoalSeconds) latencyGoal = latencyGoalOf(service, *options.latencyGoalSeconds, window);
  warnOfUnusedValues(*this, imported, options);
  pricing = pricingOf(service.recorded, imported, options.prices);
  if (traitsOf(service.recorded.platform).hasListPrices && !priceOf(pricing)) coverage.assume(describePrice(pricing));
  if (!obstacle) document = rebuild(*this, whole, options, zones);
  if (document) noteDoubts(*this, options, zones);
}

}  // namespace scalecalc
