#include "engine/files/hcl/conversion.h"

#include <algorithm>
#include <cmath>
#include <deque>
#include <ranges>

#include "engine/base/input/typed.h"

namespace scalecalc::hcl {
namespace {

// A double keeps any decimal of this many digits, and any whole number below the next.
constexpr std::ptrdiff_t kExactDigits = 15;
constexpr double kLargestExact = 1e15;

std::ptrdiff_t significantDigitsIn(std::string_view digits) {
  digits = digits.substr(0, digits.find_first_of("eE"));
  digits.remove_prefix(std::min(digits.size(), digits.find_first_of("123456789")));
  return std::ranges::count_if(digits, [](char letter) { return letter != '.'; });
}

Value numberAsString(Number number) {
  const std::string digits = printJson(exactJson(number.value));
  const bool isNegativeZero = number.value == 0 && std::signbit(number.value);
  if (number.isRounded || isNegativeZero || digits.contains('e') || significantDigitsIn(digits) > kExactDigits)
    return notEvaluated("a number of many digits");
  return Value::ofString(digits);
}

Value stringAsNumber(const std::string& text) {
  // Terraform also takes infinity, and exponents of two.
  if (plainText(text).contains("inf") ||
      (text.find_first_of("pP") != std::string::npos && text.find_first_of("0123456789") < 2))
    return notEvaluated("a number of an unusual form");
  if (text.empty() || text.find_first_not_of("0123456789+-.eE") != std::string::npos) return error();
  char* end = nullptr;
  const double read = std::strtod(text.c_str(), &end);
  if (*end != '\0') return error();
  return std::isfinite(read) ? Value::ofNumber(numberOf(text)) : notEvaluated("a number of many digits");
}

// The same place in each of several collections, or else all that is in any of them.
using Column = std::vector<Value*>;

std::optional<Value> unifyColumn(const Column& column);

std::optional<Value> unifyPrimitives(const Column& typed) {
  const auto all = [&](Value::Kind kind) {
    return std::ranges::all_of(typed, [&](const Value* each) { return each->is(kind); });
  };
  if (all(Value::Kind::Bool) || all(Value::Kind::Number)) return std::nullopt;
  if (std::ranges::none_of(typed, [](const Value* each) { return each->is(Value::Kind::String); })) return error();
  for (Value* each : typed) *each = asString(*each);
  return std::nullopt;
}

std::optional<Value> unifySequences(const Column& typed) {
  const auto any = [&](Value::Kind kind) {
    return std::ranges::any_of(typed, [&](const Value* each) { return each->is(kind); });
  };
  const std::size_t length = typed.front()->items().size();
  const bool keepsShape = std::ranges::all_of(
      typed, [&](const Value* each) { return each->is(Value::Kind::Tuple) && each->items().size() == length; });
  std::vector<Value::Items> contents;
  contents.reserve(typed.size());
  std::vector<Column> columns(keepsShape ? length : 1);
  // An empty list still has its say in the type of the items.
  std::deque<Value> samples;
  for (const Value* each : typed) {
    if (each->items().empty() && !keepsShape) columns[0].push_back(&samples.emplace_back(each->sampleItem()));
    Value::Items& items = contents.emplace_back(each->items());
    for (std::size_t i = 0; i < items.size(); ++i) columns[keepsShape ? i : 0].push_back(&items[i]);
  }
  for (const Column& column : columns) {
    if (auto failure = unifyColumn(column)) return failure;
  }
  Value::Kind kind = any(Value::Kind::Set) && !any(Value::Kind::List) ? Value::Kind::Set : Value::Kind::List;
  if (keepsShape) kind = Value::Kind::Tuple;
  const Value sample =
      keepsShape || columns[0].empty()
          ? Value()
          : **std::ranges::max_element(columns[0], {}, [](const Value* each) { return !each->isNull(); });
  for (std::size_t i = 0; i < typed.size(); ++i)
    *typed[i] = Value::ofItems(kind, std::move(contents[i])).holding(sample).placedAs(*typed[i]);
  return std::nullopt;
}

std::optional<Value> unifyMappings(const Column& typed) {
  const bool keepsShape = std::ranges::all_of(typed, [&](const Value* each) {
    return each->is(Value::Kind::Object) &&
           std::ranges::equal(each->entries() | std::views::keys, typed.front()->entries() | std::views::keys);
  });
  std::vector<Value::Entries> contents;
  contents.reserve(typed.size());
  std::map<std::string_view, Column> columns;
  for (const Value* each : typed) {
    for (auto& [key, entry] : contents.emplace_back(each->entries()))
      columns[keepsShape ? std::string_view(key) : ""].push_back(&entry);
  }
  for (const auto& [key, column] : columns) {
    if (auto failure = unifyColumn(column)) return failure;
  }
  const Value::Kind kind = keepsShape ? Value::Kind::Object : Value::Kind::Map;
  for (std::size_t i = 0; i < typed.size(); ++i)
    *typed[i] = Value::ofEntries(kind, std::move(contents[i])).placedAs(*typed[i]);
  return std::nullopt;
}

std::optional<Value> unifyColumn(const Column& column) {
  // A null or an unknown value takes whatever type the others have.
  Column typed;
  std::ranges::copy_if(column, std::back_inserter(typed),
                       [](const Value* each) { return each->isPrimitive() || each->hasItems() || each->hasEntries(); });
  if (typed.size() < 2) return std::nullopt;
  if (std::ranges::all_of(typed, &Value::isPrimitive)) return unifyPrimitives(typed);
  if (std::ranges::all_of(typed, &Value::hasItems)) return unifySequences(typed);
  if (std::ranges::all_of(typed, &Value::hasEntries)) return unifyMappings(typed);
  return error();
}

// Terraform may yet find a type where a null or an unknown value is among them, so only a plain conflict is an error.
std::optional<Value> unifyCautiously(const Column& column) {
  const bool isPlain = std::ranges::all_of(column, &Value::isPrimitive);
  return unifyColumn(column).transform(
      [&](const Value& failure) { return isPlain ? failure : notEvaluated("values of different types"); });
}

}  // namespace

Number numberOf(const std::string& digits) {
  const double value = std::strtod(digits.c_str(), nullptr);
  return {.value = std::clamp(value, -1e300, 1e300),
          .isRounded = significantDigitsIn(digits) > kExactDigits || std::abs(value) >= kLargestExact};
}

Value asString(const Value& value) {
  if (value.is(Value::Kind::String) || value.isUnknown()) return value;
  if (value.is(Value::Kind::Bool)) return Value::ofString(value.truth() ? "true" : "false").placedAs(value);
  return value.is(Value::Kind::Number) ? numberAsString(value.number()).placedAs(value) : error();
}

Value asNumber(const Value& value) {
  if (value.is(Value::Kind::Number) || value.isUnknown()) return value;
  return value.is(Value::Kind::String) ? stringAsNumber(value.text()).placedAs(value) : error();
}

Value asBool(const Value& value) {
  if (value.is(Value::Kind::Bool) || value.isUnknown()) return value;
  if (!value.is(Value::Kind::String)) return error();
  const bool isTrue = value.text() == "true" || value.text() == "1";
  return isTrue || value.text() == "false" || value.text() == "0" ? Value::ofBool(isTrue).placedAs(value) : error();
}

std::optional<std::int64_t> wholeOf(const Value& number) {
  if (!number.is(Value::Kind::Number) || number.number().isRounded) return std::nullopt;
  const double value = number.number().value;
  return value == std::trunc(value) && std::abs(value) < kLargestExact ? std::optional(static_cast<std::int64_t>(value))
                                                                       : std::nullopt;
}

std::optional<Value> unify(std::span<Value> values) {
  Column column;
  for (Value& each : values) column.push_back(&each);
  return unifyCautiously(column);
}

Value collectionOf(Value::Kind kind, Value::Items items) {
  const auto failure = unify(items);
  return failure ? *failure : Value::ofItems(kind, std::move(items));
}

Value mapOf(Value::Entries entries) {
  Column column;
  for (auto& [key, entry] : entries) column.push_back(&entry);
  const auto failure = unifyCautiously(column);
  return failure ? *failure : Value::ofEntries(Value::Kind::Map, std::move(entries));
}

Value convertedLike(const Value& sample, const Value& value) {
  if (!value.isWhollyKnown() || value.isNull() || !sample.isWhollyKnown() || sample.isNull()) return value;
  if (sample.is(Value::Kind::String)) return asString(value);
  if (sample.is(Value::Kind::Number)) return asNumber(value);
  if (sample.is(Value::Kind::Bool)) return asBool(value);
  if (sample.hasItems() != value.hasItems() || value.isPrimitive()) return error();
  if (sample.hasItems()) {
    if (sample.is(Value::Kind::Tuple)) return value;
    Value::Items items;
    for (const Value& item : value.items()) items.push_back(convertedLike(sample.sampleItem(), item));
    return Value::ofItems(sample.kind(), std::move(items)).placedAs(value);
  }
  if (sample.is(Value::Kind::Map)) return value;
  Value::Entries entries;
  for (const auto& [key, entry] : sample.entries())
    entries[key] = value.entries().contains(key) ? convertedLike(entry, value.entries().at(key)) : error();
  return Value::ofEntries(Value::Kind::Object, std::move(entries)).placedAs(value);
}

Value valueOfJson(const Json& json) {
  if (json.is_boolean()) return Value::ofBool(json == true);
  if (json.is_number()) return Value::ofNumber(numberOf(printJson(exactJson(json.get<double>()))));
  if (json.is_string()) return Value::ofString(scalarText(json));
  if (json.is_array()) {
    Value::Items items;
    for (const Json& item : json) items.push_back(valueOfJson(item));
    return Value::ofItems(Value::Kind::Tuple, std::move(items));
  }
  if (!json.is_object()) return {};
  Value::Entries entries;
  for (auto item = json.begin(); item != json.end(); ++item) entries[item.key()] = valueOfJson(*item);
  return Value::ofEntries(Value::Kind::Object, std::move(entries));
}

Json jsonOfValue(const Value& value) {
  assert(value.isWhollyKnown());
  if (value.is(Value::Kind::Bool)) return value.truth();
  if (value.is(Value::Kind::Number)) return exactJson(value.number().value);
  if (value.is(Value::Kind::String)) return value.text();
  if (value.hasItems()) {
    Json items = Json::array();
    for (const Value& item : value.items()) push(items, jsonOfValue(item));
    return items;
  }
  if (!value.hasEntries()) return nullptr;
  Json::object_t members;
  for (const auto& [key, entry] : value.entries()) members.push_back({key, jsonOfValue(entry)});
  return members;
}

}  // namespace scalecalc::hcl
