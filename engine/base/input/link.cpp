#include "engine/base/input/link.h"

#include "engine/base/input/typed.h"
#include "engine/base/text/format.h"
#include "engine/words/catalog/problems.h"

namespace scalecalc {

std::expected<void, Text> checkVersion(std::string_view version) {
  const Typed number = typedCount(version);
  if (!number || *number < 1) return std::unexpected(msg::kBadVersion(excerpt(version)));
  if (*number > kFormatVersion) return std::unexpected(msg::kNewerVersion(*number, kFormatVersion));
  return {};
}

std::optional<Language> languageNamed(std::string_view name) {
  const std::string plain = plainText(name.substr(0, name.find('-')));
  if (plain == "ja") return Language::Japanese;
  if (plain == "en") return Language::English;
  return std::nullopt;
}

const Setting* findSetting(const Settings& settings, std::string_view key) {
  for (const Setting& setting : settings) {
    if (looseKey(setting.key) == looseKey(key)) return &setting;
  }
  return nullptr;
}

Checked<Settings> openLink(const Settings& link) {
  // A typed link may leave the version out; that means 1 in every release.
  if (const Setting* version = findSetting(link, "v"); version != nullptr && !version->value.empty()) {
    if (const auto known = checkVersion(version->value); !known) return refuse("", known.error());
  }
  if (findSetting(link, "begin") != nullptr && findSetting(link, "end") == nullptr)
    return refuse("", msg::kLinkCutShort);
  Settings own;
  for (const Setting& setting : link) {
    if (setting.key == "begin" || setting.key == "end") continue;
    if (setting.value.empty()) return refuse("", msg::kLinkValueMissing(excerpt(setting.key)));
    const std::string key = looseKey(setting.key);
    if (key == "lang" && !languageNamed(setting.value)) {
      return refuse("lang", msg::kNotAChoice(excerpt(setting.value), listed({"en", "ja"})));
    }
    if (key != "v" && key != "lang") own.push_back(setting);
  }
  if (own.empty() && findSetting(link, "v") != nullptr && findSetting(link, "lang") == nullptr) {
    return refuse("", msg::kLinkCutShort);
  }
  return own;
}

Settings betweenMarks(Settings settings) {
  settings.insert(settings.begin(), {"begin", ""});
  settings.push_back({"end", ""});
  return settings;
}

Settings versionedLink(const Settings& settings) {
  Settings link{{"v", std::to_string(kFormatVersion)}};
  link.insert(link.end(), settings.begin(), settings.end());
  return link;
}

}  // namespace scalecalc
