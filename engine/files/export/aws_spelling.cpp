#include "engine/files/export/aws_spelling.h"

#include <algorithm>
#include <map>
#include <set>

#include "engine/aws/metrics/identity.h"
#include "engine/aws/policies/policy.h"
#include "engine/aws/requests/next_run.h"
#include "engine/base/arithmetic.h"
#include "engine/base/calendar/recurrence.h"
#include "engine/base/text/controls.h"
#include "engine/base/text/format.h"
#include "engine/words/catalog/export.h"
#include "engine/words/catalog/units.h"

namespace scalecalc {

namespace {

constexpr std::size_t kMostStepsOnAws = 20;
constexpr Count kMostSchedulesOnEc2 = 125;
constexpr Seconds kLongestHeartbeatSeconds = 2 * kHour;

bool isControl(char letter) { return static_cast<unsigned char>(letter) < ' ' || letter == '\x7F'; }

// With a dash for each run of characters that AWS refuses in such a name.
std::string speltName(const std::string& name, Resource::Kind kind, Platform platform) {
  // Application Auto Scaling is the stricter of the two about names.
  const bool isStrict = traitsOf(platform).hasScalableTarget;
  const auto refused = [&](char letter) {
    if (isControl(letter)) return true;
    if (kind == Resource::Kind::Hook)
      return std::isalnum(static_cast<unsigned char>(letter)) == 0 && !std::string_view("-_/").contains(letter);
    if (kind == Resource::Kind::Policy) return isStrict && (letter & 0x80) != 0;
    return kind == Resource::Kind::Schedule && isStrict && std::string_view(":/|").contains(letter);
  };
  std::string spelt;
  for (const char letter : name) {
    if (!refused(letter))
      spelt += letter;
    else if (!spelt.ends_with('-'))
      spelt += '-';
  }
  if (kind != Resource::Kind::Schedule) return spelt;
  spelt.erase(spelt.find_last_not_of(' ') + 1);
  return spelt.erase(0, spelt.find_first_not_of(' '));
}

std::string speltRate(Seconds seconds, std::string_view given) {
  const auto [length, unit] =
      seconds % kDay == 0 && given.contains('d')
          ? std::pair(kDay, " day")
          : (seconds % kHour == 0 && !given.contains('m') ? std::pair(kHour, " hour") : std::pair(kMinute, " minute"));
  return "rate(" + std::to_string(seconds / length) + unit + (seconds == length ? ")" : "s)");
}

std::expected<std::string, Text> speltExpression(const std::string& expression, Platform platform) {
  const auto recurrence = parseRecurrence(expression, traitsOf(platform).cron);
  if (!recurrence) return std::unexpected(recurrence.error());
  std::string plain = plainText(expression);
  if (recurrence->atLocalSeconds) return "at(" + isoInstant(*recurrence->atLocalSeconds).substr(0, 19) + ")";
  if (recurrence->everySeconds) return speltRate(*recurrence->everySeconds, plain);
  if (plain.contains('(')) plain = plain.substr(plain.find('(') + 1, plain.size() - plain.find('(') - 2);
  for (char& letter : plain) letter = static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
  const std::vector<std::string_view> fields = splitAt(plain, ' ');
  const std::string spaced = joined({fields.begin(), fields.end()}, " ").en;
  return cronExpression(spaced, platform);
}

std::expected<std::string, Text> speltZone(const std::string& zone, ZoneSpelling zones) {
  if (isAmbiguousZone(zone)) return std::unexpected(msg::kZoneIsAmbiguous(zone));
  const std::string spelt = zones != nullptr ? zones(zone) : zone;
  // A host may know a zone by an older name, which is no reason to change one that is well spelt.
  if (!spelt.starts_with('+') && !spelt.starts_with('-'))
    return zone.contains('/') && zone != plainText(zone) && plainText(zone) != plainText(spelt) ? zone : spelt;
  const Seconds offset = typedInstant("2026-01-01T00:00" + spelt).value_or(Instant{0, 1}).utcOffsetSeconds.value_or(1);
  if (offset % kHour != 0) return std::unexpected(msg::kZoneIsOffset(zone));
  // These names count westwards.
  return offset == 0 ? "UTC"
                     : "Etc/GMT" + std::string(offset > 0 ? "-" : "+") + std::to_string(std::abs(offset) / kHour);
}

class Speller {
 public:
  Speller(Resource& resource, const Resource* held, Platform platform, Respelling& result)
      : resource_(resource), request_(resource.request), held_(held), platform_(platform), result_(result) {}

  template <class Spell>
  void spell(std::string_view key, Spell speltAs) {
    if (!isNew(key)) return;
    const std::string given = textIn(request_, key);
    const std::expected<std::string, Text> spelt = speltAs(given);
    if (!spelt) return refuse(spelt.error());
    if (plainText(*spelt) != plainText(given) && !spelt->contains(given))
      result_.notes.push_back(msg::kRespelt(excerpt(given), excerpt(*spelt)));
    put(request_, key, *spelt);
  }

  void checkHook() {
    if (!isNew("HeartbeatTimeout") || wholeIn(request_, "HeartbeatTimeout") <= kLongestHeartbeatSeconds) return;
    put(request_, "HeartbeatTimeout", kLongestHeartbeatSeconds);
    result_.notes.emplace_back(msg::kHeartbeatsNeeded);
  }

