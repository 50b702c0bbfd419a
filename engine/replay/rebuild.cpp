#include <cmath>
#include <map>

#include "engine/base/arithmetic.h"
#include "engine/base/calendar/calendar.h"
#include "engine/base/input/field_makers.h"
#include "engine/base/text/format.h"
#include "engine/replay/rebuilt_traffic.h"
#include "engine/scenario/checks.h"
#include "engine/simulation/agenda.h"
#include "engine/simulation/forecast.h"
#include "engine/words/catalog/replay.h"

namespace scalecalc {
namespace {

class Rebuilder {
 public:
  Rebuilder(Replay& replay, const std::vector<CountChange>& whole)
      : replay_(replay),
        replayed_(replay.service),
        service_(replayed_.recorded),
        view_(replayed_.view),
        whole_(whole),
        desired_(replay.counts.desired),
        countsKnown_(replay.counts.known) {}

  std::optional<Document> build(const ReplayOptions& options, ZoneLookup zones) {
    if (!replayed_.complete || !findWindow(options)) return std::nullopt;
    Scenario scenario{.platform = service_.platform,
                      .title = std::ssize(service_.name) > kLongestName ? excerpt(service_.name) : service_.name,
                      .start = isoInstant(zeroSeconds_, replayed_.startOffsetSeconds),
                      .durationSeconds = durationSeconds_,
                      .capacity = {.initial = valueAt(desired_, zeroSeconds_), .timing = replayed_.timing()},
                      .scaling = {.limits = limitsAtStart(),
                                  .group = view_.scaling.group,
                                  .deployment = view_.scaling.deployment,
                                  .healthCheck = view_.scaling.healthCheck},
                      .model = replayed_.model,
                      .pricing = replay_.pricing};
    if (scenario.scaling.limits.assumed)
      replay_.coverage.assume(msg::kLimitsAssumed(scenario.scaling.limits.min, scenario.scaling.limits.max));
    for (const Metric& metric : view_.metrics) scenario.metrics.push_back(withLoad(metric, scenario));
    takeFit(scenario);
    std::ranges::copy_if(view_.scaling.policies, std::back_inserter(scenario.scaling.policies),
                         [](const Policy& each) { return !each.metric.empty(); });
    for (const Metric& operand : view_.operands) scenario.metrics.push_back(withLoad(operand, scenario));
    takeTraffic(replay_, scenario, zeroSeconds_);
    if (scenario.scaling.policies.empty() && !scenario.metrics.empty()) makeUpPolicy(scenario);
    takeHosts(scenario);
    takeForecast(scenario);
    takeLatencyGoal(scenario);
    addSchedules(scenario, zones);
    addEvents(scenario);
    if (hasSettings()) scenario.service = {realServiceOf(replayed_, scenario, resourceLabel())};
    if (const auto checked = checkScenario(scenario).and_then([&] { return checkFields(scenario); }); !checked) {
      replay_.coverage.leaveUnread(msg::kCannotSimulate(checked.error().told()));
      return std::nullopt;
    }
    return Document{scenario, countsKnown_ && !whole_.empty() ? std::optional(asItHappened(scenario)) : std::nullopt};
  }

 private:
  bool hasSettings() const { return !service_.name.empty() || !service_.resources.empty() || !whole_.empty(); }

  // `fetch` names the load balancer and the target group in the label of the requests' series.
  std::string resourceLabel() const {
    const RecordedSeries* requests = replayed_.series(kRequestsRole);
    const std::vector<std::string_view> words =
        splitAt(requests != nullptr ? std::string_view(requests->label) : "", ' ');
    const auto startingWith = [&](std::string_view start) {
      return std::ranges::find_if(words, [&](std::string_view word) { return word.starts_with(start); });
    };
    if (startingWith("app/") == words.end() || startingWith("targetgroup/") == words.end()) return {};
    const std::string label = std::string(*startingWith("app/")) + "/" + std::string(*startingWith("targetgroup/"));
    return std::ssize(label) <= kLongestName ? label : std::string();
  }

