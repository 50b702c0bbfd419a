#pragma once

#include <functional>
#include <nlohmann/json.hpp>
#include <span>

#include "engine/base/input/field.h"
#include "engine/base/range.h"

namespace scalecalc {

using Json = nlohmann::ordered_json;

// Parses within the limits on depth and width. Comments are allowed, since people annotate files.
Checked<Json> parseJson(std::string_view text);
// For JSON that this program wrote, which needs no guard.
Json parseOwnJson(std::string_view text);
std::string printJson(const Json& value, int indent = -1);

// The member, or null if there is none or `object` is no object.
const Json& member(const Json& object, std::string_view key);
// A string's content, a number's digits, or nothing for null.
std::string scalarText(const Json& value);
// The same as a person would type it, so that 1e3 and 1000.0 read as 1000 does.
std::string typedText(const Json& value);
// Out of line, which keeps the page's download small.
void put(Json& object, std::string_view key, Json value);
void push(Json& array, Json value);

Json rangeJson(const Range& range);
Json amountJson(Micro amount);
// A whole number is written without a point.
Json exactJson(double number);
Micro microOf(double amount);
std::expected<Micro, Text> amountOf(const Json& value);

// Takes a number, or text as people type it.
std::expected<void, Text> readInput(const Input& input, const Json& value);
Json inputJson(const Input& input);
// The inputs that are given, by their keys.
Json inputsJson(const Inputs& inputs);

// Long lists of numbers travel beside the JSON as doubles. In it, a `Column` {"numbersAt", "count"} points at them.
using Numbers = std::vector<double>;
std::optional<std::span<const double>> columnOf(const Json& json, std::span<const double> numbers);
Json columnJson(std::size_t numbersAt, std::size_t count);

template <class Items, class Read>
Json addColumn(Numbers& numbers, const Items& items, Read read) {
  const std::size_t first = numbers.size();
  numbers.resize(first + items.size());
  double* next = numbers.data() + first;
  for (const auto& item : items) *next++ = static_cast<double>(std::invoke(read, item));
  return columnJson(first, items.size());
}

// Of a member that has been checked already. Nothing if it is absent, or no number.
std::optional<Micro> amountIn(const Json& object, std::string_view key);
std::optional<std::int64_t> wholeIn(const Json& object, std::string_view key);
std::string textIn(const Json& object, std::string_view key);
// Null if there is none.
const Json& itemOf(const Json& list, std::size_t index);

}  // namespace scalecalc
