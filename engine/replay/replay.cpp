#include "engine/replay/replay.h"

#include "engine/core/arithmetic.h"
#include "engine/replay/judge.h"
#include "engine/rules/cooldown.h"
#include "engine/simulation/outcome.h"
#include "engine/text/catalog/replay.h"
#include "engine/text/format.h"

namespace scalecalc {
namespace {

std::vector<Episode> episodesOf(const std::vector<Change>& history) {
  std::vector<Episode> episodes;
  bool open = false;
  for (const Change& change : history) {
    if (change.judgement == Judgement::NotScaled) continue;
    const bool in = change.byPolicy() && change.from > change.to;
    if (in && (!open || change.atSeconds - episodes.back().toSeconds > kEpisodeGapSeconds))
      episodes.push_back({change.atSeconds, change.atSeconds, *change.from, *change.from, 0, 0});
    open = in;
    if (!in) continue;
    Episode& episode = episodes.back();
    // Each task that goes now has been surplus since the episode began.
    episode.surplusTaskSeconds += (*change.from - *change.to) * (change.atSeconds - episode.fromSeconds);
    episode.toSeconds = change.atSeconds;
    episode.to = *change.to;
    ++episode.steps;
  }
  return episodes;
}

std::vector<Text> missingFrom(const Subject& subject) {
  const RecordedService& service = subject.service;
  std::vector<Text> missing;
  if (service.activities.empty()) missing.emplace_back(msg::kMissingActivities);
  if (subject.policies.empty()) missing.emplace_back(msg::kMissingPolicies);
  if (!service.max) missing.emplace_back(msg::kMissingLimits);
  if (service.platform == Platform::Ecs && subject.series(kDesiredRole) == nullptr)
    missing.emplace_back(msg::kMissingDesired);
  for (const std::string& metric : subject.metrics) {
    if (subject.series(metric) == nullptr) missing.push_back(msg::kMissingMetric(excerpt(metric)));
  }
  return missing;
}

void warnOfIntervals(const Replay& replay, std::vector<Text>& warnings) {
  const Subject& subject = replay.subject;
  if (subject.service.platform != Platform::Ecs || replay.fit.intervalSeconds.observations < 3) return;
  std::optional<Seconds> modelled;
  for (const Policy& policy : subject.policies) {
    if (!policy.tracks() || policy.disableScaleIn) continue;
    modelled = actionIntervalSeconds(scaleInHoldSeconds(timingOf({}).stopSeconds, policy.scaleInCooldownSeconds),
                                     subject.modelFor(&policy));
    if (modelled == replay.fit.intervalSeconds.value) return;
  }
  if (modelled)
    warnings.push_back(msg::kIntervalDiffers(duration(*replay.fit.intervalSeconds.value), duration(*modelled)));
}

// A what-if starts from the model's run, so the user must know where that is not near what happened.
void warnOfDrift(const Document& document, ZoneLookup zones, std::vector<Text>& warnings) {
  if (!document.pinned || document.scenario.policies.empty()) return;
  const auto runs = runsOf(document, zones, Detail::Activities);
  if (!runs) return;
  const std::int64_t actual = runs->pinned->run.summary.taskSeconds;
  const std::int64_t modelled = runs->outcome.run.summary.taskSeconds;
  if (actual > 0 && 5 * std::abs(modelled - actual) > actual)
    warnings.push_back(msg::kModelDrifts(mulDivRound(100, modelled, actual)));
}

void warnOfRegion(const RecordedService& service, const Pricing& pricing, std::vector<Text>& warnings) {
  if (service.platform == Platform::Ecs && !service.region.empty() && !pricing.ownPerHour &&
      service.region != regionCodeOf(pricing))
    warnings.push_back(msg::kOtherRegion(excerpt(service.region), regionCodeOf(pricing)));
}

}  // namespace

Replay::Replay(const Dossier& dossier, const RecordedService* chosen, const ReplayOptions& options, ZoneLookup zones)
    : subject(subjectOf(dossier, chosen, options)), warnings(dossier.warnings), missing(missingFrom(subject)) {
  warnings.insert(warnings.end(), subject.warnings.begin(), subject.warnings.end());
  std::vector<Change> whole = historyOf(subject);
  // The fit uses all the data, since a window only narrows what is looked at.
  fit = fitOf(whole, subject, dossier);
  judge(whole, subject, fit.lagSeconds.value);
  std::ranges::copy_if(whole, std::back_inserter(history), [&](const Change& change) {
    return change.atSeconds >= options.fromSeconds.value_or(0) &&
           change.atSeconds <= options.toSeconds.value_or(kNever);
  });
  episodes = episodesOf(history);
  warnOfIntervals(*this, warnings);
  document = rebuild(*this, whole, options, zones);
  if (document) warnOfDrift(*document, zones, warnings);
  if (!episodes.empty()) warnOfRegion(subject.service, options.pricing, warnings);
}

}  // namespace scalecalc
