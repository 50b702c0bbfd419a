#pragma once

#include <map>

#include "engine/base/by_enum.h"
#include "engine/base/input/json.h"
#include "engine/base/series.h"
#include "engine/base/variations.h"

// How each kind of plain value is written in a result, read back, and typed in TypeScript.
namespace scalecalc {

struct Writing {
  std::optional<Language> language;  // Without one, words are written in both, for the page.
  Numbers* numbers = nullptr;        // For the long lists that travel beside the JSON.
};

// TypeScript's declarations, by the names that they declare.
using Declarations = std::map<std::string, std::string, std::less<>>;

// Millionths, which a result gives as a decimal.
struct Amount {
  Micro millionths;
};

// One of a fixed list of words.
template <const auto& kWords>
struct OneOf {
  std::string_view word;

  template <class Enum>
  explicit OneOf(Enum value) : word(entryFor(kWords, value)) {}
  explicit OneOf(bool isSecond) : word(kWords[isSecond ? 1 : 0]) {}
};

// JSON that is made elsewhere, with the name of its type.
template <const std::string_view& kType>
struct JsonOf {
  Json json;
};

// "a" | "b". An empty word is left out.
std::string unionOf(std::span<const std::string_view> words);

template <class Value>
struct Plain;

template <class Value>
  requires std::integral<Value> || std::is_enum_v<Value>
struct Plain<Value> {
  static std::string type() { return std::same_as<Value, bool> ? "boolean" : "number"; }
  static Json write(Value value, const Writing& /*writing*/) {
    if constexpr (std::same_as<Value, bool>) return value;
    return static_cast<std::int64_t>(value);
  }
  static Value read(const Json& json) {
    return static_cast<Value>(json.is_boolean() ? json == true : json.get<std::int64_t>());
  }
};

template <std::convertible_to<std::string_view> Words>
  requires(!std::same_as<Words, Json>)
struct Plain<Words> {
  static std::string type() { return "string"; }
  static Json write(std::string_view words, const Writing& /*writing*/) { return words; }
  static std::string read(const Json& json) { return scalarText(json); }
};

template <>
struct Plain<Text> {
  static std::string type() { return "string"; }
  static Json write(const Text& text, const Writing& writing);
  // Only the page reads words back, and it has controls in place of the flags that they name.
  static Text read(const Json& json);
};

template <>
struct Plain<Amount> {
  static std::string type() { return "number"; }
  static Json write(Amount amount, const Writing& /*writing*/) { return amountJson(amount.millionths); }
};

template <>
struct Plain<Range> {
  static std::string type() { return "Range"; }
  static Json write(const Range& range, const Writing& /*writing*/) { return rangeJson(range); }
  static Range read(const Json& json) { return {json[0].get<std::int64_t>(), json[1].get<std::int64_t>()}; }
};

template <>
struct Plain<std::pair<Amount, Amount>> {
  static std::string type() { return "Range"; }
  static Json write(const std::pair<Amount, Amount>& range, const Writing& /*writing*/) {
    return Json::array({amountJson(range.first.millionths), amountJson(range.second.millionths)});
  }
};

// Times and values in turn, which is a quarter of the size of an object for each.
template <>
struct Plain<Series> {
  static std::string type() { return "number[]"; }
  static Json write(const Series& series, const Writing& writing);
  static Series read(const Json& json);
};

template <>
struct Plain<Json> {
  static std::string type() { return "unknown"; }
  static Json write(const Json& json, const Writing& /*writing*/) { return json; }
  static Json read(const Json& json) { return json; }
};

template <const auto& kWords>
struct Plain<OneOf<kWords>> {
  static std::string type() { return unionOf(kWords); }
  static Json write(OneOf<kWords> one, const Writing& /*writing*/) { return one.word; }
};

template <const std::string_view& kType>
struct Plain<JsonOf<kType>> {
  static std::string type() { return std::string(kType); }
  static Json write(const JsonOf<kType>& made, const Writing& /*writing*/) { return made.json; }
};

// For the entries that are null or absent in some results.
template <class Value>
std::optional<Value> onlyIf(bool isThere, Value value) {
  return isThere ? std::optional(std::move(value)) : std::nullopt;
}
inline std::optional<std::string> unlessEmpty(const std::string& words) {
  return onlyIf(!words.empty(), std::string(words));
}
inline std::optional<Amount> amountOrNull(std::optional<Micro> amount) {
  return amount && amount != kMissing ? std::optional(Amount{*amount}) : std::nullopt;
}
inline std::optional<Range> rangeOf(const std::optional<Ranged>& measure) {
  return measure ? measure->range() : std::nullopt;
}

}  // namespace scalecalc