  void takeFit(Scenario& scenario) const {
    const Fit& fit = replay_.fit;
    scenario.model.scaleInCapPercent = fit.capPercent.value;
    scenario.capacity.timing.startSeconds = fit.startSeconds.value;
    // What is fitted is the length of a whole activity.
    if (fit.startSeconds.value && settlingIsInDoubt({}, scenario.platform)) scenario.capacity.timing.settleSeconds = 0;
    if (!fit.lagSeconds.value) return;
    bool fitsAll = true;
    for (Metric& metric : scenario.metrics) {
      const bool fits = lagOf(scenario, metric).usualSeconds == fit.sourceLagSeconds;
      fitsAll = fitsAll && fits;
      if (!fits) continue;
      metric.lagSeconds = fit.lagSeconds.value;
      metric.lagRangeSeconds.reset();
    }
    if (fitsAll) scenario.model.alarmLagSeconds = fit.lagSeconds.value;
  }

  void takeHosts(Scenario& scenario) const {
    auto& hosts = scenario.scaling.hosts = view_.scaling.hosts;
    if (!hosts) return;
    restHosts(scenario);
    // A count that was only described is that of now. Whatever ran had a host.
    if (service_.hostCounts.size() > 1) hosts->initial = valueAt(service_.hostCounts, zeroSeconds_);
    hosts->initial = std::max({hosts->initial, hosts->min, hosts->hostsFor(scenario.capacity.initial)});
    hosts->max = std::max(hosts->max, hosts->initial);
  }

  void takeForecast(Scenario& scenario) const {
    Series forecast = service_.forecast;
    if (forecast.empty()) return;
    forecast.push_back({forecast.back().atSeconds + kHour, 0});
    for (Policy& policy : scenario.scaling.policies) {
      if (policy.forecasts())
        policy.as<Predictive>()->forecast = forecastWithin(forecast, {zeroSeconds_, zeroSeconds_ + durationSeconds_});
    }
  }

  void takeLatencyGoal(Scenario& scenario) const {
    if (!replay_.latencyGoal || !replay_.latencyGoal->healthyCpu) return;
    for (Metric& metric : scenario.metrics) {
      if (metric.kind == MetricKind::Shared && isAverageCpu(metric, scenario.platform))
        metric.healthyAt = replay_.latencyGoal->healthyCpu;
    }
  }

  bool findWindow(const ReplayOptions& options) {
    Seconds from = kNever;
    Seconds to = 0;
    for (const auto& [role, match] : replayed_.matches.byRole) {
      if (isErrorsRole(role)) continue;
      const RecordedSeries* series = match.series;
      from = std::min(from, series->points.front().atSeconds);
      to = std::max(to, series->points.back().atSeconds + series->periodSeconds);
    }
    if (to == 0 && !whole_.empty())
      std::tie(from, to) = std::pair(whole_.front().atSeconds - kHour / 2, whole_.back().atSeconds + kHour / 2);
    // Configuration alone has no time, and any day will do to try it on.
    if (to == 0) std::tie(from, to) = std::pair(*midnightOf({2026, 1, 5}), *midnightOf({2026, 1, 6}));
    from = std::max(from, options.fromSeconds.value_or(0)) / kMinute * kMinute;
    to = std::min(to, options.toSeconds.value_or(kNever));
    if (to - from > kLongestRunSeconds)
      replay_.coverage.leaveUnread(msg::kWindowShortened(duration(kLongestRunSeconds)));
    zeroSeconds_ = roundUpTo(std::max(from, to - kLongestRunSeconds), kMinute);
    durationSeconds_ = to - zeroSeconds_;
    return durationSeconds_ > 0 && (hasSettings() || !replayed_.matches.byRole.empty());
  }

