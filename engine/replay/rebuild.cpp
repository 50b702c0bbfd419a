#include <cmath>

#include "engine/core/arithmetic.h"
#include "engine/core/calendar.h"
#include "engine/replay/replay.h"
#include "engine/scenario/checks.h"
#include "engine/simulation/agenda.h"
#include "engine/text/catalog/replay.h"
#include "engine/text/format.h"

namespace scalecalc {
namespace {

// A name that is fit for a link: no ARN, and no account id.
std::string scrubbed(std::string name) {
  if (const std::size_t arn = name.find("arn:"); arn != std::string::npos)
    name = name.substr(0, arn) + name.substr(name.find_last_of(":/") + 1);
  for (std::size_t at = 0; (at = name.find_first_of("0123456789", at)) != std::string::npos;) {
    const std::size_t digits = std::min(name.find_first_not_of("0123456789", at), name.size()) - at;
    if (digits >= 12) name.replace(at, digits, "…");
    at += digits >= 12 ? 1 : digits;
  }
  return name.size() > 255 ? excerpt(name) : name;
}

// One that scrubbing would change is dropped, since it would no longer name the metric.
MetricSource scrubbed(const MetricSource& source) {
  std::vector<std::string> words{source.space, source.metricName, source.statistic, source.resourceLabel};
  for (const Dimension& each : source.dimensions) words.insert(words.end(), {each.name, each.value});
  return std::ranges::all_of(words, [](const std::string& each) { return scrubbed(each) == each; }) ? source
                                                                                                    : MetricSource();
}

class Rebuilder {
 public:
  Rebuilder(Replay& replay, const std::vector<Change>& whole)
      : replay_(replay), subject_(replay.subject), service_(subject_.service), whole_(whole) {}

  std::optional<Document> build(const ReplayOptions& options, ZoneLookup zones) {
    if (service_.incomplete || !findWindow(options)) return std::nullopt;
    findCounts();
    Scenario scenario{.platform = service_.platform,
                      .title = scrubbed(service_.name),
                      .start = isoInstant(zeroSeconds_, service_.utcOffsetSeconds),
                      .durationSeconds = durationSeconds_,
                      .capacity = capacity(),
                      .group = service_.group,
                      .model = subject_.model};
    scenario.pricing =
        service_.platform == Platform::Ecs ? options.pricing : Pricing{.ownPerHour = options.pricing.ownPerHour};
    if (scenario.capacity.limitsAssumed)
      replay_.warnings.push_back(msg::kLimitsAssumed(scenario.capacity.min, scenario.capacity.max));
    scenario.model.alarmLagSeconds = replay_.fit.lagSeconds.value;
    scenario.model.scaleInCapPercent = replay_.fit.capPercent.value;
    for (const std::string& name : subject_.metrics) scenario.metrics.push_back(metricFor(name));
    addPolicies(scenario);
    addSchedules(scenario, zones);
    addEvents(scenario);
    if (const auto checked = checkScenario(scenario); !checked) {
      replay_.warnings.push_back(msg::kCannotSimulate(checked.error().told()));
      return std::nullopt;
    }
    return Document{scenario, countsKnown_ && !whole_.empty() ? std::optional(asItHappened(scenario)) : std::nullopt};
  }

