#include "engine/aws/target_tracking.h"
#include "engine/base/text/format.h"
#include "engine/replay/replay_report.h"
#include "engine/report/narrator.h"
#include "engine/words/catalog/estimate.h"
#include "engine/words/catalog/replay.h"
#include "engine/words/catalog/report.h"
#include "engine/words/catalog/run.h"
#include "engine/words/catalog/scenario.h"

namespace scalecalc {
namespace {

Table fitTable(const Replay& replay) {
  const Fit& fit = replay.fit;
  const Platform platform = replay.service.recorded.platform;
  const Model usual = modelOf({}, platform);
  const auto row = [](const Text& label, const Fitted& fitted, const Text& value, const Text& byDefault,
                      const Text& whyNot) -> Row {
    return {label, fitted.value ? value : whyNot, byDefault, fitted.observations};
  };
  const Text capUntold = fit.largestScaleIn < 40 ? msg::kCapUntold : msg::kCapAlwaysOne;
  return tableOf(
      msg::kFitTitle, {{msg::kSettingColumn}, {msg::kThisService}, {msg::kTheModel}, {msg::kObservations, true}},
      {row(msg::kScaleInCap, fit.capPercent, percent(fit.capPercent.value.value_or(0)),
           percent(usual.scaleInCapPercent), capUntold),
       row(msg::kStepInterval, fit.intervalSeconds, duration(fit.intervalSeconds.value.value_or(0)), msg::kByCooldown,
           msg::kIntervalUntold),
       row(msg::kAlarmLag, fit.lagSeconds, settingDuration(fit.lagSeconds.value.value_or(0)),
           settingDuration(fit.sourceLagSeconds), msg::kLagUntold),
       row(wordsOf(platform).startTime, fit.startSeconds, settingDuration(fit.startSeconds.value.value_or(0)),
           settingDuration(timingOf({}, platform).startSeconds), msg::kStartUntold)});
}

Table formulaTable(const Replay& replay) {
  std::map<const Policy*, std::pair<Count, Count>> tallies;
  for (const CountChange& change : replay.history) {
    if (!change.tracked() || !change.isOut() || !change.expected) continue;
    ++tallies[change.policy].second;
    tallies[change.policy].first += change.judgement == Judgement::Matches ? 1 : 0;
  }
  std::vector<Row> rows;
  for (const auto& [policy, tally] : tallies) {
    const std::string& metric = policy->metric;
    const Text name = replay.service.followsCount(*policy) ? Text(excerpt(metric))
                                                           : msg::kWithAside(excerpt(metric), msg::kJudgedApart);
    rows.push_back({name, tally.second, tally.first, decimal(100 * kOne * tally.first / tally.second, 0) + " %"});
  }
  return tableOf(msg::kFormulaTitle,
                 {{msg::kMetric}, {msg::kScaleOutsColumn, true}, {msg::kFitting, true}, {msg::kShareColumn, true}},
                 std::move(rows));
}

Table bandsSeenTable(const Replay& replay) {
  const Micro capPercent = modelOf({}).scaleInCapPercent;
  std::map<Count, std::map<Count, Count>> sizesByCap;
  for (const CountChange& change : replay.history) {
    if (change.trackedIn()) ++sizesByCap[scaleInCap(*change.from, capPercent)][*change.from - *change.to];
  }
  const Count width = 100 * kOne / capPercent;
  std::vector<Row> rows;
  for (const auto& [cap, sizes] : sizesByCap) {
    std::vector<Text> seen;
    for (const auto& [size, times] : sizes) seen.push_back(msg::kSizeTimes(size, times));
    rows.push_back({joined({cap == 1 ? 1 : cap * width, (cap + 1) * width - 1}, " – "), cap, listed(seen)});
  }
  return tableOf(msg::kBandsSeenTitle, {{msg::kCountBefore}, {msg::kRuleAllows, true}, {msg::kStepsSeen, true}},
                 std::move(rows));
}

Table intervalsTable(const Replay& replay) {
  std::map<Seconds, Count> times;
  for (const Seconds gap : scaleInGaps(replay.history)) ++times[roundTo(gap, kMinute)];
  std::vector<Row> rows;
  rows.reserve(times.size());
  for (const auto& [gap, count] : times) rows.push_back({duration(gap), count});
  return tableOf(msg::kIntervalsTitle, {{msg::kStepInterval}, {msg::kObservations, true}}, std::move(rows));
}

Table thresholdsTable(const ReplayedService& service) {
  std::vector<Row> rows;
  rows.reserve(service.managedAlarms.size());
  for (const auto& [policy, settings] : service.managedAlarms) {
    rows.push_back({conditionText(policy->metric, settings),
                    decimal(mulDivRound(kOne, settings.threshold, policy->as<TargetTracking>()->target), 3),
                    joined({settings.evaluationPeriods, settingDuration(settings.periodSeconds)}, " × ")});
  }
  return tableOf(msg::kThresholdsTitle, {{msg::kThreshold}, {msg::kOfTarget, true}, {msg::kDatapointsColumn, true}},
                 std::move(rows));
}

Table episodesTable(const Replay& replay) {
  const Platform platform = replay.service.recorded.platform;
  return {msg::kEpisodesTitle,
          {{msg::kFirstStep},
           {msg::kCountColumn},
           {msg::kStepsColumn, true},
           {msg::kFirstToLast, true},
           {msg::kSurplus, true}},
          replay.episodes.size(),
          [&replay, platform, price = replay.price()](std::size_t i) -> Row {
            const Episode& each = replay.episodes[i];
            return {replayTime(each.fromSeconds, replay.service), arrow(each.from, each.to), each.steps,
                    duration(each.toSeconds - each.fromSeconds),
                    withCost(taskTime(each.surplusTaskSeconds, platform), each.surplusTaskSeconds, price)};
          }};
}

}  // namespace

std::vector<Table> studyTablesOf(const Replay& replay) {
  std::vector<Table> tables{fitTable(replay),
                            formulaTable(replay),
                            bandsSeenTable(replay),
                            intervalsTable(replay),
                            thresholdsTable(replay.service),
                            episodesTable(replay)};
  std::erase_if(tables, [](const Table& table) { return table.rowCount == 0; });
  return tables;
}

}  // namespace scalecalc