  // The limits in force when the window began.
  Limits limitsAtStart() const {
    Limits limits{view_.min.value_or(countsKnown_ ? std::ranges::min(desired_, {}, &Point::value).value : 1),
                  view_.max.value_or(countsKnown_ ? peakOf(desired_)
                                                  : std::max<Count>(100, std::min(10 * peakOf(desired_), kMostTasks)))};
    const auto& [minimum, maximum] = replay_.limits;
    if (valueAt(minimum, zeroSeconds_) != kMissing) limits.min = valueAt(minimum, zeroSeconds_);
    if (valueAt(maximum, zeroSeconds_) != kMissing) limits.max = valueAt(maximum, zeroSeconds_);
    limits.assumed = !view_.max;
    const bool limitsMove = !view_.scaling.schedules.empty() || !limitMoves().empty();
    const auto admit = [&](Count count) {
      limits.min = std::min(limits.min, count);
      limits.max = std::max(limits.max, count);
    };
    admit(valueAt(desired_, zeroSeconds_));
    // A policy keeps to the limits, so where one went past those of now they were others.
    for (const CountChange& change : whole_) {
      if (!limitsMove && change.byPolicy() && within(change.atSeconds)) admit(*change.to);
    }
    return limits;
  }

  // The times within the window at which a limit was set or moved, each with the limits that it gives.
  std::map<Seconds, Schedule> limitMoves() const {
    std::map<Seconds, Schedule> moves;
    for (const auto& [series, limit] :
         {std::pair{&replay_.limits.minimum, &Schedule::min}, std::pair{&replay_.limits.maximum, &Schedule::max}}) {
      for (const Point& point : *series) {
        if (within(point.atSeconds) && point.value != kMissing) moves[point.atSeconds].*limit = point.value;
      }
    }
    for (const RecordedActivity& activity : service_.activities) {
      const bool bySchedule =
          activity.kind == RecordedActivity::Kind::LimitsSet || activity.kind == RecordedActivity::Kind::ByLimits;
      if (!bySchedule || !within(activity.atSeconds) || (!activity.min && !activity.max)) continue;
      // The service's own schedules make these moves.
      if (!view_.scaling.schedules.empty())
        moves.erase(activity.atSeconds);
      else
        moves[activity.atSeconds] = {.min = activity.min, .max = activity.max};
    }
    return moves;
  }

  Metric withLoad(Metric metric, const Scenario& scenario) {
    const RecordedSeries* series = replayed_.series(metric.name);
    if (series == nullptr) {
      metric.points = {{0, kMissing}};
      return metric;
    }
    const Series unknown{{0, kMissing}};
    const LoadWindow window{zeroSeconds_, durationSeconds_, modelFor(scenario, metric).periodSeconds};
    replay_.coverage.absorb(
        rebuildLoad(metric, *series, countsKnown_ || replay_.counts.steady ? replay_.counts.serving : unknown, window));
    return metric;
  }

  // Real files may hold a name or a number that a scenario cannot, and a scenario that is given out must open again.
  static Checked<void> checkFields(const Scenario& scenario) {
    if (!scenario.service) return {};
    Scenario unloaded = scenario.service->replayed;
    unloaded.service = scenario.service;
    return readDocument(scenarioJson(unloaded)).transform([](const Document&) {});
  }

  // A load with no policy gets one to start from, at a round target.
  void makeUpPolicy(Scenario& scenario) const {
    constexpr Seconds kAcceptedWaitSeconds = 5 * kMinute;
    const bool queue = scenario.traffic && scenario.traffic->isQueue();
    if (queue)
      scenario.metrics.push_back({.name = "backlogPerTask", .kind = MetricKind::Fixed, .reads = Reads::BacklogPerTask});
    const Metric& metric = queue ? scenario.metrics.back() : scenario.metrics.front();
    const Micro share = queue ? mulDivFloor(kAcceptedWaitSeconds, kOne * kOne, scenario.traffic->secondsPerMessage)
                              : peakOf(metric.points) / (countsKnown_ ? std::max<Count>(peakOf(desired_), 1) : 10);
    Micro target = 1;
    while (target * 10 <= share) target *= 10;
    target = metric.ceiling ? 50 * kOne : target * std::clamp<Micro>(share / target, 1, 5);
    scenario.scaling.policies.push_back({"made-up", metric.name, TargetTracking{target}});
    if (!countsKnown_ && !replay_.counts.steady)
      scenario.capacity.initial = std::clamp(ceilDiv(std::max<Micro>(valueAt(metric.points, 0), 0), target),
                                             scenario.scaling.limits.min, scenario.scaling.limits.max);
    replay_.coverage.assume(msg::kPolicyMadeUp(decimal(target, 6)));
  }

