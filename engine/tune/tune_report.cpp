#include "engine/tune/tune_report.h"

#include "engine/base/arithmetic.h"
#include "engine/change/change_words.h"
#include "engine/diagnose/model_cautions.h"
#include "engine/report/range_words.h"
#include "engine/timeline/run_report.h"
#include "engine/report/scenario_tables.h"
#include "engine/timeline/traffic_words.h"
#include "engine/tune/tune_tables.h"
#include "engine/scenario/checks.h"
#include "engine/words/catalog/ranges.h"
#include "engine/words/catalog/run.h"
#include "engine/words/catalog/tune.h"
#include "engine/words/catalog/units.h"
#include "engine/base/text/format.h"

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
        best_(tuning.finalists.front()),
        today_(tuning.today.candidate.summary),
        after_(best_.candidate.summary),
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

  Text changes() const { return changesText(best_.candidate.choices, tuning_.remedies, scenario_); }

  void tell(Report& report) const {
    report.headline = headline();
    report.tail = msg::kByChanging(changes());
    report.figures = figures();
    report.footnote = msg::kMonthIs(duration(seconds_));
    report.doubt = doubtText(tuning_.savedTaskSeconds.chiefDoubt(), {},
                             {scenario_.platform, scenario_.model.alarmLagSeconds.has_value()});
    const Choices& choices = best_.candidate.choices;
    for (std::size_t i = 0; i < choices.size(); ++i) {
      if (choices[i] != 0 && tuning_.remedies.list[i].kind == RemedyKind::FastMetrics)
        report.cautions.emplace_back(msg::kSavingRestsOnFast);
    }
    const Scenario tuned = tuning_.scenarioWith(choices, scenario_);
    std::ranges::move(limitsThatSchedulesUndo(scenario_, tuned), std::back_inserter(report.cautions));
    tellStress(report);
    // A short run is mostly its incident, and so hides what a higher minimum costs on all the quiet days.
    const Count more = tuned.scaling.limits.min - scenario_.scaling.limits.min;
    if (more > 0 && seconds_ < kDay)
      report.cautions.push_back(msg::kMinimumCostsMore(roundCostText(more * kMonthSeconds, scenario_)));
    report.findings.push_back(risksText(choices, tuning_.remedies, scenario_));
    for (const Finalist& other :
         tuning_.goal != Goal::Safe ? std::span(tuning_.finalists).subspan(1) : std::span<const Finalist>())
      report.findings.push_back(otherText(other.candidate));
  }

 private:
  std::int64_t aMonth(std::int64_t taskSeconds) const { return perMonth(taskSeconds, seconds_); }

  std::int64_t worstOf(const Finalist& each) const {
    std::int64_t worst = harmOf(each.candidate.summary, kind_);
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
    const Text how = changesText(other.choices, tuning_.remedies, scenario_);
    const Count changes = changesIn(other.choices);
    if (tuning_.goal == Goal::Cheapest)
      return (changes == 1 ? msg::kOneChangeSaves : msg::kTwoChangesSave)(costText(saved, scenario_), how);
    const Text monthly = roundCostText(aMonth(saved), scenario_);
    return changes == 1 ? msg::kOneChangeSaves(msg::kPerMonth(monthly), how)
                        : msg::kMoreChangesSave(changes, monthly, how);
  }

  void tellStress(Report& report) const {
    std::vector<Text> failed;
    for (std::size_t i = 0; i < tuning_.stresses.size(); ++i) {
      if (!holdsUp(best_.stressed[i], tuning_.today.stressed[i], tuning_, scenario_))
        failed.push_back(stressName(tuning_.stresses[i], scenario_));
    }
    if (std::ranges::none_of(scenario_.scaling.policies, scalesOut))
      report.cautions.emplace_back(msg::kNothingScalesOut);
    else if (failed.empty())
      report.findings.push_back(msg::kHoldsInEveryStress(tuning_.stresses.size()));
    else
      report.cautions.push_back(msg::kFailsUnderStress(joined(failed, {"; ", "、"})));
  }

  const Tuning& tuning_;
  const Scenario& scenario_;
  HarmKind kind_;
  const Finalist& best_;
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
    report.headline = hasOutage(tuning.today.candidate.summary) ? msg::kNothingSavesSafely : msg::kLeaveIt;
    report.tail = msg::kNoSavingWorthIt;
  } else if (harms(tuning.today.candidate.summary) || std::ranges::any_of(tuning.today.stressed, harms)) {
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
  const Summary& today = tuning.today.candidate.summary;
  std::int64_t bar =
      harmOf(tuning.finalists.empty() ? today : tuning.finalists.front().candidate.summary, kind) * 4 / 5;
  Text text;
  for (std::size_t i = 0; tuning.goal == Goal::Safe && i < tuning.singles.size(); ++i) {
    const auto& [choices, summary] = tuning.singles[i];
    const Remedy& remedy = tuning.remedies.list[i];
    if (isAffordable(summary, today) || harmOf(summary, kind) >= bar || !options.searches(remedy.kind)) continue;
    bar = harmOf(summary, kind);
    const std::int64_t more = perMonth(summary.taskSeconds - today.taskSeconds, tunedSecondsOf(tuning, scenario));
    text = msg::kPastTheBudget(changeText(remedy, choices[i], scenario), harmName(kind), roughHarm(bar, scenario),
                               moreOrLessText(more, scenario));
  }
  return text;
}

