#include "engine/tune/options.h"

#include "engine/base/by_enum.h"
#include "engine/base/input/typed.h"
#include "engine/base/text/format.h"
#include "engine/change/harm.h"
#include "engine/change/remedies.h"
#include "engine/words/catalog/problems.h"
#include "engine/words/catalog/tune.h"

namespace scalecalc {
namespace {

constexpr Choice kGoals[] = {{"safe", msg::kGoalSafe, Goal::Safe},
                             {"balanced", msg::kGoalBalanced, Goal::Balanced},
                             {"cheapest", msg::kGoalCheapest, Goal::Cheapest}};
constexpr Field kGoalField{.key = "goal", .flag = "goal", .label = msg::kGoal, .unit = Unit::Choice, .choices = kGoals};
constexpr Field kCustomField{"customScaler", "custom-scaler", msg::kRemedyCustom, Unit::Switch};
constexpr Field kRecursField{"recurs", "recurs", msg::kLoadRecurs, Unit::Switch};
constexpr Field kCandidatesField{"candidates", "candidates", msg::kCandidates, Unit::Whole, 1, 100'000};

constexpr Field kPickField{.key = "pick", .flag = "pick", .label = msg::kYourPick, .unit = Unit::Words, .most = 1'000};

Checked<void> addLocks(std::string_view names, TuneOptions& options) {
  const std::vector<std::string_view> known = lockNames();
  for (const std::string_view name : splitAt(names, ',')) {
    const auto found =
        std::ranges::find_if(known, [&](std::string_view each) { return sameKey(plainText(name), each); });
    if (found != known.end())
      options.locked.insert(*found);
    else if (!name.empty())
      return refuse("lock", msg::kNotAChoice(excerpt(name), listed({known.begin(), known.end()})));
  }
  return {};
}

}  // namespace

std::string_view nameOf(Goal goal) { return entryFor(kGoals, goal).key; }

Text goalName(Goal goal) { return entryFor(kGoals, goal).label; }

Goal usualGoalFor(const Outcome& today) {
  const Summary& summary = today.run.summary;
  return hasOutage(summary) || (today.scenario.hasLatencyGoal() && summary.shortfallTaskSeconds > 0) ? Goal::Safe
                                                                                                     : Goal::Balanced;
}

bool TuneOptions::searches(const Remedy& remedy) const {
  if (remedy.use == Remedy::Use::SearchedOnRequest) return customScaler;
  return remedy.use == Remedy::Use::Searched && !locked.contains(remedy.name);
}

void TuneOptions::toggle(const Remedy& remedy) {
  if (remedy.use == Remedy::Use::SearchedOnRequest)
    customScaler = !customScaler;
  else if (!locked.insert(remedy.name).second)
    locked.erase(remedy.name);
}

std::vector<std::string_view> lockNames() {
  std::vector<std::string_view> names;
  for (const Remedy* each : remedy::all()) {
    // What is only shown is never searched, but a lock keeps it out of the answer.
    if (each->use == Remedy::Use::Searched || each == &remedy::kStartTime || each == &remedy::kPredictive ||
        each == &remedy::kHealthCheck)
      names.push_back(each->name);
  }
  return names;
}

Checked<TuneOptions> readTuneOptions(const Settings& settings) {
  TuneOptions options;
  const Inputs inputs{{kGoalField, options.goal},
                      {kCustomField, options.customScaler},
                      {kRecursField, options.recurs},
                      {kCandidatesField, options.mostCandidates},
                      {kPickField, options.pick}};
  for (const Setting& setting : settings) {
    if (const Input* input = inputNamed(inputs, setting.key)) {
      if (const auto typed = input->type(setting.value); !typed) return refuse(input->field().flag, typed.error());
    } else if (const auto locked = sameKey(setting.key, "lock") ? addLocks(setting.value, options)
                                                                : refuse(excerpt(setting.key), msg::kUnknownKey);
               !locked) {
      return std::unexpected(locked.error());
    }
  }
  return options;
}

Settings settingsOf(const TuneOptions& options) {
  std::vector<Text> locks;
  for (const std::string_view name : lockNames()) {
    if (options.locked.contains(name)) locks.emplace_back(name);
  }
  Settings settings;
  if (options.goal) settings.push_back({std::string(kGoalField.flag), std::string(nameOf(*options.goal))});
  if (const Text names = joined(locks, ","); !names.empty()) settings.push_back({"lock", names.en});
  if (options.customScaler) settings.push_back({std::string(kCustomField.flag), "true"});
  if (options.recurs) settings.push_back({std::string(kRecursField.flag), "true"});
  if (options.mostCandidates)
    settings.push_back({std::string(kCandidatesField.flag), std::to_string(*options.mostCandidates)});
  if (!options.pick.empty()) settings.push_back({std::string(kPickField.flag), options.pick});
  return settings;
}

}  // namespace scalecalc
