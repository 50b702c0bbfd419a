#pragma once

#include <string>
#include <string_view>

#include "engine/base/calendar/recurrence.h"
#include "engine/base/input/json.h"
#include "engine/base/request.h"
#include "engine/files/export/aws_spelling.h"

namespace scalecalc {

struct Reply {
  std::string json;  // {"result": …} or {"problem": {"place", "reason"}}
  Numbers numbers;
};

// The one door of the library and the command line: a command's name and a JSON request in, and a reply out.
Reply answer(std::string_view command, std::string_view request, std::span<const double> numbers = {},
             ZoneLookup zones = nullptr, Progress progress = nullptr, ZoneSpelling zoneSpelling = nullptr,
             const HostStreams& host = {});

}  // namespace scalecalc
