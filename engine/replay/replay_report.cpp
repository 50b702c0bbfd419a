#include "engine/replay/replay_report.h"

#include <array>

#include "engine/aws/target_tracking.h"
#include "engine/base/arithmetic.h"
#include "engine/base/by_enum.h"
#include "engine/base/text/format.h"
#include "engine/diagnose/behaviour.h"
#include "engine/diagnose/check/behaviour_words.h"
#include "engine/diagnose/diagnosis.h"
#include "engine/replay/incident/incident_report.h"
#include "engine/report/narrator.h"
#include "engine/words/catalog/files.h"
#include "engine/words/catalog/pricing.h"
#include "engine/words/catalog/reasons.h"
#include "engine/words/catalog/replay.h"
#include "engine/words/catalog/report.h"
#include "engine/words/catalog/run.h"
#include "engine/words/catalog/traffic.h"

namespace scalecalc {
namespace {

Text judgementName(Judgement judgement) {
  constexpr Label kNames[] = {msg::kMatches,  msg::kHeldBack,  msg::kDiffers,   msg::kByLimits,
                              msg::kExternal, msg::kNotScaled, msg::kCannotTell};
  return entryFor(kNames, judgement);
}

Text workingOf(const CountChange& change, const ReplayedService& service) {
  Text sum;
  if (const Policy* policy = change.deciding) {
    const Text working = arithmeticOf(
        *policy, {.metric = change.metric.value_or(kMissing), .basis = change.basis, .wanted = change.wanted});
    sum = change.metric ? msg::kDidTrack(excerpt(policy->metric), decimal(*change.metric), working)
                        : working + Text(".", "。");
  }
  const Micro capPercent = service.modelFor(change.policy).scaleInCapPercent;
  const Count cap = scaleInCap(*change.from, capPercent);
  if (change.expected == change.wanted && change.deciding != nullptr) return sum;
  if (change.tracked() && !change.isOut() && change.expected == *change.from - cap)
    return sentences({sum, msg::kHeldByCap(cap, percent(capPercent))});
  if (change.expected == change.max) return sentences({sum, msg::kHeldAtMaximum(*change.max)});
  return change.expected == change.min ? sentences({sum, msg::kHeldAtMinimum(*change.min)}) : sum;
}

Text reasonFor(const CountChange& change, const ReplayedService& service) {
  constexpr Label kLacks[] = {msg::kLacksCount,      msg::kLacksPolicy, msg::kLacksAlarm,
                              msg::kLacksDatapoints, msg::kLacksCause,  msg::kLacksForecast};
  switch (change.judgement) {
    case Judgement::Scheduled: return msg::kWhyByLimits;
    case Judgement::External: return change.activity != nullptr ? msg::kWhyByHand : msg::kWhyNoActivity;
    case Judgement::NotScaled: return msg::kWhyNotScaled(excerpt(change.activity->code));
    case Judgement::Unknown: return kLacks[static_cast<int>(change.lack) - 1];
    default: break;
  }
  return sentences({workingOf(change, service),
                    change.expected != change.to ? msg::kExpectedInstead(*change.expected, *change.to) : Text(),
                    !change.max && change.isOut() && change.expected > change.to ? Text(msg::kMaybeTheMaximum) : Text(),
                    change.lateSeconds > 0 ? msg::kCameLate(duration(change.lateSeconds)) : Text(),
                    change.inferred ? Text(msg::kCountInferred) : Text(),
                    change.activity != nullptr && change.activity->overriddenTo
                        ? msg::kWasOverridden(*change.activity->overriddenTo)
                        : Text()});
}

struct Tally {
  std::array<Count, static_cast<int>(Judgement::Unknown) + 1> by{};
  Count judged = 0;
  Count fitting = 0;
  Count apart = 0;
  Count late = 0;
  Count byCapAlone = 0;
  Count of(Judgement judgement) const { return by[static_cast<int>(judgement)]; }
};

Tally tallyOf(const Replay& replay) {
  Tally tally;
  for (const CountChange& change : replay.history) {
    ++tally.by[static_cast<int>(change.judgement)];
    tally.late += change.lateSeconds > 0 ? 1 : 0;
    if (!change.expected) continue;
    ++tally.judged;
    tally.byCapAlone += change.tracked() && !change.metric ? 1 : 0;
    tally.fitting += change.expected == change.to ? 1 : 0;
    tally.apart +=
        change.policy != nullptr && change.policy->tracks() && !replay.service.followsCount(*change.policy) ? 1 : 0;
  }
  return tally;
}

Text capFinding(const Fit& fit) {
  if (!fit.capPercent.value)
    return fit.largestScaleIn == 0
               ? Text()
               : (fit.largestScaleIn < 40 ? msg::kCapCannotTell : msg::kCapLooksSmaller)(fit.largestScaleIn);
  const bool holds = fit.capPercent.value == modelOf({}).scaleInCapPercent;
  return (holds ? msg::kCapHolds : msg::kCapFails)(percent(*fit.capPercent.value), fit.capPercent.observations);
}

// How far the model can be trusted on this service.
Text evidenceOf(const Replay& replay) {
  const Tally tally = tallyOf(replay);
  std::vector<Text> others;
  for (const Judgement each : {Judgement::Differs, Judgement::HeldBack, Judgement::External, Judgement::Scheduled,
                               Judgement::NotScaled, Judgement::Unknown}) {
    if (tally.of(each) > 0) others.push_back(msg::kLabelled(judgementName(each), tally.of(each)));
  }
  const Count replaced = std::ranges::count_if(replay.service.recorded.activities, [&](const RecordedActivity& each) {
    return each.kind == RecordedActivity::Kind::Replacement && each.atSeconds >= replay.window.low &&
           each.atSeconds <= replay.window.high;
  });
  const Text stop(".", "。");
  return sentences(
      {(tally.judged > 0 ? msg::kRulesExplain(tally.fitting, tally.judged) : Text(msg::kNoneJudged)) + stop,
       msg::kChangesInAll(replay.history.size()), others.empty() ? Text() : capitalized(listed(others)) + stop,
       tally.byCapAlone > 0 ? msg::kSomeByCapAlone(tally.byCapAlone) : Text(), capFinding(replay.fit),
       replaced > 0 ? msg::kSomeReplaced(replaced) : Text(), tally.late > 0 ? msg::kSomeLate(tally.late) : Text(),
       tally.apart > 0 ? msg::kSomeApart(tally.apart) : Text()});
}

Text trafficEvidenceOf(const TrafficFit& fit) {
  const bool queue = fit.type == TrafficType::Queue;
  return (queue ? msg::kFittedQueue : msg::kFittedRequests)(
      decimal(queue ? fit.secondsPerMessage : fit.perTaskPerSecond, 1), fit.observations,
      decimal(roundUpTo(fit.errorPercent, kOne), 0) + " %");
}

void tellLackOfHistory(const Replay& replay, const Imported& imported, Report& report) {
  const ReplayedService& service = replay.service;
  const bool loaded = replay.document && !service.matches.byRole.empty();
  const bool configured = !service.settings.resources.empty();
  if (!service.complete) {
    report.headline = msg::kSettingsWait;
    report.tail = msg::kAnswerToGoOn;
    return;
  }
  if (loaded)
    report.headline = msg::kLoadRead(duration(replay.document->scenario.durationSeconds));
  else if (configured && !service.recorded.name.empty())
    report.headline = msg::kSettingsRead(excerpt(service.recorded.name.substr(service.recorded.name.rfind('/') + 1)));
  else
    report.headline = configured ? msg::kSomeSettingsRead : msg::kNothingToReplay;
  const bool emptyReplies = imported.empty() && std::ranges::any_of(imported.files, &FileNote::used);
  report.tail = sentences({settingsInBrief(service.view),
                           replay.document ? msg::kOpenToTry : (emptyReplies ? msg::kRepliesEmpty : msg::kAddFiles)});
}

Text failedLaunchesOf(const Replay& replay) {
  const auto failed = [](const RecordedEvent& each) { return each.kind == RecordedEvent::Kind::LaunchFailed; };
  const auto first = std::ranges::find_if(replay.events, failed);
  return first == replay.events.end()
             ? Text()
             : msg::kSomeLaunchesFailed(std::ranges::count_if(replay.events, failed), first->message);
}

Table changesSeenTable(const Replay& replay) {
  return {msg::kActivities,
          {{msg::kAtColumn}, {msg::kCountColumn}, {msg::kVerdictColumn}, {msg::kWhyColumn}},
          replay.history.size(),
          [&replay](std::size_t i) -> Row {
            const CountChange& change = replay.history[i];
            const auto count = [](std::optional<Count> each) { return each ? groupedDigits(*each) : "?"; };
            return {replayTime(change.atSeconds, replay.service), count(change.from) + " → " + count(change.to),
                    judgementName(change.judgement), explanationOf(change, replay.service)};
          }};
}

}  // namespace

Text replayTime(Seconds epochSeconds, const ReplayedService& service) {
  const Seconds local = epochSeconds + service.recorded.utcOffsetSeconds;
  return isoDate(local).substr(5) + " " + clockTime(local);
}

Text explanationOf(const CountChange& change, const ReplayedService& service) {
  const std::string failure = change.activity != nullptr ? change.activity->launchFailure : "";
  return sentences({reasonFor(change, service),
                    failure.empty() ? Text() : msg::kLaunchFailed(Masker(service.recorded.account).masked(failure))});
}

Report reportOf(const Review& review, const Imported& imported) {
  const Replay& replay = review.replay;
  const RecordedService& service = replay.service.recorded;
  const bool tellsTimes = !replay.history.empty() || review.incident() != nullptr;
  const Text zone = tellsTimes ? msg::kTimesIn(zoneText(service.utcOffsetSeconds)) : Text();
  Report report{.subject = joined({service.name, zone}, " · "), .coverage = review.coverage};
  // The zone comes first, since a brief that is too long loses its end.
  if (tellsTimes) report.particulars.push_back(zone);
  report.particulars.emplace_back(excerpt(service.name));
  if (const Text failed = failedLaunchesOf(replay); !failed.empty() && review.incident() == nullptr)
    report.paragraphs.push_back(failed);
  if (replay.obstacle)
    std::tie(report.headline, report.tail) = std::tie(replay.obstacle->headline, replay.obstacle->question);
  else if (review.incident() != nullptr)
    tellIncident(review, report);
  else if (replay.history.empty() && !(review.symptoms.canShowHarm() && replay.service.complete))
    tellLackOfHistory(replay, imported, report);
  else
    tellCalm(review, report);
  if (const Text said = review.behaviour ? behaviourText(*review.behaviour, replay.document->scenario) : Text();
      !said.empty())
    report.paragraphs.push_back(said);
  if (replay.latencyGoal) report.paragraphs.push_back(latencyGoalText(*replay.latencyGoal));
  if (!replay.obstacle) {
    if (!replay.history.empty()) report.tables = studyTablesOf(replay);
    report.aboutModel =
        sentences({replay.history.empty() ? Text() : evidenceOf(replay),
                   replay.trafficFit ? trafficEvidenceOf(*replay.trafficFit) : Text(), report.aboutModel});
  }
  for (Table table : {sourcesTable(replay), eventsTable(replay), changesSeenTable(replay)}) {
    if (table.rowCount > 0) report.tables.push_back(std::move(table));
  }
  std::vector<Row> rows;
  rows.reserve(imported.files.size() + replay.missing.size());
  for (const FileNote& file : imported.files) {
    if (!file.quiet) rows.push_back({file.name, file.used ? file.read : msg::kNotUsed(file.read)});
  }
  for (const Text& missing : replay.missing) rows.push_back({msg::kStillMissing, missing});
  if (!replay.episodes.empty() && replay.price())
    rows.push_back({msg::kPrice, describePrice(replay.pricing, replay.billedPlatform())});
  report.inputs = tableOf(msg::kWhatWasRead, {{msg::kFileColumn}, {msg::kContentColumn}}, std::move(rows));
  return report;
}

}  // namespace scalecalc
