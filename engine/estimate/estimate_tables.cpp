#include "engine/estimate/estimate_tables.h"

#include "engine/base/text/format.h"
#include "engine/estimate/estimate_report.h"
#include "engine/estimate/estimate_spread.h"
#include "engine/report/range_words.h"
#include "engine/words/catalog/estimate.h"

namespace scalecalc {

Table phasesTable(const Estimate& result) {
  const std::vector<Phase> phases = phasesOf(result);
  return {msg::kByPhase,
          {{msg::kTasksColumn}, {msg::kRemovedPerStep, true}, {msg::kStepsColumn, true}, {msg::kTimeColumn, true}},
          phases.size(),
          [phases, intervalSeconds = result.intervalSeconds](std::size_t i) -> Row {
            const Phase& phase = phases[i];
            return {arrow(phase.from, phase.to), phase.stepSize, phase.steps, duration(phase.steps * intervalSeconds)};
          }};
}

Table stepsTable(const Estimate& result) {
  const bool out = result.direction == Direction::Out;
  const bool loaded = out || result.question.metric;
  const auto changedAt = result.question.changedAtSeconds;
  std::vector<Column> columns{{msg::kStepColumn}, {msg::kTasksColumn}};
  if (loaded) columns.push_back({msg::kMetricColumn, true});
  const Label since = out ? msg::kAfterRiseColumn : msg::kAfterDropColumn;
  columns.push_back({changedAt ? msg::kRoughClockColumn : since, true});
  if (out) columns.push_back({msg::kRunningColumn, true});
  // No coarser than a minute, so that the steps stay apart.
  const Seconds grain = result.steps.empty() ? 1 : std::min(grainOf(spreadOf(result).firstStepSeconds), kMinute);
  return {out ? msg::kEveryJump : msg::kEveryStep, columns, result.steps.size(), [=](std::size_t i) {
            const auto when = [&](Seconds at) {
              return changedAt ? clockTimeFromMidnight(roundedTo(*changedAt + at, kMinute))
                               : duration(roundedTo(at, grain));
            };
            const Step& step = result.steps[i];
            Row row{i + 1, arrow(step.from, step.to)};
            if (loaded) row.push_back(metricText(result.question, step.metric));
            row.push_back(when(step.atSeconds));
            if (out) row.push_back(when(step.readySeconds));
            return row;
          }};
}

Table bandsTable(const Estimate& result) {
  constexpr Count kAlwaysShownUpTo = 100;
  const Micro capPercent = result.model.scaleInCapPercent;
  const std::vector<Band> bands = bandsUpTo(std::max(result.question.tasks, kAlwaysShownUpTo), capPercent);
  return {msg::kBandsTitle(percent(capPercent)),
          {{msg::kTasksColumn}, {msg::kRemovedPerStep, true}},
          bands.size(),
          [bands](std::size_t i) -> Row {
            const Band& band = bands[i];
            return {band.least == band.most ? Text(band.least) : joined({band.least, band.most}, " – "), band.stepSize};
          }};
}

Table delayTable(const Estimate& result) {
  const Seconds periodSeconds = result.model.periodSeconds;
  const Count gaps = std::ssize(result.steps) - 1;
  const Seconds startSeconds = result.direction == Direction::Out ? result.timing.startSeconds : 0;
  std::vector<Row> rows{
      {msg::kAlarmDatapointsPart(result.alarmWaitSeconds / periodSeconds, settingDuration(periodSeconds)),
       duration(result.alarmWaitSeconds)},
      {msg::kLagPart, duration(result.model.alarmLagSeconds)}};
  const Step& last = result.steps.back();
  const Seconds stepsSeconds = last.atSeconds - result.steps.front().atSeconds;
  if (gaps > 0) rows.push_back({msg::kFirstToLastPart(gaps, duration(stepsSeconds / gaps)), duration(stepsSeconds)});
  if (const Seconds waited = last.readySeconds - last.atSeconds - startSeconds; waited > 0)
    rows.push_back({msg::kWaitingForHostsPart, duration(waited)});
  if (result.direction == Direction::Out) rows.push_back({msg::kTaskStartPart, duration(startSeconds)});
  rows.push_back({msg::kTotalPart, duration(endSecondsOf(result))});
  return tableOf(msg::kDelayTitle, {{msg::kPartColumn}, {msg::kTimeColumn, true}}, std::move(rows));
}

}  // namespace scalecalc
