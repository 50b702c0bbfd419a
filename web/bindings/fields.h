#pragma once

#include <emscripten/bind.h>

#include <string_view>
#include <utility>

#include "engine/base/input/json.h"

namespace scalecalc::bound {

// Binds enums and value objects under the names that they have in C++, so that no list of them can fall behind.

EMSCRIPTEN_DECLARE_VAL_TYPE(Unknown);

// Clang ends this function's name with "[Named = &Rect::width]".
template <auto Named>
const char* nameOf() {
  constexpr std::string_view kWhole = __PRETTY_FUNCTION__;
  constexpr std::string_view kName = kWhole.substr(kWhole.rfind(':') + 1, kWhole.size() - kWhole.rfind(':') - 2);
  static const std::string kKept(kName);
  return kKept.c_str();
}

template <auto Last>
void bindEnum(const char* name) {
  using Enum = decltype(Last);
  emscripten::enum_<Enum> bound(name);
  [&]<int... Value>(std::integer_sequence<int, Value...>) {
    (bound.value(nameOf<static_cast<Enum>(Value)>(), static_cast<Enum>(Value)), ...);
  }(std::make_integer_sequence<int, static_cast<int>(Last) + 1>());
}

// Embind has no plain value for a list or a document. The host's own parser is several times as fast as building one
// value by value.
template <class Item>
struct List : emscripten::val {
  explicit List(const emscripten::val& value) : emscripten::val(value) {}
};
template <class Item>
List<Item> toHost(const std::vector<Item>& items) {
  return List<Item>(emscripten::val::array(items));
}
inline Unknown toHost(const Json& json) {
  return Unknown(emscripten::val::global("JSON").call<emscripten::val>("parse", printJson(json)));
}
template <class Item>
void fromHost(const emscripten::val& value, std::vector<Item>& items) {
  items = emscripten::vecFromJSArray<Item>(value);
}
inline void fromHost(const emscripten::val& value, Json& json) {
  if (!value.isUndefined()) json = parseOwnJson(emscripten::val::global("JSON").call<std::string>("stringify", value));
}

template <auto Member, class Owner>
void bindField(emscripten::value_object<Owner>& bound) {
  if constexpr (requires(Owner owner) { fromHost(emscripten::val(), owner.*Member); }) {
    using Hosted = decltype(toHost(Owner().*Member));
    bound.field(
        nameOf<Member>(), +[](const Owner& owner) { return toHost(owner.*Member); },
        +[](Owner& owner, const Hosted& value) { fromHost(value, owner.*Member); });
  } else {
    bound.field(nameOf<Member>(), Member);
  }
}

template <class Owner, auto... Members>
void bindObject(const char* name) {
  emscripten::value_object<Owner> bound(name);
  (bindField<Members>(bound), ...);
}

}  // namespace scalecalc::bound
