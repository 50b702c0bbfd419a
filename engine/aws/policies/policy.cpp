#include "engine/aws/policies/policy.h"

#include <algorithm>
#include <cassert>

#include "engine/base/input/field_makers.h"
#include "engine/base/text/format.h"

namespace scalecalc {

namespace {

constexpr Field kPolicyTypeField = requiredField(choiceField("type", msg::kType, kPolicyTypes));
constexpr Field kPolicyNameField = wordsField("name", msg::kName, kLongestName + 1);
constexpr Field kWatchedField = requiredField(wordsField("metric", msg::kMetric));

template <class Base, class Kind>
Base* baseOf(Kind& kind) {
  return visitKind(kind, []<class Each>(Each& each) -> Base* {
    if constexpr (std::derived_from<Each, Base>) return &each;
    return nullptr;
  });
}

bool hasAlarm(const Policy& policy, bool high) {
  return std::ranges::any_of(alarmsOf(policy, modelOf({})),
                             [&](const PolicyAlarm& each) { return each.enabled && each.settings.isHigh() == high; });
}

}  // namespace

Adjusting* Policy::adjusting() { return baseOf<Adjusting>(kind); }
const Adjusting* Policy::adjusting() const { return baseOf<const Adjusting>(kind); }

bool appliesTo(const Policy::Kind& kind, Platform platform) {
  return visitKind(kind, [&](const auto& each) { return each.appliesTo(platform); });
}

Inputs inputsOf(Policy& policy, const PolicyContext& context) {
  Inputs inputs{{kPolicyTypeField, policy.kind}, {kPolicyNameField, policy.name}};
  if (policy.adjusting() == nullptr) inputs.emplace_back(kWatchedField, policy.metric);
  append(inputs, visitKind(policy.kind, [&](auto& each) { return each.inputs(context); }));
  return inputs;
}

Inputs alarmInputsOf(Policy& policy) {
  assert(policy.adjusting() != nullptr);
  Inputs inputs{{kWatchedField, policy.metric}};
  append(inputs, inputsOf(policy.adjusting()->alarm));
  return inputs;
}

Checked<void> checkPolicy(const Policy& policy, const Model& model) {
  return visitKind(policy.kind, [&](const auto& each) { return each.check(model); });
}

void retype(Policy& policy, std::size_t type) {
  auto fresh = alternativeAt<Policy::Kind>(type);
  visitKind(fresh, [&](auto& each) { each = each.like(policy); });
  policy.kind = std::move(fresh);
}

std::vector<PolicyAlarm> alarmsOf(const Policy& policy, const Model& model) {
  return visitKind(policy.kind, [&](const auto& each) { return each.alarms(model); });
}

PolicyAlarm alarmOf(const Policy& policy, AlarmRole role, const Model& model) {
  const std::vector<PolicyAlarm> alarms = alarmsOf(policy, model);
  assert(std::ranges::contains(alarms, role, &PolicyAlarm::role));
  return *std::ranges::find(alarms, role, &PolicyAlarm::role);
}

bool scalesOut(const Policy& policy) { return hasAlarm(policy, true); }
bool scalesIn(const Policy& policy) { return hasAlarm(policy, false); }

Reach reachOf(const Policy& policy, const Bounds& bounds) {
  return visitKind(policy.kind, [&](const auto& each) { return each.reach(bounds); });
}

std::optional<Micro> levelOf(const Policy& policy) {
  return visitKind(policy.kind, [](const auto& each) { return each.level(); });
}

Waits waitsOf(const Policy& policy, const PolicyContext& context) {
  return visitKind(policy.kind, [&](const auto& each) { return each.waits(context); });
}

bool needsReading(const Policy& policy, AlarmRole role) {
  return visitKind(policy.kind, [&](const auto& each) { return each.needsReading(role); });
}

Text policyName(const Policy& policy) {
  if (!policy.name.empty()) return excerpt(policy.name);
  const Adjusting* own = policy.adjusting();
  return own != nullptr ? conditionText(policy.metric, own->alarm) : Text(excerpt(policy.metric));
}

Text arithmeticOf(const Policy& policy, const Reason& reason) {
  return visitKind(policy.kind, [&](const auto& each) { return each.arithmetic(reason); });
}

Json policyRequestOf(const Policy& policy, Platform platform, const Json& metricSpecification) {
  return visitKind(policy.kind, [&](const auto& each) {
    Json request;
    put(request, "PolicyType", each.kAwsType);
    request.update(each.request(platform, metricSpecification));
    return request;
  });
}

Json metricSpecificationIn(const Json& request, const Policy::Kind& kind, Platform platform) {
  return visitKind(kind, [&](const auto& each) { return each.metricSpecificationIn(request, platform); });
}

std::optional<Policy::Kind> policyKindOf(const Json& request, Platform platform) {
  for (std::size_t type = 0; type < kPolicyTypes.size(); ++type) {
    auto kind = alternativeAt<Policy::Kind>(type);
    const bool read = visitKind(kind, [&](auto& each) {
      if (each.kAwsType != textIn(request, "PolicyType") || !each.appliesTo(platform)) return false;
      each = each.fromRequest(request, platform);
      return true;
    });
    if (read) return kind;
  }
  return std::nullopt;
}

}  // namespace scalecalc
