#include "engine/aws/requests/sharing.h"

#include "engine/aws/metrics/behaviour.h"

namespace scalecalc {
namespace {

Json withheld(Json value, Masker& masker) {
  forEachText(value, [&](std::string& text) { text = masker.markFor(SecretKind::Value, text); });
  return value;
}

// An action on one of the service's own policies is simulated. Any other names whom the alarm tells.
Json sharedActionsOf(const Json& actions, Masker& masker) {
  Json shared = Json::array();
  for (const Json& action : actions)
    push(shared, action.contains("Policy") ? policyAction(textIn(action, "Policy")) : withheld(action, masker));
  return shared;
}

Json sharedListOf(const Json& items, std::span<const ApiMember> members, Masker& masker) {
  Json shared = Json::array();
  for (const Json& item : items) {
    push(shared, sharedRequestOf(item, members, masker));
    // Of a list of queries, the result is shown under its label.
    if (&item == &resultOf(items) && shared.back().contains("Label"))
      put(shared.back(), "Label", textIn(item, "Label"));
  }
  return shared;
}

Json sharedValueOf(const Json& value, const ApiMember& described, Masker& masker) {
  switch (described.holds) {
    case ApiMember::Holds::Block: return sharedRequestOf(value, described.members, masker);
    case ApiMember::Holds::Blocks: return sharedListOf(value, described.members, masker);
    case ApiMember::Holds::Actions: return sharedActionsOf(value, masker);
    default: break;
  }
  const bool mayLeave = described.is(ApiMember::Shared) || described.holds == ApiMember::Holds::Time;
  return (mayLeave && value.is_string()) || value == kFillIn ? value : withheld(value, masker);
}

}  // namespace

Json sharedRequestOf(const Json& request, std::span<const ApiMember> members, Masker& masker) {
  Json shared = Json::object();
  for (auto item = request.begin(); request.is_object() && item != request.end(); ++item) {
    const auto described = std::ranges::find(members, item.key(), &ApiMember::key);
    if (described != members.end()) put(shared, item.key(), sharedValueOf(*item, *described, masker));
  }
  return shared;
}

Json sharedQueriesOf(const Json& queries, Masker& masker) { return sharedListOf(queries, queryMembers(), masker); }

void maskSecrets(Json& json, Masker& masker) {
  if (json.is_string()) json = masker.masked(scalarText(json));
  if (json.is_array()) {
    for (Json& item : json) maskSecrets(item, masker);
  }
  if (!json.is_object()) return;

  Json object = Json::object();
  for (auto item = json.begin(); item != json.end(); ++item) {
    if (item->is_string() && sameKey(item.key(), "expression"))
      *item = masker.maskedExpression(scalarText(*item));
    else
      maskSecrets(*item, masker);
    put(object, masker.masked(item.key()), std::move(*item));
  }
  json = std::move(object);
}

}  // namespace scalecalc
