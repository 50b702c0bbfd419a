#include "engine/replay/incident/incident_report.h"

#include "engine/base/arithmetic.h"
#include "engine/base/by_enum.h"
#include "engine/base/sorting.h"
#include "engine/base/text/format.h"
#include "engine/change/money.h"
#include "engine/change/remedies.h"
#include "engine/change/remedy.h"
#include "engine/replay/incident/cause_words.h"
#include "engine/replay/incident/incident_timeline.h"
#include "engine/replay/replay_report.h"
#include "engine/report/range_words.h"
#include "engine/scenario/checks.h"
#include "engine/words/catalog/causes.h"
#include "engine/words/catalog/incident.h"
#include "engine/words/catalog/pricing.h"
#include "engine/words/catalog/run.h"
#include "engine/words/catalog/timeline.h"
#include "engine/words/catalog/traffic.h"
#include "engine/words/catalog/tune.h"
#include "engine/words/catalog/units.h"

namespace scalecalc {

namespace {

constexpr std::size_t kMostScaleInsListed = 5;

// On the clock, with its date if that is not the incident's.
Text timeWithin(const Incident& incident, Seconds atSeconds, const Replay& replay) {
  const Seconds offset = replay.service.recorded.utcOffsetSeconds;
  const bool sameDay = floorDiv(atSeconds + offset, kDay) == floorDiv(incident.span.low + offset, kDay);
  return sameDay ? Text(clockTime(atSeconds + offset)) : replayTime(atSeconds, replay.service);
}

Part largestPartOf(const Incident& incident) {
  return static_cast<Part>(std::ranges::max_element(incident.parts) - incident.parts.begin());
}

Text responseTo(const Incident& incident, const Replay& replay) {
  if (!replay.counts.known) return {};
  const Count before = valueAt(replay.counts.desired, incident.span.low);
  Count peak = before;
  for (const Point& point : pointsWithin(replay.counts.desired, incident.span)) peak = std::max(peak, point.value);
  for (const CountChange* change : changesWithin(replay, incident.span)) {
    if (change->byPolicy() && change->isOut())
      return msg::kFirstScaleOutCame(duration(change->atSeconds - incident.span.low), before, peak);
  }
  if (peak == before) return msg::kCountStayed(before);
  return replay.history.empty() ? msg::kCountChanged(arrow(before, peak)) : msg::kNoPolicyScaledOut(before, peak);
}

// So that the policies get no credit for it.
Text helpByHandIn(const Incident& incident, const Replay& replay) {
  Text told;
  for (const CountChange* change : changesWithin(replay, incident.span)) {
    if (change->judgement == Judgement::External && change->from && change->to > change->from)
      told = msg::kRaisedByHand(*change->from, *change->to,
                                timeWithin(incident, change->atSeconds / kMinute * kMinute, replay));
  }
  return told;
}

Section impactOf(const Incident& incident, const Review& review) {
  const ReplayedService& service = review.replay.service;
  std::vector<Text> lines;
  if (incident.failedRequests) {
    const auto& targets = review.symptoms.targetErrors;
    const Count ofTargets = targets ? sumWithin(*targets, incident.span) : 0;
    const bool hasShare = incident.requests >= incident.failedRequests && incident.failedRequests > 0;
    lines.push_back(sentences(
        {msg::kImpactErrors(*incident.failedRequests),
         hasShare ? msg::kImpactShare(
                        decimal(mulDivRound(100 * kOne, *incident.failedRequests, *incident.requests), 1) + " %",
                        *incident.requests)
                  : Text(),
         ofTargets > 0 ? msg::kImpactOfTargets(ofTargets) : Text()}));
  }
  std::ranges::move(slownessLines(incident), std::back_inserter(lines));
  if (incident.saturatedSeconds > 0)
    lines.push_back(msg::kImpactSaturated(excerpt(incident.saturatedMetric), duration(incident.saturatedSeconds)));
  if (incident.behindSeconds > 0)
    lines.push_back(sentences({msg::kImpactWait(roughDuration(Ranged(incident.longestWaitSeconds)).value,
                                                duration(review.symptoms.behindSeconds)),
                               service.series(kAgeRole) == nullptr ? Text(msg::kImpactWaitInferred) : Text()}));
  else if (!incident.failedRequests)
    lines.emplace_back(msg::kImpactUncounted);
  Seconds periodSeconds = review.symptoms.wait ? review.symptoms.wait->periodSeconds : 0;
  for (const auto& [name, series] : review.symptoms.utilisations)
    periodSeconds = std::max(periodSeconds, series->periodSeconds);
  if (incident.failingSeconds > 0) periodSeconds = std::max(periodSeconds, review.symptoms.errors->periodSeconds);
  if (periodSeconds > kMinute) lines.push_back(msg::kImpactCoarse(duration(periodSeconds)));
  return {"impact", msg::kImpactTitle, std::move(lines)};
}

Section timelineSectionOf(const Incident& incident, const Review& review) {
  std::vector<Row> rows;
  for (const auto& [atSeconds, what, inferred] : timelineOf(incident, review, review.zones))
    rows.push_back({timeWithin(incident, inferred ? roundTo(atSeconds, 10) : atSeconds, review.replay),
                    inferred ? msg::kInferredMark(what) : what});
  return {"timeline", msg::kTimelineTitle, {}, tableOf({}, {{msg::kAtColumn}, {msg::kWhatHappened}}, std::move(rows))};
}

Section factorsOf(const Incident& incident) {
  constexpr Label kWhy[] = {msg::kBecauseAlarm,      msg::kBecauseLag,       msg::kBecauseStarting,
                            msg::kBecauseCooldown,   msg::kBecauseAtMaximum, msg::kBecauseBlocked,
                            msg::kBecauseReplacing,  msg::kBecauseReset,     msg::kBecauseWaitingForHosts,
                            msg::kBecauseUnexplained};
  static_assert(std::size(kWhy) == kParts);
  Section section{"factors", msg::kFactorsTitle};
  std::array<bool, kParts> told{};
  for (const auto& [atSeconds, part] : incident.account) {
    if (!std::exchange(told[part], true))
      section.lines.push_back(
          msg::kFactor(capitalized(partName(static_cast<Part>(part))), duration(incident.parts[part]), kWhy[part]));
  }
  return section;
}

// The rest of the difference is a few dollars an event, which would only widen the table.
Text monthlyCostOf(const WhatIf& tried, const Scenario& scenario) {
  return moreOrLessText(tried.cost->monthTaskSeconds, scenario);
}

Text harmSeen(Seconds seconds, std::optional<Count> failed) {
  return failed ? msg::kTimeAndFailures(duration(seconds), *failed) : duration(seconds);
}

// `words` take the harm in the model, and then the harm in the files.
Text modelBeside(const Incident& incident, const WhatIfs& tried, const Message<2>& words) {
  const bool failuresCompare = tried.modelledFailedRequests && incident.failedRequests;
  return words(
      harmSeen(roundTo(tried.modelledSeconds, 10), failuresCompare ? tried.modelledFailedRequests : std::nullopt),
      harmSeen(incident.span.width(), failuresCompare ? incident.failedRequests : std::nullopt));
}

Text howSavingsWereMeasured(const Incident& incident, const WhatIfs& tried) {
  if (tried.savingsAreWithheld) return tried.monthBasis;
  return sentences({tried.helpful.empty() ? Text() : Text(msg::kModelAgainstModel),
                    modelBeside(incident, tried, msg::kModelsOwnError),
                    tried.helpful.empty() ? Text() : tried.monthBasis});
}

Text spanText(const Incident& incident, const Replay& replay) {
  const Seconds from = incident.span.low + replay.service.recorded.utcOffsetSeconds;
  const Seconds to = from + incident.span.width();
  if (isoDate(from) == isoDate(to)) return msg::kIncidentSpan(clockTime(from), clockTime(to), isoDate(from));
  return msg::kIncidentOverMidnight(isoDate(from) + " " + clockTime(from), isoDate(to) + " " + clockTime(to));
}

Section actionsOf(const Incident& incident, const Review& review) {
  Section section{"actions", msg::kActionsTitle};
  const auto& tried = review.whatIfs[review.told];
  if (!tried) {
    section.lines = {msg::kCannotTryChanges};
    return section;
  }
  const Scenario& scenario = review.replay.document->scenario;
  if (tried->savingsAreWithheld)
    section.lines = {modelBeside(incident, *tried, msg::kModelMissesIt)};
  else if (tried->helpful.empty())
    section.lines = {msg::kNoChangeHelps};
  if (tried->helpful.empty()) return section;
  if (tried->isRough && !tried->savingsAreWithheld) section.lines.emplace_back(msg::kSavingsAreRough);
  if (priceOf(scenario))
    section.lines.push_back(msg::kLabelled(msg::kPrice, describePrice(scenario.pricing, billedPlatformOf(scenario))));
  std::vector<Column> columns{{msg::kRemedyColumn}, {msg::kTimeSaved}, {msg::kRequestsSaved}, {msg::kCostAMonth, true}};
  std::vector<Row> rows;
  for (const WhatIf& each : tried->helpful) {
    rows.push_back({whatIfText(each, review.replay),
                    each.secondsSaved.usual() > 0 ? roughDuration(each.secondsSaved).whole() : Text(msg::kNone),
                    monthlyCostOf(each, scenario)});
    if (each.requestsSaved) rows.back().insert(rows.back().begin() + 2, roughAmount(*each.requestsSaved).whole());
    if (!each.change.remedy->isPriced) section.lines.emplace_back(msg::kSavingRestsOnFast);
  }
  if (!tried->modelledFailedRequests) columns.erase(columns.begin() + 2);
  const std::array<std::size_t, 2> changeAndCost{0, columns.size() - 1};
  section.table = tableOf({}, std::move(columns), std::move(rows));
  if (tried->savingsAreWithheld) section.table = withColumns(section.table, changeAndCost);
  return section;
}

Text adviceOf(const WhatIfs& tried, const Replay& replay) {
  const WhatIf& best = tried.helpful.front();
  const bool savesTime = best.secondsSaved.usual() > 0;
  if (tried.savingsAreWithheld || (!savesTime && best.requestsSaved.value_or(Ranged()).usual() == 0))
    return msg::kWorthTrying(whatIfText(best, replay));
  const Text saved = savesTime ? roughDuration(best.secondsSaved).whole()
                               : msg::kSomeRequests(roughAmount(*best.requestsSaved).whole());
  return (savesTime ? msg::kWouldHaveShortened : msg::kWouldHaveSaved)(whatIfText(best, replay),
                                                                       tried.isRough ? msg::kRoughly(saved) : saved);
}

Section listOf(const Review& review) {
  const Replay& replay = review.replay;
  const bool counted = review.symptoms.errors.has_value();
  std::vector<Row> rows;
  rows.reserve(review.incidents.worstFirst.size());
  for (const Incident& each : review.incidents.worstFirst)
    rows.push_back({replayTime(each.span.low, replay.service), duration(each.span.width()),
                    partName(largestPartOf(each)), each.failedRequests.value_or(0)});
  for (const Episode& each : slowScaleInsOf(replay))
    rows.push_back({replayTime(each.fromSeconds / kMinute * kMinute, replay.service),
                    duration(roundTo(each.toSeconds - each.fromSeconds, kMinute)),
                    msg::kSlowScaleIn(arrow(each.from, each.to)), "–"});
  std::vector<Column> columns{
      {msg::kBeganColumn}, {msg::kLastedColumn, true}, {msg::kMostlyColumn}, {msg::kFailedRequests, true}};
  columns.resize(counted ? 4 : 3);
  for (Row& row : rows) row.resize(columns.size());
  return {"incidents", msg::kIncidentsTitle, {}, tableOf({}, std::move(columns), std::move(rows))};
}

}  // namespace

Text partName(Part part) {
  constexpr Label kNames[] = {msg::kPartAlarm,           msg::kPartLag,        msg::kPartStarting,  msg::kPartCooldown,
                              msg::kPartAtMaximum,       msg::kPartBlocked,    msg::kPartReplacing, msg::kPartReset,
                              msg::kPartWaitingForHosts, msg::kPartUnexplained};
  static_assert(std::size(kNames) == kParts);
  return entryFor(kNames, part);
}

Text headlineOf(const Incident& incident) {
  if (incident.failingSeconds > 0)
    return msg::kRequestsFailedIn(*incident.failedRequests, duration(incident.span.width()));
  if (incident.behindSeconds > incident.saturatedSeconds) return msg::kWasBehindFor(duration(incident.span.width()));
  return msg::kWasSaturatedFor(excerpt(incident.saturatedMetric), duration(incident.span.width()));
}

Text whatIfText(const WhatIf& tried, const Replay& replay) {
  const Scenario& scenario = replay.document->scenario;
  if (tried.change.remedy != &remedy::kMaximum) return changeText(tried.change, scenario);
  const Count maximum = tried.change.value;
  Text change = remedy::kMaximum.title + " " + arrow(tried.maximumThen, maximum);
  const Count now = limitsNowOf(scenario).value_or(Range()).high;
  if (now <= tried.maximumThen) return change;
  return msg::kWithAside(change, now == maximum ? Text(msg::kAsItIsNow) : msg::kItIsNow(now));
}

std::vector<Episode> slowScaleInsOf(const Replay& replay) {
  std::vector<Episode> slow;
  std::ranges::copy_if(replay.episodes, std::back_inserter(slow), [](const Episode& each) {
    // Following a load down through the evening is slow too, but sheds less than half.
    return each.toSeconds - each.fromSeconds >= kHour && each.from >= 2 * each.to;
  });
  sortCompactly(slow, [](const Episode& each) { return std::pair(-each.surplusTaskSeconds, each.fromSeconds); });
  slow.resize(std::min(slow.size(), kMostScaleInsListed));
  return slow;
}

void tellIncident(const Review& review, Report& report) {
  const Incident& incident = *review.incident();
  const Replay& replay = review.replay;
  const Range data = dataSpanOf(replay);
  const auto time = [&](Seconds at) { return timeWithin(incident, at, replay); };
  report.headline = headlineOf(incident);
  report.tail = sentences(
      {spanText(incident, replay), incident.span.low <= data.low ? Text(msg::kBeganBeforeData) : Text(),
       incident.span.high >= data.high ? Text(msg::kLastsPastData) : Text(),
       causesText(incident, replay.service.recorded.platform, time),
       msg::kLargestPart(duration(incident.secondsOn(largestPartOf(incident))), partName(largestPartOf(incident)))});
  const auto back = backToNormalOf(incident, replay);
  const std::size_t found = review.incidents.found;
  report.paragraphs.insert(report.paragraphs.begin(),
                           sentences({responseTo(incident, replay), helpByHandIn(incident, replay),
                                      back ? msg::kBackToNormalAt(time(*back / kMinute * kMinute)) : Text(),
                                      found > 1 ? (review.told == 0 ? msg::kWorstOf : msg::kOneOf)(found) : Text()}));
  if (const auto& tried = review.whatIfs[review.told]) report.aboutModel = howSavingsWereMeasured(incident, *tried);
  if (!review.helpful().empty()) {
    report.fix.advice = adviceOf(*review.whatIfs[review.told], replay);
    report.particulars.push_back(
        msg::kLabelled(msg::kCostAMonth, monthlyCostOf(review.helpful().front(), replay.document->scenario)));
  }
  report.sections = {impactOf(incident, review), timelineSectionOf(incident, review), factorsOf(incident),
                     actionsOf(incident, review)};
  if (Section list = listOf(review); list.table.rowCount > 1) report.sections.push_back(std::move(list));
}

void tellCalm(const Review& review, Report& report) {
  const Replay& replay = review.replay;
  const Symptoms& symptoms = review.symptoms;
  std::vector<Text> seen;
  seen.reserve(symptoms.utilisations.size());
  for (const auto& [name, series] : symptoms.utilisations) seen.emplace_back(excerpt(name));
  const Text harm =
      symptoms.canShowHarm()
          ? sentences({msg::kNoHarmSeen(listed({listed(seen), symptoms.errors ? Text(msg::kSignErrors) : Text(),
                                                symptoms.wait ? Text(msg::kSignWait) : Text()})),
                       review.incidents.brief > 0 ? msg::kBriefSaturations(review.incidents.brief) : Text()})
          : Text(msg::kCannotShowHarm);
  report.tail = harm;
  if (const std::vector<Episode> slow = slowScaleInsOf(replay); !slow.empty()) {
    const Episode& worst = slow.front();
    const Platform platform = replay.service.recorded.platform;
    report.headline =
        msg::kScaleInTook(worst.from, worst.to, duration(roundTo(worst.toSeconds - worst.fromSeconds, kMinute)));
    report.tail = sentences({msg::kScaleInSpan(replayTime(worst.fromSeconds / kMinute * kMinute, replay.service),
                                               inRegion(withCost(taskTime(worst.surplusTaskSeconds, platform),
                                                                 worst.surplusTaskSeconds, replay.price()),
                                                        replay.price())),
                             harm});
  } else if (symptoms.canShowHarm()) {
    const Text length = duration(dataSpanOf(replay).width());
    report.headline = review.coverage.headline(msg::kNothingWentWrong(length), {}, msg::kNoHarmInWhatWasRead(length));
  } else {
    Range counts{kMostTasks, 0};
    for (const CountChange& change : replay.history) {
      for (const auto count : {change.from, change.to})
        counts = {std::min(counts.low, count.value_or(kMostTasks)), std::max(counts.high, count.value_or(0))};
    }
    report.headline = counts.width() > 0 ? msg::kCountMoved(counts.low, counts.high) : Text(msg::kCountUnchanged);
  }
}

}  // namespace scalecalc