  // The configured ones, and a one-off with no name for each other move of the limits.
  void addSchedules(Scenario& scenario, ZoneLookup zones) const {
    for (const Schedule& schedule : view_.scaling.schedules) {
      const Scenario alone{.platform = scenario.platform,
                           .start = scenario.start,
                           .durationSeconds = durationSeconds_,
                           .scaling = {.schedules = {schedule}}};
      const auto agenda = checkScenario(alone).and_then([&] { return agendaOf(alone, zones); });
      if (!agenda) replay_.coverage.leaveUnread(msg::kScheduleLeftOut(excerpt(schedule.name), agenda.error().reason));
      if (agenda && scenario.scaling.schedules.size() < kMostSchedules) scenario.scaling.schedules.push_back(schedule);
    }
    for (auto [atSeconds, move] : limitMoves()) {
      if ((move.max && move.min > move.max) || scenario.scaling.schedules.size() == kMostSchedules) continue;
      move.expression = "at(" + isoInstant(atSeconds).substr(0, 19) + ")";
      scenario.scaling.schedules.push_back(std::move(move));
    }
  }

  bool within(Seconds atSeconds) const {
    return atSeconds > zeroSeconds_ && atSeconds < zeroSeconds_ + durationSeconds_;
  }

  void addEvents(Scenario& scenario) const {
    for (const CountChange& change : whole_) {
      const bool unexplained = change.judgement == Judgement::Scheduled && scenario.scaling.schedules.empty();
      if ((change.judgement == Judgement::External || unexplained) && within(change.atSeconds))
        scenario.events.push_back(
            {change.atSeconds - zeroSeconds_,
             SetDesired{.count = *change.to,
                        .isReset = change.isReset(),
                        .onlyRaises = change.judgement == Judgement::External && change.isOut()}});
    }
    for (const Kill& kill : replay_.kills.oldestFirst) {
      if (within(kill.atSeconds))
        scenario.events.push_back(
            {kill.atSeconds - zeroSeconds_, Unhealthy{std::min(kill.count, kMostTasks), kill.wasOverloaded}});
    }
    if (scenario.scaling.healthCheck.targetGroup.empty())
      scenario.scaling.healthCheck.targetGroup = replay_.kills.targetGroup;
    for (const auto& [from, to] : service_.deployments) {
      if (within(from) && to - from < kDay) scenario.events.push_back({from - zeroSeconds_, Deployment{to - from}});
    }
    // What is suspended now was not necessarily so then, which only logs without activities cannot contradict.
    for (const Process process : whole_.empty() ? service_.suspended : std::vector<Process>())
      scenario.events.push_back({0, Suspension{process, std::nullopt}});
    scenario.events.resize(std::min(scenario.events.size(), kMostEvents));
  }

  // No policy, and the count set just as it was.
  Scenario asItHappened(const Scenario& modelled) const {
    Scenario actual = withHealthyLevelsOf(modelled, modelled);
    actual.service = {};
    actual.scaling.policies.clear();
    actual.scaling.schedules.clear();
    actual.scaling.healthCheck = {};
    actual.events.clear();
    actual.scaling.limits.max = std::max(actual.scaling.limits.max, peakOf(desired_));
    if (traitsOf(actual.platform).enforcesLimits)
      actual.scaling.limits.min =
          std::min(actual.scaling.limits.min, std::ranges::min(desired_, {}, &Point::value).value);
    for (const Point& point : desired_) {
      if (within(point.atSeconds) && actual.events.size() < kMostEvents)
        actual.events.push_back({point.atSeconds - zeroSeconds_, SetDesired{point.value}});
    }
    return actual;
  }

  Replay& replay_;
  const ReplayedService& replayed_;
  const RecordedService& service_;
  const SimulatedView& view_;
  const std::vector<CountChange>& whole_;
  const Series& desired_;
  bool countsKnown_;
  Seconds zeroSeconds_ = 0;
  Seconds durationSeconds_ = 0;
};

}  // namespace

std::optional<Document> rebuild(Replay& replay, const std::vector<CountChange>& whole, const ReplayOptions& options,
                                ZoneLookup zones) {
  return Rebuilder(replay, whole).build(options, zones);
}

}  // namespace scalecalc
