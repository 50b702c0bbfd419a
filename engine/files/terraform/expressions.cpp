#include "engine/files/terraform/expressions.h"

#include <algorithm>

namespace scalecalc {

namespace {

constexpr int kDeepestEvaluation = 300;

void gatherPolicies(const Json& value, Json& policies) {
  for (const Json& policy : member(value, kPolicies)) {
    if (!std::ranges::contains(policies, policy)) push(policies, policy);
  }
  for (auto part = value.begin(); value.is_structured() && !value.contains(kPolicies) && part != value.end(); ++part)
    gatherPolicies(*part, policies);
}

// An alarm's actions can be tied to their policies even where the list cannot be worked out.
Json madeFrom(Json result, const Json& operands) {
  Json policies = Json::array();
  if (isUnresolved(result) && !result.contains(kPolicies)) gatherPolicies(operands, policies);
  if (!policies.empty()) put(result, kPolicies, std::move(policies));
  return result;
}

Json valuesFrom(const Json& expression, std::size_t first, const HclScope& scope) {
  Json values = Json::array();
  for (std::size_t i = first; i < expression.size(); ++i) push(values, evaluate(expression[i], scope));
  return values;
}

Json memberOf(const Json& owner, const Json& key, const HclScope& scope) {
  // Where the keys of a for_each are unknown, one instance stands for all.
  if (isUnresolved(key) && !owner.contains("instance")) return madeFrom(dependentOn(key), owner);
  if (owner.contains(kHandle) || isUnresolved(owner)) return scope.attributeOf(owner, scalarText(key));
  if (owner.is_object()) return owner.contains(scalarText(key)) ? member(owner, scalarText(key)) : failure();
  const auto index = static_cast<std::size_t>(amountOf(key).value_or(-kOne) / kOne);
  return owner.is_array() && index < owner.size() ? owner[index] : failure();
}

Json followed(Json value, const Json& steps, std::size_t first, const HclScope& scope) {
  for (std::size_t i = first; i < steps.size(); ++i) {
    if (itemOf(steps[i], 0) != "splat") {
      value = memberOf(value, evaluate(steps[i], scope), scope);
    } else if (!isUnresolved(value)) {
      Json each = Json::array();
      for (const Json& item : value.is_array() || value.is_null() ? value : Json::array({value}))
        push(each, followed(item, steps[i], 1, scope));
      value = std::move(each);
    }
  }
  return value;
}

Json objectOf(const Json& expression, const HclScope& scope) {
  const Json parts = valuesFrom(expression, 1, scope);
  Json object = Json::object();
  for (std::size_t i = 0; i + 1 < parts.size(); i += 2) {
    if (isUnresolved(parts[i])) return dependentOn(parts[i]);
    scope.budget.spend(object.size() / 16);
    put(object, scalarText(parts[i]), parts[i + 1]);
  }
  return object;
}

Json chosen(const Json& expression, const HclScope& scope) {
  const Json condition = truthOf(evaluate(itemOf(expression, 1), scope));
  if (condition.is_boolean()) return evaluate(itemOf(expression, condition == true ? 2 : 3), scope);
  const Json branches = valuesFrom(expression, 2, scope);
  return itemOf(branches, 0) == itemOf(branches, 1) ? itemOf(branches, 0) : madeFrom(condition, branches);
}

Json compoundOf(const Json& expression, const HclScope& scope) {
  const Json& kind = itemOf(expression, 0);
  const Json& second = itemOf(expression, 1);
  if (kind == "name") return scope.named(scalarText(second));
  if (kind == "get") return followed(evaluate(second, scope), expression, 2, scope);
  if (kind == "list") return valuesFrom(expression, 1, scope);
  if (kind == "object") return objectOf(expression, scope);
  if (kind == "if") return chosen(expression, scope);
  if (kind == "template") {
    Concatenation text;
    for (const Json& part : valuesFrom(expression, 1, scope)) text.add(part.is_null() ? failure() : part);
    return text.result();
  }
  const Json operands = valuesFrom(expression, 2, scope);
  const std::optional<Json> result = kind == "call" ? resultOf(scalarText(second), operands) : std::nullopt;
  return madeFrom(result ? *result : notEvaluated(scalarText(second) + (kind == "call" ? "()" : ""), scope.place),
                  operands);
}

}  // namespace

void EvaluationBudget::spendOn(const Json& value) {
  spend(value.is_string() ? 1 + value.get_ref<const std::string&>().size() / 64 : 1);
  for (auto part = value.begin(); value.is_structured() && part != value.end(); ++part) spendOn(*part);
}

Json notEvaluated(const std::string& construct, const HclPlace& place) {
  Json unknown = unresolved("", placeholderFor(construct.substr(0, construct.find('(')) + std::to_string(place.line)));
  put(unknown, "cause", construct + " (" + place.said() + ")");
  return unknown;
}

Json evaluate(const Json& expression, const HclScope& scope) {
  if (!expression.is_array()) return expression;
  EvaluationBudget& budget = scope.budget;
  budget.spend(1);
  if (budget.depth > kDeepestEvaluation) budget.exhaust();
  if (budget.exhausted()) return failure();
  ++budget.depth;
  Json value = compoundOf(expression, scope);
  --budget.depth;
  return value;
}

Json conformed(Json value, const Json& type, const HclScope& scope) {
  const Json& name = itemOf(type, 1);
  const Json& inner = itemOf(type, 2);
  if (name == "optional")
    return conformed(value.is_null() ? evaluate(itemOf(type, 3), scope) : std::move(value), inner, scope);
  if (value.is_null() || isUnresolved(value) || value.contains(kHandle)) return value;
  if (name == "string" && !value.is_structured()) return scalarText(value);
  if ((name == "number" || name == "bool") && value.is_string()) return parseJson(scalarText(value)).value_or(value);
  if ((name == "list" || name == "map" || name == "set") && value.is_structured()) {
    for (Json& item : value) item = conformed(std::move(item), inner, scope);
    if (name == "set" && std::ranges::all_of(value, &Json::is_string)) return *resultOf("toset", Json::array({value}));
  }
  for (std::size_t i = 1; name == "object" && value.is_object() && i + 1 < inner.size(); i += 2) {
    Json& attribute = value[scalarText(inner[i])];
    attribute = conformed(std::move(attribute), inner[i + 1], scope);
  }
  return value;
}

}  // namespace scalecalc
