#pragma once

#include "engine/tables/rows.h"

namespace scalecalc {

// How what is too long to hold twice passes between the host and the engine, a piece at a time.
struct HostStreams {
  Attachments attachments;
  std::function<void(const std::string& json)> emit;  // If it is set, long lists of rows go to it as they are made.
  // The address at which the page opens a scenario. Compression is the host's.
  std::function<std::string(const std::string& json)> linkOf;
};

}  // namespace scalecalc
