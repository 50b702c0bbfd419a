#pragma once

#include "engine/diagnose/check/service_under_check.h"

namespace scalecalc {

// One value that a change of the files moves, or one resource that it adds or removes.
struct SettingChange {
  std::string setting;  // "max", "cpu.target_value", or a resource's kind and name.
  Json from;            // Each is null where it is not set.
  Json to;
  Place place;  // Where the new value was set.
};

// It has only what a comment may show, so no description and no notification target.
std::vector<SettingChange> settingChangesBetween(const ServiceUnderCheck& before, const ServiceUnderCheck& now);

// What it runs for a month with no load, its schedules included. Nothing if that is not known.
std::optional<std::int64_t> taskSecondsAtRest(const ServiceUnderCheck& service);

}  // namespace scalecalc
