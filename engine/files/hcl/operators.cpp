#include "engine/files/hcl/operators.h"

#include <algorithm>
#include <cmath>

#include "engine/files/hcl/conversion.h"

namespace scalecalc::hcl {
namespace {

// Such a number is the same in binary at any precision, as 1.5 is and 0.1 is not.
bool isExactInBinary(Number number) {
  constexpr double kFinestShare = 1 << 10;
  constexpr double kLargest = 1LL << 32;
  return !number.isRounded && std::abs(number.value) < kLargest && std::fmod(number.value * kFinestShare, 1) == 0;
}

Value arithmetic(char sign, Number left, Number right) {
  const bool isExact = isExactInBinary(left) && isExactInBinary(right);
  if ((sign == '/' || sign == '%') && right.value == 0) return notEvaluated("a division by zero");
  if (sign == '%' && !isExact) return notEvaluated("the remainder of a fraction");
  Number result;
  switch (sign) {
    case '+': result.value = left.value + right.value; break;
    case '-': result.value = left.value - right.value; break;
    case '*': result.value = left.value * right.value; break;
    case '/': result.value = left.value / right.value; break;
    default: result.value = std::fmod(left.value, right.value) + 0.0;
  }
  if (!std::isfinite(result.value)) return notEvaluated("a number of many digits");
  result.isRounded = !isExact || !isExactInBinary(result) || (sign == '/' && result.value * right.value != left.value);
  return Value::ofNumber(result);
}

Value comparison(std::string_view sign, Number left, Number right) {
  const auto order = orderOf(left, right);
  if (!order) return notEvaluated("a comparison of fractions");
  if (std::is_eq(*order)) return Value::ofBool(sign.ends_with('='));
  return Value::ofBool(std::is_lt(*order) == sign.starts_with('<'));
}

// Where one side decides, the other may be unknown.
Value logic(bool deciding, const Value& left, const Value& right) {
  const Value sides[] = {asBool(left), asBool(right)};
  const auto decides = [&](const Value& side) { return !side.isUnknown() && side.truth() == deciding; };
  const auto hasFailed = [](const Value& side) { return side.isError(); };
  // What becomes of a null or an error here differs between releases, unless the left side decides, or a reference
  // fails beside a side that does not.
  const bool isPlainFailure =
      (left.isError() && !sides[1].isUnknown() && !decides(sides[1])) || (right.isError() && !sides[0].isUnknown());
  if (std::ranges::any_of(sides, hasFailed) && !isPlainFailure) return notEvaluated("a condition that fails");
  if (std::ranges::any_of(sides, decides)) return Value::ofBool(deciding);
  if (std::ranges::any_of(sides, &Value::isUnknown)) return unknownFrom(deciding ? "||" : "&&", sides);
  return Value::ofBool(!deciding);
}

Value allEqual(std::span<const Value> lefts, std::span<const Value> rights) {
  Value result = Value::ofBool(lefts.size() == rights.size());
  for (std::size_t i = 0; i < lefts.size() && (result.isUnknown() || result.truth()); ++i) {
    if (Value each = equality(lefts[i], rights[i]); each.isUnknown() || !each.truth()) result = std::move(each);
  }
  return result;
}

Value::Items keysAndValuesOf(const Value& mapping) {
  Value::Items parts;
  for (const auto& [key, entry] : mapping.entries()) parts.insert(parts.end(), {Value::ofString(key), entry});
  return parts;
}

Value collectionEquality(const Value& left, const Value& right) {
  if (left.is(Value::Kind::Set) && !(left.isWhollyKnown() && right.isWhollyKnown()))
    return unknownFrom("==", std::array{left, right});
  const Value same =
      left.hasItems() ? allEqual(left.items(), right.items()) : allEqual(keysAndValuesOf(left), keysAndValuesOf(right));
  // Two empty lists are equal only if their elements are of one type, which is not kept here.
  const bool restsOnType = left.size() == 1 && !left.is(Value::Kind::Tuple) && !left.is(Value::Kind::Object);
  return restsOnType && same.truth() ? notEvaluated("a comparison of empty collections") : same;
}

bool isSurelyAbsent(const Value& value) {
  return value.isNull() || (value.is(Value::Kind::String) && value.text().empty());
}
bool isSurelyPresent(const Value& value) {
  return value.is(Value::Kind::Reference) || (value.isUnknown() && value.unknown().isPresent);
}

}  // namespace

std::optional<std::partial_ordering> orderOf(Number left, Number right) {
  const double margin = 1e-9 * std::max({std::abs(left.value), std::abs(right.value), 1.0});
  if ((left.isRounded || right.isRounded) && std::abs(left.value - right.value) < margin) return std::nullopt;
  return left.value <=> right.value;
}

Value equality(const Value& left, const Value& right) {
  if ((isSurelyAbsent(left) && isSurelyPresent(right)) || (isSurelyAbsent(right) && isSurelyPresent(left)))
    return Value::ofBool(false);
  if (left.isUnknown() || right.isUnknown() || left.is(Value::Kind::Reference) || right.is(Value::Kind::Reference))
    return unknownFrom("==", std::array{left, right});
  if (left.kind() != right.kind()) return Value::ofBool(false);
  if (left.hasItems() || left.hasEntries()) return collectionEquality(left, right);
  if (!left.is(Value::Kind::Number)) return Value::ofBool(left.identity() == right.identity());
  const auto order = orderOf(left.number(), right.number());
  return order ? Value::ofBool(std::is_eq(*order)) : notEvaluated("a comparison of fractions");
}

Value unaryOperation(std::string_view sign, const Value& operand) {
  const Value converted = sign == "!" ? asBool(operand) : asNumber(operand);
  if (converted.isUnknown()) return unknownFrom(sign, {&converted, 1});
  if (sign == "!") return Value::ofBool(!converted.truth());
  return Value::ofNumber({.value = -converted.number().value, .isRounded = converted.number().isRounded});
}

Value binaryOperation(std::string_view sign, const Value& left, const Value& right) {
  if (sign == "&&" || sign == "||") return logic(sign == "||", left, right);
  if (sign == "==") return equality(left, right);
  if (sign == "!=") return unaryOperation("!", equality(left, right));
  const Value numbers[] = {asNumber(left), asNumber(right)};
  if (std::ranges::any_of(numbers, &Value::isUnknown)) return unknownFrom(sign, numbers);
  if (sign.starts_with('<') || sign.starts_with('>')) return comparison(sign, numbers[0].number(), numbers[1].number());
  return arithmetic(sign.front(), numbers[0].number(), numbers[1].number());
}

Value elementOf(const Value& collection, const Value& key) {
  const bool isSequence = collection.is(Value::Kind::Tuple) || collection.is(Value::Kind::List);
  const Value converted = isSequence ? asNumber(key) : asString(key);
  if (collection.isNull() || collection.isPrimitive() || collection.is(Value::Kind::Set)) return error();
  if (converted.isUnknown()) return unknownFrom("[]", std::array{converted, collection});
  if (collection.is(Value::Kind::Reference)) return collection.referent().attribute(converted.text());

  Value element = error();
  if (isSequence) {
    if (converted.number().isRounded) return notEvaluated("an index that is a fraction");
    const std::int64_t index = wholeOf(converted).value_or(-1);
    if (index >= 0 && index < std::ssize(collection.items())) element = collection.items()[index];
  } else {
    const Value::Entries& entries = collection.isUnknown() ? collection.unknown().knownEntries : collection.entries();
    const auto found = entries.find(converted.text());
    if (found != entries.end()) element = found->second;
    if (found == entries.end() && collection.isUnknown()) return unknownFrom("[]", std::array{collection, converted});
  }
  if (element.origin.file == nullptr) element.origin = collection.origin;
  return element;
}

}  // namespace scalecalc::hcl
