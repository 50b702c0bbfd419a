#include "engine/import/intrinsics.h"

#include "engine/text/catalog/replay.h"
#include "engine/text/format.h"

namespace scalecalc {
namespace {

constexpr std::size_t kLongestResolvedText = 2'048;

Json unknown(std::string_view about = {}) { return unresolved("", placeholderFor(about)); }

// Text with unresolved parts is unresolved as a whole.
class Concatenation {
 public:
  void add(const Json& part) {
    known_ = known_ && !part.is_structured() && text_.size() <= kLongestResolvedText;
    if (text_.size() <= kLongestResolvedText)
      text_ += part.is_structured() && !part.contains(kUnresolved) ? std::string(kFillIn) : markedText(part);
  }
  Json result() const {
    return known_ ? Json(text_) : unresolved("", text_.size() > kLongestResolvedText ? std::string(kFillIn) : text_);
  }

 private:
  std::string text_;
  bool known_ = true;
};

const Json& itemOf(const Json& list, std::size_t index) {
  return list.is_array() && index < list.size() ? list[index] : member(Json(), "");
}

}  // namespace

// A resource's name is known where the template gives it one.
Json Intrinsics::attribute(const std::string& id, const std::string& name, int depth) {
  const Json& resource = member(member(template_, "Resources"), id);
  const std::string type = textIn(resource, "Type");
  const std::string nameKey = type.substr(type.rfind(':') + 1) + "Name";
  const bool named = name.empty() ? type == "AWS::ECS::Cluster" || type == "AWS::AutoScaling::AutoScalingGroup"
                                  : name == "Name" || name == nameKey;
  if (Json given = named ? resolved(member(member(resource, "Properties"), nameKey), depth + 1) : Json();
      given.is_string())
    return given;
  return unknown(name.empty() || name == "Arn" ? id : id + "." + name);
}

Json Intrinsics::reference(const std::string& name, int depth) {
  if (name == "AWS::NoValue") return nullptr;
  if (name == "AWS::AccountId") return unresolved(name, std::string(kOwnAccount));
  const std::string id = name.substr(0, name.find('.'));
  if (!member(member(template_, "Resources"), id).is_null())
    return attribute(id, name.substr(std::min(id.size() + 1, name.size())), depth);
  const Json& parameter = member(member(template_, "Parameters"), name);
  const Json& byDefault = member(parameter, "Default");
  if (byDefault.is_null() || byDefault.is_structured() || textIn(parameter, "Type").starts_with("AWS::SSM"))
    return unresolved(name, placeholderFor(name.substr(name.rfind(':') + 1)));
  // The stack may have been given another value, so the user gets a field for it.
  if (!amountOf(byDefault)) return byDefault;
  reading_.imported.ask({name, msg::kAskParameter(excerpt(name), excerpt(scalarText(byDefault)))});
  const auto answer = reading_.options.values.find(name);
  return answer != reading_.options.values.end() ? Json(answer->second) : byDefault;
}

Json Intrinsics::substituted(const Json& argument, int depth) {
  const std::string pattern = scalarText(argument.is_array() ? itemOf(argument, 0) : argument);
  Concatenation text;
  for (std::size_t at = 0; at < pattern.size();) {
    const std::size_t open = pattern.find("${", at);
    const std::size_t close = pattern.find('}', open);
    text.add(pattern.substr(at, close == std::string::npos ? close : open - at));
    if (close == std::string::npos) break;
    const std::string name = pattern.substr(open + 2, close - open - 2);
    const Json& own = member(itemOf(argument, 1), name);
    text.add(name.starts_with('!') ? Json("${" + name.substr(1) + "}")
                                   : (own.is_null() ? reference(name, depth) : resolved(own, depth)));
    at = close + 1;
  }
  return text.result();
}

Json Intrinsics::call(const std::string& function, const Json& argument, int depth) {
  if (function == "Ref") return reference(scalarText(argument), depth);
  if (function == "Fn::Sub") return substituted(argument, depth);
  if (function == "Fn::If") {
    const auto condition = holds(itemOf(argument, 0), depth);
    return condition ? resolved(itemOf(argument, *condition ? 1 : 2), depth) : unknown();
  }
  const Json given = resolved(argument, depth);
  if (function == "Fn::GetAtt") {
    const std::string path =
        given.is_array() ? scalarText(itemOf(given, 0)) + "." + scalarText(itemOf(given, 1)) : scalarText(given);
    return reference(path, depth);
  }
  if (function == "Fn::ImportValue") return unknown(markedText(given));
  if (function == "Fn::FindInMap") {
    const Json* found = &member(template_, "Mappings");
    for (std::size_t i = 0; i < 3; ++i) found = &member(*found, scalarText(itemOf(given, i)));
    return found->is_null() || found->is_structured() ? unknown() : *found;
  }
  if (function != "Fn::Join" || !itemOf(given, 1).is_array()) return unknown();
  Concatenation text;
  for (const Json& part : given[1]) {
    if (&part != &given[1].front()) text.add(given[0]);
    text.add(part);
  }
  return text.result();
}

Json Intrinsics::resolved(const Json& value, int depth) {
  if (exhausted(depth)) return unknown();
  if (!value.is_structured()) return scalarText(value).starts_with("{{resolve:") ? unknown() : value;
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
