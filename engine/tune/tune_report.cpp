#include "engine/tune/tune_report.h"

#include "engine/base/arithmetic.h"
#include "engine/base/by_enum.h"
#include "engine/base/text/format.h"
#include "engine/change/money.h"
#include "engine/diagnose/diagnosis.h"
#include "engine/report/range_words.h"
#include "engine/report/scenario_tables.h"
#include "engine/scenario/checks.h"
#include "engine/timeline/run_report.h"
#include "engine/timeline/traffic_words.h"
#include "engine/tune/tune_tables.h"
#include "engine/words/catalog/forecast.h"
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

Text harmInSentence(HarmKind kind) {
  constexpr Label kNames[] = {msg::kTheFailures, msg::kTheLongestWait, msg::kTheTimeSaturated, msg::kTheShortfall};
  return entryFor(kNames, kind);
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
    const std::int64_t before = harmOf(today_, kind_);
    const std::int64_t after = harmOf(after_, kind_);
    if (tuning_.isPicked && after > before) return msg::kHarmRises(harmName(kind_), rough(before), rough(after));
    Text saving = savingHeadline();
    if (tuning_.goal != Goal::Safe && !saving.empty()) return saving;
    constexpr Message<2> kFalls[] = {msg::kFailuresFall, msg::kWaitFalls, msg::kSaturationFalls, msg::kShortfallFalls};
    const auto falls = [&](std::int64_t from, std::int64_t to) {
      return entryFor(kFalls, kind_)(rough(from), rough(to));
    };
    if (after < before) return falls(before, after);
    if (worstOf(best_) < worstOf(tuning_.today)) return msg::kOnABadDay(falls(worstOf(tuning_.today), worstOf(best_)));
    return saving.empty() ? Text(msg::kSavesNothing) : saving;
  }

  Text changes() const { return changesText(best_.changes, scenario_); }

  void tell(Report& report) const {
    report.headline = headline();
    if (areSumsRough(scenario_)) report.range = msg::kRoughFigure;
    report.tail = (tuning_.isPicked ? msg::kPicked : msg::kByChanging)(changes());
    report.figures = figures();
    for (const Figure& cost : std::span(report.figures).subspan(kHarmFigures))
      report.particulars.push_back(cost.line());
    report.aboutModel =
        sentences({tuning_.monthBasis,
                   doubtText(tuning_.cost.eventTaskSeconds.value_or(tuning_.cost.monthTaskSeconds).chiefDoubt(), {},
                             {scenario_.platform, scenario_.model.alarmLagSeconds.has_value()})});
    if (std::ranges::any_of(best_.changes, [](const Change& each) { return !each.remedy->isPriced; }))
      report.coverage.assume(msg::kSavingRestsOnFast);

    tellStress(report);

    report.paragraphs.push_back(risksText(best_.changes, scenario_));
    for (const Candidate& other :
         tuning_.goal != Goal::Safe ? std::span(tuning_.best).subspan(1) : std::span<const Candidate>())
      report.paragraphs.push_back(otherText(other));
    std::erase_if(report.paragraphs, [](const Text& each) { return each.empty(); });
  }

 private:
  // The figures start with these, and go on with the costs.
  static constexpr std::size_t kHarmFigures = 2;

  static Text shareOf(std::int64_t saved, std::int64_t whole) {
    return decimal(mulDivRound(100 * kOne, saved, whole), saved * 10 < whole ? 1 : 0) + " %";
  }

  // The month leads, unless it saves under a hundredth and an event saves too.
  bool savesEachMonth(const Cost& cost) const {
    return cost.monthTaskSeconds < 0 &&
           (-100 * cost.monthTaskSeconds >= tuning_.billTaskSeconds || cost.eventTaskSeconds.value_or(0) >= 0);
  }

  // Empty if it has no saving to tell, as when it costs more a month.
  Text savingHeadline() const {
    const Cost& cost = *best_.cost;
    if (cost.monthTaskSeconds > 0) return {};
    if (tuning_.goal == Goal::Cheapest && tuning_.savedTaskSeconds > 0 && isNoWorse(after_, today_))
      return msg::kWouldSave(costText(tuning_.savedTaskSeconds, scenario_),
                             shareOf(today_.taskSeconds - after_.taskSeconds, today_.taskSeconds), duration(seconds_));
    if (savesEachMonth(cost))
      return msg::kSavesAMonth(roundCostText(-cost.monthTaskSeconds, scenario_),
                               shareOf(-cost.monthTaskSeconds, tuning_.billTaskSeconds));
    return cost.eventTaskSeconds.value_or(0) < 0
               ? msg::kSavesEachEvent(roundCostText(-*cost.eventTaskSeconds, scenario_))
               : Text();
  }

  Figure costFigure(const Text& label, const Ranged& taskSeconds) const {
    const auto shown = [&](std::int64_t more) { return moreOrLessText(more, scenario_); };
    const Range range = *taskSeconds.range();
    return {label, shown(taskSeconds.usual()),
            shown(range.low) != shown(range.high) ? msg::kFromTo(shown(range.low), shown(range.high)) : Text()};
  }

  std::int64_t worstOf(const Candidate& each) const {
    std::int64_t worst = harmOf(each.summary, kind_);
    for (const Summary& summary : each.stressed) worst = std::max(worst, harmOf(summary, kind_));
    return worst;
  }

  Text rough(std::int64_t harm) const { return roughHarm(harm, scenario_); }

  std::vector<Figure> figures() const {
    const auto pair = [&](std::int64_t from, std::int64_t to) { return rough(from) + " → " + rough(to); };
    std::vector<Figure> figures{{harmName(kind_), pair(harmOf(today_, kind_), harmOf(after_, kind_))},
                                {msg::kInWorstStress, pair(worstOf(tuning_.today), worstOf(best_))},
                                costFigure(costLabel(msg::kCostAMonth, scenario_), tuning_.cost.monthTaskSeconds)};
    if (tuning_.cost.eventTaskSeconds) figures.push_back(costFigure(msg::kCostOfEvent, *tuning_.cost.eventTaskSeconds));
    return figures;
  }

  Text otherText(const Candidate& other) const {
    const Text how = changesText(other.changes, scenario_);
    const Count changes = std::ssize(other.changes);
    if (tuning_.goal == Goal::Cheapest) {
      const std::int64_t saved = mulDivRound(today_.taskSeconds - other.summary.taskSeconds, tuning_.savedTaskSeconds,
                                             today_.taskSeconds - after_.taskSeconds);
      return (changes == 1 ? msg::kOneChangeSaves : msg::kTwoChangesSave)(costText(saved, scenario_), how);
    }
    const Cost& cost = *other.cost;
    if (!savesEachMonth(cost) && cost.eventTaskSeconds.value_or(0) >= 0) return {};
    const Text saving = savesEachMonth(cost) ? msg::kPerMonth(roundCostText(-cost.monthTaskSeconds, scenario_))
                                             : msg::kPerEvent(roundCostText(-*cost.eventTaskSeconds, scenario_));
    return changes == 1 ? msg::kOneChangeSaves(saving, how) : msg::kMoreChangesSave(changes, saving, how);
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
      report.paragraphs.push_back(msg::kHoldsInEveryStress(tuning_.stresses.size(), harmInSentence(tuning_.harmKind)));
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
  for (std::size_t i = 0; tuning.goal == Goal::Safe && !tuning.isPicked && i < tuning.singles.size(); ++i) {
    const Summary& summary = tuning.singles[i].summary;
    const Change& change = tuning.singles[i].changes.front();
    if (isAffordable(summary, today) || harmOf(summary, kind) >= bar || !options.searches(*change.remedy)) continue;
    bar = harmOf(summary, kind);

    text = msg::kPastTheBudget(changeText(change, scenario), harmName(kind), roughHarm(bar, scenario),
                               moreOrLessText(tuning.singles[i].cost->monthTaskSeconds, scenario));
  }
  return text;
}

