#include "engine/import/intrinsics.h"

#include "engine/text/catalog/replay.h"
#include "engine/text/format.h"

namespace scalecalc {
namespace {

constexpr std::size_t kLongestResolvedText = 2'048;

Json unresolved(const std::string& name = "") {
  Json json;
  put(json, kUnresolved, name);
  return json;
}

const Json& itemOf(const Json& list, std::size_t index) {
  return list.is_array() && index < list.size() ? list[index] : member(Json(), "");
}

}  // namespace

Json Intrinsics::reference(const std::string& name) {
  if (name == "AWS::NoValue") return nullptr;
  if (!member(member(template_, "Resources"), name).is_null()) return name;
  const Json& byDefault = member(member(member(template_, "Parameters"), name), "Default");
  if (byDefault.is_null() || byDefault.is_structured() ||
      scalarText(member(member(member(template_, "Parameters"), name), "Type")).starts_with("AWS::SSM"))
    return unresolved(name);
  // The stack may have been given another value, so the user gets a field for it.
  if (!amountOf(byDefault)) return byDefault;
  reading_.dossier.ask({name, msg::kAskParameter(excerpt(name), excerpt(scalarText(byDefault)))});
  const auto answer = reading_.options.values.find(name);
  return answer != reading_.options.values.end() ? Json(answer->second) : byDefault;
}

Json Intrinsics::substituted(const Json& argument, int depth) {
  const std::string pattern = scalarText(argument.is_array() ? itemOf(argument, 0) : argument);
  std::string text;
  for (std::size_t at = 0; at < pattern.size();) {
    const std::size_t open = pattern.find("${", at);
    const std::size_t close = pattern.find('}', open);
    text += pattern.substr(at, close == std::string::npos ? close : open - at);
    if (close == std::string::npos) break;
    const std::string name = pattern.substr(open + 2, close - open - 2);
    const Json& own = member(itemOf(argument, 1), name);
    const Json value = name.starts_with('!') ? Json("${" + name.substr(1) + "}")
                                             : (own.is_null() ? reference(name) : resolved(own, depth));
    if (value.is_structured() || text.size() > kLongestResolvedText) return unresolved();
    text += scalarText(value);
    at = close + 1;
  }
  return text;
}

Json Intrinsics::call(const std::string& function, const Json& argument, int depth) {
  if (function == "Ref") return reference(scalarText(argument));
  if (function == "Fn::Sub") return substituted(argument, depth);
  if (function == "Fn::If") {
    const auto condition = holds(itemOf(argument, 0), depth);
    return condition ? resolved(itemOf(argument, *condition ? 1 : 2), depth) : unresolved();
  }
  const Json given = resolved(argument, depth);
  if (function == "Fn::GetAtt") {
    const std::string path =
        given.is_array() ? scalarText(itemOf(given, 0)) + "." + scalarText(itemOf(given, 1)) : scalarText(given);
    return path.ends_with(".Arn") ? Json(path.substr(0, path.size() - 4)) : unresolved();
  }
  if (function == "Fn::FindInMap") {
    const Json* found = &member(template_, "Mappings");
    for (std::size_t i = 0; i < 3; ++i) found = &member(*found, scalarText(itemOf(given, i)));
    return found->is_null() || found->is_structured() ? unresolved() : *found;
  }
  if (function != "Fn::Join" || !itemOf(given, 1).is_array()) return unresolved();
  std::string text;
  for (const Json& part : given[1]) {
    if (part.is_structured() || text.size() > kLongestResolvedText) return unresolved();
    text += (&part == &given[1].front() ? "" : scalarText(given[0])) + scalarText(part);
  }
  return text;
}

Json Intrinsics::resolved(const Json& value, int depth) {
  if (exhausted(depth)) return unresolved();
  if (!value.is_structured()) return scalarText(value).starts_with("{{resolve:") ? unresolved() : value;
  if (value.is_object() && value.size() == 1 && (value.contains("Ref") || value.begin().key().starts_with("Fn::")))
    return call(value.begin().key(), value.front(), depth + 1);
  Json copy = value.is_array() ? Json::array() : Json::object();
  for (auto item = value.begin(); item != value.end(); ++item) {
    Json part = resolved(*item, depth + 1);
    if (value.is_object())
      put(copy, item.key(), std::move(part));
    else if (!part.is_null())
      push(copy, std::move(part));
  }
  return copy;
}

std::optional<bool> Intrinsics::holds(const Json& condition, int depth) {
  if (condition.is_boolean()) return condition.get<bool>();
  if (exhausted(depth) || condition.is_null()) return std::nullopt;
  if (condition.is_string()) return holds(member(member(template_, "Conditions"), scalarText(condition)), depth + 1);
  if (!condition.is_object() || condition.size() != 1) return std::nullopt;
  const std::string& function = condition.begin().key();
  const Json& argument = condition.front();
  if (function == "Condition") return holds(argument, depth + 1);
  if (function == "Fn::Not") return holds(itemOf(argument, 0), depth + 1).transform(std::logical_not());
  if (function == "Fn::Equals") {
    const Json left = resolved(itemOf(argument, 0), depth + 1);
    const Json right = resolved(itemOf(argument, 1), depth + 1);
    return left.is_structured() || right.is_structured() ? std::nullopt
                                                         : std::optional(scalarText(left) == scalarText(right));
  }
  const bool decisive = function == "Fn::Or";
  std::optional<bool> result = !decisive;
  for (const Json& part : argument) {
    const auto each = holds(part, depth + 1);
    if (each == decisive) return decisive;
    if (!each) result.reset();
  }
  return result;
}

}  // namespace scalecalc
