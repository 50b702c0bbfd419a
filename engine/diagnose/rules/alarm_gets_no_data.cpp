#include "engine/base/text/format.h"
#include "engine/diagnose/asked_metrics.h"
#include "engine/diagnose/rules.h"
#include "engine/words/catalog/mistakes.h"

namespace scalecalc::rule {
namespace {

Found starvedBy(const Mismatch& mismatch, const AskedMetric& metric, const Policy& policy) {
  const Text name = policy.adjusting() != nullptr ? Text(excerpt(policy.adjusting()->alarm.name)) : policyName(policy);
  const std::string asked = excerpt(mismatch.asked);
  const std::string metricName = excerpt(metric.name);
  const auto found = [&](const Text& reason, const Text& advice, std::string_view setting) {
    return Found(msg::kGetsNoData(name, reason), advice).atAlarmOf(policy).on(setting);
  };
  switch (mismatch.of) {
    case Mismatch::Of::Namespace:
      return found(msg::kNotInNamespace(metricName, asked), msg::kFixWrite(mismatch.published), "namespace");
    case Mismatch::Of::Name: return found(msg::kNoSuchName(asked), msg::kFixWrite(mismatch.published), "metric_name");
    case Mismatch::Of::Unit:
      return found(msg::kOtherUnit(metricName, mismatch.published, asked), msg::kFixNoUnit, "unit");
    case Mismatch::Of::Dimensions:
      return found(asked.empty() ? msg::kNeedsDimensions(metricName) : msg::kOtherDimensions(metricName, asked),
                   msg::kFixDimensions(mismatch.published), "dimensions");
    case Mismatch::Of::DimensionValue: break;
  }
  return found(msg::kOtherDimensionValue(asked), msg::kFixWrite(mismatch.published), "dimensions");
}

Diagnostics alarmsWithoutData(const Subject& subject) {
  Diagnostics findings;
  for (const Policy& policy : subject.scenario.scaling.policies) {
    for (const AskedMetric& metric : askedMetricsOf(policy, subject)) {
      const auto mismatch = mismatchOf(metric);
      if (!mismatch) continue;
      findings.push_back(starvedBy(*mismatch, metric, policy));
      break;
    }
  }
  return findings;
}

// An alarm that starts to work may scale in at once, so this is only offered, and never written unasked.
void correctSpelling(const Diagnostic& finding, const Subject& /*subject*/, WantedSettings& wanted) {
  Resource* alarm = finding.place.part == Place::Part::Alarm
                        ? wanted.settings.find(Resource::Kind::Alarm, finding.place.name)
                        : nullptr;
  if (alarm == nullptr) return;
  Json& request = alarm->request;
  const auto mismatch = mismatchOf(
      {.space = textIn(request, "Namespace"), .name = textIn(request, "MetricName"), .unit = textIn(request, "Unit")});
  if (mismatch && mismatch->of == Mismatch::Of::Unit) request.erase("Unit");
  if (mismatch && mismatch->of == Mismatch::Of::Name) put(request, "MetricName", mismatch->published);
}

}  // namespace

constexpr Rule kAlarmGetsNoData{.id = "alarm-gets-no-data",
                                .severity = Severity::Error,
                                .title = msg::kRuleAlarmGetsNoData,
                                .ofSettings = alarmsWithoutData,
                                .voidsPolicies = true,
                                .holdsForAnyFigures = true,
                                .mend = correctSpelling};

}  // namespace scalecalc::rule
