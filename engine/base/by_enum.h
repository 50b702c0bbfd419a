#pragma once

#include <cstddef>
#include <iterator>
#include <source_location>
#include <string_view>

// Tables that have an entry for each value of an enum, in its order. One that lacks a value does not compile.
namespace scalecalc {

// C++23 cannot list an enum. But Clang spells a template's argument by its name, or else as a cast: "(Stage)7]".
template <auto kValue>
consteval bool isEnumerator() {
  const std::string_view signature = std::source_location::current().function_name();
  return signature[signature.find_last_not_of("0123456789]")] != ')';
}

template <class Enum, std::size_t kSize>
consteval bool hasSoManyValues() {
  return isEnumerator<static_cast<Enum>(kSize - 1)>() && !isEnumerator<static_cast<Enum>(kSize)>();
}

template <class Table, class Enum>
constexpr const auto& entryFor(const Table& table, Enum value) {
  static_assert(hasSoManyValues<Enum, sizeof(Table) / sizeof(*std::data(table))>(), "The table and its enum differ.");
  return table[static_cast<std::size_t>(value)];
}

}  // namespace scalecalc
