#include "engine/files/cloudformation/spans.h"

#include <algorithm>

#include "engine/files/read/unresolved.h"

namespace scalecalc {

std::optional<NodeSpan> spanOf(const GivenFile& file, const std::string& path) {
  const Json& spans = member(*file.json, "spans");
  const auto pathOf = [](const Json& span) { return textIn(span, "path"); };
  if (!spans.is_array()) return std::nullopt;
  const auto found = std::ranges::lower_bound(spans.get_ref<const Json::array_t&>(), path, {}, pathOf);
  if (found == spans.get_ref<const Json::array_t&>().end() || pathOf(*found) != path) return std::nullopt;
  const auto whole = [&](std::string_view key) { return wholeIn(*found, key).value_or(0); };
  return NodeSpan{.line = whole("line"),
                  .bytes = {whole("from"), whole("to")},
                  .start = static_cast<std::size_t>(whole("start")),
                  .isInFlow = member(*found, "isInFlow") == true};
}

}  // namespace scalecalc