  void checkPolicy() {
    const std::string_view tracking = TargetTracking::configurationKey(platform_);
    const std::string statistic =
        textIn(member(member(request_, tracking), "CustomizedMetricSpecification"), "Statistic");
    if (isNew(tracking) && !statistic.contains(kFillIn) &&
        statisticOf({.statistic = statistic}) == Statistic::Percentile)
      refuse(msg::kCannotTrackStatistic(excerpt(statistic)));
    if (std::max(member(request_, "StepAdjustments").size(),
                 member(member(request_, "StepScalingPolicyConfiguration"), "StepAdjustments").size()) >
        kMostStepsOnAws)
      refuse(msg::kTooManySteps(kMostStepsOnAws));
  }

  void checkAlarm() {
    const auto alarm = alarmSettingsOf(request_);
    if (alarm && !isCloudWatchPeriod(alarm->periodSeconds))
      refuse(msg::kNotACloudWatchPeriod(settingDuration(alarm->periodSeconds)));
    const bool named = request_.contains("Namespace") && request_.contains("MetricName") &&
                       (request_.contains("Statistic") || request_.contains("ExtendedStatistic"));
    if (!named && !request_.contains("Metrics")) refuse(msg::kAlarmLacksMetric);
    for (const std::string_view list : kActionLists) {
      for (const Json& action : member(request_, list)) {
        if (action.is_string() && hasControls(scalarText(action)))
          refuse(msg::kNotAnAction(excerpt(printJson(action))));
      }
    }
  }

  void checkLimits(const Json& sizes) {
    const auto [minKey, maxKey] = limitKeysOf(platform_);
    const auto min = wholeIn(sizes, minKey);
    const auto max = wholeIn(sizes, maxKey);
    if (max && min > max) return refuse(msg::kLimitsCross(*min, *max));
    const auto desired = wholeIn(sizes, "DesiredCapacity");
    if (desired && (desired < min || (max && desired > max))) refuse(msg::kDesiredOutsideLimits(*desired));
  }

 private:
  bool isNew(std::string_view key) const {
    return request_.contains(key) && (held_ == nullptr || member(held_->request, key) != member(request_, key));
  }
  void refuse(const Text& reason) { result_.refusals.push_back(msg::kLabelled(resourceText(resource_), reason)); }

  const Resource& resource_;
  Json& request_;
  const Resource* held_;
  Platform platform_;
  Respelling& result_;
};

}  // namespace

Text resourceText(const Resource& resource) {
  Resource kind{resource.kind};
  const Text shown = inputsOf(kind).front().shown();
  return resource.name.empty() ? shown : msg::kNamedResource(shown, excerpt(resource.name));
}

void respell(Resource& resource, const Resource* held, Platform platform, ZoneSpelling zones, Respelling& result) {
  Speller speller(resource, held, platform, result);
  speller.spell(nameKeyOf(resource.kind), [&](const std::string& name) -> std::expected<std::string, Text> {
    if (name.size() > 255) return std::unexpected(msg::kNameTooLongForAws);
    return speltName(name, resource.kind, platform);
  });
  speller.checkLimits(resource.request.contains("ScalableTargetAction") ? resource.request["ScalableTargetAction"]
                                                                        : resource.request);
  if (resource.kind == Resource::Kind::Hook) speller.checkHook();
  if (resource.kind == Resource::Kind::Policy) speller.checkPolicy();
  if (resource.kind == Resource::Kind::Alarm) speller.checkAlarm();
  if (resource.kind != Resource::Kind::Schedule) return;
  speller.spell(namesOf(platform).timeZoneKey, [&](const std::string& zone) { return speltZone(zone, zones); });
  speller.spell(namesOf(platform).scheduleKey,
                [&](const std::string& expression) { return speltExpression(expression, platform); });
}

void checkRunTimes(const ServiceSettings& settings, const std::vector<ResourceChange>& changes, Seconds fromSeconds,
                   ZoneLookup zones, Respelling& result) {
  // Which runs come next depends on the day on which it is applied, so a whole year of them is looked at.
  const Range year{fromSeconds, fromSeconds + 366 * kDay};
  const auto isNew = [&](const Resource& action) {
    return std::ranges::any_of(changes, [&](const ResourceChange& each) { return each.after == action; });
  };
  std::map<Seconds, const Resource*> actionsByRun;
  for (const Resource& action : settings.resources) {
    if (!traitsOf(settings.platform).schedulesGoByStartTime || action.kind != Resource::Kind::Schedule) continue;
    std::set<const Resource*> met;
    const Range span = action.request.contains("Recurrence") ? year : Range{0, kNever};
    for (const Seconds atSeconds : runsOfGroupAction(action.request, span, zones)) {
      const Resource* other = actionsByRun.try_emplace(atSeconds, &action).first->second;
      if (other == &action || !met.insert(other).second || (!isNew(action) && !isNew(*other))) continue;
      return result.refusals.push_back(
          msg::kRunTogether(resourceText(*other), resourceText(action), isoInstant(atSeconds)));
    }
  }
}

void checkTogether(const ServiceSettings& settings, Respelling& result) {
  std::set<std::pair<Resource::Kind, std::string>> names;
  for (const Resource& resource : settings.resources) {
    if (!names.emplace(resource.kind, awsNameOf(resource)).second && !awsNameOf(resource).contains(kFillIn))
      result.refusals.push_back(
          msg::kLabelled(resourceText(resource), msg::kNameClashes(excerpt(awsNameOf(resource)))));
  }
  if (settings.platform == Platform::Ec2 &&
      std::ranges::count(settings.resources, Resource::Kind::Schedule, &Resource::kind) > kMostSchedulesOnEc2)
    result.refusals.push_back(msg::kTooManySchedules(kMostSchedulesOnEc2));
}

}  // namespace scalecalc
