#include "engine/diagnose/model_cautions.h"

#include <algorithm>

#include "engine/words/catalog/service.h"
#include "engine/base/text/format.h"

namespace scalecalc {

namespace {

Text alarmCaution(const Scenario& scenario, const Policy& policy) {
  const Metric& metric = metricOf(scenario, policy);
  const Seconds metricSeconds = modelFor(scenario, metric).periodSeconds;
  const Seconds alarmSeconds = policy.adjusting() != nullptr ? policy.adjusting()->alarm.periodSeconds : metricSeconds;
  const Statistic statistic = statisticOf(metric.source);
  if (alarmSeconds % metricSeconds != 0)
    return msg::kPeriodStretched(policyName(policy), settingDuration(alarmSeconds),
                                 settingDuration(roundUpTo(alarmSeconds, metricSeconds)));
  // A scenario with a service is newer than the correction.
  const bool corrected = statistic != Statistic::Average && !scenario.service;
  if (alarmSeconds == metricSeconds || (statistic != Statistic::Percentile && !corrected)) return {};
  return (statistic == Statistic::Percentile ? msg::kPercentileAsMean : msg::kStatisticCorrected)(
      policyName(policy), excerpt(metric.source.statistic), settingDuration(alarmSeconds));
}

}  // namespace

std::vector<Text> modelCautionsOf(const Scenario& scenario, const Agenda& agenda) {
  std::vector<Text> cautions;
  const auto add = [&](const Text& caution) {
    if (!caution.empty() && !std::ranges::contains(cautions, caution)) cautions.push_back(caution);
  };
  if (scenario.service) add(scenario.service->notModelled.caution());
  add(windowLimitsCaution(scenario));
  for (const Policy& policy : scenario.scaling.policies) add(alarmCaution(scenario, policy));
  for (const Schedule& schedule : scenario.scaling.schedules) {
    if (isAmbiguousZone(schedule.timeZone)) add(msg::kZoneAbbreviated(schedule.timeZone));
  }
  for (const Appointment& appointment : agenda) {
    if (!appointment.onlyAsStart || scenario.service) continue;
    const Schedule& schedule = scenario.scaling.schedules[appointment.index];
    add(msg::kStartTimeCorrected(excerpt(schedule.name.empty() ? schedule.expression : schedule.name)));
  }
  return cautions;
}

}  // namespace scalecalc
