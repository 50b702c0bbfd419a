#include "engine/change/change_words.h"

#include "engine/words/catalog/report.h"
#include "engine/words/catalog/run.h"
#include "engine/words/catalog/scenario.h"
#include "engine/words/catalog/traffic.h"
#include "engine/words/catalog/tune.h"
#include "engine/base/text/format.h"

namespace scalecalc {

namespace {

Text signedText(std::int64_t difference, const Text& size) {
  return difference == 0 ? Text(msg::kSame) : (difference > 0 ? "+" : "−") + size;
}

}  // namespace

Text riskOf(const Remedy& remedy, std::uint8_t choice, const Scenario& today) {
  const std::int64_t value = remedy.values[choice - 1];
  if (remedy.kind == RemedyKind::Minimum && value > today.scaling.limits.min) return msg::kRiskHigherMinimum;
  if (remedy.kind == RemedyKind::Target && value < today.scaling.policies[remedy.policy].as<TargetTracking>()->target)
    return msg::kRiskLowerTarget;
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
  return kRisks[static_cast<int>(remedy.kind)];
}

Text risksText(const Choices& choices, const Remedies& remedies, const Scenario& today) {
  std::vector<Text> risks;
  for (std::size_t i = 0; i < choices.size(); ++i) {
    const Text risk = choices[i] != 0 ? riskOf(remedies.list[i], choices[i], today) : Text();
    if (!risk.empty() && !std::ranges::contains(risks, risk)) risks.push_back(risk);
  }
  return risks.empty() ? Text() : msg::kRisks(sentences(risks));
}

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
      return msg::kTargetOf(excerpt(today.scaling.policies[remedy.policy].metric),
                            readingText(metricOf(today, today.scaling.policies[remedy.policy]), value, 6));
    case RemedyKind::Maximum: return name + " " + arrow(today.scaling.limits.max, value);
    case RemedyKind::Minimum: return name + " " + arrow(today.scaling.limits.min, value);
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

Text roundCostText(std::int64_t taskSeconds, const Scenario& scenario) {
  const auto price = priceOf(scenario);
  const Micro cost = price ? costOf(taskSeconds, *price) : 0;
  return cost >= 10 * kOne ? Text("$" + decimal(cost, 0)) : costText(taskSeconds, scenario);
}

Text harmName(HarmKind kind) {
  constexpr Label kNames[] = {msg::kFailedRequests, msg::kLongestWait, msg::kSaturated, msg::kShortfall};
  return kNames[static_cast<int>(kind)];
}

Text harmText(std::int64_t harm, HarmKind kind, Platform platform) {
  if (harm == 0 || kind == HarmKind::FailedRequests) return harm;
  return kind == HarmKind::Shortfall ? taskTime(harm, platform) : duration(harm);
}

Text costChange(const Summary& candidate, const Summary& today, const Scenario& scenario) {
  const std::int64_t difference = candidate.taskSeconds - today.taskSeconds;
  return signedText(difference, costText(std::abs(difference), scenario));
}

Text harmChange(const Summary& candidate, const Summary& today, HarmKind kind, Platform platform) {
  const std::int64_t difference = harmOf(candidate, kind) - harmOf(today, kind);
  return signedText(difference, harmText(std::abs(difference), kind, platform));
}

Text moreOrLessText(std::int64_t taskSeconds, const Scenario& scenario) {
  return signedText(taskSeconds, roundCostText(std::abs(taskSeconds), scenario));
}

}  // namespace scalecalc
