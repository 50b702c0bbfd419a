#include "engine/estimate/group_estimate.h"

#include "engine/aws/cooldown.h"
#include "engine/words/catalog/group_estimate.h"

namespace scalecalc {
namespace {

// The key lets `tasks` stand for `instances`, so that one flag serves both platforms.
constexpr Field kInstancesField{
    .key = "tasks", .flag = "instances", .label = msg::kInstancesNow, .most = kMostTasks, .required = true};
constexpr Field kGroupToField{
    .key = "to", .flag = "to", .label = msg::kInstancesToReach, .most = kMostTasks, .required = true};
constexpr Field kPerActionField{"perAction", "per-action", msg::kPerAction, Unit::Whole, 1, kMostTasks, 1};
constexpr Field kPolicyCooldownField{"cooldownSeconds", "cooldown", msg::kPolicyCooldown, Unit::Duration, 0, kDay};
constexpr Field kFirstActionField{"at", "at", msg::kFirstActionAt, Unit::TimeOfDay};

std::vector<Span> spansOf(const GroupEstimate& result, const Lifecycle& lifecycle) {
  std::vector<Span> spans;
  Seconds atSeconds = 0;
  const auto add = [&](SpanKind kind, std::optional<Seconds> seconds) {
    if (seconds.value_or(0) > 0) spans.push_back({kind, atSeconds, atSeconds + *seconds});
    atSeconds += seconds.value_or(0);
  };
  if (result.direction == Direction::Out) {
    add(SpanKind::Launch, lifecycle.startSeconds);
    add(SpanKind::LaunchHook, lifecycle.launchHookSeconds);
    add(SpanKind::InService, result.intervalSeconds - atSeconds);
  } else {
    add(SpanKind::Draining, lifecycle.drainSeconds);
    add(SpanKind::TerminateHook, lifecycle.terminateHookSeconds);
    add(SpanKind::Shutdown, lifecycle.stopSeconds);
  }
  atSeconds = result.cooldownStart.afterSeconds;
  add(SpanKind::Cooldown, result.cooldownSeconds);
  add(SpanKind::AlarmWait, result.intervalSeconds - atSeconds);
  return spans;
}

}  // namespace

Assumptions assumptionsOf(GroupQuestion& question) {
  Assumptions assumptions = timingAssumptions(question.timing, Platform::Ec2);
  assumptions.push_back(drainCooldownAssumption(question.model));
  assumptions.push_back(alarmAssumptions(question.model, Platform::Ec2).back());
  return assumptions;
}

Inputs inputsOf(GroupQuestion& question) {
  Inputs inputs{{kInstancesField, question.instances},
                {kGroupToField, question.to},
                {kPerActionField, question.perAction},
                {kPolicyCooldownField, question.policyCooldownSeconds}};
  for (const Input& input : inputsOf(question.group)) {
    if (!input.field().flag.empty()) inputs.push_back(input);
  }
  inputs.emplace_back(kFirstActionField, question.firstActionAtSeconds);
  append(inputs, inputsOf(assumptionsOf(question)));
  return inputs;
}

Settings settingsOf(GroupQuestion question) {
  Settings settings = givenSettings(inputsOf(question));
  settings.insert(settings.begin(), {"platform", "ec2"});
  return settings;
}

Policy policyOf(const GroupQuestion& question) {
  const bool out = question.to >= question.instances;
  const AlarmSettings alarm{out ? Comparison::Above : Comparison::Below, out ? 70 * kOne : 30 * kOne};
  return {.kind = SimpleScaling{{.alarm = alarm, .cooldownSeconds = question.policyCooldownSeconds},
                                out ? question.perAction : -question.perAction}};
}

GroupEstimate estimate(const GroupQuestion& question) {
  GroupEstimate result{question};
  if (question.to == question.instances) return result;
  const bool out = question.to > question.instances;
  // The time given is how long the hook holds the instance, so no timeout cuts it short.
  GroupSettings& group = result.question.group;
  group.launchHookTimeoutSeconds = std::max(kHour, group.launchHookSeconds.value_or(0));
  group.terminateHookTimeoutSeconds = std::max(kHour, group.terminateHookSeconds.value_or(0));
  const Model model = modelOf(question.model, Platform::Ec2);
  const Lifecycle lifecycle = lifecycleOf(timingOf(question.timing, Platform::Ec2), group);
  result.direction = out ? Direction::Out : Direction::In;
  result.cooldownStart = out ? CooldownStart{CooldownTrigger::InService, lifecycle.untilInService()}
                             : cooldownStartOfScaleIn(lifecycle, model);
  const Policy policy = policyOf(question);
  const Invocation by{&policy, 0, AlarmRole::Own, waitsOf(policy, {Platform::Ec2, group})};
  result.cooldownSeconds = out ? by.waits.scaleOutCooldownSeconds : by.waits.scaleInCooldownSeconds;
  result.nextActionSeconds = result.cooldownStart.afterSeconds + result.cooldownSeconds;
  result.intervalSeconds = actionIntervalSeconds(result.nextActionSeconds, model);
  const auto [min, max] = std::minmax(question.instances, question.to);
  const Timers idle;
  for (Count count = question.instances; count != question.to; count = result.steps.back().to) {
    const Count to = decide(by, {}, {0, {count, min, max}, idle, model}).to;
    result.steps.push_back({count, to, std::ssize(result.steps) * result.intervalSeconds, kMissing});
  }
  result.totalSeconds = result.steps.back().atSeconds + (out ? lifecycle.untilInService() : lifecycle.untilGone());
  result.spans = spansOf(result, lifecycle);
  return result;
}

std::vector<Problem> applySettings(GroupQuestion& question, const Settings& settings) {
  return applySettings(inputsOf(question), settings, Platform::Ec2);
}

}  // namespace scalecalc
