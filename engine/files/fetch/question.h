#pragma once

#include "engine/aws/requests/settings.h"
#include "engine/base/input/problem.h"

namespace scalecalc {

// Whose data to fetch for a replay, as the user gives it.
struct FetchQuestion {
  Platform platform = Platform::Ecs;
  std::string cluster;
  std::string service;  // Or group. Either may be an ARN.
  std::string region;
  std::string from;
  std::string to;
  bool operator==(const FetchQuestion&) const = default;
};
Inputs inputsOf(FetchQuestion& question);

struct FetchTarget {
  ServiceSettings owner;  // Its names alone. With no region, the AWS CLI's own applies.
  std::string partition;
  Seconds fromSeconds = 0;
  Seconds toSeconds = 0;
  Seconds finestPeriodSeconds = kMinute;  // That CloudWatch still keeps for the whole window.
};

// The name with nothing in it that a path would take for more than a name.
std::string folderNameOf(std::string name);
// Where the files go unless the user says. If it is there already, a number is added: scalecalc-web-2.
std::string usualFolderOf(const FetchTarget& target);

// The window is the last `usualSeconds` unless it is given. The problem's place is a key.
Checked<FetchTarget> targetOf(const FetchQuestion& question, Seconds nowSeconds, Seconds usualSeconds = kDay);

}  // namespace scalecalc
