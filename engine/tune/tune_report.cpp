#include "engine/tune/tune_report.h"

#include "engine/base/arithmetic.h"
#include "engine/base/text/format.h"
#include "engine/change/money.h"
#include "engine/diagnose/diagnosis.h"
#include "engine/report/range_words.h"
#include "engine/report/scenario_tables.h"
#include "engine/scenario/checks.h"
#include "engine/timeline/run_report.h"
#include "engine/timeline/traffic_words.h"
#include "engine/tune/tune_tables.h"
#include "engine/words/catalog/ranges.h"
#include "engine/words/catalog/run.h"
#include "engine/words/catalog/tune.h"
#include "engine/words/catalog/units.h"

namespace scalecalc {

namespace {

Seconds tunedSecondsOf(const Tuning& tuning, const Scenario& scenario) {
  return tuning.part ? tuning.part->width() : scenario.durationSeconds;
}

// It rests on the lag, and so is not known to the request or to the second.
Text roughHarm(std::int64_t harm, const Scenario& scenario) {
  const HarmKind kind = harmKindOf(scenario);
  if (harm == 0 || kind == HarmKind::Shortfall) return harmText(harm, kind, scenario.platform);
  return (kind == HarmKind::FailedRequests ? roughAmount : roughDuration)(Ranged(harm)).bare;
}

// Puts a recommendation into words. The tuning must have one.
class Recommendation {
 public:
  Recommendation(const Tuning& tuning, const Scenario& scenario)
      : tuning_(tuning),
        scenario_(scenario),
        kind_(harmKindOf(scenario)),
        best_(tuning.best.front()),
        today_(tuning.today.summary),
        after_(best_.summary),
        seconds_(tunedSecondsOf(tuning, scenario)) {}

  Text headline() const {
    const std::int64_t saved = today_.taskSeconds - after_.taskSeconds;
    if (tuning_.goal == Goal::Safe) {
      constexpr Message<2> kFalls[] = {msg::kFailuresFall, msg::kWaitFalls, msg::kSaturationFalls,
                                       msg::kShortfallFalls};
      const auto falls = [&](std::int64_t from, std::int64_t to) {
        return kFalls[static_cast<int>(kind_)](rough(from), rough(to));
      };
      if (harmOf(after_, kind_) < harmOf(today_, kind_)) return falls(harmOf(today_, kind_), harmOf(after_, kind_));
      return msg::kOnABadDay(falls(worstOf(tuning_.today), worstOf(best_)));
    }
    const Text share =
        decimal(mulDivRound(100 * kOne, saved, today_.taskSeconds), saved * 10 < today_.taskSeconds ? 1 : 0) + " %";
    return tuning_.goal == Goal::Cheapest ? msg::kWouldSave(costText(saved, scenario_), share, duration(seconds_))
                                          : msg::kSavesAMonth(roundCostText(aMonth(saved), scenario_), share);
  }

  Text changes() const { return changesText(best_.changes, scenario_); }

  void tell(Report& report) const {
    report.headline = headline();
    report.tail = msg::kByChanging(changes());
    report.figures = figures();
    report.footnote = msg::kMonthIs(duration(seconds_));
    report.doubt = doubtText(tuning_.savedTaskSeconds.chiefDoubt(), {},
                             {scenario_.platform, scenario_.model.alarmLagSeconds.has_value()});
    if (std::ranges::any_of(best_.changes, [](const Change& each) { return !each.remedy->isPriced; }))
      report.coverage.assume(msg::kSavingRestsOnFast);
    const Scenario tuned = scenarioWith(best_.changes, scenario_);
    tellStress(report);
    // A short run is mostly its incident, and so hides what a higher minimum costs on all the quiet days.
    const Count more = tuned.scaling.limits.min - scenario_.scaling.limits.min;
    if (more > 0 && seconds_ < kDay)
      report.coverage.assume(msg::kMinimumCostsMore(roundCostText(more * kMonthSeconds, scenario_)));
    report.paragraphs.push_back(risksText(best_.changes, scenario_));
    for (const Candidate& other :
         tuning_.goal != Goal::Safe ? std::span(tuning_.best).subspan(1) : std::span<const Candidate>())
      report.paragraphs.push_back(otherText(other));
  }

 private:
  std::int64_t aMonth(std::int64_t taskSeconds) const { return perMonth(taskSeconds, seconds_); }

