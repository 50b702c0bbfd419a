#pragma once

#include "engine/base/input/field.h"

namespace scalecalc {

// Short ways to describe an input that has no flag.

inline constexpr std::int64_t kLongestName = 255;

constexpr Field requiredField(Field field) {
  field.required = true;
  return field;
}
constexpr Field readBy(Typed (*read)(std::string_view), Field field) {
  field.read = read;
  return field;
}
constexpr Field wordsField(std::string_view key, Label label, std::int64_t mostBytes = kLongestName) {
  return {key, "", label, Unit::Words, 0, mostBytes};
}
constexpr Field countField(std::string_view key, Label label, Count least = 0) {
  return {key, "", label, Unit::Whole, least, kMostTasks};
}
constexpr Field amountField(std::string_view key, Label label, Micro least = 0) {
  return {key, "", label, Unit::Amount, least, kMostAmount};
}
constexpr Field durationField(std::string_view key, Label label, Seconds least, Seconds most,
                              std::optional<Seconds> byDefault = {}) {
  return {key, "", label, Unit::Duration, least, most, byDefault};
}
constexpr Field choiceField(std::string_view key, Label label, std::span<const Choice> choices) {
  return {.key = key, .label = label, .unit = Unit::Choice, .choices = choices};
}
constexpr Field switchField(std::string_view key, Label label) { return {key, "", label, Unit::Switch}; }

}  // namespace scalecalc
