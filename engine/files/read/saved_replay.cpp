#include "engine/files/read/readers.h"
#include "engine/files/read/saved_numbers.h"
#include "engine/base/input/link.h"
#include "engine/words/catalog/incident.h"

namespace scalecalc {

namespace {

constexpr Seconds kLastSeconds = 7'258'118'400;  // The start of 2200.

// A list whose items have their meaning by their place. A bad one is the file's problem.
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
  // Each time is counted from the one before.
  Seconds later(Seconds& clockSeconds) const {
    return clockSeconds = std::min(clockSeconds + whole(0, 0, kLastSeconds).value_or(0), kLastSeconds);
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

void readSavedResource(const SavedRow& row, RecordedService& service) {
  constexpr void (*kReaders[])(const Record&, RecordedService&, const Origin&) = {
      readLimits,
      readGroup,
      readHook,
      readScalingPolicy,
      [](const Record& alarm, RecordedService& /*service*/, const Origin& origin) { readAlarm(alarm, origin); },
      readScheduledAction};
  const auto kind = row.kind(0, kSavedResourceKinds);
  const bool ofPlatform =
      kind <= Resource::Kind::Hook ? (kind == Resource::Kind::Target) == traitsOf(service.platform).hasScalableTarget : true;
  const Record request = row.part(1);
  if (!ofPlatform || !request.json().is_object()) return row.fail();
  const std::string name = request.text("PolicyName");
  kReaders[static_cast<int>(kind)](
      request, service,
      {.id = row.text(2), .reference = name.contains(kFillIn) && !row.text(2).empty() ? row.text(2) : name});
  (kind == Resource::Kind::Alarm ? request.reading().imported.alarms : service.resources).back().resource.notKept =
      row.text(3);
}

RecordedActivity savedActivityOf(const SavedRow& row, Seconds atSeconds, std::size_t index) {
  using Kind = RecordedActivity::Kind;
  RecordedActivity activity{
      .atSeconds = atSeconds,
      .kind = row.kind(1, kSavedActivityKinds),
      .from = row.count(6),
      .to = row.count(5),
      .policy = row.text(2),
      .alarm = row.text(3),
      .code = row.text(10),
      .endSeconds = row.whole(4, -kLastSeconds, kLastSeconds).transform([&](Seconds took) { return atSeconds + took; }),
      .min = row.count(7),
      .max = row.count(8),
      .overriddenTo = row.count(9),
      .id = std::to_string(1'000'000'000 + index),
      .launchFailure = row.text(11)};
  for (const Seconds took : wholesOf(row.part(12)))
    activity.endsByRecord[std::to_string(activity.endsByRecord.size())] =
        atSeconds + std::clamp<Seconds>(took, 0, kLastSeconds);
  if (!activity.to && activity.kind < Kind::NotScaled) row.fail();
  return activity;
}

// Its times are runs of periods and the gaps between them, and its values are steps of a grain, with exceptions.
RecordedSeries savedSeriesOf(const SavedRow& row) {
  RecordedSeries series{
      .label = row.text(0), .periodSeconds = row.whole(2, 1, 400 * kDay).value_or(kMinute), .statistic = row.text(1)};
  const Micro grain = row.whole(3, 1, kMostAmount).value_or(1);
  const std::vector<std::int64_t> runs = wholesOf(row.part(4));
  const std::vector<std::int64_t> steps = wholesOf(row.part(5));
  const std::vector<std::int64_t> exceptions = wholesOf(row.part(6));
  Seconds at = 0;
  std::int64_t grains = 0;
  for (std::size_t run = 0; run + 1 < runs.size(); run += 2) {
    at = std::clamp<Seconds>(at + runs[run], 0, kLastSeconds);
    for (std::int64_t left = runs[run + 1]; left > 0 && series.points.size() < steps.size() && at < kLastSeconds;
         --left, at += series.periodSeconds) {
      grains = std::clamp<std::int64_t>(grains + steps[series.points.size()], 0, kMostAmount / grain);
      series.points.push_back({at, grains * grain});
    }
  }
  std::int64_t index = 0;
  for (std::size_t i = 0; i + 1 < exceptions.size(); i += 2) {
    index += exceptions[i];
    if (index < 0 || index >= std::ssize(series.points)) break;
    series.points[index].value += std::clamp<Micro>(exceptions[i + 1], 0, grain - 1);
  }
  if (series.points.size() != steps.size()) row.fail();
  return series;
}

SavedReplay savedReplayOf(const Record& file) {
  const SavedRow fit(file["fit"]);
  const auto fitted = [&](std::size_t index, std::int64_t least, std::int64_t most) {
    return Fitted{fit.whole(index, least, most), fit.whole(index + 1, 0, kMostAmount).value_or(0)};
  };
  SavedReplay saved{file["options"].json(),
                    {fitted(0, 1, 100 * kOne), fitted(2, 0, kDay), fitted(4, 0, kHour),
                     fit.whole(8, 0, kDay).value_or(0), fitted(6, 0, kHour), fit.count(9).value_or(0)}};
  if (const SavedRow rate(file["rate"]); file.has("rate")) {
    const bool queue = rate.kind(0, kSavedTrafficTypes) == TrafficType::Queue;
    const Micro value = rate.whole(1, 1, queue ? kDay * kOne : kMostArrivalsPerSecond).value_or(kOne);
    saved.rate = {queue ? TrafficType::Queue : TrafficType::Requests,
                  queue ? 0 : value,
                  rate.whole(2, 0, 50 * kOne).value_or(0),
                  queue ? value : 0,
                  rate.whole(3, 0, kMostAmount).value_or(0),
                  rate.whole(4, 0, kMostAmount).value_or(0)};
  }
  return saved;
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
  service.barsHighResolution = file.flag("barsHighResolution");
  service.blueGreen = file.flag("blueGreen");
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
  Seconds clockSeconds = 0;
  for (const Record& each : file["activities"].items())
    service.activities.push_back(
        savedActivityOf(SavedRow(each), SavedRow(each).later(clockSeconds), service.activities.size()));
  clockSeconds = 0;
  for (const Record& each : file["events"].items()) {
    const SavedRow row(each);
    imported.events.push_back(
        {row.later(clockSeconds), row.kind(1, kSavedEventKinds), row.text(2), row.text(3), row.count(4)});
  }
  for (const Record& each : file["deployments"].items()) {
    const Seconds from = SavedRow(each).whole(0, 0, kLastSeconds).value_or(0);
    service.deployments.emplace_back(from, from + SavedRow(each).whole(1, 1, kLastSeconds).value_or(1));
  }
  for (const Record& each : file["series"].items()) imported.series.push_back(savedSeriesOf(SavedRow(each)));
  for (const Record& each : file["warnings"].items()) imported.warn({SavedRow(each).text(0), SavedRow(each).text(1)});
  if (const auto digits = file.whole("digits", 1, 9)) imported.warn(msg::kValuesRounded(*digits));
  imported.saved = savedReplayOf(file);
  reading.held.emplace_back(msg::kHeldSavedReplay);
}

}  // namespace scalecalc
