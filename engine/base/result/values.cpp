#include "engine/base/result/values.h"

namespace scalecalc {

std::string unionOf(std::span<const std::string_view> words) {
  std::string type;
  for (const std::string_view word : words) {
    if (!word.empty()) type += (type.empty() ? "\"" : " | \"") + std::string(word) + "\"";
  }
  return type;
}

Json Plain<Text>::write(const Text& text, const Writing& writing) {
  if (writing.language || text.en == text.ja) return text.in(writing.language.value_or(Language::English));
  return Json::array({text.en, text.ja});
}

Text Plain<Text>::read(const Json& json) {
  return withoutFlags(json.is_array() ? Text(scalarText(json[0]), scalarText(json[1])) : Text(scalarText(json)));
}

Json Plain<Series>::write(const Series& series, const Writing& /*writing*/) {
  Json flat = Json::array();
  for (const Point& point : series) {
    flat.push_back(point.atSeconds);
    flat.push_back(point.value);
  }
  return flat;
}

Series Plain<Series>::read(const Json& json) {
  Series series;
  for (std::size_t i = 0; i + 1 < json.size(); i += 2)
    series.push_back({json[i].get<Seconds>(), json[i + 1].get<std::int64_t>()});
  return series;
}

}  // namespace scalecalc
