#pragma once

#include "engine/aws/requests/changes.h"
#include "engine/aws/requests/settings.h"
#include "engine/base/calendar/recurrence.h"
#include "engine/base/request.h"

namespace scalecalc {

struct Respelling {
  std::vector<Text> notes;     // What was respelt.
  std::vector<Text> refusals;  // What AWS would refuse, and no spelling can mend.
};

// Brings a request to the spellings that AWS takes. What is the same in `held` is left, since AWS has taken it.
void respell(Resource& resource, const Resource* held, Platform platform, ZoneSpelling zones, Respelling& result);
// EC2 refuses an action that would next run when another does. `changes` says which of the settings are new to it.
void checkRunTimes(const ServiceSettings& settings, const std::vector<ResourceChange>& changes, Seconds fromSeconds,
                   ZoneLookup zones, Respelling& result);
// What else AWS would refuse of the settings as a whole.
void checkTogether(const ServiceSettings& settings, Respelling& result);

// "Policy “cpu”"
Text resourceText(const Resource& resource);

}  // namespace scalecalc
