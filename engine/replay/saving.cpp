#include "engine/replay/saving.h"

#include <numeric>

#include "engine/aws/requests/sharing.h"
#include "engine/base/input/link.h"
#include "engine/files/read/readers.h"
#include "engine/files/read/saved_layout.h"
#include "engine/scenario/fields.h"
#include "engine/words/catalog/incident.h"

namespace scalecalc {

namespace {

// The low alarm's 15 datapoints and the lag.
constexpr Seconds kLeadSeconds = 20 * kMinute;

Json numberOrNull(std::optional<std::int64_t> value) { return value ? Json(*value) : Json(); }

// To the library, no string is empty.
bool isBlank(const Json& value) {
  return value.is_string() ? value.get_ref<const std::string&>().empty() : value.empty();
}

// Without the blanks at its end.
Json savedRow(std::initializer_list<Json> items) {
  Json row = Json::array();
  for (const Json& item : items) push(row, item);
  while (!row.empty() && isBlank(row.back())) row.erase(row.size() - 1);
  return row;
}

// With no masker for what is left out, the requests stay whole.
Json savedResources(const ReplayedService& service, Masker* leftOut) {
  Json rows = Json::array();
  for (const Resource& resource : service.settings.resources) {
    const auto members = apiMembersOf(resource.kind, service.settings.platform);
    Json request = leftOut != nullptr ? sharedRequestOf(resource.request, members, *leftOut) : resource.request;
    for (const std::string_view list : kActionLists) {
      if (!request.contains(list)) continue;
      for (Json& action : request[list]) action = action.is_object() ? member(action, "Policy") : action;
    }
    push(rows, savedRow({savedNumberOf(kSavedResourceKinds, resource.kind), request, resource.id, resource.notKept}));
  }
  for (const auto& [policy, settings] : service.managedAlarms) {
    Json request = alarmRequestOf(settings);
    put(request, "AlarmName", settings.name);
    put(request, "AlarmActions", Json::array({policy->name}));
    push(rows, savedRow({savedNumberOf(kSavedResourceKinds, Resource::Kind::Alarm), request}));
  }
  return rows;
}

// AWS's lists of tasks say nothing, and do not compress.
std::string savedWords(const std::string& words) {
  const std::size_t list = words.find(": (task ");
  if (list == std::string::npos) return words;
  const std::size_t rest = words.find(").", list);
  return words.substr(0, list) + (rest == std::string::npos ? "." : words.substr(rest + 1));
}

Json savedActivities(const RecordedService& recorded, const Range& span) {
  const std::vector<RecordedActivity>& all = recorded.activities;
  const auto first = std::ranges::lower_bound(all, span.low - kLeadSeconds, {}, &RecordedActivity::atSeconds);
  // Of earlier ones, the last to set the count and each limit.
  std::set<const RecordedActivity*> kept;
  for (const auto sets : {&RecordedActivity::to, &RecordedActivity::min, &RecordedActivity::max}) {
    const auto last = std::find_if(std::make_reverse_iterator(first), all.rend(),
                                   [&](const RecordedActivity& each) { return each.*sets; });
    if (last != all.rend()) kept.insert(&*last);
  }
  for (auto each = first; each != all.end() && each->atSeconds <= span.high; ++each) kept.insert(&*each);
  Json rows = Json::array();
  Seconds clockSeconds = 0;
  for (const RecordedActivity* each : kept) {
    Json ends = Json::array();
    for (const auto& [id, endSeconds] : each->endsByRecord) push(ends, endSeconds - each->atSeconds);
    push(rows,
         savedRow({each->atSeconds - std::exchange(clockSeconds, each->atSeconds),
                   savedNumberOf(kSavedActivityKinds, each->kind), each->policy, each->alarm,
                   numberOrNull(each->endSeconds.transform([&](Seconds end) { return end - each->atSeconds; })),
                   numberOrNull(each->to), numberOrNull(each->from), numberOrNull(each->min), numberOrNull(each->max),
                   numberOrNull(each->overriddenTo), each->code, savedWords(masked(each->launchFailure)), ends}));
  }
  return rows;
}

// The readings that verdicts show, and the thresholds that no rounding may cross.
struct Landmarks {
  std::set<Micro> readings;
  std::set<Micro> thresholds;

