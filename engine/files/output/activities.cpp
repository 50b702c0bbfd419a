#include "engine/base/text/format.h"
#include "engine/files/output/log_record.h"
#include "engine/files/read/readers.h"
#include "engine/words/catalog/files.h"

namespace scalecalc {

// AWS gives the counts and the cause of an activity only in prose.
namespace {

using ActivityKind = RecordedActivity::Kind;

Seconds startOfActivity(const LogRecord& activity, const Instant& start, RecordedService& service) {
  FileReading& reading = activity.record.reading();
  if (start.utcOffsetSeconds.value_or(0) != 0) service.utcOffsetSeconds = *start.utcOffsetSeconds;
  const Seconds startSeconds = reading.epochOf(start);
  if (!activity.record.has("StartTime") && activity.record.time("EndTime") == startSeconds)
    service.coverage.assume(msg::kOnlyEndTimes(excerpt(reading.baseName())));
  return startSeconds;
}

// The alarms that target tracking makes are named after their owner.
std::string ownerOfAlarm(const LogRecord& activity) {
  const std::string_view named =
      between(activity.saying("alarm TargetTracking-"), "alarm TargetTracking-", " in state");
  return std::string(named.substr(0, named.contains("-Alarm") ? named.rfind("-Alarm") : 0));
}

RecordedService* serviceOf(const LogRecord& activity) {
  if (activity.record.has("ResourceId|ServiceNamespace")) return ecsServiceOf(activity.record);
  Json owner{{"ResourceId", ownerOfAlarm(activity)}};
  for (const std::string& value : activity.values()) {
    if (value.contains(' ')) continue;
    if (value.starts_with("service/")) put(owner, "ResourceId", value);
    // A scalable dimension, such as dynamodb:table:ReadCapacityUnits.
    if (std::ranges::count(value, ':') == 2 && value.find_first_of("0123456789") == std::string::npos)
      put(owner, "ServiceNamespace", value.substr(0, value.find(':')));
  }
  return ecsServiceOf(Record(owner, "", activity.record.reading()));
}

ActivityKind kindByCause(const LogRecord& activity) {
  if (!activity.saying("capacity was set").empty() || !activity.saying("scheduled action").empty())
    return ActivityKind::ByLimits;
  return activity.record.has("Cause") ? ActivityKind::ByHand : ActivityKind::Unattributed;
}

// The cause is a run of sentences, each with its own time, and any of them may be a decision.
std::vector<RecordedActivity> decisionsIn(std::string_view cause, std::string_view phrase, Seconds startSeconds) {
  std::vector<RecordedActivity> decisions;
  for (std::string_view rest = cause; !rest.empty();) {
    const std::string_view sentence = rest.substr(0, rest.find(" At 2"));
    rest.remove_prefix(std::min(rest.size(), sentence.size() + 1));
    const std::string_view change = between(sentence, phrase);
    const auto decided = typedInstant(between(sentence, "At ", " "));
    RecordedActivity read{.atSeconds = decided ? decided->epochSeconds() : startSeconds,
                          .from = numberAfter(change, " from "),
                          .to = numberAfter(change, " to "),
                          .policy = std::string(between(sentence, "triggered policy ", " changing the desired")),
                          .alarm = std::string(between(sentence, "monitor alarm ", " in state ")),
                          .min = numberAfter(sentence, "min: "),
                          .max = numberAfter(sentence, "max: "),
                          .id = std::string(change.substr(0, change.find('.')))};
    if (read.policy.empty())
      read.kind = sentence.contains("scheduled action") ? ActivityKind::ByLimits : ActivityKind::ByHand;
    if (sentence.contains("difference between desired and actual")) read.kind = ActivityKind::Unattributed;
    if (read.from && read.to) decisions.push_back(std::move(read));
  }
  return decisions;
}

// Empty unless it is a launch that failed.
std::string launchFailureOf(const LogRecord& activity) {
  const std::string_view reason = between(activity.saying("Status Reason: "), "Status Reason: ");
  const bool launch = !activity.saying("Launching ").empty() || !activity.saying("an instance was started").empty();
  if (!launch || (reason.empty() && !activity.has("Failed"))) return {};
  if (activity.record.has("StatusMessage")) return activity.record.text("StatusMessage");
  const std::string_view said = reason.empty() ? activity.saying("Launching EC2 instance failed") : reason;
  return std::string(said.empty() ? "Failed" : said);
}

}  // namespace

bool readServiceActivity(const LogRecord& activity) {
  const auto start = activity.start();
  RecordedService* service = start ? serviceOf(activity) : nullptr;
  if (service == nullptr) return start.has_value();
  const std::string_view cause = activity.saying("monitor alarm ");
  const auto numberSaid = [&](std::string_view phrase) { return numberAfter(activity.saying(phrase), phrase); };
  const std::string_view setting = activity.saying("Setting ");
  RecordedActivity read{
      .atSeconds = startOfActivity(activity, *start, *service),
      .to = setting.empty() ? numberSaid("desired count to ") : numberAfter(setting, "desired count to "),
      .policy = std::string(between(activity.saying("triggered policy "), "triggered policy ")),
      .alarm = std::string(between(cause, "monitor alarm ", " in state ")),
      .endSeconds = activity.endSeconds(),
      .min = numberAfter(setting, "min capacity to "),
      .max = numberAfter(setting, "max capacity to "),
      .overriddenTo = numberSaid("later changed to "),
      .id = activity.record.text("ActivityId")};
  if (read.min || read.max) {
    read.kind = ActivityKind::LimitsSet;
  } else if (!read.to || activity.has("Failed") || !activity.saying("Failed to set desired count").empty()) {
    const std::vector<Record> reasons = activity.record["NotScaledReasons"].items();
    read.kind = ActivityKind::NotScaled;
    read.code = reasons.empty() ? activity.record.text("StatusCode") : reasons.front().text("Code");
    if (read.code.empty()) read.code = "Failed";
    if (!reasons.empty()) {
      read.from = reasons.front().count("CurrentCapacity|MaxCapacity|MinCapacity");
      read.min = reasons.front().count("MinCapacity");
      read.max = reasons.front().count("MaxCapacity");
    }
  } else if (read.policy.empty()) {
    read.kind = kindByCause(activity);
  }
  service->activities.push_back(std::move(read));
  return true;
}

bool readGroupActivity(const LogRecord& activity) {
  std::string_view cause = activity.saying(" capacity from ");
  if (cause.empty()) cause = activity.saying(" in response to ");
  std::optional<Instant> start = activity.start();
  if (const auto decided = typedInstant(between(cause, "At ", " ")); decided && !start) start = *decided;
  if (!start) return false;
  std::string name = activity.record.text("AutoScalingGroupName");
  if (name.empty()) name = between(activity.saying("autoScalingGroupName/"), "autoScalingGroupName/");
  Imported& imported = activity.record.reading().imported;
  RecordedService& service = imported.service(Platform::Ec2, name.empty() ? ownerOfAlarm(activity) : name);
  const Seconds startSeconds = startOfActivity(activity, *start, service);
  const std::string description(activity.saying(" EC2 instance"));
  const std::string id = activity.record.has("ActivityId") ? activity.record.text("ActivityId") : description;
  const std::string failure = launchFailureOf(activity);
  if (!failure.empty()) {
    imported.events.push_back({startSeconds, RecordedEvent::Kind::LaunchFailed, service.name, failure});
  } else if (cause.empty() && !description.empty()) {
    const auto kind = description.contains("Launching") ? RecordedEvent::Kind::Started : RecordedEvent::Kind::Stopped;
    imported.events.push_back({startSeconds, kind, service.name, description, 1});
  }
  const bool replaced = cause.contains("taken out of service in response to a") && cause.contains("health");
  if (replaced) service.activities.push_back({.atSeconds = startSeconds, .kind = ActivityKind::Replacement, .id = id});
  std::vector<RecordedActivity> decisions = decisionsIn(cause, "changing the desired capacity", startSeconds);
  // A launch with no decision may be a replacement, but a group that shrinks has had its desired capacity lowered.
  if (decisions.empty() && !replaced) decisions = decisionsIn(cause, "shrinking the capacity", startSeconds);
  for (RecordedActivity& decision : decisions) {
    decision.endSeconds = activity.endSeconds();
    if (decision.endSeconds) decision.endsByRecord[id] = *decision.endSeconds;
    if (&decision == &decisions.back()) decision.launchFailure = failure;
    service.activities.push_back(std::move(decision));
  }
  return true;
}

}  // namespace scalecalc
