#include "engine/files/read/configuration_file.h"

#include <algorithm>

#include "engine/base/input/typed.h"
#include "engine/files/read/read_request.h"
#include "engine/words/catalog/files.h"
#include "engine/words/catalog/problems.h"
#include "engine/words/catalog/scenario.h"

namespace scalecalc {
namespace {

Checked<void> checkKeys(const Json& object, const std::string& place, std::string_view known) {
  if (!object.is_null() && !object.is_object()) return refuse(place, msg::kExpectedObject);
  const std::vector<std::string_view> keys = splitAt(known, ' ');
  for (auto each = object.begin(); each != object.end(); ++each) {
    if (!known.empty() && !std::ranges::contains(keys, each.key()))
      return refuse(memberPlace(place, each.key()), sentences({msg::kUnknownKey, nearestTo(each.key(), keys)}));
  }
  return {};
}

Checked<std::vector<std::string>> wordsIn(const Json& list, const std::string& place) {
  if (!list.is_null() && (!list.is_array() || !std::ranges::all_of(list, &Json::is_string)))
    return refuse(place, msg::kExpectedList);
  std::vector<std::string> words;
  for (const Json& each : list) words.push_back(scalarText(each));
  return words;
}

Checked<DeclaredEnvironment> declaredEnvironmentOf(const std::string& name, const Json& json) {
  const std::string place = memberPlace("check.environments", name);
  return checkKeys(json, place, "varFiles set")
      .and_then([&] { return checkKeys(member(json, "set"), memberPlace(place, "set"), ""); })
      .and_then([&] { return wordsIn(member(json, "varFiles"), memberPlace(place, "varFiles")); })
      .transform([&](std::vector<std::string> varFiles) {
        return DeclaredEnvironment{
            .name = name, .varFiles = std::move(varFiles), .values = pairsIn(member(json, "set"))};
      });
}

Checked<TeamConfiguration> readTeamConfiguration(const Json& json) {
  const Json& check = member(json, "check");
  const Json& environments = member(check, "environments");
  const auto shaped = checkKeys(json, "", "check")
                          .and_then([&] { return checkKeys(check, "check", "exclude environments"); })
                          .and_then([&] { return checkKeys(environments, "check.environments", ""); })
                          .and_then([&] { return wordsIn(member(check, "exclude"), "check.exclude"); });
  if (!shaped) return std::unexpected(shaped.error());
  TeamConfiguration configuration;
  for (auto each = environments.begin(); each != environments.end(); ++each) {
    auto declared = declaredEnvironmentOf(each.key(), *each);
    if (!declared) return std::unexpected(declared.error());
    configuration.environments.push_back(std::move(*declared));
  }
  return configuration;
}

}  // namespace

Checked<TeamConfiguration> teamConfigurationOf(const Json& json) {
  auto configuration = readTeamConfiguration(json);
  if (!configuration) return refuse(".scalecalc.yml", configuration.error().told());
  return configuration;
}

}  // namespace scalecalc