// Null if it was not tried.
const Candidate* singleOf(const Remedy& remedy, const Tuning& tuning) {
  const auto found =
      std::ranges::find(tuning.singles, &remedy, [](const Candidate& each) { return each.changes.front().remedy; });
  return found != tuning.singles.end() ? &*found : nullptr;
}

Text predictiveOrSchedulesText(const Tuning& tuning, const Scenario& scenario, const TuneOptions& options) {
  const Candidate* predictive = singleOf(remedy::kPredictive, tuning);
  const Candidate* schedules = singleOf(remedy::kRaiseMinimum, tuning);
  if (predictive == nullptr || schedules == nullptr || options.locked.contains(remedy::kPredictive.name)) return {};
  const HarmKind kind = harmKindOf(scenario);
  const auto harm = [&](const Candidate* each) { return roughHarm(harmOf(each->summary, kind), scenario); };
  const auto cost = [&](const Candidate* each) { return moreOrLessText(each->cost->monthTaskSeconds, scenario); };
  return sentences({msg::kPredictiveOrSchedules(harmName(kind), harm(predictive), cost(predictive), harm(schedules),
                                                cost(schedules)),
                    msg::kForecastIsOurs});
}

Text fasterStartText(const Tuning& tuning, const Scenario& scenario, const TuneOptions& options) {
  const Candidate* faster = singleOf(remedy::kStartTime, tuning);
  if (faster == nullptr || options.locked.contains(remedy::kStartTime.name)) return {};
  const HarmKind kind = harmKindOf(scenario);
  const std::int64_t before = harmOf(tuning.today.summary, kind);
  const std::int64_t after = harmOf(faster->summary, kind);
  if (10 * (before - after) < std::max<std::int64_t>(before, 1) || !hasOutage(tuning.today.summary)) return {};

  return msg::kFasterStartBuys(settingDuration(faster->changes.front().value), harmInSentence(kind),
                               mulDivRound(100, before - after, before));
}

}  // namespace

