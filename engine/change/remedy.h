#pragma once

#include "engine/change/change.h"
#include "engine/simulation/outcome/outcome.h"

namespace scalecalc {

// What a remedy may look at, to say which of its values are worth trying. It must not outlive the outcome.
struct Today {
  // With `recurs`, the user says that the load comes daily, whether or not the run shows it.
  Today(const Outcome& run, bool recurs);

  // Limits that were guessed, or have changed since, must not be written over those of now.
  bool mayMoveLimits() const;
  bool hasRoomForSchedules(std::size_t more) const;

  const Outcome& outcome;
  const Scenario& scenario;
  std::vector<Spike> spikes;
  std::vector<Spike> dailySpikes;
  std::vector<Spike> dailyShortages;
  int leadingPolicy = -1;  // The target tracking policy whose metric needs the most, if there is one.
};

enum class ChangeEffect {
  AddsCapacity,   // More of it, or sooner.
  Sheds,          // Less after a peak, and no less before one.
  TakesHeadroom,  // Less all the time.
};

// One kind of change. Each is one file in remedies/, and is listed in remedies.cpp.
struct Remedy {
  enum class Use {
    Searched,
    SearchedOnRequest,
    Shown,    // Tune measures it alone, and never recommends it.
    Advised,  // Only a finding offers it.
  };

  std::string_view name;  // As locks and results spell it.
  Label title;
  Label risk;
  ChangeEffect effect;
  Use use = Use::Searched;
  // Null if only a finding offers it.
  Changes (*worthTrying)(const Today& today) = nullptr;
  void (*apply)(const Change& change, Scenario& scenario);
  // Null if the title says it all.
  Text (*words)(const Change& change, const Scenario& today) = nullptr;

  // For a setting that can move both ways: whether this change takes headroom, and what that risks.
  bool (*goesOpposite)(const Change& change, const Scenario& today) = nullptr;
  std::optional<Label> riskOfOpposite;
  // Whether it leaves so little room that only the cheapest goal may take it.
  bool (*isBold)(const Change& change, const Scenario& today) = nullptr;
  bool isSetting = true;  // Otherwise there is nothing to export.
  bool isPriced = true;   // Otherwise it has a cost that is not known here.
};

ChangeEffect effectOf(const Change& change, const Scenario& today);

// One for each of the values that is not there already.
Changes changesOf(const Remedy& remedy, std::span<const std::int64_t> values, int policy = -1);
// Two significant digits, or whole numbers for a percentage.
Micro roundTarget(Micro target);

template <class Named>
std::string unusedName(std::string name, const std::vector<Named>& items) {
  while (std::ranges::contains(items, name, &Named::name)) name += "2";
  return name;
}

}  // namespace scalecalc
