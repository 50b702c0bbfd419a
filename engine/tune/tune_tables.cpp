#include "engine/tune/tune_tables.h"

#include "engine/base/by_enum.h"
#include "engine/base/text/format.h"
#include "engine/change/money.h"
#include "engine/words/catalog/report.h"
#include "engine/words/catalog/run.h"
#include "engine/words/catalog/traffic.h"
#include "engine/words/catalog/tune.h"
#include "engine/words/catalog/units.h"

namespace scalecalc {

namespace {

Text whatIsWorse(const Summary& candidate, const Summary& today, Platform platform) {
  const std::int64_t shortfall = candidate.shortfallTaskSeconds - today.shortfallTaskSeconds;
  const Seconds saturated = candidate.saturatedSeconds - today.saturatedSeconds;
  const Count failed = candidate.failedRequests - today.failedRequests;
  const Seconds wait = candidate.longestWaitSeconds - today.longestWaitSeconds;
  return listed({failed > 0 ? msg::kMoreFailed(failed) : Text(), wait > 0 ? msg::kLongerWait(duration(wait)) : Text(),
                 shortfall > 0 ? msg::kMoreShortfall(taskTime(shortfall, platform)) : Text(),
                 saturated > 0 ? msg::kMoreSaturated(duration(saturated)) : Text()});
}

}  // namespace

bool holdsUp(const Summary& candidate, const Summary& today, const Tuning& tuning) {
  return isNoWorse(candidate, today, tuning.harmKind);
}

Table remediesTable(const Tuning& tuning, const Scenario& scenario) {
  const Summary& today = tuning.today.summary;
  const HarmKind kind = tuning.harmKind;
  std::vector<Row> rows;
  rows.reserve(tuning.singles.size());
  for (const Candidate& single : tuning.singles) {
    rows.push_back(
        {changeText(single.changes.front(), scenario), moreOrLessText(single.cost->monthTaskSeconds, scenario),
         moreOrLessText(single.cost->eventTaskSeconds.value_or(0), scenario),
         harmChange(single.summary, today, kind, scenario.platform), riskOf(single.changes.front(), scenario)});
  }
  std::vector<Column> columns{{msg::kRemedyColumn},
                              {msg::kCostAMonth, true},
                              {msg::kCostOfEvent, true},
                              {harmName(kind), true},
                              {msg::kRiskColumn}};
  if (!rows.empty() && !tuning.singles.front().cost->eventTaskSeconds) {
    columns.erase(columns.begin() + 2);
    for (Row& row : rows) row.erase(row.begin() + 2);
  }
  return tableOf(msg::kRemediesTitle, std::move(columns), std::move(rows));
}

Text stressName(Stress stress, const Scenario& scenario) {
  const Label names[] = {
      msg::kStressMore,
      msg::kStressEarlier,
      msg::kStressLater,
      msg::kStressSlow,
      scenario.model.countBasis == CountBasis::AtDatapoint ? msg::kStressOvershoot : msg::kStressNoOvershoot,
      msg::kStressResting,
      msg::kStressHeldOut};
  return entryFor(names, stress);
}

Table stressTable(const Tuning& tuning, const Scenario& scenario) {
  const HarmKind kind = tuning.harmKind;
  std::vector<Column> columns{{msg::kStressColumn}};
  for (const Candidate& candidate : tuning.best)
    columns.push_back({columns.size() == 1 ? answerName(tuning) : msg::kWithChanges(candidate.changes.size())});
  std::vector<Row> rows;
  for (std::size_t stress = 0; stress <= tuning.stresses.size() && !tuning.best.empty(); ++stress) {
    const auto under = [&](const Candidate& each) { return stress == 0 ? each.summary : each.stressed[stress - 1]; };
    const Summary today = under(tuning.today);
    rows.push_back({stress == 0 ? Text(msg::kAsGiven) : stressName(tuning.stresses[stress - 1], scenario)});
    for (const Candidate& candidate : tuning.best) {
      const Summary after = under(candidate);
      Text harm = holdsUp(after, today, tuning) ? Text(msg::kNoWorse) : whatIsWorse(after, today, scenario.platform);
      if (tuning.goal == Goal::Safe)
        harm = harmText(harmOf(today, kind), kind, scenario.platform) + " → " +
               harmText(harmOf(after, kind), kind, scenario.platform);
      rows.back().push_back(costChange(after, today, scenario) + " · " + harm);
    }
  }
  return tableOf(msg::kStressTitle, std::move(columns), std::move(rows));
}

}  // namespace scalecalc
