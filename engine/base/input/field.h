#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/base/input/load.h"
#include "engine/base/input/problem.h"
#include "engine/base/input/typed.h"
#include "engine/base/units.h"
#include "engine/base/variants.h"

namespace scalecalc {

enum class Unit {
  Whole,
  Duration,
  Amount,  // millionths, as are Percent and Dollars
  Percent,
  Dollars,
  TimeOfDay,
  Deadline,  // A length of time from now, or a time on the clock: see `deadlineOnClock`.
  Date,      // 0 stands for "undated"
  Choice,
  Switch,
  Words,
};

// A deadline on the clock stays that time whatever the time now becomes. It is held as a negative number.
constexpr std::int64_t deadlineOnClock(Seconds timeOfDay) { return timeOfDay - kDay; }
constexpr bool isOnClock(std::int64_t deadline) { return deadline < 0; }

struct Choice {
  std::string_view key;
  Label label;
  std::int64_t value;

  template <class Value>
  constexpr Choice(std::string_view name, Label shown, Value meaning)
      : key(name), label(shown), value(static_cast<std::int64_t>(meaning)) {}
};

// The one description of an input. Its JSON key, flag, link key, validation and form field come from here.
struct Field {
  std::string_view key;
  std::string_view flag;  // Also the link key. Empty if the input exists only in scenarios.
  Label label;
  Unit unit = Unit::Whole;
  std::int64_t least = 0;
  std::int64_t most = 0;  // For Words, in bytes.
  std::optional<std::int64_t> byDefault;
  std::span<const Choice> choices;  // If any, the only values allowed.
  bool required = false;
  Typed (*read)(std::string_view) = nullptr;  // Where it takes more spellings than its unit does.
};

// A field tied to the member that holds its value. It must not outlive that member.
class Input {
 public:
  using Value = std::optional<std::int64_t>;

  template <class Member>
  Input(const Field& field, Member& member)
      : field_(&field),
        member_(&member),
        get_([](void* at) -> Value { return static_cast<std::int64_t>(*static_cast<Member*>(at)); }),
        set_([](void* at, Value value) { *static_cast<Member*>(at) = static_cast<Member>(value.value_or(0)); }),
        plain_(true) {}

  // `implied` is what applies while the member is unset, where that depends on other inputs.
  template <class Member>
  Input(const Field& field, std::optional<Member>& member, Value implied = std::nullopt)
      : field_(&field),
        member_(&member),
        get_([](void* at) -> Value {
          const auto& held = *static_cast<std::optional<Member>*>(at);
          return held ? Value(static_cast<std::int64_t>(*held)) : std::nullopt;
        }),
        set_([](void* at, Value value) {
          *static_cast<std::optional<Member>*>(at) = value ? std::optional(static_cast<Member>(*value)) : std::nullopt;
        }),
        implied_(implied) {}

  // The choice of a variant's alternative, by index. Choosing another one gives it its defaults.
  template <class... Kinds>
  Input(const Field& field, std::variant<Kinds...>& member)
      : field_(&field),
        member_(&member),
        get_([](void* at) -> Value {
          return static_cast<std::int64_t>(static_cast<std::variant<Kinds...>*>(at)->index());
        }),
        set_([](void* at, Value value) {
          auto& held = *static_cast<std::variant<Kinds...>*>(at);
          const auto index = static_cast<std::size_t>(value.value_or(0));
          if (held.index() != index) held = alternativeAt<std::variant<Kinds...>>(index);
        }),
        plain_(true) {}

  Input(const Field& field, std::string& words) : field_(&field), member_(&words) {}

  const Field& field() const { return *field_; }
  Value value() const { return get_ != nullptr ? get_(member_) : std::nullopt; }
  Value implied() const { return implied_ ? implied_ : field_->byDefault; }
  Value effective() const { return value() ? value() : implied(); }
  // Whether leaving it out of a link or file would lose something.
  bool given() const;

  // Each stores the value, or says why not and changes nothing. Empty text restores the default.
  std::expected<void, Text> set(std::int64_t value) const;
  std::expected<void, Text> type(std::string_view typed) const;
  void reset() const { set_(member_, plain_ ? field_->byDefault : std::nullopt); }

  // It is a time since the start, and so may be typed as a clock time too.
  void countFrom(const std::optional<Instant>& start) {
    isMoment_ = true;
    start_ = start;
  }
  void measureAs(const LoadScale& scale) { load_ = scale; }
  bool isLoad() const { return load_.has_value(); }

  std::string written() const;  // For links and flags.
  Text shown() const;           // For people: the effective value with its unit.

 private:
  std::string& words() const { return *static_cast<std::string*>(member_); }

  const Field* field_;
  void* member_;
  Value (*get_)(void*) = nullptr;
  void (*set_)(void*, Value) = nullptr;
  Value implied_;
  std::optional<Instant> start_;
  std::optional<LoadScale> load_;
  bool plain_ = false;
  bool isMoment_ = false;
};

using Inputs = std::vector<Input>;

void append(Inputs& inputs, const Inputs& more);
// By flag or JSON key, in any letter case.
const Input* inputNamed(const Inputs& inputs, std::string_view name);
Text shownValue(const Field& field, std::int64_t value);
const Choice* choiceOf(std::span<const Choice> choices, std::int64_t value);

// The choice whose key is spelt exactly so, or null.
const Choice* choiceNamed(std::span<const Choice> choices, std::string_view key);

// A choice for each alternative of a variant, from its `kKey` and `kLabel`.
template <class Variant>
inline constexpr auto kChoicesOf = []<std::size_t... Index>(std::index_sequence<Index...>) {
  return std::array{Choice(std::variant_alternative_t<Index, Variant>::kKey,
                           std::variant_alternative_t<Index, Variant>::kLabel, Index)...};
}(std::make_index_sequence<std::variant_size_v<Variant>>());

}  // namespace scalecalc
