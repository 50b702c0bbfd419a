#pragma once

#include "engine/base/result/description.h"

namespace scalecalc {

// A long list of rows of numbers. It travels beside the JSON as a column for each key, with NaN where a row has no
// value, and the library makes the objects from those.
template <class Row>
class Columns : public Entries {
 public:
  explicit Columns(std::string_view name) : Entries(name) {}

  // `type` is that of the row's member once it has been made.
  template <class Get>
  Columns& add(std::string_view key, Get get, std::string_view type = "number", std::string_view about = {}) {
    entries_.push_back({.key = key,
                        .type = [type](Declarations&) { return std::string(type); },
                        .write =
                            [get](const void* rows, const Writing& writing) {
                              return addColumn(*writing.numbers, *static_cast<const std::span<const Row>*>(rows), get);
                            },
                        .isLeftOutIfNull = type.ends_with("null"),
                        .about = about});
    return *this;
  }

  // For a member that the library adds from elsewhere.
  Columns& declare(std::string_view key, std::string_view type) {
    entries_.push_back({.key = key,
                        .type = [type](Declarations&) { return std::string(type); },
                        .write = [](const void*, const Writing&) { return Json(); },
                        .isLeftOutIfNull = true});
    return *this;
  }

  // NOLINTNEXTLINE(bugprone-derived-method-shadowing-base-method): its callers are templates, which find this one.
  std::string type(Declarations& declarations) const { return Entries::type(declarations) + "[]"; }
  Json write(std::span<const Row> rows, const Writing& writing) const { return writeFrom(&rows, writing); }
};

}  // namespace scalecalc
