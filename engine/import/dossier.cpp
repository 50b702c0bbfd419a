#include "engine/import/dossier.h"

namespace scalecalc {
namespace {

// Enough for any real account. Past it, more of the same would tell the user nothing.
constexpr std::size_t kMostRemarks = 50;

template <class Item>
void moveAll(std::vector<Item>& into, std::vector<Item>& from) {
  into.insert(into.end(), std::make_move_iterator(from.begin()), std::make_move_iterator(from.end()));
}

// Sorts by the key, and lets `merge` fold each repeat into the first of its kind.
template <class Item, class Key, class Merge>
void mergeRepeats(std::vector<Item>& items, Key key, Merge merge) {
  std::multimap<decltype(key(items.front())), std::size_t> order;
  for (std::size_t i = 0; i < items.size(); ++i) order.emplace(key(items[i]), i);
  std::vector<Item> kept;
  for (auto each = order.begin(); each != order.end(); ++each) {
    if (each != order.begin() && std::prev(each)->first == each->first) {
      merge(kept.back(), items[each->second]);
    } else {
      kept.push_back(std::move(items[each->second]));
    }
  }
  items = std::move(kept);
}

void settleSeries(RecordedSeries& series) {
  Series& points = series.points;
  if (points.size() > 1 && points.front().atSeconds > points.back().atSeconds) std::ranges::reverse(points);
  // Of two values for one time the greater is kept, since the last period of an export may be unfinished.
  const auto order = [](const Point& a, const Point& b) {
    return a.atSeconds != b.atSeconds ? a.atSeconds < b.atSeconds : a.value > b.value;
  };
  if (!std::ranges::is_sorted(points, order)) std::ranges::sort(points, order);
  points.erase(std::ranges::unique(points, {}, &Point::atSeconds).begin(), points.end());
  std::map<Seconds, int> gaps;
  for (std::size_t i = 1; i < std::min<std::size_t>(points.size(), 2'000); ++i)
    ++gaps[points[i].atSeconds - points[i - 1].atSeconds];
  if (!gaps.empty())
    series.periodSeconds = std::ranges::max_element(gaps, {}, [](const auto& gap) { return gap.second; })->first;
}

void settleService(RecordedService& service) {
  const auto keep = [](const auto&, const auto&) {};
  // EC2 has a record for each instance of one decision, which ends with the last.
  mergeRepeats(
      service.activities,
      [](const RecordedActivity& each) {
        return std::tuple(each.atSeconds, each.kind != RecordedActivity::Kind::LimitsSet, each.id);
      },
      [](RecordedActivity& first, const RecordedActivity& again) {
        first.endSeconds = std::max(first.endSeconds, again.endSeconds);
        first.overriddenTo = std::max(first.overriddenTo, again.overriddenTo);
      });
  // What AWS reports outranks what a template says, and only its reports list alarms.
  mergeRepeats(
      service.policies, [](const RecordedPolicy& each) { return each.policy.name; },
      [](RecordedPolicy& first, RecordedPolicy& again) {
        if (again.alarms.size() > first.alarms.size()) std::swap(first, again);
        moveAll(first.references, again.references);
      });
  mergeRepeats(service.schedules, [](const Schedule& each) { return each.name + each.expression; }, keep);
  mergeRepeats(service.deployments, [](const auto& each) { return each.first; }, keep);
}

}  // namespace

RecordedService& Dossier::service(Platform platform, const std::string& name) {
  const auto [known, fresh] = serviceIndex_.try_emplace({platform, name}, services.size());
  if (fresh) services.push_back({platform, name});
  return services[known->second];
}

void Dossier::warn(const Text& warning) {
  if (warnings.size() < kMostRemarks && !std::ranges::contains(warnings, warning)) warnings.push_back(warning);
}

void Dossier::ask(const OpenQuestion& question) {
  if (questions.size() < kMostRemarks && !std::ranges::contains(questions, question.key, &OpenQuestion::key))
    questions.push_back(question);
}

void absorb(RecordedService& service, RecordedService other) {
  service.incomplete = service.incomplete || other.incomplete;
  for (const auto count : {&RecordedService::min, &RecordedService::max, &RecordedService::desired}) {
    if (!(service.*count)) service.*count = other.*count;
  }
  GroupSettings& group = service.group;
  if (other.group.defaultCooldownSeconds != kDefaultCooldownSeconds)
    group.defaultCooldownSeconds = other.group.defaultCooldownSeconds;
  if (other.group.launchHookSeconds)
    std::tie(group.launchHookTimeoutSeconds, group.launchHookResult) =
        std::pair(other.group.launchHookTimeoutSeconds, other.group.launchHookResult);
  if (other.group.terminateHookSeconds) group.terminateHookTimeoutSeconds = other.group.terminateHookTimeoutSeconds;
  for (const auto seconds : {&GroupSettings::warmupSeconds, &GroupSettings::launchHookSeconds,
                             &GroupSettings::terminateHookSeconds, &GroupSettings::deregistrationDelaySeconds}) {
    if (!(group.*seconds)) group.*seconds = other.group.*seconds;
  }
  if (service.region.empty()) service.region = other.region;
  if (other.utcOffsetSeconds != 0) service.utcOffsetSeconds = other.utcOffsetSeconds;
  moveAll(service.suspended, other.suspended);
  moveAll(service.policies, other.policies);
  moveAll(service.schedules, other.schedules);
  moveAll(service.activities, other.activities);
  moveAll(service.deployments, other.deployments);
}

void Dossier::absorb(Dossier other) {
  for (RecordedService& each : other.services) {
    RecordedService& own = service(each.platform, each.name);
    own.fromTemplate = own.fromTemplate || each.fromTemplate;
    scalecalc::absorb(own, std::move(each));
  }
  moveAll(series, other.series);
  moveAll(alarms, other.alarms);
  moveAll(alarmDelays, other.alarmDelays);
  for (const OpenQuestion& question : other.questions) ask(question);
  for (const Text& warning : other.warnings) warn(warning);
  hasZonelessTimes = hasZonelessTimes || other.hasZonelessTimes;
}

void Dossier::settle() {
  mergeRepeats(
      series, [](const RecordedSeries& each) { return each.label; },
      [](RecordedSeries& first, RecordedSeries& again) { moveAll(first.points, again.points); });
  std::erase_if(series, [](const RecordedSeries& each) { return each.points.empty(); });
  for (RecordedSeries& each : series) settleSeries(each);
  mergeRepeats(
      alarms, [](const RecordedAlarm& each) { return each.name; },
      [](RecordedAlarm& first, RecordedAlarm& again) { moveAll(first.actions, again.actions); });
  mergeRepeats(alarmDelays, [](const AlarmDelay& each) { return each; }, [](const AlarmDelay&, const AlarmDelay&) {});
  for (RecordedService& each : services) settleService(each);
}

}  // namespace scalecalc