Report reportOf(const Tuning& tuning, const Outcome& today, const Diagnosis& diagnosis, const TuneOptions& options) {
  const Scenario& scenario = today.scenario;
  const Report simulated = answerOf(today, diagnosis, Narrator(scenario));
  Report report{.subject = simulated.subject + " · " + msg::kTriedOf(tuning.tried, tuning.possible),
                .coverage = diagnosis.coverage,
                .assumptions = simulated.assumptions};
  if (scenario.service) report.coverage.leaveUnread(scenario.service->notModelled.caution());
  if (tuning.part || tuning.triedFewer)
    report.coverage.assume(tuning.part ? msg::kTunedOnPart(duration(tuning.part->width())) : Text(msg::kTriedFewer));
  if (!options.pick.empty() && !tuning.isPicked) report.coverage.leaveUnread(msg::kPickIsGone);
  const Table differences = differencesTable({tuning.today.summary, priceOf(scenario), msg::kToday},
                                             {tuning.recommended().summary, priceOf(scenario), answerName(tuning)},
                                             scenario.platform, msg::kBeforeAndAfter);
  report.tables = {withId("differences", tuning.best.empty() ? Table() : differences),
                   withId("changes", changesTable(scenario, scenarioWith(tuning.recommended().changes, scenario),
                                                  msg::kChangedSettings, msg::kToday, answerName(tuning))),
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
  for (const Text& more :
       {pastTheBudgetText(tuning, scenario, options), predictiveOrSchedulesText(tuning, scenario, options),
        fasterStartText(tuning, scenario, options)}) {
    if (!more.empty()) report.paragraphs.push_back(more);
  }
  if (tuning.spikesDoNotRecur)
    report.coverage.assume(typedInstant(scenario.start) && !options.recurs ? msg::kNoRecurrence
                                                                           : msg::kSchedulesNeedDate);
  report.particulars.emplace_back(excerpt(scenario.title));
  report.inputs = settingsTable(scenario);
  return report;
}

}  // namespace scalecalc
