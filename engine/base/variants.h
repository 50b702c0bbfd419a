#pragma once

#include <cstddef>
#include <utility>
#include <variant>

namespace scalecalc {

// The variant's alternative of that index, with its defaults.
template <class Variant, std::size_t Index = 0>
Variant alternativeAt(std::size_t index) {
  if constexpr (Index + 1 < std::variant_size_v<Variant>) {
    if (index > Index) return alternativeAt<Variant, Index + 1>(index);
  }
  return Variant(std::in_place_index<Index>);
}

// As std::visit, but with branches that the compiler can inline in place of a table of calls.
template <std::size_t Index = 0, class Variant, class Visit>
[[gnu::always_inline]] inline decltype(auto) visitKind(Variant& variant, Visit visit) {
  if constexpr (Index + 1 < std::variant_size_v<std::remove_const_t<Variant>>) {
    if (variant.index() != Index) return visitKind<Index + 1>(variant, visit);
  }
  return visit(*std::get_if<Index>(&variant));
}

}  // namespace scalecalc
