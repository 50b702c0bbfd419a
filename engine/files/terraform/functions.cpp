#include "engine/files/terraform/functions.h"

#include <algorithm>
#include <cmath>

#include "engine/base/input/typed.h"

namespace scalecalc {

namespace {

std::optional<double> numberOf(const Json& value) {
  const Json number = value.is_string() ? parseJson(scalarText(value)).value_or(Json()) : value;
  return number.is_number() ? std::optional(number.get<double>()) : std::nullopt;
}

Json numberJson(double number) {
  if (!std::isfinite(number)) return failure();
  return number == std::trunc(number) && std::abs(number) < 1e15 ? Json(static_cast<std::int64_t>(number))
                                                                 : Json(number);
}

// A failure outranks a value that is only unknown.
const Json* firstUnresolvedIn(const Json& value) {
  if (isUnresolved(value)) return &value;
  const Json* first = nullptr;
  for (auto part = value.begin(); value.is_structured() && part != value.end(); ++part) {
    const Json* found = firstUnresolvedIn(*part);
    if (found != nullptr && (first == nullptr || found->contains("failed"))) first = found;
  }
  return first;
}

Json calculated(std::string_view function, const Json& arguments) {
  std::vector<double> numbers;
  for (const Json& argument : arguments) {
    const auto number = numberOf(argument);
    if (!number) return failure();
    numbers.push_back(*number);
  }
  if (numbers.empty()) return failure();
  if (function == "min") return numberJson(std::ranges::min(numbers));
  if (function == "max") return numberJson(std::ranges::max(numbers));
  const double left = numbers.size() > 1 ? numbers.front() : 0;
  const double right = numbers.back();
  if (function == "+") return numberJson(left + right);
  if (function == "-") return numberJson(left - right);
  if (function == "*") return numberJson(left * right);
  if (function == "/") return right == 0 ? failure() : numberJson(left / right);
  if (function == "%") return numberJson(std::fmod(left, right));
  return (function.ends_with('=') && left == right) || (function.starts_with('<') ? left < right : left > right);
}

Json decided(bool decisive, const Json& arguments) {
  Json result = !decisive;
  for (const Json& argument : arguments) {
    const Json each = truthOf(argument);
    if (each == decisive) return decisive;
    if (!each.is_boolean() && result.is_boolean()) result = each;
  }
  return result;
}

bool isGiven(const Json& value) { return value.is_string() ? !scalarText(value).empty() : !value.is_null(); }

Json compacted(const Json& list) {
  if (!list.is_array()) return isUnresolved(list) ? dependentOn(list) : failure();
  Json kept = Json::array();
  for (const Json& item : list) {
    if (item.contains("failed")) return item;
    if (isGiven(item)) push(kept, item);
  }
  return kept;
}

// As `for_each` takes it: each word is its own key.
Json setOf(const Json& list) {
  if (list.is_object()) return list;
  Json set = Json::object();
  for (const Json& item : list) put(set, scalarText(item), item);
  return set;
}

}  // namespace

Json failure() {
  Json failed = unresolved("", placeholderFor(""));
  put(failed, "failed", true);
  return failed;
}

Json truthOf(const Json& value) {
  if (isUnresolved(value)) return dependentOn(value);
  if (value.is_boolean()) return value;
  return value == "true" || value == "false" ? Json(value == "true") : failure();
}

std::optional<Json> resultOf(std::string_view function, const Json& arguments) {
  const Json& first = itemOf(arguments, 0);
  if (function == "&&" || function == "||") return decided(function == "||", arguments);
  if (function == "compact") return compacted(first);
  if (function == "try" || function == "coalesce") {
    const auto taken = std::ranges::find_if(
        arguments, [&](const Json& each) { return function == "try" ? !each.contains("failed") : isGiven(each); });
    return taken != arguments.end() ? *taken : failure();
  }
  if (!std::ranges::contains(splitAt("+ - * / % < <= > >= == != ! min max lower toset", ' '), function))
    return std::nullopt;
  if (const Json* unknown = firstUnresolvedIn(arguments)) return dependentOn(*unknown);
  if (function == "==" || function == "!=") return Json((first == itemOf(arguments, 1)) == (function == "=="));
  if (function == "!") return truthOf(first).is_boolean() ? Json(truthOf(first) == false) : failure();
  if (function == "toset") return setOf(first);
  if (function != "lower") return calculated(function, arguments);
  std::string text = scalarText(first);
  for (char& letter : text) letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
  return Json(text);
}

}  // namespace scalecalc