 private:
  bool findWindow(const ReplayOptions& options) {
    Seconds from = kNever;
    Seconds to = 0;
    for (const auto& [role, series] : subject_.seriesByRole) {
      from = std::min(from, series->points.front().atSeconds);
      to = std::max(to, series->points.back().atSeconds + series->periodSeconds);
    }
    if (to == 0 && !whole_.empty())
      std::tie(from, to) = std::pair(whole_.front().atSeconds - kHour / 2, whole_.back().atSeconds + kHour / 2);
    // Configuration alone has no time, and any day will do to try it on.
    if (to == 0) std::tie(from, to) = std::pair(*midnightOf({2026, 1, 5}), *midnightOf({2026, 1, 6}));
    from = std::max(from, options.fromSeconds.value_or(0)) / kMinute * kMinute;
    to = std::min(to, options.toSeconds.value_or(kNever));
    if (to - from > kLongestRunSeconds) replay_.warnings.push_back(msg::kWindowShortened(duration(kLongestRunSeconds)));
    zeroSeconds_ = roundUpTo(std::max(from, to - kLongestRunSeconds), kMinute);
    durationSeconds_ = to - zeroSeconds_;
    return durationSeconds_ > 0 && (!service_.name.empty() || !subject_.seriesByRole.empty());
  }

  static Series countsOf(const RecordedSeries& series) {
    Series counts;
    for (const Point& point : series.points)
      hold(counts, point.atSeconds, std::min((point.value + kOne / 2) / kOne, kMostTasks));
    return counts;
  }

  void findCounts() {
    const Seconds startSeconds = timingOf({}, service_.platform).startSeconds;
    for (const Change& change : whole_) {
      if (!change.to) continue;
      if (desired_.empty()) desired_ = serving_ = {{0, change.from.value_or(*change.to)}};
      hold(desired_, change.atSeconds, *change.to);
      const Seconds at = change.atSeconds + (*change.to > serving_.back().value ? startSeconds : 0);
      hold(serving_, std::max(at, serving_.back().atSeconds), *change.to);
    }
    if (const RecordedSeries* series = subject_.series(kDesiredRole); series != nullptr && desired_.empty())
      desired_ = serving_ = countsOf(*series);
    if (const RecordedSeries* series = subject_.series(kRunningRole)) serving_ = countsOf(*series);
    if (desired_.empty()) desired_ = serving_;
    countsKnown_ = !desired_.empty();
    if (countsKnown_) return;
    desired_ = serving_ = {{0, service_.desired.value_or(service_.min.value_or(1))}};
    if (!subject_.policies.empty() && !subject_.seriesByRole.empty())
      replay_.warnings.push_back(msg::kCountAssumed(desired_.front().value));
  }

  Capacity capacity() const {
    Capacity limits{valueAt(desired_, zeroSeconds_),
                    service_.min.value_or(std::ranges::min(desired_, {}, &Point::value).value),
                    service_.max.value_or(countsKnown_ ? peakOf(desired_) : 100)};
    for (const RecordedActivity& activity : service_.activities) {
      if (activity.atSeconds > zeroSeconds_) break;
      limits.min = activity.min.value_or(limits.min);
      limits.max = activity.max.value_or(limits.max);
    }
    limits.limitsAssumed = !service_.max;
    limits.min = std::min(limits.min, limits.initial);
    limits.max = std::max(limits.max, limits.initial);
    return limits;
  }

  Metric metricFor(const std::string& name) {
    Metric metric{.name = scrubbed(name), .kind = followsCount(name) ? MetricKind::Shared : MetricKind::Fixed};
    if (name == "cpu" || name == "memory") metric.ceiling = 100 * kOne;
    if (const auto source = subject_.sources.find(name); source != subject_.sources.end() && !metric.ceiling)
      metric.source = scrubbed(source->second);
    if (subject_.isHighResolution(name)) metric.periodSeconds = kHighResolutionSeconds;
    const RecordedSeries* series = subject_.series(name);
    if (series == nullptr) {
      metric.points = {{0, kMissing}};
      return metric;
    }
    const auto [least, most] = std::ranges::minmax(series->points, {}, &Point::value);
    if (metric.ceiling && most.value > *metric.ceiling) metric.ceiling.reset();
    if (metric.ceiling && most.value >= 99 * kOne) replay_.warnings.push_back(msg::kSaturationHidesLoad(excerpt(name)));
    if (metric.ceiling && most.value <= kOne)
      replay_.warnings.push_back(msg::kLooksLikeFraction(excerpt(series->label)));
    // Memory does not empty when the load goes, so its lowest reading is taken as what a task always holds.
    if (name == "memory" && least.value < 100 * kOne) metric.baseline = least.value;
    addLoad(metric, *series);
    return metric;
  }