  std::int64_t worstOf(const Candidate& each) const {
    std::int64_t worst = harmOf(each.summary, kind_);
    for (const Summary& summary : each.stressed) worst = std::max(worst, harmOf(summary, kind_));
    return worst;
  }

  Text rough(std::int64_t harm) const { return roughHarm(harm, scenario_); }

  std::vector<Figure> figures() const {
    const auto pair = [&](std::int64_t from, std::int64_t to) { return rough(from) + " → " + rough(to); };
    const auto more = [&](std::int64_t saved) { return moreOrLessText(-aMonth(saved), scenario_); };
    Figure cost{msg::kCostAMonth, more(tuning_.savedTaskSeconds.usual())};
    const Range saved = *tuning_.savedTaskSeconds.range();
    if (more(saved.low) != more(saved.high)) cost.range = msg::kFromTo(more(saved.high), more(saved.low));
    return {{harmName(kind_), pair(harmOf(today_, kind_), harmOf(after_, kind_))},
            {msg::kInWorstStress, pair(worstOf(tuning_.today), worstOf(best_))},
            cost};
  }

  Text otherText(const Candidate& other) const {
    const std::int64_t saved = today_.taskSeconds - other.summary.taskSeconds;
    const Text how = changesText(other.changes, scenario_);
    const Count changes = std::ssize(other.changes);
    if (tuning_.goal == Goal::Cheapest)
      return (changes == 1 ? msg::kOneChangeSaves : msg::kTwoChangesSave)(costText(saved, scenario_), how);
    const Text monthly = roundCostText(aMonth(saved), scenario_);
    return changes == 1 ? msg::kOneChangeSaves(msg::kPerMonth(monthly), how)
                        : msg::kMoreChangesSave(changes, monthly, how);
  }

  void tellStress(Report& report) const {
    std::vector<Text> failed;
    for (std::size_t i = 0; i < tuning_.stresses.size(); ++i) {
      if (!holdsUp(best_.stressed[i], tuning_.today.stressed[i], tuning_))
        failed.push_back(stressName(tuning_.stresses[i], scenario_));
    }
    if (std::ranges::none_of(scenario_.scaling.policies, scalesOut))
      report.coverage.assume(msg::kNothingScalesOut);
    else if (failed.empty())
      report.paragraphs.push_back(msg::kHoldsInEveryStress(tuning_.stresses.size()));
    else
      report.coverage.assume(msg::kFailsUnderStress(joined(failed, {"; ", "、"})));
  }

