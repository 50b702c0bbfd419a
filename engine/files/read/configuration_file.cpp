#include "engine/files/read/configuration_file.h"

#include <algorithm>

#include "engine/aws/pricing.h"
#include "engine/base/text/format.h"
#include "engine/files/read/read_request.h"
#include "engine/words/catalog/problems.h"
#include "engine/words/catalog/scenario.h"

namespace scalecalc {
namespace {

constexpr std::string_view kSchema = R"({
  "$schema": "https://json-schema.org/draft/2020-12/schema",
  "title": ".scalecalc.yml", "type": "object", "additionalProperties": false,
  "properties": {
    "base": {"type": "string", "description": "The address of the team's copy of the page, where links point"},
    "region": {"type": "string", "description": "For prices and for fetch, where the files name none"},
    "lang": {"enum": ["en", "ja"]},
    "check": {"type": "object", "additionalProperties": false, "properties": {
      "failOn": {"enum": ["error", "warning", "never"]},
      "exclude": {"type": "array", "items": {"type": "string"}},
      "skip": {"type": "array", "items": {"type": "object", "additionalProperties": false, "required": ["rule"],
        "properties": {"rule": {"type": "string"}, "service": {"type": "string"}, "env": {"type": "string"}}}},
      "environments": {"type": "object", "additionalProperties": {"type": "object", "additionalProperties": false,
        "properties": {"varFiles": {"type": "array", "items": {"type": "string"}}, "set": {"type": "object"}}}},
      "limits": {"type": "object", "additionalProperties": false, "properties": {
        "absorbsTimes": {"type": ["number", "string"]},
        "scaleOutSeconds": {"type": ["number", "string"]},
        "scaleInSeconds": {"type": ["number", "string"]}}}}}}})";

Checked<void> checkAgainst(const Json& schema, const Json& value, const std::string& place);

Checked<void> checkMembers(const Json& schema, const Json& object, const std::string& place) {
  const Json& properties = member(schema, "properties");
  const Json& others = member(schema, "additionalProperties");
  std::vector<std::string_view> keys;
  for (auto each = properties.begin(); each != properties.end(); ++each) keys.emplace_back(each.key());
  for (auto each = object.begin(); each != object.end(); ++each) {
    const std::string own = place.empty() ? excerpt(each.key()) : memberPlace(place, excerpt(each.key()));
    const Json& described = properties.contains(each.key()) ? member(properties, each.key()) : others;
    if (described == false) return refuse(own, sentences({msg::kUnknownKey, nearestTo(each.key(), keys)}));
    if (auto checked = checkAgainst(described, *each, own); !checked) return checked;
  }
  for (const Json& key : member(schema, "required")) {
    if (member(object, scalarText(key)).is_null()) return refuse(memberPlace(place, scalarText(key)), msg::kRequired);
  }
  return {};
}

// A key with nothing after it is null in YAML, and counts as left out.
Checked<void> checkAgainst(const Json& schema, const Json& value, const std::string& place) {
  if (schema.is_null() || value.is_null()) return {};
  const Json& type = member(schema, "type");
  if (type == "object")
    return value.is_object() ? checkMembers(schema, value, place) : refuse(place, msg::kExpectedObject);
  if (type == "array") {
    Checked<void> checked = value.is_array() ? Checked<void>() : refuse(place, msg::kExpectedList);
    for (std::size_t i = 0; checked && i < value.size(); ++i)
      checked = checkAgainst(member(schema, "items"), value[i], itemPlace(place, i));
    return checked;
  }
  if (value.is_structured()) return refuse(place, msg::kExpectedValue);
  std::vector<Text> choices;
  for (const Json& choice : member(schema, "enum")) choices.emplace_back(scalarText(choice));
  if (choices.empty() || std::ranges::contains(choices, Text(plainText(scalarText(value))))) return {};
  return refuse(place, msg::kNotAChoice(excerpt(scalarText(value)), listed(choices)));
}

}  // namespace

Json configurationSchema() { return parseOwnJson(kSchema); }

Checked<void> checkConfiguration(const Json& configuration) {
  const auto checked = checkAgainst(configurationSchema(), configuration, "").and_then([&]() -> Checked<void> {
    Pricing pricing;
    const auto read = readInput(inputsOf(pricing).front(), member(configuration, "region"));
    return read ? Checked<void>() : refuse("region", read.error());
  });
  return checked ? checked : refuse(".scalecalc.yml", checked.error().told());
}

Checked<Json> usualRegionCommand(const Json& request) {
  const Json& configuration = member(request, "configuration");
  return checkConfiguration(configuration).transform([&] {
    Pricing pricing;
    const bool isKnown =
        setRegion(pricing, textIn(configuration, "region")) || setRegion(pricing, textIn(request, "defaultRegion"));
    return Json(isKnown ? regionCodeOf(pricing) : "");
  });
}

std::vector<DeclaredEnvironment> declaredEnvironmentsOf(const Json& configuration) {
  std::vector<DeclaredEnvironment> declared;
  const Json& environments = member(member(configuration, "check"), "environments");
  for (auto each = environments.begin(); each != environments.end(); ++each) {
    declared.push_back({.name = each.key(), .values = pairsIn(member(*each, "set"))});
    for (const Json& file : member(*each, "varFiles")) declared.back().varFiles.push_back(scalarText(file));
  }
  return declared;
}

}  // namespace scalecalc
