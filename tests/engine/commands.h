#pragma once

#include "engine/api/api.h"
#include "tests/engine/scenarios.h"

// Tests that go through the engine's one door, as the command line and the library do.
namespace scalecalc {

// Single quotes stand for double.
inline Json json(std::string text) {
  std::ranges::replace(text, '\'', '"');
  return parseJson(text).value();
}

// The command's result, or else its problem, which has a `place` and a `reason`.
inline Json ask(std::string_view command, const Json& request) {
  return parseOwnJson(answer(command, printJson(request), {}, testZones).json).front();
}

// As in `documentWith`.
inline Json scenarioJsonWith(const std::string& members) { return documentJson(documentWith(members).value()); }

// Whether `actual` has every member that `expected` has. Lists must be of the same length.
inline bool isSuperset(const Json& actual, const Json& expected) {
  if (expected.is_array()) return actual.is_array() && std::ranges::equal(actual, expected, isSuperset);
  if (!expected.is_object()) return actual == expected;
  return std::ranges::all_of(expected.items(),
                             [&](const auto& each) { return isSuperset(member(actual, each.key()), each.value()); });
}

inline testing::AssertionResult has(const Json& actual, const std::string& expected) {
  if (isSuperset(actual, json(expected))) return testing::AssertionSuccess();
  return testing::AssertionFailure() << expected << " is not in:\n" << printJson(actual).substr(0, 3000);
}

inline testing::AssertionResult tells(const Json& actual, std::string_view part) {
  return mentions(printJson(actual), part);
}

}  // namespace scalecalc