  const Tuning& tuning_;
  const Scenario& scenario_;
  HarmKind kind_;
  const Candidate& best_;
  const Summary& today_;
  const Summary& after_;
  Seconds seconds_;
};

void tellNoChange(const Tuning& tuning, const Scenario& scenario, Report& report) {
  const auto harms = [&](const Summary& each) { return harmOf(each, harmKindOf(scenario)) > 0; };
  if (tuning.goal == Goal::Cheapest) {
    report.headline = msg::kNothingBeatsToday;
    report.tail = msg::kNoneCheaper;
  } else if (tuning.goal == Goal::Balanced) {
    report.headline = hasOutage(tuning.today.summary) ? msg::kNothingSavesSafely : msg::kLeaveIt;
    report.tail = msg::kNoSavingWorthIt;
  } else if (harms(tuning.today.summary) || std::ranges::any_of(tuning.today.stressed, harms)) {
    report.headline = msg::kNoSaferChange;
    report.tail = msg::kWithinAQuarter;
  } else {
    report.headline = msg::kLeaveIt;
    report.tail = msg::kNothingFails;
  }
}

// The one change that the safe goal could not afford, if it does a fifth less harm than what was chosen.
Text pastTheBudgetText(const Tuning& tuning, const Scenario& scenario, const TuneOptions& options) {
  const HarmKind kind = harmKindOf(scenario);
  const Summary& today = tuning.today.summary;
  std::int64_t bar = harmOf(tuning.best.empty() ? today : tuning.best.front().summary, kind) * 4 / 5;
  Text text;
  for (std::size_t i = 0; tuning.goal == Goal::Safe && i < tuning.singles.size(); ++i) {
    const Summary& summary = tuning.singles[i].summary;
    const Change& change = tuning.singles[i].changes.front();
    if (isAffordable(summary, today) || harmOf(summary, kind) >= bar || !options.searches(*change.remedy)) continue;
    bar = harmOf(summary, kind);
    const std::int64_t more = perMonth(summary.taskSeconds - today.taskSeconds, tunedSecondsOf(tuning, scenario));
    text = msg::kPastTheBudget(changeText(change, scenario), harmName(kind), roughHarm(bar, scenario),
                               moreOrLessText(more, scenario));
  }
  return text;
}

Text fasterStartText(const Tuning& tuning, const Scenario& scenario, const TuneOptions& options) {
  const auto faster = std::ranges::find(tuning.singles, &remedy::kStartTime,
                                        [](const Candidate& each) { return each.changes.front().remedy; });
  if (faster == tuning.singles.end() || options.locked.contains(remedy::kStartTime.name)) return {};
  const HarmKind kind = harmKindOf(scenario);
  const std::int64_t before = harmOf(tuning.today.summary, kind);
  const std::int64_t after = harmOf(faster->summary, kind);
  if (20 * (before - after) < std::max<std::int64_t>(before, 1) || !hasOutage(tuning.today.summary)) return {};
  return msg::kFasterStartBuys(settingDuration(faster->changes.front().value),
                               mulDivRound(100, before - after, before));
}

}  // namespace

Text otherGoalText(const Tuning& tuning, const Outcome& today) {
  Report report;
  if (tuning.best.empty()) {
    tellNoChange(tuning, today.scenario, report);
  } else {
    const Recommendation recommendation(tuning, today.scenario);
    report = {.headline = recommendation.headline(), .tail = msg::kByChanging(recommendation.changes())};
  }
  return msg::kOtherGoal(goalName(tuning.goal), nameOf(tuning.goal), report.sentence());
}

Report reportOf(const Tuning& tuning, const Outcome& today, const Diagnosis& diagnosis, const TuneOptions& options) {
  const Scenario& scenario = today.scenario;
  const Report simulated = answerOf(today, diagnosis, Narrator(scenario));
  Report report{.subject = simulated.subject + " · " + msg::kTriedOf(tuning.tried, tuning.possible),
                .coverage = diagnosis.coverage,
                .assumptions = simulated.assumptions};
  if (scenario.service) report.coverage.leaveUnread(scenario.service->notModelled.caution());
  if (tuning.part || tuning.triedFewer)
    report.coverage.assume(tuning.part ? msg::kTunedOnPart(duration(tuning.part->width())) : Text(msg::kTriedFewer));
  const Table differences = differencesTable({tuning.today.summary, priceOf(scenario), msg::kToday},
                                             {tuning.recommended().summary, priceOf(scenario), msg::kRecommended},
                                             scenario.platform, msg::kBeforeAndAfter);
  report.tables = {withId("differences", tuning.best.empty() ? Table() : differences),
                   withId("changes", changesTable(scenario, scenarioWith(tuning.recommended().changes, scenario),
                                                  msg::kChangedSettings, msg::kToday, msg::kRecommended)),
                   withId("singles", remediesTable(tuning, scenario)),
                   withId("stresses", stressTable(tuning, scenario))};
  if (const Metric* silent = metricWithoutData(scenario); silent != nullptr || !today.workload.knowsNeed) {
    report.subject = simulated.subject;
    report.headline = msg::kCannotTune;
    report.tail = silent != nullptr ? msg::kNoDataAtAll(excerpt(silent->name)) : Text(msg::kNeedUnknown);
  } else if (tuning.best.empty()) {
    tellNoChange(tuning, scenario, report);
    // That nothing was found does not make today's settings good.
    if (hasOutage(today.run.summary)) report.paragraphs.push_back(msg::kTodayFinding(simulated.sentence()));
    if (hasOutage(today.run.summary)) report.fix = simulated.fix;
  } else {
    Recommendation(tuning, scenario).tell(report);
  }
  for (const Text& more : {pastTheBudgetText(tuning, scenario, options), fasterStartText(tuning, scenario, options)}) {
    if (!more.empty()) report.paragraphs.push_back(more);
  }
  if (tuning.spikesDoNotRecur)
    report.coverage.assume(typedInstant(scenario.start) && !options.recurs ? msg::kNoRecurrence
                                                                           : msg::kSchedulesNeedDate);
  report.inputs = settingsTable(scenario);
  return report;
}

}  // namespace scalecalc
