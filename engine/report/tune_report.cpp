#include "engine/report/tune_report.h"

#include "engine/report/model_cautions.h"
#include "engine/report/range_words.h"
#include "engine/report/run_report.h"
#include "engine/report/scenario_tables.h"
#include "engine/report/traffic_words.h"
#include "engine/text/catalog/report.h"
#include "engine/text/catalog/run.h"
#include "engine/text/catalog/scenario.h"
#include "engine/text/catalog/traffic.h"
#include "engine/text/catalog/tune.h"
#include "engine/text/format.h"

namespace scalecalc {
namespace {

Text signedText(std::int64_t difference, const Text& size) {
  return difference == 0 ? Text(msg::kSame) : (difference > 0 ? "+" : "−") + size;
}

Text costChange(const Summary& candidate, const Summary& today, const Scenario& scenario) {
  const std::int64_t difference = candidate.taskSeconds - today.taskSeconds;
  return signedText(difference, costText(std::abs(difference), scenario));
}

Text harmText(const Summary& candidate, const Summary& today, Platform platform) {
  const std::int64_t shortfall = candidate.shortfallTaskSeconds - today.shortfallTaskSeconds;
  const Seconds saturated = candidate.saturatedSeconds - today.saturatedSeconds;
  const Count failed = candidate.failedRequests - today.failedRequests;
  const Seconds wait = candidate.longestWaitSeconds - today.longestWaitSeconds;
  return listed({failed > 0 ? msg::kMoreFailed(failed) : Text(), wait > 0 ? msg::kLongerWait(duration(wait)) : Text(),
                 shortfall > 0 ? msg::kMoreShortfall(taskTime(shortfall, platform)) : Text(),
                 saturated > 0 ? msg::kMoreSaturated(duration(saturated)) : Text()});
}

Text riskOf(RemedyKind kind) {
  constexpr Label kRisks[] = {msg::kRiskScaleInCooldown,
                              msg::kRiskScaleOutCooldown,
                              msg::kRiskWarmup,
                              msg::kRiskTarget,
                              msg::kRiskMaximum,
                              msg::kRiskMinimum,
                              msg::kRiskStepOut,
                              msg::kRiskRequests,
                              msg::kRiskFast,
                              msg::kRiskStep,
                              msg::kRiskRaise,
                              msg::kRiskLowerMaximum,
                              msg::kRiskCustom,
                              msg::kRiskLowerMinimum,
                              msg::kRiskStartTime};
  return kRisks[static_cast<int>(kind)];
}

Table remediesTable(const Tuning& tuning, const Scenario& scenario) {
  const Summary& today = tuning.today.candidate.summary;
  std::vector<Row> rows;
  for (std::size_t i = 0; i < tuning.singles.size(); ++i) {
    const Candidate& single = tuning.singles[i];
    const std::int64_t shortfall = single.summary.shortfallTaskSeconds - today.shortfallTaskSeconds;
    rows.push_back({changeText(tuning.remedies.list[i], single.choices[i], scenario),
                    costChange(single.summary, today, scenario),
                    signedText(shortfall, taskTime(std::abs(shortfall), scenario.platform)),
                    riskOf(tuning.remedies.list[i].kind)});
  }
  return tableOf(msg::kRemediesTitle,
                 {{msg::kRemedyColumn}, {msg::kCostMeasure, true}, {msg::kShortfall, true}, {msg::kRiskColumn}},
                 std::move(rows));
}

Text stressName(std::size_t stress, const Scenario& scenario) {
  const Label names[] = {
      msg::kStressMore, msg::kStressEarlier, msg::kStressLater, msg::kStressLag,
      scenario.model.countBasis == CountBasis::AtDatapoint ? msg::kStressOvershoot : msg::kStressNoOvershoot};
  return names[stress];
}

Table stressTable(const Tuning& tuning, const Scenario& scenario) {
  std::vector<Column> columns{{msg::kStressColumn}};
  for (const Finalist& finalist : tuning.finalists)
    columns.push_back({columns.size() == 1
                           ? Text(msg::kRecommended)
                           : Text(changesIn(finalist.candidate.choices) == 1 ? msg::kBestSingle : msg::kBestPair)});
  std::vector<Row> rows;
  for (std::size_t stress = 0; stress <= kStresses && !tuning.finalists.empty(); ++stress) {
    const auto under = [&](const Finalist& each) {
      return stress == 0 ? each.candidate.summary : each.stressed[stress - 1];
    };
    rows.push_back({stress == 0 ? Text(msg::kAsGiven) : stressName(stress - 1, scenario)});
    for (const Finalist& finalist : tuning.finalists) {
      const Text harm = harmText(under(finalist), under(tuning.today), scenario.platform);
      rows.back().push_back(costChange(under(finalist), under(tuning.today), scenario) + " · " +
                            (harm.empty() ? Text(msg::kNoWorse) : harm));
    }
  }
  return tableOf(msg::kStressTitle, std::move(columns), std::move(rows));
}

void tellRecommendation(const Tuning& tuning, const Scenario& scenario, Report& report) {
  const Summary& today = tuning.today.candidate.summary;
  const Finalist& best = tuning.finalists.front();
  const Summary& after = best.candidate.summary;
  const std::int64_t saved = today.taskSeconds - after.taskSeconds;
  const auto pair = [&](std::int64_t Summary::* measure) {
    return taskTime(today.*measure, scenario.platform) + " → " + taskTime(after.*measure, scenario.platform);
  };
  report.headline = msg::kWouldSave(
      costText(saved, scenario),
      decimal(mulDivRound(100 * kOne, saved, today.taskSeconds), saved * 10 < today.taskSeconds ? 1 : 0) + " %");
  const Text range = rangeText(tuning.savedTaskSeconds, [&](std::int64_t seconds) {
    return (seconds < 0 ? "−" : "") + costText(std::abs(seconds), scenario);
  });
  report.tail = sentences({range.empty() ? Text() : msg::kSavingRange(range),
                           msg::kByChanging(changesText(best.candidate.choices, tuning.remedies, scenario))});
  report.doubt = doubtText(tuning.savedTaskSeconds.chiefDoubt(), {},
                           {scenario.platform, scenario.model.alarmLagSeconds.has_value()});
  report.figures = {{msg::kSurplus, pair(&Summary::surplusTaskSeconds)},
                    {msg::kShortfall, pair(&Summary::shortfallTaskSeconds)}};
  if (today.traffic == TrafficType::Requests)
    report.figures.insert(report.figures.begin(),
                          {msg::kFailedRequests, arrow(today.failedRequests, after.failedRequests)});
  if (today.traffic == TrafficType::Queue)
    report.figures.insert(report.figures.begin(), {msg::kLongestWait, duration(today.longestWaitSeconds) + " → " +
                                                                          duration(after.longestWaitSeconds)});
  if (today.saturatedSeconds > 0 && !today.traffic)
    report.figures.push_back(
        {msg::kSaturated, duration(today.saturatedSeconds) + " → " + duration(after.saturatedSeconds)});
  for (const Finalist& simpler : std::span(tuning.finalists).subspan(1)) {
    const auto& [choices, summary] = simpler.candidate;
    report.findings.push_back((changesIn(choices) == 1 ? msg::kOneChangeSaves : msg::kTwoChangesSave)(
        costText(today.taskSeconds - summary.taskSeconds, scenario), changesText(choices, tuning.remedies, scenario)));
  }
  for (std::size_t i = 0; i < tuning.remedies.list.size(); ++i) {
    if (best.candidate.choices[i] != 0 && tuning.remedies.list[i].kind == RemedyKind::FastMetrics)
      report.cautions.emplace_back(msg::kSavingRestsOnFast);
  }
  std::vector<Text> failed;
  for (std::size_t stress = 0; stress < kStresses; ++stress) {
    if (!isNoWorse(best.stressed[stress], tuning.today.stressed[stress]))
      failed.push_back(stressName(stress, scenario));
  }
  if (std::ranges::none_of(scenario.policies, scalesOut))
    report.cautions.emplace_back(msg::kNothingScalesOut);
  else if (failed.empty())
    report.findings.insert(report.findings.begin(), msg::kHoldsUnderStress);
  else
    report.cautions.push_back(msg::kFailsUnderStress(joined(failed, {"; ", "、"})));
}

}  // namespace

Text remedyName(RemedyKind kind) {
  constexpr Label kNames[] = {msg::kScaleInCooldown, msg::kScaleOutCooldown,
                              msg::kWarmup,          msg::kTarget,
                              msg::kMaximum,         msg::kMinimum,
                              msg::kRemedyStepOut,   msg::kRemedyRequests,
                              msg::kRemedyFast,      msg::kRemedyStep,
                              msg::kRemedyRaise,     msg::kRemedyLowerMaximum,
                              msg::kRemedyCustom,    msg::kRemedyLowerMinimum,
                              msg::kRemedyStartTime};
  return kNames[static_cast<int>(kind)];
}

Text changeText(const Remedy& remedy, std::uint8_t choice, const Scenario& today) {
  const std::int64_t value = remedy.values[choice - 1];
  Text name = remedyName(remedy.kind);
  switch (remedy.kind) {
    case RemedyKind::ScaleInCooldown:
    case RemedyKind::ScaleOutCooldown:
    case RemedyKind::Warmup: return name + " " + settingDuration(value);
    case RemedyKind::Target:
      return msg::kTargetOf(excerpt(today.policies[remedy.policy].metric),
                            readingText(metricOf(today, today.policies[remedy.policy]), value, 6));
    case RemedyKind::Maximum: return name + " " + arrow(today.capacity.max, value);
    case RemedyKind::Minimum: return name + " " + value;
    case RemedyKind::StepScaleOut: return msg::kWithAside(name, msg::kAddsShare(value));
    case RemedyKind::StartTime:
      return msg::kStartIn(settingDuration(value), settingDuration(lifecycleOf(today).startSeconds));
    case RemedyKind::StepScaleIn: return msg::kWithAside(name, value != 0 ? msg::kQuickSteps : msg::kGentleSteps);
    case RemedyKind::RaiseMinimum: return msg::kWithAside(name, msg::kShareOfPeak(value));
    default: return name;
  }
}

Text changesText(const Choices& choices, const Remedies& remedies, const Scenario& today) {
  std::vector<Text> changes;
  for (std::size_t i = 0; i < choices.size(); ++i) {
    if (choices[i] != 0) changes.push_back(changeText(remedies.list[i], choices[i], today));
  }
  return changes.empty() ? Text(msg::kToday) : joined(changes, {"; ", "、"});
}

Text costText(std::int64_t taskSeconds, const Scenario& scenario) {
  const auto price = priceOf(scenario);
  return price ? Text(dollars(costOf(taskSeconds, *price))) : taskTime(taskSeconds, scenario.platform);
}

Text moreOrLessText(std::int64_t taskSeconds, const Scenario& scenario) {
  const auto price = priceOf(scenario);
  const Micro cost = price ? costOf(std::abs(taskSeconds), *price) : 0;
  return signedText(taskSeconds,
                    cost >= 10 * kOne ? Text("$" + decimal(cost, 0)) : costText(std::abs(taskSeconds), scenario));
}

Report reportOf(const Tuning& tuning, const Outcome& today, const TuneOptions& options) {
  const Scenario& scenario = today.scenario;
  const Report simulated = answerOf(today, Narrator(scenario));
  Report report{.subject = simulated.subject + " · " + msg::kTriedOf(tuning.tried, tuning.possible),
                .headline = msg::kNothingBeatsToday,
                .tail = msg::kNoneCheaper,
                .assumptions = simulated.assumptions};
  if (const Metric* silent = metricWithoutData(scenario); silent != nullptr || !today.workload.hasYardstick) {
    report.subject = simulated.subject;
    report.headline = msg::kCannotTune;
    report.tail = silent != nullptr ? msg::kNoDataAtAll(excerpt(silent->name)) : Text(msg::kNoYardstick);
  }
  report.cautions = modelCautionsOf(scenario, today.agenda);
  if (scenario.traffic) report.cautions.push_back(leftOutOf(scenario.traffic->type));
  if (scenario.capacity.limitsAssumed) report.cautions.emplace_back(msg::kLimitsGuessed);
  const Choices& chosen = (tuning.finalists.empty() ? tuning.today : tuning.finalists.front()).candidate.choices;
  report.tables = {{},
                   changesTable(scenario, scenarioWith(chosen, tuning.remedies, scenario), msg::kChangedSettings,
                                msg::kToday, msg::kRecommended),
                   remediesTable(tuning, scenario),
                   stressTable(tuning, scenario)};
  if (!tuning.finalists.empty()) {
    tellRecommendation(tuning, scenario, report);
    report.tables[0] =
        differencesTable({tuning.today.candidate.summary, priceOf(scenario), msg::kToday},
                         {tuning.finalists.front().candidate.summary, priceOf(scenario), msg::kRecommended},
                         scenario.platform, msg::kBeforeAndAfter);
  }
  if (!tuning.remedies.spikes.empty() && tuning.remedies.dailySpikes.empty())
    report.cautions.emplace_back(typedInstant(scenario.start) && !options.recurs ? msg::kNoRecurrence
                                                                                 : msg::kSchedulesNeedDate);
  report.inputs = settingsTable(scenario);
  return report;
}

}  // namespace scalecalc
