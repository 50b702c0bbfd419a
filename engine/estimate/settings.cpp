#include "engine/estimate/settings.h"

#include "engine/base/input/typed.h"
#include "engine/base/text/format.h"
#include "engine/estimate/group_estimate.h"
#include "engine/words/catalog/group_estimate.h"
#include "engine/words/catalog/problems.h"

namespace scalecalc {
namespace {

Problem unknownSetting(const Inputs& inputs, std::string_view name, Platform platform) {
  Question service;
  GroupQuestion group;
  const bool ecs = platform == Platform::Ecs;
  if (inputNamed(ecs ? inputsOf(group) : inputsOf(service), name) != nullptr)
    return {excerpt(name), ecs ? msg::kFlagNeedsEc2 : msg::kFlagNeedsEcs};
  std::vector<std::string_view> flags{field::kPlatform.flag};
  for (const Input& input : inputs) flags.push_back(input.field().flag);
  return {excerpt(name), unknownKey(name, flags)};
}

}  // namespace

Checked<Platform> platformOf(const Settings& settings) {
  Platform platform = Platform::Ecs;
  const Setting* given = findSetting(settings, field::kPlatform.flag);
  const auto typed = Input(field::kPlatform, platform).type(given != nullptr ? given->value : "");
  if (!typed) return refuse(field::kPlatform.flag, typed.error());
  return platform;
}

std::vector<Problem> applySettings(const Inputs& inputs, const Settings& settings, Platform platform) {
  std::vector<Problem> problems;
  std::vector<const Input*> seen;
  for (const Setting& setting : settings) {
    if (sameKey(setting.key, field::kPlatform.flag)) continue;
    const Input* input = inputNamed(inputs, setting.key);
    if (input == nullptr) {
      problems.push_back(unknownSetting(inputs, setting.key, platform));
      return problems;
    }
    const std::string flag(input->field().flag);
    const Input::Value before = input->value();
    if (const auto typed = input->type(trimmed(setting.value)); !typed) {
      problems.push_back({flag, typed.error()});
    } else if (std::ranges::contains(seen, input) && input->value() != before) {
      problems.push_back({flag, msg::kGivenTwice});
    }
    if (!std::ranges::contains(seen, input)) seen.push_back(input);
  }
  for (const Input& input : inputs) {
    if (input.field().required && !std::ranges::contains(seen, &input))
      problems.push_back({std::string(input.field().flag), msg::kRequired});
  }
  return problems;
}

Settings givenSettings(const Inputs& inputs) {
  Settings settings;
  for (const Input& input : inputs) {
    if (input.given()) settings.push_back({std::string(input.field().flag), input.written()});
  }
  return settings;
}

}  // namespace scalecalc
