#include "engine/change/harm.h"

#include "engine/base/by_enum.h"
#include "engine/base/text/format.h"
#include "engine/report/report.h"
#include "engine/words/catalog/report.h"
#include "engine/words/catalog/run.h"

namespace scalecalc {

HarmKind harmKindOf(const Scenario& scenario) {
  if (scenario.traffic) return scenario.traffic->isQueue() ? HarmKind::Wait : HarmKind::FailedRequests;
  const bool saturates =
      std::ranges::any_of(scenario.metrics, [](const Metric& each) { return each.ceiling && each.hasOwnLoad(); });
  return saturates ? HarmKind::Saturation : HarmKind::Shortfall;
}

std::int64_t harmOf(const Summary& summary, HarmKind kind) {
  const std::int64_t harms[] = {summary.failedRequests, summary.longestWaitSeconds, summary.saturatedSeconds,
                                summary.shortfallTaskSeconds};
  return harms[static_cast<int>(kind)];
}

MostHarm mostHarmOf(std::int64_t harm, HarmKind kind) {
  const auto of = [&](HarmKind own) { return own == kind ? harm : kNever; };
  return {of(HarmKind::FailedRequests), of(HarmKind::Saturation), of(HarmKind::Shortfall)};
}

bool hasOutage(const Summary& summary) {
  if (summary.traffic == TrafficType::Queue) return summary.longestWaitSeconds >= 5 * kMinute;
  return summary.failedRequests > 0 || summary.saturatedSeconds > 0;
}

MostHarm mostHarmWithin(const Summary& today, HarmKind kind) {
  return {today.failedRequests, today.saturatedSeconds,
          kind == HarmKind::Shortfall ? today.shortfallTaskSeconds : kNever};
}

bool isNoWorse(const Summary& candidate, const Summary& today, HarmKind kind) {
  return !mostHarmWithin(today, kind).isPassedBy(candidate) && candidate.longestWaitSeconds <= today.longestWaitSeconds;
}

bool isNoWorse(const Summary& candidate, const Summary& today) {
  return isNoWorse(candidate, today, HarmKind::Shortfall);
}

Text harmName(HarmKind kind) {
  constexpr Label kNames[] = {msg::kFailedRequests, msg::kLongestWait, msg::kSaturated, msg::kShortfall};
  return entryFor(kNames, kind);
}

Text harmText(std::int64_t harm, HarmKind kind, Platform platform) {
  if (harm == 0 || kind == HarmKind::FailedRequests) return harm;
  return kind == HarmKind::Shortfall ? taskTime(harm, platform) : duration(harm);
}

Text harmChange(const Summary& candidate, const Summary& today, HarmKind kind, Platform platform) {
  const std::int64_t difference = harmOf(candidate, kind) - harmOf(today, kind);
  return signedText(difference, harmText(std::abs(difference), kind, platform));
}

}  // namespace scalecalc
