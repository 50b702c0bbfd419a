#include "engine/aws/requests/next_run.h"

#include "engine/base/input/typed.h"

namespace scalecalc {
namespace {

std::optional<Seconds> epochSecondsIn(const Json& request, std::string_view key) {
  const auto instant = typedInstant(textIn(request, key));
  return instant ? std::optional(instant->epochSeconds()) : std::nullopt;
}

}  // namespace

std::vector<Seconds> runsOfGroupAction(const Json& request, Range span, ZoneLookup zones) {
  const auto startSeconds = epochSecondsIn(request, "StartTime");
  if (!request.contains("Recurrence"))
    return startSeconds >= span.low && startSeconds < span.high ? std::vector{*startSeconds} : std::vector<Seconds>();

  span = {std::max(span.low, startSeconds.value_or(0)),
          std::min(span.high, epochSecondsIn(request, "EndTime").value_or(kNever))};
  const auto recurrence = parseRecurrence(textIn(request, "Recurrence"), CronDialect::FiveFields);
  const auto offsets = zoneOffsets(textIn(request, "TimeZone"), span.low, span.high, zones);
  return recurrence && offsets ? runsOf(*recurrence, {span.low, span.high, span.low}, *offsets)
                               : std::vector<Seconds>();
}

bool startsAtARun(const Json& request, ZoneLookup zones) {
  const auto startSeconds = epochSecondsIn(request, "StartTime");
  return startSeconds && request.contains("Recurrence") &&
         !runsOfGroupAction(request, {*startSeconds, *startSeconds + 1}, zones).empty();
}

}  // namespace scalecalc
