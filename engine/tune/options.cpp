#include "engine/tune/options.h"

#include "engine/base/input/typed.h"
#include "engine/words/catalog/problems.h"
#include "engine/words/catalog/tune.h"
#include "engine/base/text/format.h"

namespace scalecalc {
namespace {

constexpr auto kCustomScalerBit = static_cast<std::size_t>(RemedyKind::CustomScaler);
constexpr Choice kGoals[] = {{"safe", msg::kGoalSafe, Goal::Safe},
                             {"balanced", msg::kGoalBalanced, Goal::Balanced},
                             {"cheapest", msg::kGoalCheapest, Goal::Cheapest}};
constexpr Field kGoalField{.key = "goal", .flag = "goal", .label = msg::kGoal, .unit = Unit::Choice, .choices = kGoals};
constexpr Field kCustomField{"customScaler", "custom-scaler", msg::kRemedyCustom, Unit::Switch};
constexpr Field kRecursField{"recurs", "recurs", msg::kLoadRecurs, Unit::Switch};
constexpr Field kCandidatesField{"candidates", "candidates", msg::kCandidates, Unit::Whole, 1, 100'000};

Checked<void> addLocks(std::string_view names, TuneOptions& options) {
  std::vector<Text> known(kRemedyKinds);
  for (std::size_t i = 0; i < known.size(); ++i)
    known[i] = isLockable(static_cast<RemedyKind>(i)) ? nameOf(static_cast<RemedyKind>(i)) : "";
  for (const std::string_view name : splitAt(names, ',')) {
    const auto found = std::ranges::find_if(
        known, [&](const Text& each) { return !each.empty() && sameKey(plainText(name), each.en); });
    if (found != known.end())
      options.locked.set(found - known.begin());
    else if (!name.empty())
      return refuse("lock", msg::kNotAChoice(excerpt(name), listed(known)));
  }
  return {};
}

}  // namespace

std::string_view nameOf(Goal goal) { return kGoals[static_cast<int>(goal)].key; }

Text goalName(Goal goal) { return kGoals[static_cast<int>(goal)].label; }

Checked<TuneOptions> readTuneOptions(const Settings& settings) {
  TuneOptions options;
  bool custom = false;
  const Inputs inputs{{kGoalField, options.goal},
                      {kCustomField, custom},
                      {kRecursField, options.recurs},
                      {kCandidatesField, options.mostCandidates}};
  for (const Setting& setting : settings) {
    if (const Input* input = inputNamed(inputs, setting.key)) {
      if (const auto typed = input->type(setting.value); !typed) return refuse(input->field().flag, typed.error());
    } else if (const auto locked = sameKey(setting.key, "lock") ? addLocks(setting.value, options)
                                                                : refuse(excerpt(setting.key), msg::kUnknownKey);
               !locked) {
      return std::unexpected(locked.error());
    }
  }
  options.locked[kCustomScalerBit] = !custom;
  return options;
}

Settings settingsOf(const TuneOptions& options) {
  std::vector<Text> locks(kRemedyKinds);
  for (std::size_t i = 0; i < locks.size(); ++i)
    locks[i] = options.locked[i] && i != kCustomScalerBit ? nameOf(static_cast<RemedyKind>(i)) : "";
  Settings settings;
  if (options.goal) settings.push_back({std::string(kGoalField.flag), std::string(nameOf(*options.goal))});
  if (const Text names = joined(locks, ","); !names.empty()) settings.push_back({"lock", names.en});
  if (!options.locked[kCustomScalerBit]) settings.push_back({std::string(kCustomField.flag), "true"});
  if (options.recurs) settings.push_back({std::string(kRecursField.flag), "true"});
  if (options.mostCandidates)
    settings.push_back({std::string(kCandidatesField.flag), std::to_string(*options.mostCandidates)});
  return settings;
}

}  // namespace scalecalc
