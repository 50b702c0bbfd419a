#pragma once

#include "engine/input/field.h"
#include "engine/input/problem.h"
#include "engine/rules/model.h"

namespace scalecalc {

// Whose data to fetch for a replay.
struct FetchQuestion {
  Platform platform = Platform::Ecs;
  std::string cluster;
  std::string service;  // Or group.
  std::string region;
  std::string from;
  std::string to;
};
Inputs inputsOf(FetchQuestion& question);

// A script of AWS CLI commands that only read, each saving to a file. The problem's place is a key.
Checked<std::string> fetchCommandsOf(const FetchQuestion& question, Language language);

}  // namespace scalecalc
