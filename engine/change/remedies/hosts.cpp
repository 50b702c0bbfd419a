#include "engine/words/catalog/hosts.h"

#include "engine/base/text/format.h"
#include "engine/change/remedies.h"

// The three settings of a capacity provider and its service that decide how many hosts run, and how soon.
namespace scalecalc::remedy {
namespace {

bool waitsForHosts(const Today& today) {
  const auto& hosts = today.outcome.run.summary.hosts;
  return hosts && hosts->waitedSeconds > 0;
}

Changes targetCapacitiesWorthTrying(const Today& today) {
  if (!today.scenario.scaling.hosts) return {};
  const Count now = today.scenario.scaling.hosts->targetCapacity;
  std::vector<Count> values{100, 90, 80, 65, 50};
  std::erase_if(values, [&](Count each) { return each == now || (each < now && !waitsForHosts(today)); });
  return changesOf(kSpareHosts, values);
}

// Spread tasks would fill the spare hosts, so packing goes along.
void setTargetCapacity(const Change& change, Scenario& scenario) {
  HostSettings& hosts = *scenario.scaling.hosts;
  hosts.targetCapacity = change.value;
  if (change.value < 100) hosts.placement = Placement::Binpack;
  restHosts(scenario);
}

Text targetCapacityWords(const Change& change, const Scenario& today) {
  const HostSettings& hosts = *today.scaling.hosts;
  const Text words = Text(msg::kTargetCapacity) + " " + arrow(hosts.targetCapacity, change.value);
  return change.value < 100 && hosts.placement == Placement::Spread ? msg::kWithAside(words, msg::kBinpackPlacement)
                                                                    : words;
}

bool keepsFewerSpares(const Change& change, const Scenario& today) {
  return change.value > today.scaling.hosts->targetCapacity;
}

Changes hostStepsWorthTrying(const Today& today) {
  const auto& hosts = today.scenario.scaling.hosts;
  if (!waitsForHosts(today) || hosts->maximumStep >= std::min(hosts->max - 1, kGreatestHostStep)) return {};
  return {{.remedy = &kHostStep, .value = std::min(hosts->max, kGreatestHostStep)}};
}

void setHostStep(const Change& change, Scenario& scenario) { scenario.scaling.hosts->maximumStep = change.value; }

Text hostStepWords(const Change& change, const Scenario& today) {
  return msg::kLabelled(msg::kHosts, kHostStep.title + " " + arrow(today.scaling.hosts->maximumStep, change.value));
}

Changes packingWorthTrying(const Today& today) {
  const auto& hosts = today.scenario.scaling.hosts;
  return hosts && hosts->placement == Placement::Spread && hosts->tasksPerHost > 1 ? Changes{{.remedy = &kBinpack}}
                                                                                   : Changes();
}

void pack(const Change& /*change*/, Scenario& scenario) { scenario.scaling.hosts->placement = Placement::Binpack; }

}  // namespace

constexpr Remedy kSpareHosts{.name = "spareHosts",
                             .title = msg::kRemedySpareHosts,
                             .risk = msg::kRiskSpareHosts,
                             .effect = ChangeEffect::AddsCapacity,
                             .worthTrying = targetCapacitiesWorthTrying,
                             .apply = setTargetCapacity,
                             .words = targetCapacityWords,
                             .goesOpposite = keepsFewerSpares,
                             .riskOfOpposite = msg::kRiskFewerSpareHosts};

constexpr Remedy kHostStep{.name = "hostStep",
                           .title = msg::kGreatestStep,
                           .risk = msg::kRiskHostStep,
                           .effect = ChangeEffect::AddsCapacity,
                           .worthTrying = hostStepsWorthTrying,
                           .apply = setHostStep,
                           .words = hostStepWords};

constexpr Remedy kBinpack{.name = "binpack",
                          .title = msg::kRemedyBinpack,
                          .risk = msg::kRiskBinpack,
                          .effect = ChangeEffect::Sheds,
                          .worthTrying = packingWorthTrying,
                          .apply = pack};

}  // namespace scalecalc::remedy
