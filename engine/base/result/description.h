#pragma once

#include <functional>

#include "engine/base/result/values.h"

// A result is described once, as a list of entries. Its JSON, its TypeScript type and the page's reader follow:
//   Description<Step>("Step").add("from", &Step::from).add("atSeconds", &Step::atSeconds).about("From the load's
//   change.")
// An entry's value comes from a member or a function. An optional is null when it is empty, and a vector is a list.
namespace scalecalc {

//!
//!
// The part of a description that does not depend on what it describes, so that each new one adds little code.
class Entries {
 public:
  struct Entry {
    std::string_view key;  // Empty for the entries of another description, which are written in its place.
    std::function<std::string(Declarations&)> type;
    std::function<Json(const void* whole, const Writing&)> write;
    std::function<void(void* whole, const Json&)> read;  // Null if the value is computed.
    bool isLeftOutIfNull = false;
    std::string_view about;
  };

  // Its name, which is then declared, or the whole type if it has no name.
  std::string type(Declarations& declarations) const;

 protected:
  explicit Entries(std::string_view name) : name_(name) {}

  Json writeFrom(const void* whole, const Writing& writing) const;
  void readInto(void* whole, const Json& json) const;
  std::string membersType(Declarations& declarations) const;

  std::string_view name_;
  std::vector<Entry> entries_;
};

namespace detail {

// Stands where a description would, for a value that needs none.
struct AsPlain {};

template <class Value>
inline constexpr bool kIsOptional = false;
template <class Value>
inline constexpr bool kIsOptional<std::optional<Value>> = true;
template <class Value>
inline constexpr bool kIsList = false;
template <class Value>
inline constexpr bool kIsList<std::vector<Value>> = !std::same_as<Value, Point>;

template <class Value, class Part>
std::string typeOf(const Part& part, Declarations& declarations) {
  if constexpr (kIsOptional<Value>) {
    return typeOf<typename Value::value_type>(part, declarations) + " | null";
  } else if constexpr (kIsList<Value>) {
    return "(" + typeOf<typename Value::value_type>(part, declarations) + ")[]";
  } else if constexpr (std::same_as<Part, AsPlain>) {
    return Plain<Value>::type();
  } else {
    return part.type(declarations);
  }
}

template <class Value, class Part>
Json write(const Value& value, const Part& part, const Writing& writing) {
  if constexpr (kIsOptional<Value>) {
    return value ? write(*value, part, writing) : Json();
  } else if constexpr (kIsList<Value>) {
    Json list = Json::array();
    for (const auto& item : value) push(list, write(item, part, writing));
    return list;
  } else if constexpr (std::same_as<Part, AsPlain>) {
    return Plain<Value>::write(value, writing);
  } else {
    return part.write(value, writing);
  }
}

template <class Value, class Part>
Value read(const Json& json, const Part& part) {
  if constexpr (kIsOptional<Value>) {
    return json.is_null() ? Value() : Value(read<typename Value::value_type>(json, part));
  } else if constexpr (kIsList<Value>) {
    Value list;
    for (const Json& item : json) list.push_back(read<typename Value::value_type>(item, part));
    return list;
  } else if constexpr (std::same_as<Part, AsPlain>) {
    return Plain<Value>::read(json);
  } else {
    return part.read(json);
  }
}

}  // namespace detail

template <class Whole>
class Description : public Entries {
 public:
  explicit Description(std::string_view name = {}) : Entries(name) {}

  // `part` describes the value, or the items of a list, unless they are plain.
  template <class Get, class Part = detail::AsPlain>
  Description& add(std::string_view key, Get get, const Part& part = {}) {
    using Value = std::remove_cvref_t<decltype(valueOf(get, std::declval<const Whole&>(), Writing()))>;
    entries_.push_back(
        {.key = key,
         .type = [part](Declarations& declarations) { return detail::typeOf<Value>(part, declarations); },
         .write =
             [get, part](const void* whole, const Writing& writing) {
               return detail::write(valueOf(get, *static_cast<const Whole*>(whole), writing), part, writing);
             }});
    return *this;
  }

  // The key is absent when the optional is empty.
  template <class Get, class Part = detail::AsPlain>
  Description& addIfAny(std::string_view key, Get get, const Part& part = {}) {
    add(key, get, part).entries_.back().isLeftOutIfNull = true;
    return *this;
  }

  // The key is there, if only as null, just when the whole passes the test.
  template <class Get, class Part = detail::AsPlain>
  Description& addWhen(bool (*test)(const Whole&), std::string_view key, Get get, const Part& part = {}) {
    return include([test](const Whole& whole) { return onlyIf(test(whole), std::cref(whole)); },
                   Description().add(key, get, part));
  }

  // An object of further entries about the same whole.
  Description& addGroup(std::string_view key, const Description& group) { return add(key, std::identity(), group); }

  // The entries of another description, at this level. If `get` gives an optional, they may all be absent.
  template <class Get, class Part>
  Description& include(Get get, const Part& part) {
    add("", get, Part(part).unnamed());
    return *this;
  }

  // A member that the page reads back too.
  template <class Value, class Part = detail::AsPlain>
  Description& keep(std::string_view key, Value Whole::* member, const Part& part = {}) {
    return keep(key, member, [member](Whole& whole, Value value) { whole.*member = std::move(value); }, part);
  }

  template <class Get, class Set, class Part>
  Description& keep(std::string_view key, Get get, Set set, const Part& part) {
    using Value = std::remove_cvref_t<std::invoke_result_t<Get, const Whole&>>;
    add(key, get, part).entries_.back().read = [set, part](void* whole, const Json& json) {
      set(*static_cast<Whole*>(whole), detail::read<Value>(json, part));
    };
    return *this;
  }

  // The comment on the last entry, in the type.
  Description& about(std::string_view comment) {
    entries_.back().about = comment;
    return *this;
  }

  Description& unnamed() {
    name_ = {};
    return *this;
  }

  Json write(const Whole& whole, const Writing& writing) const { return writeFrom(&whole, writing); }

  Whole read(const Json& json) const {
    Whole whole{};
    readInto(&whole, json);
    return whole;
  }

 private:
  template <class Get>
  static decltype(auto) valueOf(const Get& get, const Whole& whole, const Writing& writing) {
    if constexpr (std::invocable<Get, const Whole&, const Writing&>) {
      return get(whole, writing);
    } else {
      return std::invoke(get, whole);
    }
  }
};

inline constexpr detail::AsPlain kPlain;

// The same thing made of each item.
template <class Items, class Make>
auto listOf(const Items& items, Make make) {
  std::vector<std::remove_cvref_t<std::invoke_result_t<Make, decltype(*std::begin(items))>>> list;
  list.reserve(std::size(items));
  for (const auto& item : items) list.push_back(std::invoke(make, item));
  return list;
}

}  // namespace scalecalc
