#include <algorithm>

#include "engine/files/hcl/conversion.h"
#include "engine/files/hcl/evaluation.h"

namespace scalecalc::hcl {
namespace {

bool isCallOf(const Expression& type, std::string_view name) {
  return type.kind == Expression::Kind::Call && type.text == name && !type.parts.empty();
}

// Only then do the elements still have to be brought to one type.
bool leavesTypeOpen(const Expression& type) {
  const bool isAny = type.kind == Expression::Kind::Name && type.text == "any";
  return isAny || std::ranges::any_of(type.parts, leavesTypeOpen);
}

// Terraform would refuse elements that have no type in common, so where we find none the fault is ours, and the
// elements are right as they are.
Value unifiedIfPossible(const Value& unified, const Value& asItIs) {
  return unified.isUnknown() && !unified.isError() ? asItIs : unified;
}

Value conformedSequence(const Value& value, Value::Kind kind, const Expression& itemType, Scope& scope) {
  if (!value.hasItems()) return error();
  Value::Items items;
  for (const Value& item : value.items()) items.push_back(conformed(item, itemType, scope));
  const Value plain =
      Value::ofItems(kind, items).holding(itemType.text == "string" ? Value::Kind::String : Value::Kind::Null);
  return leavesTypeOpen(itemType) ? unifiedIfPossible(collectionOf(kind, std::move(items)), plain) : plain;
}

Value conformedMap(const Value& value, const Expression& entryType, Scope& scope) {
  if (!value.hasEntries()) return error();
  Value::Entries entries;
  for (const auto& [key, entry] : value.entries()) entries[key] = conformed(entry, entryType, scope);
  const Value plain = Value::ofEntries(Value::Kind::Map, entries);
  return leavesTypeOpen(entryType) ? unifiedIfPossible(mapOf(std::move(entries)), plain) : plain;
}

Value conformedTuple(const Value& value, const std::vector<Expression>& types, Scope& scope) {
  if (!value.hasItems() || value.items().size() != types.size()) return error();
  Value::Items items;
  for (std::size_t i = 0; i < types.size(); ++i) items.push_back(conformed(value.items()[i], types[i], scope));
  return Value::ofItems(Value::Kind::Tuple, std::move(items));
}

Value conformedObject(const Value& value, const std::vector<Expression>& namesAndTypes, Scope& scope) {
  if (!value.hasEntries()) return error();
  Value::Entries entries;
  for (std::size_t i = 0; i + 1 < namesAndTypes.size(); i += 2) {
    const std::string& name = namesAndTypes[i].text;
    const Expression& type = namesAndTypes[i + 1];
    const bool isOptional = isCallOf(type, "optional");
    const auto found = value.entries().find(name);
    if (found == value.entries().end() && !isOptional) return error();

    Value entry = found != value.entries().end() ? found->second : Value();
    if (entry.isNull() && isOptional && type.parts.size() > 1) entry = evaluate(type.parts[1], scope);
    entries[name] = conformed(entry, isOptional ? type.parts[0] : type, scope);
  }
  return Value::ofEntries(Value::Kind::Object, std::move(entries));
}

Value conformedKnown(const Value& value, const Expression& type, Scope& scope) {
  // Terraform 0.11 wrote a type in quotes, and its "string" took numbers too.
  if (type.kind == Expression::Kind::Name) {
    if (type.text == "string")
      return value.is(Value::Kind::Number) && value.number().isRounded ? value : asString(value);
    if (type.text == "number") return asNumber(value);
    if (type.text == "bool") return asBool(value);
  }
  if (isCallOf(type, "list")) return conformedSequence(value, Value::Kind::List, type.parts[0], scope);
  if (isCallOf(type, "set")) return conformedSequence(value, Value::Kind::Set, type.parts[0], scope);
  if (isCallOf(type, "map")) return conformedMap(value, type.parts[0], scope);
  if (isCallOf(type, "tuple")) return conformedTuple(value, type.parts[0].parts, scope);
  if (isCallOf(type, "object")) return conformedObject(value, type.parts[0].parts, scope);
  return value;
}

}  // namespace

Value conformed(const Value& value, const Expression& type, Scope& scope) {
  scope.budget().spend(1);
  if (value.isNull() || value.isUnknown() || value.is(Value::Kind::Reference) || scope.budget().isSpent()) return value;
  return conformedKnown(value, type, scope).placedAs(value);
}

}  // namespace scalecalc::hcl
