#include "engine/base/input/link.h"
#include "engine/files/read/readers.h"
#include "engine/files/read/saved_layout.h"
#include "engine/scenario/fields.h"
#include "engine/words/catalog/incident.h"

namespace scalecalc {

namespace {

constexpr Seconds kLastSeconds = 7'258'118'400;  // The start of 2200.

// One of the rows that saved_layout.h describes. A cell that is out of range fails the whole file.
class SavedRow {
 public:
  explicit SavedRow(const Record& list) : list_(list) {}

  std::optional<std::int64_t> whole(std::size_t index, std::int64_t least, std::int64_t most) const {
    const Json& item = at(index);
    if (item.is_null()) return std::nullopt;
    if (item.is_number_integer() && item.get<double>() >= static_cast<double>(least) &&
        item.get<double>() <= static_cast<double>(most))
      return item.get<std::int64_t>();
    fail();
    return std::nullopt;
  }
  std::optional<Count> count(std::size_t index) const { return whole(index, 0, kMostTasks); }
  template <class Kind, std::size_t Size>
  Kind kind(std::size_t index, const Kind (&kinds)[Size]) const {
    return kinds[whole(index, 0, Size - 1).value_or(0)];
  }
  std::string text(std::size_t index) const { return at(index).is_string() ? scalarText(at(index)) : ""; }
  Record part(std::size_t index) const { return {at(index), itemPlace(list_.place(), index), list_.reading()}; }
  // A row's time is counted from that of the row before, which takes fewer digits.
  Seconds timeAfter(Seconds lastSeconds, std::size_t index) const {
    return std::min(lastSeconds + whole(index, 0, kLastSeconds).value_or(0), kLastSeconds);
  }
  void fail() const { list_.reading().fail(list_.place(), msg::kNotASavedReplay); }

 private:
  const Json& at(std::size_t index) const {
    return list_.json().is_array() && index < list_.json().size() ? list_.json()[index] : member(Json(), "");
  }