Text fasterStartText(const Tuning& tuning, const Scenario& scenario, const TuneOptions& options) {
  const auto remedy = std::ranges::find(tuning.remedies.list, RemedyKind::StartTime, &Remedy::kind);
  if (remedy == tuning.remedies.list.end() || options.locked[static_cast<std::size_t>(RemedyKind::StartTime)])
    return {};
  const HarmKind kind = harmKindOf(scenario);
  const std::int64_t before = harmOf(tuning.today.candidate.summary, kind);
  const std::int64_t after = harmOf(tuning.singles[remedy - tuning.remedies.list.begin()].summary, kind);
  if (20 * (before - after) < std::max<std::int64_t>(before, 1) || !hasOutage(tuning.today.candidate.summary))
    return {};
  return msg::kFasterStartBuys(settingDuration(remedy->values.front()), mulDivRound(100, before - after, before));
}

}  // namespace

Text otherGoalText(const Tuning& tuning, const Outcome& today) {
  Report report;
  if (tuning.finalists.empty()) {
    tellNoChange(tuning, today.scenario, report);
  } else {
    const Recommendation recommendation(tuning, today.scenario);
    report = {.headline = recommendation.headline(), .tail = msg::kByChanging(recommendation.changes())};
  }
  return msg::kOtherGoal(goalName(tuning.goal), nameOf(tuning.goal), report.sentence());
}

Report reportOf(const Tuning& tuning, const Outcome& today, const TuneOptions& options) {
  const Scenario& scenario = today.scenario;
  const Report simulated = answerOf(today, Narrator(scenario));
  Report report{.subject = simulated.subject + " · " + msg::kTriedOf(tuning.tried, tuning.possible),
                .cautions = modelCautionsOf(scenario, today.agenda),
                .assumptions = simulated.assumptions};
  if (tuning.part || tuning.triedFewer)
    report.cautions.push_back(tuning.part ? msg::kTunedOnPart(duration(tuning.part->width())) : Text(msg::kTriedFewer));
  if (scenario.traffic) report.cautions.push_back(leftOutOf(scenario.traffic->type));
  if (scenario.scaling.limits.assumed) report.cautions.emplace_back(msg::kLimitsGuessed);
  const Choices& chosen = (tuning.finalists.empty() ? tuning.today : tuning.finalists.front()).candidate.choices;
  report.tables = {{},
                   changesTable(scenario, tuning.scenarioWith(chosen, scenario), msg::kChangedSettings, msg::kToday,
                                msg::kRecommended),
                   remediesTable(tuning, scenario),
                   stressTable(tuning, scenario)};
  if (const Metric* silent = metricWithoutData(scenario); silent != nullptr || !today.workload.hasYardstick) {
    report.subject = simulated.subject;
    report.headline = msg::kCannotTune;
    report.tail = silent != nullptr ? msg::kNoDataAtAll(excerpt(silent->name)) : Text(msg::kNoYardstick);
  } else if (tuning.finalists.empty()) {
    tellNoChange(tuning, scenario, report);
    // That nothing was found does not make today's settings good.
    if (hasOutage(today.run.summary)) report.findings.push_back(msg::kTodayFinding(simulated.sentence()));
    if (hasOutage(today.run.summary)) report.advice = simulated.advice;
  } else {
    Recommendation(tuning, scenario).tell(report);
    report.tables[0] =
        differencesTable({tuning.today.candidate.summary, priceOf(scenario), msg::kToday},
                         {tuning.finalists.front().candidate.summary, priceOf(scenario), msg::kRecommended},
                         scenario.platform, msg::kBeforeAndAfter);
  }
  for (const Text& more : {pastTheBudgetText(tuning, scenario, options), fasterStartText(tuning, scenario, options)}) {
    if (!more.empty()) report.findings.push_back(more);
  }
  if (!tuning.remedies.spikes.empty() && tuning.remedies.dailySpikes.empty())
    report.cautions.emplace_back(typedInstant(scenario.start) && !options.recurs ? msg::kNoRecurrence
                                                                                 : msg::kSchedulesNeedDate);
  report.inputs = settingsTable(scenario);
  return report;
}

}  // namespace scalecalc
