#include "engine/change/remedies_json.h"

namespace scalecalc {

Json remediesJson(const Remedies& remedies, Seconds laterSeconds) {
  Json json{{"leading", remedies.leadingPolicy}};
  for (const auto& [kind, values, policy] : remedies.list)
    push(json["list"], Json::array({static_cast<int>(kind), values, policy}));
  for (const auto& [key, spikes] : {std::pair{"spikes", &remedies.spikes}, {"daily", &remedies.dailySpikes}}) {
    for (const auto& [from, to, peak, after] : *spikes)
      push(json[key], Json::array({from + laterSeconds, to + laterSeconds, peak, after}));
  }
  for (const auto& [key, series] : {std::pair{"minimum", &remedies.minimum}, {"maximum", &remedies.maximum}}) {
    for (const auto& [at, value] : *series) push(json[key], Json::array({at + laterSeconds, value}));
  }
  return json;
}

Remedies remediesFrom(const Json& json) {
  const auto whole = [](const Json& number) { return number.get<std::int64_t>(); };
  Remedies remedies{.leadingPolicy = static_cast<int>(whole(member(json, "leading")))};
  for (const Json& each : member(json, "list")) {
    remedies.list.push_back({static_cast<RemedyKind>(whole(each[0])), {}, static_cast<int>(whole(each[2]))});
    for (const Json& value : each[1]) remedies.list.back().values.push_back(whole(value));
  }
  for (const auto& [key, spikes] : {std::pair{"spikes", &remedies.spikes}, {"daily", &remedies.dailySpikes}}) {
    for (const Json& each : member(json, key))
      spikes->push_back({whole(each[0]), whole(each[1]), whole(each[2]), whole(each[3])});
  }
  for (const auto& [key, series] : {std::pair{"minimum", &remedies.minimum}, {"maximum", &remedies.maximum}}) {
    for (const Json& each : member(json, key)) series->push_back({whole(each[0]), whole(each[1])});
  }
  return remedies;
}

}  // namespace scalecalc
