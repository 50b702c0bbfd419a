#include "engine/replay/incident/cause_words.h"

#include <map>

#include "engine/report/report.h"
#include "engine/words/catalog/causes.h"
#include "engine/words/catalog/units.h"

namespace scalecalc {
namespace {

constexpr std::size_t kMostResetsTold = 2;

Text lossText(const Replacing& replacing, Platform platform) {
  const Text killed = taskCount(replacing.killed, platform);
  if (replacing.fewest == replacing.countBefore) return msg::kKilled(killed);
  return (replacing.countsHealthy ? msg::kKilledAndHealthyFell : msg::kKilledAndRunningFell)(
      killed, replacing.countBefore, replacing.fewest);
}

}  // namespace

Text causesText(const Incident& incident, Platform platform, const std::function<Text(Seconds)>& clockOf) {
  const auto minuteOf = [&](Seconds atSeconds) { return clockOf(atSeconds / kMinute * kMinute); };
  std::multimap<Seconds, Text> byTime;
  for (const Reset& reset : incident.causes.resets) {
    if (byTime.size() < kMostResetsTold)
      byTime.emplace(reset.atSeconds, (reset.byDeployment ? msg::kCauseDeployment : msg::kCauseReset)(
                                          minuteOf(reset.atSeconds), reset.from, reset.to));
  }
  if (const auto& replacing = incident.causes.replacing) {
    // ECS writes its event some time after the checks began to fail.
    const Seconds onsetSeconds = std::min(replacing->kills.front().atSeconds, replacing->stretches.front().low);
    const bool followedOverload = replacing->isOfOverload() && incident.span.low / kMinute < onsetSeconds / kMinute;
    byTime.emplace(
        onsetSeconds,
        sentences({followedOverload ? msg::kCauseOverload(minuteOf(incident.span.low), minuteOf(onsetSeconds))
                                    : msg::kCauseUnhealthy(minuteOf(onsetSeconds)),
                   lossText(*replacing, platform)}));
  }
  Text told;
  for (const auto& [atSeconds, words] : byTime) told = sentences({told, words});
  return told;
}

std::vector<Text> slownessLines(const Incident& incident) {
  std::vector<Text> lines;
  for (const auto& [statistic, peakSeconds, usualSeconds] : incident.responseTimes) {
    const Text name = statistic.empty() ? Text(msg::kResponseTime) : msg::kWithAside(msg::kResponseTime, statistic);
    lines.push_back(usualSeconds ? msg::kResponsePeakedFrom(name, latencyText(peakSeconds), latencyText(*usualSeconds))
                                 : msg::kResponsePeaked(name, latencyText(peakSeconds)));
  }
  if (incident.mostUnhealthy > 0) lines.push_back(msg::kImpactUnhealthy(*incident.mostUnhealthy));
  return lines;
}

}  // namespace scalecalc