  Record list_;
};

// The host may have moved a long list beside the JSON.
std::vector<std::int64_t> wholesOf(const Record& list) {
  std::vector<std::int64_t> wholes;
  const auto add = [&](double number) { wholes.push_back(static_cast<std::int64_t>(std::clamp(number, -1e18, 1e18))); };
  for (const double number : columnOf(list.json(), list.reading().options.numbers).value_or(std::span<const double>()))
    add(number);
  for (std::size_t i = 0; list.json().is_array() && i < list.json().size(); ++i)
    add(list.json()[i].is_number() ? list.json()[i].get<double>() : 0);
  return wholes;
}

void readRequest(Resource::Kind kind, const Record& request, const Origin& origin, RecordedService& service) {
  switch (kind) {
    case Resource::Kind::Target: return readLimits(request, service, origin);
    case Resource::Kind::Group: return readGroup(request, service, origin);
    case Resource::Kind::Hook: return readHook(request, service, origin);
    case Resource::Kind::Policy: return readScalingPolicy(request, service, origin);
    case Resource::Kind::Alarm: return readAlarm(request, origin);
    case Resource::Kind::Schedule: return readScheduledAction(request, service, origin);
  }
}

void readSavedResource(const SavedRow& row, RecordedService& service) {
  const Resource::Kind kind = row.kind(ResourceCell::Kind, kSavedResourceKinds);
  const Record request = row.part(ResourceCell::Request);
  if (!existsOn(service.platform, kind) || !request.json().is_object()) return row.fail();

  // A saved alarm names the policy that it invokes: by its name, or by its id where a template leaves the name open.
  const std::string id = row.text(ResourceCell::TemplateId);
  const std::string name = request.text("PolicyName");
  readRequest(kind, request, {.id = id, .reference = name.contains(kFillIn) && !id.empty() ? id : name}, service);

  auto& resources = kind == Resource::Kind::Alarm ? request.reading().imported.alarms : service.resources;
  resources.back().resource.notKept = row.text(ResourceCell::MembersNotKept);
}

void readSavedActivities(const Record& rows, RecordedService& service) {
  // AWS's own ids are not saved. These have ten digits each, so that they sort as text in the order of the rows.
  constexpr std::size_t kFirstId = 1'000'000'000;
  Seconds atSeconds = 0;
  for (const Record& each : rows.items()) {
    const SavedRow row(each);
    atSeconds = row.timeAfter(atSeconds, ActivityCell::SecondsSinceLast);
    RecordedActivity activity{.atSeconds = atSeconds,
                              .kind = row.kind(ActivityCell::Kind, kSavedActivityKinds),
                              .from = row.count(ActivityCell::From),
                              .to = row.count(ActivityCell::To),
                              .policy = row.text(ActivityCell::Policy),
                              .alarm = row.text(ActivityCell::Alarm),
                              .code = row.text(ActivityCell::Code),
                              .min = row.count(ActivityCell::Min),
                              .max = row.count(ActivityCell::Max),
                              .overriddenTo = row.count(ActivityCell::OverriddenTo),
                              .id = std::to_string(kFirstId + service.activities.size()),
                              .launchFailure = row.text(ActivityCell::LaunchFailure)};
    if (const auto tookSeconds = row.whole(ActivityCell::TookSeconds, -kLastSeconds, kLastSeconds))
      activity.endSeconds = atSeconds + *tookSeconds;
    for (const Seconds tookSeconds : wholesOf(row.part(ActivityCell::RecordsTookSeconds))) {
      const std::string recordId = std::to_string(activity.endsByRecord.size());
      activity.endsByRecord[recordId] = atSeconds + std::clamp<Seconds>(tookSeconds, 0, kLastSeconds);
    }
    const bool setsCount = activity.kind < RecordedActivity::Kind::NotScaled;
    if (setsCount && !activity.to) row.fail();
    service.activities.push_back(std::move(activity));
  }
}

void readSavedEvents(const Record& rows, Imported& imported) {
  Seconds atSeconds = 0;
  for (const Record& each : rows.items()) {
    const SavedRow row(each);
    atSeconds = row.timeAfter(atSeconds, EventCell::SecondsSinceLast);
    imported.events.push_back({.atSeconds = atSeconds,
                               .kind = row.kind(EventCell::Kind, kSavedEventKinds),
                               .subject = row.text(EventCell::Subject),
                               .message = row.text(EventCell::Message),
                               .count = row.count(EventCell::Count)});
  }
}

void readSavedDeployment(const SavedRow& row, RecordedService& service) {
  const Seconds fromSeconds = row.whole(DeploymentCell::FromSeconds, 0, kLastSeconds).value_or(0);
  const Seconds tookSeconds = row.whole(DeploymentCell::TookSeconds, 1, kLastSeconds).value_or(1);
  service.deployments.emplace_back(fromSeconds, fromSeconds + tookSeconds);
}

void readSavedRemark(const SavedRow& row, Coverage& coverage) {
  const Text remark{row.text(RemarkCell::English), row.text(RemarkCell::Japanese)};
  if (row.whole(RemarkCell::IsOfUnread, 0, 1) == 1)
    coverage.leaveUnread(remark);
  else
    coverage.assume(remark);
}

// There are never more than `most`, however long a damaged file says that its runs are.
Series pointsAtTimes(const std::vector<std::int64_t>& runs, Seconds periodSeconds, std::size_t most) {
  Series points;
  Seconds atSeconds = 0;
  for (std::size_t run = 0; run + 1 < runs.size(); run += 2) {
    atSeconds = std::clamp<Seconds>(atSeconds + runs[run], 0, kLastSeconds);
    for (std::int64_t left = runs[run + 1]; left > 0 && points.size() < most && atSeconds < kLastSeconds; --left) {
      points.push_back({.atSeconds = atSeconds});
      atSeconds += periodSeconds;
    }
  }
  return points;
}

void addRemainders(const std::vector<std::int64_t>& remainders, Micro grain, Series& points) {
  std::int64_t index = 0;
  for (std::size_t i = 0; i + 1 < remainders.size(); i += 2) {
    index += remainders[i];
    if (index < 0 || index >= std::ssize(points)) return;
    points[index].value += std::clamp<Micro>(remainders[i + 1], 0, grain - 1);
  }
}

RecordedSeries savedSeriesOf(const SavedRow& row) {
  RecordedSeries series{.label = row.text(SeriesCell::Label),
                        .periodSeconds = row.whole(SeriesCell::PeriodSeconds, 1, 400 * kDay).value_or(kMinute),
                        .statistic = row.text(SeriesCell::Statistic)};
  const Micro grain = row.whole(SeriesCell::Grain, 1, kMostAmount).value_or(1);
  const std::vector<std::int64_t> steps = wholesOf(row.part(SeriesCell::Steps));
  series.points = pointsAtTimes(wholesOf(row.part(SeriesCell::Runs)), series.periodSeconds, steps.size());
  if (series.points.size() != steps.size()) row.fail();

  std::int64_t grains = 0;
  for (std::size_t i = 0; i < series.points.size(); ++i) {
    grains = std::clamp<std::int64_t>(grains + steps[i], 0, kMostAmount / grain);
    series.points[i].value = grains * grain;
  }
  addRemainders(wholesOf(row.part(SeriesCell::Remainders)), grain, series.points);
  return series;
}

Fit savedFitOf(const SavedRow& row) {
  const auto fitted = [&](std::size_t cell, std::int64_t least, std::int64_t most) {
    return Fitted{.value = row.whole(cell, least, most),
                  .observations = row.whole(cell + 1, 0, kMostAmount).value_or(0)};
  };
  return {.capPercent = fitted(FitCell::CapPercent, 1, 100 * kOne),
          .intervalSeconds = fitted(FitCell::IntervalSeconds, 0, kDay),
          .lagSeconds = fitted(FitCell::LagSeconds, 0, kHour),
          .sourceLagSeconds = row.whole(FitCell::SourceLagSeconds, 0, kDay).value_or(0),
          .startSeconds = fitted(FitCell::StartSeconds, 0, kHour),
          .largestScaleIn = row.count(FitCell::LargestScaleIn).value_or(0)};
}

TaskRate savedRateOf(const SavedRow& row) {
  TaskRate rate{.type = row.kind(RateCell::Type, kSavedTrafficTypes),
                .idleCpu = row.whole(RateCell::IdleCpu, 0, 50 * kOne).value_or(0),
                .observations = row.whole(RateCell::Observations, 0, kMostAmount).value_or(0),
                .errorPercent = row.whole(RateCell::ErrorPercent, 0, kMostAmount).value_or(0)};
  if (rate.type == TrafficType::Queue)
    rate.secondsPerMessage = row.whole(RateCell::Rate, 1, kDay * kOne).value_or(kOne);
  else
    rate.perTaskPerSecond = row.whole(RateCell::Rate, 1, kMostArrivalsPerSecond).value_or(kOne);
  return rate;
}

// Times and counts come in turn.
Series savedCountsOf(const Record& list) {
  const std::vector<std::int64_t> wholes = wholesOf(list);
  Series counts;
  for (std::size_t i = 0; i + 1 < wholes.size(); i += 2) {
    if (counts.empty() || wholes[i] > counts.back().atSeconds)
      counts.push_back(
          {std::clamp<Seconds>(wholes[i], 0, kLastSeconds), std::clamp<Count>(wholes[i + 1], 0, kMostTasks)});
  }
  return counts;
}

RecordedService& savedServiceOf(const Record& file) {
  RecordedService& service = file.reading().imported.service(
      file.text("platform") == "ec2" ? Platform::Ec2 : Platform::Ecs, file.text("name"));
  service.awsName = file.text("awsName");
  service.region = file.text("region").substr(0, 40);
  service.fromTemplate = file.flag("fromTemplate");
  service.utcOffsetSeconds = file.whole("offset", -kDay + 1, kDay - 1).value_or(0) / kMinute * kMinute;
  for (const Record& resource : file["resources"].items()) readSavedResource(SavedRow(resource), service);
  service.desired = file.count("desired");
  service.behindLoadBalancer = file.flag("behindLoadBalancer");
  service.hasNoLoadBalancer = file.flag("noLoadBalancer");
  service.deregistrationDelaySeconds = file.whole("deregistrationDelay", 0, kHour);
  service.barsHighResolution = file.flag("barsHighResolution");
  service.blueGreen = file.flag("blueGreen");
  service.hasBasicMonitoring = file.flag("basicMonitoring");
  if (file.flag("onlySpot")) service.purchase.spotPercent = 100 * kOne;
  service.hostCounts = savedCountsOf(file["hostCounts"]);
  service.forecast = savedCountsOf(file["forecast"]);
  Inputs ofHosts;
  if (file.has("hosts") && traitsOf(service.platform).mayRunOnHosts()) ofHosts = inputsOf(service.hosts.emplace());
  for (const auto& [key, inputs] : {std::pair{"hosts", ofHosts},
                                    {"deployment", inputsOf(service.deployment, service.platform)},
                                    {"healthCheck", inputsOf(service.healthCheck)}}) {
    for (const Input& input : inputs) {
      if (!readInput(input, member(file[key].json(), input.field().key)))
        file.reading().fail(key, msg::kNotASavedReplay);
    }
  }
  if (service.hosts && (service.hosts->tasksPerHost < 1 || !checkHosts(*service.hosts)))
    file.reading().fail("hosts", msg::kNotASavedReplay);
  for (const Record& name : file["notModelled"].items()) {
    if (const Choice* feature = choiceNamed(featureNames(), scalarText(name.json())))
      service.notModelled.add(static_cast<Feature>(feature->value));
  }
  service.suspended.clear();
  for (const Record& name : file["suspended"].items()) {
    if (const Choice* process = choiceNamed(processesOf(service.platform), scalarText(name.json())))
      service.suspended.push_back(static_cast<Process>(process->value));
  }
  return service;
}

}  // namespace

void readSavedReplay(const Record& file) {
  FileReading& reading = file.reading();
  if (const auto known = checkVersion(file.text(kSavedReplayKey)); !known) return reading.fail("", known.error());
  Imported& imported = reading.imported;
  RecordedService& service = savedServiceOf(file);
  readSavedActivities(file["activities"], service);
  readSavedEvents(file["events"], imported);
  for (const Record& each : file["deployments"].items()) readSavedDeployment(SavedRow(each), service);
  for (const Record& each : file["series"].items()) imported.series.push_back(savedSeriesOf(SavedRow(each)));
  for (const Record& each : file["warnings"].items()) readSavedRemark(SavedRow(each), imported.coverage);
  if (const auto digits = file.whole("digits", 1, 9)) imported.coverage.assume(msg::kValuesRounded(*digits));

  imported.saved = {.options = file["options"].json(), .fit = savedFitOf(SavedRow(file["fit"]))};
  if (file.has("rate")) imported.saved->rate = savedRateOf(SavedRow(file["rate"]));
  reading.held.emplace_back(msg::kHeldSavedReplay);
}

}  // namespace scalecalc