  void addLoad(Metric& metric, const RecordedSeries& series) const {
    constexpr int kPeriodsBridged = 3;
    const bool shared = metric.kind == MetricKind::Shared && (countsKnown_ || !subject_.policies.empty());
    Cursor serving(serving_);
    for (const Point& point : series.points) {
      const Seconds at = point.atSeconds - zeroSeconds_;
      const Seconds endSeconds = point.atSeconds + series.periodSeconds;
      if (at + series.periodSeconds <= 0 || at >= durationSeconds_ || metric.points.size() + 2 > kMostPoints) continue;
      // The reading is a mean of load ÷ count, so the count that undoes it is the harmonic mean.
      double share = 0;
      for (Seconds from = point.atSeconds; shared && from < endSeconds; from = serving.nextSeconds()) {
        const Count count = std::max<Count>(serving.at(from).value, 1);
        share += static_cast<double>(std::min(serving.nextSeconds(), endSeconds) - from) /
                 static_cast<double>(count * series.periodSeconds);
      }
      const Micro load =
          shared ? std::llround(std::min(static_cast<double>(point.value - metric.baseline) / share, 1e18) / 10'000) *
                       10'000
                 : point.value;
      if (metric.points.empty() && at > 0) metric.points.push_back({0, kMissing});
      if (metric.points.empty() || metric.points.back().value != load)
        metric.points.push_back({metric.points.empty() ? 0 : std::max(at, metric.points.back().atSeconds + 1), load});
      const bool last = &point == &series.points.back();
      if ((last ? zeroSeconds_ + durationSeconds_ : (&point)[1].atSeconds) >
              endSeconds + kPeriodsBridged * series.periodSeconds &&
          at + series.periodSeconds < durationSeconds_) {
        metric.points.push_back({at + series.periodSeconds, kMissing});
      }
    }
    if (metric.points.empty()) metric.points = {{0, kMissing}};
  }

  void addPolicies(Scenario& scenario) const {
    for (Policy policy : subject_.policies) {
      if (policy.metric.empty()) continue;
      const Seconds periodSeconds = subject_.modelFor(&policy).periodSeconds;
      if (policy.alarm.periodSeconds % periodSeconds != 0)
        replay_.warnings.push_back(
            msg::kAlarmPeriodRounded(excerpt(policy.name), settingDuration(policy.alarm.periodSeconds)));
      policy.alarm.periodSeconds = roundUpTo(policy.alarm.periodSeconds, periodSeconds);
      policy.name = scrubbed(policy.name);
      policy.metric = scrubbed(policy.metric);
      scenario.policies.push_back(policy);
    }
    if (!scenario.policies.empty() || scenario.metrics.empty()) return;
    // A load with no policy gets one to start from, at a round target.
    const Micro peak = peakOf(scenario.metrics.front().points);
    Micro target = 1;
    while (target * 10 <= peak / (countsKnown_ ? std::max<Count>(peakOf(desired_), 1) : 10)) target *= 10;
    target *= std::clamp<Micro>(peak / (countsKnown_ ? std::max<Count>(peakOf(desired_), 1) : 10) / target, 1, 5);
    scenario.policies.push_back({.name = "made-up", .metric = scenario.metrics.front().name, .target = target});
    if (!countsKnown_)
      scenario.capacity.initial =
          std::clamp(ceilDiv(std::max<Micro>(scenario.metrics.front().points.front().value, 0), target),
                     scenario.capacity.min, scenario.capacity.max);
    replay_.warnings.push_back(msg::kPolicyMadeUp(decimal(target, 6)));
  }

  // The configured ones or, failing those, the changes of limits that the activities show.
  void addSchedules(Scenario& scenario, ZoneLookup zones) const {
    for (Schedule schedule : service_.schedules) {
      schedule.name = scrubbed(schedule.name);
      const Scenario alone{.platform = scenario.platform,
                           .start = scenario.start,
                           .durationSeconds = durationSeconds_,
                           .schedules = {schedule}};
      const auto agenda = checkScenario(alone).and_then([&] { return agendaOf(alone, zones); });
      if (!agenda) replay_.warnings.push_back(msg::kScheduleLeftOut(excerpt(schedule.name), agenda.error().reason));
      if (agenda && scenario.schedules.size() < kMostSchedules) scenario.schedules.push_back(schedule);
    }
    for (const RecordedActivity& activity : service_.activities) {
      const bool sets = (activity.min || activity.max) && (!activity.max || activity.min <= activity.max) &&
                        within(activity.atSeconds);
      if (!sets || !service_.schedules.empty() || scenario.schedules.size() == kMostSchedules) continue;
      scenario.schedules.push_back({.expression = "at(" + isoInstant(activity.atSeconds).substr(0, 19) + ")",
                                    .min = activity.min,
                                    .max = activity.max});
    }
  }

  bool within(Seconds atSeconds) const {
    return atSeconds > zeroSeconds_ && atSeconds < zeroSeconds_ + durationSeconds_;
  }

  void addEvents(Scenario& scenario) const {
    for (const Change& change : whole_) {
      const bool unexplained = change.judgement == Judgement::Scheduled && scenario.schedules.empty();
      if ((change.judgement == Judgement::External || unexplained) && within(change.atSeconds))
        scenario.events.push_back({EventType::SetDesired, change.atSeconds - zeroSeconds_, *change.to});
    }
    for (const RecordedActivity& activity : service_.activities) {
      if (activity.kind == RecordedActivity::Kind::Replacement && within(activity.atSeconds))
        scenario.events.push_back({EventType::Unhealthy, activity.atSeconds - zeroSeconds_});
    }
    for (const auto& [from, to] : service_.deployments) {
      if (within(from) && to - from < kDay)
        scenario.events.push_back(
            {.type = EventType::Deployment, .atSeconds = from - zeroSeconds_, .durationSeconds = to - from});
    }
    // What is suspended now was not necessarily so then, which only logs without activities cannot contradict.
    for (const Process process : whole_.empty() ? service_.suspended : std::vector<Process>())
      scenario.events.push_back({.type = EventType::Suspend, .process = process});
    scenario.events.resize(std::min(scenario.events.size(), kMostEvents));
  }

  // No policy, and the count set just as it was.
  Scenario asItHappened(const Scenario& modelled) const {
    Scenario actual = withYardstickOf(modelled, modelled);
    actual.policies.clear();
    actual.schedules.clear();
    actual.events.clear();
    actual.capacity.max = std::max(actual.capacity.max, peakOf(desired_));
    if (actual.platform == Platform::Ec2)
      actual.capacity.min = std::min(actual.capacity.min, std::ranges::min(desired_, {}, &Point::value).value);
    for (const Point& point : desired_) {
      if (within(point.atSeconds) && actual.events.size() < kMostEvents)
        actual.events.push_back({EventType::SetDesired, point.atSeconds - zeroSeconds_, point.value});
    }
    return actual;
  }

  Replay& replay_;
  const Subject& subject_;
  const RecordedService& service_;
  const std::vector<Change>& whole_;
  Seconds zeroSeconds_ = 0;
  Seconds durationSeconds_ = 0;
  Series desired_;
  Series serving_;
  bool countsKnown_ = false;
};

}  // namespace

std::optional<Document> rebuild(Replay& replay, const std::vector<Change>& whole, const ReplayOptions& options,
                                ZoneLookup zones) {
  return Rebuilder(replay, whole).build(options, zones);
}

}  // namespace scalecalc