  explicit Landmarks(const Replay& replay) {
    for (const CountChange& change : replay.history) readings.insert(change.metric.value_or(0));
    for (const Policy& policy : replay.service.view.scaling.policies) {
      for (const PolicyAlarm& alarm : alarmsOf(policy, replay.service.modelFor(&policy)))
        thresholds.insert(alarm.settings.threshold);
    }
  }

  bool keeps(Micro value, Micro rounded) const {
    return readings.contains(value) || thresholds.lower_bound(rounded) != thresholds.upper_bound(value);
  }
};

Json savedSeries(const RecordedSeries& series, const Range& span, std::optional<int> digits,
                 const Landmarks& landmarks) {
  const Seconds period = series.periodSeconds;
  Series points;
  std::ranges::copy_if(series.points, std::back_inserter(points), [&](const Point& each) {
    return each.atSeconds >= span.low - kLeadSeconds && each.atSeconds < span.high;
  });
  Micro grain = 0;
  for (const Point& point : points) grain = std::gcd(grain, point.value);
  Micro rough = 1;
  for (Micro reach = std::llround(std::pow(10, digits.value_or(0))); digits && reach < peakOf(points); reach *= 10)
    rough *= 10;
  // JSON's numbers hold 53 bits.
  grain = std::max({grain, rough, peakOf(points) >> 52 == 0 ? 1 : Micro{1'000}});
  Json runs = Json::array();
  Json steps = Json::array();
  Json exceptions = Json::array();
  Point last;
  for (std::size_t i = 0, lastException = 0; i < points.size(); ++i) {
    const auto [at, value] = points[i];
    if (i == 0 || at != last.atSeconds) runs.insert(runs.end(), {at - last.atSeconds, 0});
    runs.back() = runs.back().get<Count>() + 1;
    push(steps, value / grain - std::exchange(last, {at + period, value}).value / grain);
    if (value % grain != 0 && landmarks.keeps(value, value - value % grain))
      exceptions.insert(exceptions.end(), {i - std::exchange(lastException, i), value % grain});
  }
  return savedRow({series.label, series.statistic, period, grain, runs, steps, exceptions});
}

// Those in force during the span.
void putCounts(Json& json, const char* key, const Series& counts, const Range& span) {
  for (std::size_t i = indexAt(counts, span.low - kLeadSeconds);
       i < counts.size() && counts[i].atSeconds < span.high + kHour; ++i) {
    push(json[key], counts[i].atSeconds);
    push(json[key], counts[i].value);
  }
}

void putService(Json& json, const ReplayedService& service, Masker* leftOut) {
  const RecordedService& recorded = service.recorded;

  const std::string awsName = service.settings.awsName();
  DeploymentSettings deployment = recorded.deployment;
  HealthCheck healthCheck = recorded.healthCheck;
  std::optional<HostSettings> hosts = service.view.scaling.hosts;
  Json suspended = Json::array();
  for (const Process process : recorded.suspended) {
    if (const Choice* named = choiceOf(processesOf(recorded.platform), static_cast<int>(process)))
      push(suspended, named->key);
  }
  const std::pair<const char*, Json> members[] = {
      {"platform", namesOf(recorded.platform).key},
      {"name", recorded.name},
      {"awsName", awsName == recorded.name ? "" : awsName},
      {"region", recorded.region},
      {"offset", recorded.utcOffsetSeconds},
      {"desired", numberOrNull(recorded.desired)},
      {"fromTemplate", recorded.fromTemplate},
      {"behindLoadBalancer", recorded.behindLoadBalancer},
      {"noLoadBalancer", recorded.hasNoLoadBalancer},
      {"deregistrationDelay", numberOrNull(recorded.deregistrationDelaySeconds)},
      {"healthCheck", inputsJson(inputsOf(healthCheck))},
      {"barsHighResolution", recorded.barsHighResolution},
      {"blueGreen", recorded.blueGreen},
      {"basicMonitoring", recorded.hasBasicMonitoring},
      {"deployment", inputsJson(inputsOf(deployment, recorded.platform))},
      {"hosts", hosts ? inputsJson(inputsOf(*hosts)) : Json()},
      {"onlySpot", recorded.purchase.isOnlySpot()},
      {"notModelled", service.view.notModelled.names()},
      {"suspended", suspended},
      {"resources", savedResources(service, leftOut)}};
  for (const auto& [key, value] : members) {
    if (!isBlank(value) && value != false) put(json, key, value);
  }
}

void putFit(Json& json, const Replay& replay) {
  const Fit& fit = replay.fit;
  for (const Fitted& each : {fit.capPercent, fit.intervalSeconds, fit.lagSeconds, fit.startSeconds}) {
    push(json["fit"], numberOrNull(each.value));
    push(json["fit"], each.observations);
  }
  push(json["fit"], fit.sourceLagSeconds);
  push(json["fit"], fit.largestScaleIn);
  if (const auto& rate = replay.trafficFit)
    put(json, "rate",
        savedRow({savedNumberOf(kSavedTrafficTypes, rate->type), rate->perTaskPerSecond + rate->secondsPerMessage,
                  rate->idleCpu, rate->observations, rate->errorPercent}));
}

}  // namespace

Json savedJson(const Replay& replay, const Imported& imported, SavingOptions saving) {
  const ReplayedService& service = replay.service;
  const Range& span = saving.span;
  const std::optional<int> digits = saving.digits;
  Masker masker(service.recorded.account);
  for (const Resource& resource : service.settings.resources) masker.avoidMarksIn(printJson(resource.request));

  Json json;
  put(json, kSavedReplayKey, kFormatVersion);
  if (!saving.forLink) put(json, "note", msg::kFileKeepsSettingsWhole.en);
  putService(json, service, saving.forLink ? &masker : nullptr);
  putFit(json, replay);
  putCounts(json, "hostCounts", service.recorded.hostCounts, span);
  putCounts(json, "forecast", service.recorded.forecast, span);
  put(json, "options", std::move(saving.options));
  if (digits) put(json, "digits", *digits);
  // The rest are found again when it is read.
  for (const Coverage* coverage : {&imported.coverage, &service.recorded.coverage}) {
    for (const Diagnostic& each : coverage->unread())
      push(json["warnings"], savedRow({each.message.en, each.message.ja, 1}));
    for (const Diagnostic& each : coverage->assumed())
      push(json["warnings"], savedRow({each.message.en, each.message.ja}));
  }
  for (const auto& [from, to] : service.recorded.deployments) {
    if (to >= span.low && from <= span.high) push(json["deployments"], savedRow({from, to - from}));
  }
  Seconds clockSeconds = 0;
  for (const RecordedEvent& each : replay.events) {
    if (each.atSeconds >= span.low && each.atSeconds <= span.high)
      push(json["events"], savedRow({each.atSeconds - std::exchange(clockSeconds, each.atSeconds),
                                     savedNumberOf(kSavedEventKinds, each.kind), each.subject, savedWords(each.message),
                                     numberOrNull(each.count)}));
  }
  put(json, "activities", savedActivities(service.recorded, span));
  const Landmarks landmarks(replay);
  std::set<const RecordedSeries*> done;
  for (const auto& [role, match] : service.matches.byRole) {
    const bool counts = role == kDesiredRole || role == kRunningRole || role == kHealthyRole ||
                        role == kUnhealthyRole || isErrorsRole(role);
    const bool evaluated =
        std::ranges::contains(service.evaluated, match.series, [](const RecordedSeries& each) { return &each; });
    if (!evaluated && done.insert(match.series).second)
      push(json["series"], savedSeries(*match.series, span, counts ? std::nullopt : digits, landmarks));
  }
  if (saving.forLink) maskSecrets(json, masker);
  return json;
}

}  // namespace scalecalc
