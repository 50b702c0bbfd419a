#include "engine/diagnose/rule.h"

#include "engine/diagnose/rules.h"
#include "engine/diagnose/run_review.h"

namespace scalecalc {
namespace {

Diagnostics signedBy(const Rule& rule, Diagnostics findings) {
  for (Diagnostic& each : findings) {
    each.id = rule.id;
    each.severity = std::min(each.severity, rule.severity);
  }
  return findings;
}

}  // namespace

bool canScaleOut(const Subject& subject) {
  const Limits& limits = subject.scenario.scaling.limits;
  return limits.min < limits.max && anyPolicyCanAdd(subject.scenario) && !subject.suspends(Process::ScaleOut) &&
         !subject.suspends(Process::Alarms);
}

bool canScaleIn(const Subject& subject) {
  const Limits& limits = subject.scenario.scaling.limits;
  return limits.min < limits.max && anyPolicyCanRemove(subject.scenario) && !subject.suspends(Process::ScaleIn) &&
         !subject.suspends(Process::Alarms);
}

Found::Found(Text message, Text advice, const Probe& probe) {
  diagnostic_.message = std::move(message);
  diagnostic_.fix.advice = std::move(advice);
  diagnostic_.probe = std::make_shared<Probe>(probe);
}

Found::Found(Text message, Fix fix, Occurrence occurrence) {
  diagnostic_.message = std::move(message);
  diagnostic_.fix = std::move(fix);
  diagnostic_.occurrence = std::move(occurrence);
}

Found& Found::at(const Policy& policy) {
  diagnostic_.place.part = Place::Part::Policy;
  diagnostic_.place.name = policy.name;
  return *this;
}

Found& Found::at(const Schedule& schedule) {
  diagnostic_.place.part = Place::Part::Schedule;
  diagnostic_.place.name = schedule.name;
  return *this;
}

Found& Found::atAlarmOf(const Policy& policy) {
  if (policy.adjusting() == nullptr || policy.adjusting()->alarm.name.empty()) return at(policy);
  diagnostic_.place.part = Place::Part::Alarm;
  diagnostic_.place.name = policy.adjusting()->alarm.name;
  return *this;
}

Found& Found::atProvider() {
  diagnostic_.place.part = Place::Part::Provider;
  return *this;
}

Found& Found::atDeployment() {
  diagnostic_.place.part = Place::Part::Deployment;
  return *this;
}

Found& Found::on(std::string_view terraformSetting) {
  diagnostic_.place.setting = terraformSetting;
  return *this;
}

Found& Found::unless(const Text& doubt) {
  if (doubt.empty()) return *this;
  diagnostic_.message = doubt;
  diagnostic_.isUnchecked = true;
  return *this;
}

Found& Found::asMild(Severity severity) {
  diagnostic_.severity = severity;
  return *this;
}

Diagnostics Rule::judge(const Subject& subject) const {
  const bool lacksBefore = needs == Needs::SettingsBefore && subject.before == nullptr;
  return ofSettings != nullptr && !lacksBefore ? signedBy(*this, ofSettings(subject)) : Diagnostics();
}

Diagnostics Rule::judge(RunReview& review) const {
  return ofRun != nullptr ? signedBy(*this, ofRun(review)) : judge(review.settings);
}

bool dropConsequences(Diagnostics& findings) {
  const auto voids = [](const Diagnostic& each) { return !each.isUnchecked && rule::named(each.id).voidsPolicies; };
  if (std::ranges::none_of(findings, voids)) return false;
  std::erase_if(findings, [](const Diagnostic& each) {
    return !each.occurrence && rule::named(each.id).needs != Rule::Needs::Nothing;
  });
  return true;
}

}  // namespace scalecalc
