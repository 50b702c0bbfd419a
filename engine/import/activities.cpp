#include <charconv>

#include "engine/import/readers.h"
#include "engine/text/catalog/problems.h"

namespace scalecalc {

// AWS gives the counts and the cause of an activity only in prose.
namespace {

using Kind = RecordedActivity::Kind;

std::string_view between(std::string_view text, std::string_view before, std::string_view after = {}) {
  const std::size_t at = text.find(before);
  if (at == std::string_view::npos) return {};
  text.remove_prefix(at + before.size());
  return after.empty() ? text : text.substr(0, text.find(after));
}

std::optional<Count> numberAfter(std::string_view text, std::string_view before) {
  const std::string_view rest = between(text, before);
  Count number = 0;
  const bool read = std::from_chars(rest.data(), rest.data() + rest.size(), number).ec == std::errc();
  return read && number >= 0 && number <= kMostTasks ? std::optional(number) : std::nullopt;
}

std::optional<Seconds> startOfActivity(const Record& activity, RecordedService& service) {
  const auto start = activity.instant("StartTime");
  if (!start) {
    activity.reading().fail(activity["StartTime"].place(), msg::kRequired);
    return std::nullopt;
  }
  if (start->utcOffsetSeconds.value_or(0) != 0) service.utcOffsetSeconds = *start->utcOffsetSeconds;
  return activity.reading().epochOf(*start);
}

}  // namespace

void readEcsActivity(const Record& activity, RecordedService& service) {
  const auto atSeconds = startOfActivity(activity, service);
  if (!atSeconds) return;
  const std::string description = activity.text("Description");
  const std::string cause = activity.text("Cause");
  RecordedActivity read{.atSeconds = *atSeconds,
                        .to = numberAfter(description, "desired count to "),
                        .policy = std::string(between(cause, "triggered policy ")),
                        .alarm = std::string(between(cause, "monitor alarm ", " in state ")),
                        .endSeconds = activity.time("EndTime"),
                        .min = numberAfter(description, "min capacity to "),
                        .max = numberAfter(description, "max capacity to "),
                        .overriddenTo = numberAfter(activity.text("StatusMessage"), "later changed to "),
                        .id = activity.text("ActivityId")};
  if (read.id.empty()) read.id = description;
  if (read.min || read.max) {
    read.kind = Kind::LimitsSet;
  } else if (!read.to || activity.text("StatusCode") == "Failed") {
    const std::vector<Record> reasons = activity["NotScaledReasons"].items();
    read.kind = Kind::NotScaled;
    read.code = reasons.empty() ? activity.text("StatusCode") : reasons.front().text("Code");
    if (!reasons.empty()) read.from = reasons.front().count("CurrentCapacity|MaxCapacity|MinCapacity");
  } else if (read.policy.empty()) {
    read.kind =
        cause.contains("capacity was set") || cause.contains("scheduled action") ? Kind::ByLimits : Kind::ByHand;
  }
  service.activities.push_back(std::move(read));
}

void readGroupActivity(const Record& activity, RecordedService& service) {
  const auto startSeconds = startOfActivity(activity, service);
  if (!startSeconds) return;
  const std::string cause = activity.text("Cause");
  if (cause.contains("taken out of service in response to a") && cause.contains("health")) {
    service.activities.push_back(
        {.atSeconds = *startSeconds, .kind = Kind::Replacement, .id = activity.text("ActivityId")});
  }
  // The cause is a run of sentences, each with its own time, and any of them may be a decision.
  for (std::string_view rest = cause; !rest.empty();) {
    const std::string_view sentence = rest.substr(0, rest.find(" At 2"));
    rest.remove_prefix(std::min(rest.size(), sentence.size() + 1));
    const std::string_view change = between(sentence, "changing the desired capacity");
    const auto decided = typedInstant(between(sentence, "At ", " "));
    RecordedActivity read{.atSeconds = decided ? decided->epochSeconds() : *startSeconds,
                          .from = numberAfter(change, " from "),
                          .to = numberAfter(change, " to "),
                          .policy = std::string(between(sentence, "triggered policy ", " changing the desired")),
                          .alarm = std::string(between(sentence, "monitor alarm ", " in state ")),
                          .endSeconds = activity.time("EndTime"),
                          .min = numberAfter(sentence, "min: "),
                          .max = numberAfter(sentence, "max: "),
                          .id = std::string(change.substr(0, change.find('.')))};
    if (!read.from || !read.to) continue;
    if (read.endSeconds) read.endsByRecord[activity.text("ActivityId")] = *read.endSeconds;
    if (read.policy.empty()) read.kind = sentence.contains("scheduled action") ? Kind::ByLimits : Kind::ByHand;
    service.activities.push_back(std::move(read));
  }
}

}  // namespace scalecalc
