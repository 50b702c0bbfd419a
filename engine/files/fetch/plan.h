#pragma once

#include "engine/files/fetch/calls.h"

namespace scalecalc {

// Every call that the replies so far make possible, those already made included.
// `replies` has each by its call's file, and null for one that failed.
std::vector<AwsCall> callsAfter(const FetchTarget& target, const Json& replies);
// Why it is no use to go on, if the replies so far show that there is no such service or group. Otherwise empty.
Text whyNotFound(const FetchTarget& target, const Json& replies);
// What the user should know of what came.
std::vector<Text> remarksOn(const FetchTarget& target, const Json& replies);

struct FetchFailure {
  // What would fare no better. After a throttled call, only the same call made at once.
  enum class Reach { Moment, Call, Service, Everything };

  Text message;
  Reach reach;
};
// From what the AWS CLI wrote to standard error.
FetchFailure failureOf(const std::string& action, std::string_view said, const std::string& profile);

}  // namespace scalecalc
