#include "engine/files/cloudformation/intrinsics.h"

#include <ranges>

#include "engine/base/text/format.h"
#include "engine/files/cloudformation/spans.h"
#include "engine/words/catalog/files.h"

namespace scalecalc {
namespace {

Json unknown(std::string_view about = {}) { return unresolved("", placeholderFor(about)); }

Json unknownBecause(const std::string& cause, std::string_view about = {}) {
  Json value = unknown(about);
  put(value, "cause", cause);
  return value;
}

Json piecesOf(const Json& text, char separator) {
  if (text.is_structured()) return text;
  Json pieces = Json::array();
  const std::string whole = scalarText(text);
  for (const std::string_view piece : splitAt(whole, separator))
    push(pieces, piece.substr(std::min(piece.size(), piece.find_first_not_of(' '))));
  return pieces;
}

Json selected(const Json& index, const Json& list) {
  if (isUnresolved(index) || isUnresolved(list)) return dependentOn(isUnresolved(index) ? index : list);
  const Json& item =
      itemOf(list, static_cast<std::size_t>(std::clamp<Micro>(amountOf(index).value_or(-kOne) / kOne, -1, kMostTasks)));
  return item.is_null() ? unknownBecause("Fn::Select") : item;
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
  return unknown(stack_.prefix + (name.empty() || name == "Arn" ? id : id + "." + name));
}

Json Intrinsics::reference(const std::string& name, int depth) {
  if (name == "AWS::NoValue") return nullptr;

  const std::string id = name.substr(0, name.find('.'));
  if (!member(member(template_, "Resources"), id).is_null())
    return attribute(id, name.substr(std::min(id.size() + 1, name.size())), depth);
  return parameter(name);
}

Json Intrinsics::ofDefault(const std::string& name, const Json& declared) {
  const Json& byDefault = member(declared, "Default");
  if (name == "AWS::AccountId") return unresolved(name, std::string(kOwnAccount));
  // The default of an SSM parameter is its name, and not its value.
  if (byDefault.is_null() || byDefault.is_structured() || textIn(declared, "Type").starts_with("AWS::SSM"))
    return unresolved(name, placeholderFor(name.substr(name.rfind(':') + 1)));

  // The stack may have been given another value, so the user gets a field for one that matters.
  if (stack_.parent == nullptr && (amountOf(byDefault) || (deciding_ && !scalarText(byDefault).empty()))) {
    const bool isSecret = plainText(textIn(declared, "NoEcho")) == "true";
    reading_.imported.ask(
        {name, msg::kAskParameter(excerpt(name), isSecret ? "****" : excerpt(scalarText(byDefault)))});
    defaultsUsed.insert(name);
  }
  return byDefault;
}

Json Intrinsics::parameter(const std::string& name) {
  const Json& declared = member(member(template_, "Parameters"), name);
  Json value = member(stack_.passed, name);
  if (stack_.parent == nullptr || name.starts_with("AWS::")) {
    if (const auto given = reading_.givenValue(name)) value = *given;
    for (const Json& allowed : value.is_null() ? member(declared, "AllowedValues") : Json())
      reading_.choices[name].insert(scalarText(allowed));
  }
  if (value.is_null()) value = ofDefault(name, declared);
  if (plainText(textIn(declared, "NoEcho")) == "true") reading_.noteSensitive(value);
  const std::string type = textIn(declared, "Type");
  return type == "CommaDelimitedList" || type.starts_with("List<") ? piecesOf(value, ',') : value;
}

WrittenValue Intrinsics::whereParameterIsSet(const std::string& name, int depth) {
  if (stack_.parent != nullptr && stack_.passed.contains(name)) {
    const Stack& parent = *stack_.parent;
    const std::string id = stack_.prefix.substr(parent.prefix.size(), stack_.prefix.size() - parent.prefix.size() - 1);
    const WrittenValue resources{&member(*parent.json, "Resources"), parent.file, "Resources"};
    return Intrinsics(parent, reading_).followed(resources[id]["Properties"]["Parameters"][name], depth + 1);
  }
  const WrittenValue declared = WrittenValue{&member(template_, "Parameters"), stack_.file, "Parameters"}[name];
  if (stack_.parent != nullptr || !reading_.givenValue(name)) return declared["Default"];
  for (const GivenFile* file : reading_.environment.files | std::views::reverse) {
    if (spanOf(*file, declared.path) && !reading_.options.values.contains(name))
      return {declared.json, file, declared.path};
  }
  return {.json = declared.json, .file = nullptr};
}

WrittenValue Intrinsics::followed(const WrittenValue& written, int depth) {
  const Json& json = *written.json;
  if (exhausted(depth)) return written;
  if (const Json truth = json.contains("Fn::If") ? holds(itemOf(json.front(), 0)) : Json(); truth.is_boolean())
    return followed(written["Fn::If"].item(truth == true ? 1 : 2), depth + 1);
  if (member(template_, "Parameters").contains(textIn(json, "Ref")))
    return whereParameterIsSet(textIn(json, "Ref"), depth);
  if (!json.contains("Fn::FindInMap")) return written;

  const Json keys = resolved(json.front(), depth);
  WrittenValue entry{&member(template_, "Mappings"), stack_.file, "Mappings"};
  for (std::size_t i = 0; i < 3; ++i) entry = entry[scalarText(itemOf(keys, i))];
  return entry.json->is_null() ? written : entry;
}

Json Intrinsics::mapped(const Json& keys) {
  const Json* found = &member(template_, "Mappings");
  for (std::size_t i = 0; i < 3; ++i) {
    const Json& key = itemOf(keys, i);
    if (isUnresolved(key)) {
      std::set<std::string>& choices = reading_.choices[textIn(key, kUnresolved)];
      for (auto each = choices.empty() && found->is_object() ? found->begin() : found->end(); each != found->end();
           ++each)
        choices.insert(each.key());
      return dependentOn(key);
    }
    found = &member(*found, scalarText(key));
  }
  if (found->is_null()) found = &member(itemOf(keys, 3), "DefaultValue");
  return found->is_null() ? unknownBecause("Fn::FindInMap") : *found;
}

Json Intrinsics::deciding(const Json& value, int depth) {
  const bool was = std::exchange(deciding_, true);
  Json decided = resolved(value, depth);
  deciding_ = was;
  return decided;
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
  // Within a loop, the name that is referred to may itself be worked out.
  if (function == "Ref") return reference(markedText(resolved(argument, depth)), depth);
  if (function == "Fn::Sub") return substituted(argument, depth);
  if (function == "Fn::If") {
    const Json condition = holds(itemOf(argument, 0), depth);
    return condition.is_boolean() ? resolved(itemOf(argument, condition == true ? 1 : 2), depth) : condition;
  }
  const Json given = function == "Fn::FindInMap" ? deciding(argument, depth) : resolved(argument, depth);
  if (function == "Fn::GetAtt") {
    const std::string path =
        given.is_array() ? scalarText(itemOf(given, 0)) + "." + scalarText(itemOf(given, 1)) : scalarText(given);
    return reference(path, depth);
  }
  if (function == "Fn::ImportValue") return unknownBecause(function, markedText(given));
  if (function == "Fn::FindInMap") return mapped(given);
  if (function == "Fn::Select") return selected(itemOf(given, 0), itemOf(given, 1));
  if (function == "Fn::Split" && scalarText(itemOf(given, 0)).size() == 1)
    return piecesOf(itemOf(given, 1), scalarText(given[0]).front());
  if (function == "Fn::Length" && given.is_array()) return given.size();
  if (function != "Fn::Join" || !itemOf(given, 1).is_array()) return unknownBecause(function);
  Concatenation text;
  for (const Json& part : given[1]) {
    if (&part != &given[1].front()) text.add(given[0]);
    text.add(part);
  }
  return text.result();
}

Json Intrinsics::resolved(const Json& value, int depth) {
  if (exhausted(depth)) return unknown();
  if (!value.is_structured())
    return scalarText(value).starts_with("{{resolve:") ? unknownBecause("{{resolve:…}}") : value;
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

Json Intrinsics::holds(const Json& condition, int depth) {
  if (condition.is_boolean()) return condition;
  if (exhausted(depth)) return unknown();
  if (condition.is_string()) return holds(member(member(template_, "Conditions"), scalarText(condition)), depth + 1);
  if (!condition.is_object() || condition.size() != 1) return unknown();
  const std::string& function = condition.begin().key();
  const Json& argument = condition.front();
  if (function == "Condition") return holds(argument, depth + 1);
  if (function == "Fn::Not") {
    const Json opposite = holds(itemOf(argument, 0), depth + 1);
    return opposite.is_boolean() ? Json(opposite == false) : opposite;
  }
  if (function == "Fn::Equals") {
    const Json left = deciding(itemOf(argument, 0), depth + 1);
    const Json right = deciding(itemOf(argument, 1), depth + 1);
    if (left.is_structured() || right.is_structured()) return dependentOn(left.is_structured() ? left : right);
    return scalarText(left) == scalarText(right);
  }
  const bool decisive = function == "Fn::Or";
  Json result = !decisive;
  for (const Json& part : argument) {
    const Json each = holds(part, depth + 1);
    if (each == decisive) return decisive;
    if (!each.is_boolean() && result.is_boolean()) result = each;
  }
  return result;
}

}  // namespace scalecalc
