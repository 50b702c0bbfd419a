#pragma once

#include "engine/base/input/json.h"
#include "engine/files/hcl/value.h"

// Terraform's automatic conversions between types.
namespace scalecalc::hcl {

// Each gives a value of that kind or an unknown one, which is an error if it cannot be converted. So is null.
Value asString(const Value& value);
Value asNumber(const Value& value);
Value asBool(const Value& value);
// Nothing unless it is a known whole number.
std::optional<std::int64_t> wholeOf(const Value& number);
// From digits that a parser has checked.
Number numberOf(const std::string& digits);

// Brings the values to the one type that they can all have. Where there is none, it returns why instead.
std::optional<Value> unify(std::span<Value> values);
// A list, a set or a map, whose elements are of one type.
Value collectionOf(Value::Kind kind, Value::Items items);
Value mapOf(Value::Entries entries);

// The value in the type that the sample has.
Value convertedLike(const Value& sample, const Value& value);

Value valueOfJson(const Json& json);
// It must be wholly known.
Json jsonOfValue(const Value& value);

}  // namespace scalecalc::hcl
