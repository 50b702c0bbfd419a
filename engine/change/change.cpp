#include "engine/change/change.h"

#include <cassert>

#include "engine/change/remedy.h"
#include "engine/words/catalog/tune.h"

namespace scalecalc {

void applyChange(const Change& change, Scenario& scenario) {
  assert(change.remedy != nullptr && change.policy < std::ssize(scenario.scaling.policies));
  change.remedy->apply(change, scenario);
}

Scenario scenarioWith(const Changes& changes, const Scenario& today) {
  Scenario scenario = withHealthyLevelsOf(today, today);
  for (const Change& change : changes) applyChange(change, scenario);
  return scenario;
}

Changes laterBy(Seconds seconds, Changes changes) {
  for (Change& change : changes) {
    for (Spike& spike : change.spikes) {
      spike.fromSeconds += seconds;
      spike.toSeconds += seconds;
    }
  }
  return changes;
}

std::string keyOf(const Changes& changes) {
  std::string key;
  for (const Change& each : changes) {
    key += (key.empty() ? "" : ",") + std::string(each.remedy->name) + ":" + std::to_string(each.value);
    if (each.policy >= 0) key += ":" + std::to_string(each.policy);
  }
  return key;
}

Text changeText(const Change& change, const Scenario& today) {
  return change.remedy->words != nullptr ? change.remedy->words(change, today) : Text(change.remedy->title);
}

Text changesText(const Changes& changes, const Scenario& today) {
  std::vector<Text> parts;
  parts.reserve(changes.size());
  for (const Change& change : changes) parts.push_back(changeText(change, today));
  return parts.empty() ? Text(msg::kToday) : joined(parts, {"; ", "、"});
}

Text riskOf(const Change& change, const Scenario& today) {
  const Remedy& remedy = *change.remedy;
  return remedy.riskOfOpposite && effectOf(change, today) != remedy.effect ? *remedy.riskOfOpposite : remedy.risk;
}

Text risksText(const Changes& changes, const Scenario& today) {
  std::vector<Text> risks;
  for (const Change& change : changes) {
    if (const Text risk = riskOf(change, today); !std::ranges::contains(risks, risk)) risks.push_back(risk);
  }
  return risks.empty() ? Text() : msg::kRisks(sentences(risks));
}

}  // namespace scalecalc
