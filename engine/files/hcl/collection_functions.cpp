#include <algorithm>
#include <set>

#include "engine/files/hcl/conversion.h"
#include "engine/files/hcl/functions.h"
#include "engine/files/hcl/operators.h"

namespace scalecalc::hcl {
namespace {

// A tuple or an object gives a tuple, and what has one type gives a list.
Value sequenceLike(const Value& source, Value::Items items) {
  const bool isTuple = source.is(Value::Kind::Tuple) || source.is(Value::Kind::Object);
  return Value::ofItems(isTuple ? Value::Kind::Tuple : Value::Kind::List, std::move(items));
}

Value lengthOf(Arguments given) {
  const Value& value = given[0];
  if (value.is(Value::Kind::Reference)) return unknownFrom("length()", given);
  if (value.hasEntries()) return Value::ofWhole(std::ssize(value.entries()));
  if (value.is(Value::Kind::String)) {
    const bool isPlain = std::ranges::all_of(value.text(), [](char letter) { return letter > 0 && letter != '\r'; });
    return isPlain ? Value::ofWhole(std::ssize(value.text())) : notEvaluated("text beyond ASCII");
  }
  if (!value.hasItems()) return error();
  // Unknown items of a set may turn out to be one and the same.
  const bool mayShrink = value.is(Value::Kind::Set) && !value.isWhollyKnown() && value.items().size() > 1;
  return mayShrink ? unknownFrom("length()", given) : Value::ofWhole(std::ssize(value.items()));
}

Value keysOf(Arguments given) {
  Value::Items keys;
  for (const auto& [key, entry] : given[0].entries()) keys.push_back(Value::ofString(key));
  return sequenceLike(given[0], std::move(keys));
}

Value valuesOf(Arguments given) {
  Value::Items values;
  for (const auto& [key, entry] : given[0].entries()) values.push_back(entry);
  return sequenceLike(given[0], std::move(values));
}

Value lookupOf(Arguments given) {
  if (given[0].isNull() || given[0].isPrimitive() || given[0].hasItems()) return error();
  Value found = elementOf(given[0], given[1]);
  if (given.size() < 3) return found;
  if (!given[0].is(Value::Kind::Map) || given[0].entries().empty() || given[2].isNull())
    return found.isError() ? given[2] : found;

  // The default must be of the type of the map's elements, whether or not it is used.
  const Value fallback = convertedLike(given[0].entries().begin()->second, given[2]);
  return found.isError() || fallback.isError() ? fallback : found;
}

// What comes after an unknown map is still known, since it wins over that.
Value mergeOf(Arguments given) {
  Value::Entries entries;
  bool hasUnknownKeys = false;
  for (const Value& argument : given) {
    const Value each = argument.is(Value::Kind::Reference) ? argument.referent().members() : argument;
    if (each.isNull()) continue;
    if (!each.isUnknown() && !each.hasEntries()) return notEvaluated("merge()");
    if (each.isUnknown()) entries.clear();
    hasUnknownKeys = hasUnknownKeys || each.isUnknown();
    for (const auto& [key, entry] : each.isUnknown() ? each.unknown().knownEntries : each.entries())
      entries[key] = entry;
  }
  if (!hasUnknownKeys) {
    const bool areAllMaps =
        !given.empty() && std::ranges::all_of(given, [](const Value& each) { return each.is(Value::Kind::Map); });
    return Value::ofEntries(areAllMaps ? Value::Kind::Map : Value::Kind::Object, std::move(entries));
  }
  Unknown merged = unknownFrom("merge()", given).unknown();
  merged.knownEntries = std::move(entries);
  return Value::ofUnknown(std::move(merged));
}

Value zipmapOf(Arguments given) {
  const Value::Items& keys = given[0].items();
  if (keys.size() != given[1].items().size() || given[1].is(Value::Kind::Set)) return error();
  Value::Entries entries;
  for (std::size_t i = 0; i < keys.size(); ++i) {
    const Value key = asString(keys[i]);
    if (key.isUnknown())
      return keys[i].isNull() ? notEvaluated("zipmap()") : unknownFrom("zipmap()", std::array{key, given[1]});
    entries[key.text()] = given[1].items()[i];
  }
  return Value::ofEntries(given[1].is(Value::Kind::List) ? Value::Kind::Map : Value::Kind::Object, std::move(entries));
}

Value transposeOf(Arguments given) {
  std::map<std::string, Value::Items> keysByItem;
  for (const auto& [key, list] : given[0].entries()) {
    if (!list.hasItems() || list.sampleItem().hasItems() || list.sampleItem().hasEntries()) return error();
    for (const Value& item : list.items()) {
      const Value text = asString(item);
      if (text.isUnknown()) return text;
      keysByItem[text.text()].push_back(Value::ofString(key));
    }
  }
  Value::Entries entries;
  for (auto& [item, keys] : keysByItem) entries[item] = Value::ofItems(Value::Kind::List, std::move(keys));
  return Value::ofEntries(Value::Kind::Map, std::move(entries));
}

Value concatOf(Arguments given) {
  Value::Items items;
  for (const Value& list : given) {
    if (list.is(Value::Kind::Set)) return error();
    items.insert(items.end(), list.items().begin(), list.items().end());
  }
  if (std::ranges::all_of(given, [](const Value& each) { return each.is(Value::Kind::List); })) {
    if (Value list = collectionOf(Value::Kind::List, items); !list.isUnknown()) return list;
  }
  return Value::ofItems(Value::Kind::Tuple, std::move(items));
}

// It returns false at an unknown item that may itself be a list.
bool flattenInto(const Value& list, Value::Items& items) {
  return std::ranges::all_of(list.items(), [&](const Value& item) {
    if (item.hasItems()) return flattenInto(item, items);
    items.push_back(item);
    return !item.isUnknown() || item.unknown().isPresent;
  });
}
Value flattenOf(Arguments given) {
  Value::Items items;
  return flattenInto(given[0], items) ? Value::ofItems(Value::Kind::Tuple, std::move(items))
                                      : unknownFrom("flatten()", given);
}

Value elementAt(Arguments given) {
  const Value::Items& items = given[0].items();
  const std::int64_t index = *wholeOf(given[1]);
  if (items.empty() || given[0].is(Value::Kind::Set)) return error();
  // Only recent releases count from the end.
  return index < 0 ? notEvaluated("element()") : items[index % std::ssize(items)];
}

Value oneOf(Arguments given) {
  const Value::Items& items = given[0].items();
  if (items.size() > 1) return given[0].isWhollyKnown() ? error() : unknownFrom("one()", given);
  return items.empty() ? Value() : items.front();
}

Value sliceOf(Arguments given) {
  const Value::Items& items = given[0].items();
  const std::int64_t from = *wholeOf(given[1]);
  const std::int64_t to = *wholeOf(given[2]);
  if (from < 0 || from > to || to > std::ssize(items) || given[0].is(Value::Kind::Set)) return error();
  return sequenceLike(given[0], {items.begin() + from, items.begin() + to});
}

Value reverseOf(Arguments given) {
  return sequenceLike(given[0], {given[0].items().rbegin(), given[0].items().rend()});
}

Value chunklistOf(Arguments given) {
  const Value list = collectionOf(Value::Kind::List, given[0].items());
  const std::int64_t size = *wholeOf(given[1]);
  if (list.isUnknown() || size < 0) return list.isUnknown() ? list : error();
  const Value::Items& items = list.items();
  const std::int64_t stride = size == 0 ? std::ssize(items) : size;
  Value::Items chunks;
  for (std::int64_t from = 0; from < std::ssize(items); from += stride)
    chunks.push_back(Value::ofItems(
        Value::Kind::List,
        {items.begin() + from, items.begin() + std::min<std::int64_t>(from + stride, std::ssize(items))}));
  return Value::ofItems(Value::Kind::List, std::move(chunks));
}

// The index of the first item that equals it, or null, or unknown.
Value positionOf(const Value& wanted, const Value::Items& items, bool mustBeFirst) {
  std::optional<Value> doubt;
  for (std::size_t i = 0; i < items.size(); ++i) {
    const Value same = equality(items[i], wanted);
    if (same.isUnknown() && !doubt)
      doubt = unknownFrom("in", std::array{same, Value::ofItems(Value::Kind::Tuple, items)});
    if (!same.isUnknown() && same.truth())
      return doubt && mustBeFirst ? *doubt : Value::ofWhole(static_cast<std::int64_t>(i));
  }
  return doubt.value_or(Value());
}
Value containsOf(Arguments given) {
  if (given[1].isNull()) return error();
  if (given[0].isUnknown()) return unknownFrom("contains()", given);
  const Value position = positionOf(given[1], given[0].items(), false);
  return position.isUnknown() ? position : Value::ofBool(!position.isNull());
}
Value indexOf(Arguments given) {
  if (given[0].is(Value::Kind::Set) || given[1].isNull()) return error();
  const Value position = positionOf(given[1], given[0].items(), true);
  return position.isNull() ? error() : position;
}

Value distinctOf(Arguments given) {
  Value list = collectionOf(Value::Kind::List, given[0].items());
  if (list.isUnknown()) return list;
  // Unknown names and ARNs of different resources are different.
  const auto isTellable = [](const Value& each) {
    return each.isWhollyKnown() || (each.isUnknown() && each.unknown().isPresent);
  };
  if (!std::ranges::all_of(list.items(), isTellable)) return unknownFrom("distinct()", given);
  std::set<std::string> seen;
  Value::Items items;
  std::ranges::copy_if(list.items(), std::back_inserter(items),
                       [&](const Value& each) { return seen.insert(each.identity()).second; });
  return Value::ofItems(Value::Kind::List, std::move(items));
}

Value sortOf(Arguments given) {
  Value::Items texts;
  std::ranges::transform(given[0].items(), std::back_inserter(texts), asString);
  if (std::ranges::any_of(texts, &Value::isUnknown)) return unknownFrom("sort()", texts);
  std::ranges::stable_sort(texts, {}, &Value::text);
  return Value::ofItems(Value::Kind::List, std::move(texts));
}

// Nothing if that is not known.
std::optional<bool> isBlank(const Value& value) {
  if (value.isUnknown()) return value.unknown().isPresent ? std::optional(false) : std::nullopt;
  return value.isNull() || (value.is(Value::Kind::String) && value.text().empty());
}

Value compactOf(Arguments given) {
  Value::Items kept;
  for (const Value& item : given[0].items()) {
    if (!isBlank(item)) return unknownFrom("compact()", given);
    if (!*isBlank(item)) kept.push_back(asString(item));
  }
  return Value::ofItems(Value::Kind::List, std::move(kept));
}

Value coalesceOf(Arguments given) {
  Value::Items values(given.begin(), given.end());
  if (const auto failure = unify(values)) return *failure;
  for (const Value& each : values) {
    if (!isBlank(each)) return unknownFrom("coalesce()", given);
    if (!*isBlank(each)) return each;
  }
  return error();
}

Value coalescelistOf(Arguments given) {
  const auto isList = [](const Value& each) { return each.is(Value::Kind::List) || each.is(Value::Kind::Tuple); };
  for (const Value& each : given) {
    if (!isList(each)) return unknownFrom("coalescelist()", given);
  }
  const auto filled = std::ranges::find_if(given, [](const Value& each) { return !each.items().empty(); });
  return filled != given.end() ? *filled : error();
}

template <bool kDeciding>
Value truthOfAll(Arguments given) {
  Value::Items truths;
  for (const Value& item : given[0].items()) truths.push_back(item.isNull() ? Value::ofBool(false) : asBool(item));
  if (std::ranges::any_of(truths, &Value::isError)) return error();
  Value result = Value::ofBool(!kDeciding);
  for (const Value& each : truths) result = binaryOperation(kDeciding ? "||" : "&&", result, each);
  return result;
}

Value matchkeysOf(Arguments given) {
  const Value values = collectionOf(Value::Kind::List, given[0].items());
  Value::Items keys = given[1].items();
  const std::size_t length = keys.size();
  keys.insert(keys.end(), given[2].items().begin(), given[2].items().end());
  if (values.isUnknown() || unify(keys)) return notEvaluated("matchkeys()");
  if (values.items().size() != length) return error();
  std::set<std::string> wanted;
  for (const Value& key : std::span(keys).subspan(length)) wanted.insert(key.identity());
  Value::Items items;
  for (std::size_t i = 0; i < length; ++i) {
    if (wanted.contains(keys[i].identity())) items.push_back(values.items()[i]);
  }
  return Value::ofItems(Value::Kind::List, std::move(items));
}

using enum Function::Takes;
constexpr Function kCollectionFunctions[] = {{"length", "a", lengthOf, UnknownItems},
                                             {"keys", "m", keysOf, UnknownItems, Value::Kind::String},
                                             {"values", "m", valuesOf, UnknownItems},
                                             {"lookup", "asA", lookupOf, Anything},
                                             {"merge", "A+", mergeOf, Anything},
                                             {"zipmap", "pl", zipmapOf, UnknownItems},
                                             {"transpose", "m", transposeOf},
                                             {"concat", "l+", concatOf, UnknownItems},
                                             {"flatten", "l", flattenOf, UnknownItems},
                                             {"element", "lw", elementAt, UnknownItems},
                                             {"one", "l", oneOf, UnknownItems},
                                             {"slice", "lww", sliceOf, UnknownItems},
                                             {"reverse", "l", reverseOf, UnknownItems},
                                             {"chunklist", "lw", chunklistOf, UnknownItems, Value::Kind::List},
                                             {"contains", "la", containsOf, Anything},
                                             {"index", "la", indexOf, UnknownItems},
                                             {"distinct", "l", distinctOf, UnknownItems},
                                             {"sort", "p", sortOf, Known, Value::Kind::String},
                                             {"compact", "p", compactOf, UnknownItems, Value::Kind::String},
                                             {"coalesce", "a+", coalesceOf, Anything},
                                             {"coalescelist", "a+", coalescelistOf, UnknownItems},
                                             {"alltrue", "p", truthOfAll<false>, UnknownItems},
                                             {"anytrue", "p", truthOfAll<true>, UnknownItems},
                                             {"matchkeys", "lll", matchkeysOf}};

}  // namespace

std::span<const Function> collectionFunctions() { return kCollectionFunctions; }

}  // namespace scalecalc::hcl
