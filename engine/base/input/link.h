#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/base/input/problem.h"

namespace scalecalc {

// A version freezes the meaning and the defaults of every link key and scenario field.
inline constexpr int kFormatVersion = 1;

// A flag or a link key with its value. Hosts do the syntax: dashes, percent-encoding and compression.
struct Setting {
  std::string key;
  std::string value;
  bool operator==(const Setting&) const = default;
};
using Settings = std::vector<Setting>;

std::expected<void, Text> checkVersion(std::string_view version);
std::optional<Language> languageNamed(std::string_view name);
const Setting* findSetting(const Settings& settings, std::string_view key);

// A link's own settings, without `v` and `lang`. Refuses one that is newer or visibly cut short.
Checked<Settings> openLink(const Settings& link);
Settings versionedLink(const Settings& settings);
// Between "begin" and "end", so that a copy that was cut short can be told from a link that someone typed.
Settings betweenMarks(Settings settings);

}  // namespace scalecalc
