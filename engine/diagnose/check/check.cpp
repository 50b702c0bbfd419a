#include "engine/diagnose/check/check.h"

#include <algorithm>

#include "engine/diagnose/changes.h"
#include "engine/diagnose/check/pairing.h"
#include "engine/diagnose/rules.h"
#include "engine/words/catalog/check.h"

namespace scalecalc {

namespace {

Services withSettingsIn(const Imported& imported, bool onlyPlanned = false) {
  Services services = candidatesOf(imported);
  std::erase_if(services, [&](const RecordedService* each) {
    return each->resources.empty() || (onlyPlanned && !each->planned);
  });
  return services;
}

Text obstacleTo(const Rule& rule, const ServiceUnderCheck& service) {
  return service.unsettled.empty() && rule.needs != Rule::Needs::Nothing ? service.lacksAlarms : service.unsettled;
}

Diagnostics judgedBy(const Rule& rule, const CheckedService& checked) {
  const ServiceUnderCheck& now = *checked.now;
  Subject subject = now.subject;
  Text obstacle = obstacleTo(rule, now);
  if (rule.needs == Rule::Needs::SettingsBefore) {
    if (checked.status != CheckedService::Status::Changed) return {};
    subject.before = &checked.before->subject;
    if (const Text earlier = obstacleTo(rule, *checked.before); obstacle.empty() && !earlier.empty())
      obstacle = msg::kBeforeTheChange(earlier);
  }
  if (obstacle.empty()) return rule.judge(subject);

  // What does not rest on the part that lacks is found all the same.
  Diagnostics findings = now.unsettled.empty() && subject.before == nullptr ? rule.judge(subject) : Diagnostics();
  std::erase_if(findings, [](const Diagnostic& each) { return each.isUnchecked; });
  if (findings.empty()) findings.push_back({.message = obstacle, .id = rule.id, .isUnchecked = true});
  return findings;
}

void applyRules(CheckedService& checked, const CheckOptions& options) {
  Count silenced = 0;
  for (const Rule* rule : rule::all()) {
    if (rule->ofSettings == nullptr) continue;
    for (Diagnostic& each : judgedBy(*rule, checked)) {
      if (options.skips.contains(rule->id) || checked.now->silences(each)) {
        silenced += each.isUnchecked ? 0 : 1;
        continue;
      }
      checked.now->locate(each.place);
      (each.isUnchecked ? checked.unchecked : checked.findings).push_back(std::move(each));
    }
  }
  std::ranges::stable_sort(checked.findings, std::greater(), &Diagnostic::severity);

  checked.coverage = checked.now->coverage;
  const ServiceUnderCheck* before = checked.before.get();
  if (before != nullptr && before->service.recorded.address != checked.now->service.recorded.address &&
      before->scenario.title != checked.name())
    checked.coverage.assume(msg::kComparedWith(before->scenario.title));
  if (silenced > 0) checked.coverage.assume(msg::kSilenced(silenced));
}

auto badnessOf(const CheckedService& each) {
  const ServiceBehaviour& behaviour = each.now->subject.behaviour;
  return std::tuple(each.count(Severity::Error), each.count(Severity::Warning),
                    each.status != CheckedService::Status::Unchanged, -behaviour.absorbsTimes.value_or(kMostAmount),
                    behaviour.stopsShort ? kNever : behaviour.scaleOutSeconds.value_or(0),
                    behaviour.scaleInSeconds.value_or(0));
}

}  // namespace

std::optional<Document> CheckedService::shown(const Probe& probe) const {
  if (!now->unsettled.empty() || now->scenario.scaling.limits.assumed) return std::nullopt;
  Document document{now->under(probe)};
  if (status == Status::Changed && before->unsettled.empty() && before->lacksAlarms.empty() &&
      (probe.metric.empty() || std::ranges::contains(before->scenario.metrics, probe.metric, &Metric::name))) {
    document.pinned = before->under(probe);
    document.pinned->service = {};
  }
  // Real files may hold a name or a number that a scenario cannot.
  return readDocument(documentJson(document)) ? std::optional(std::move(document)) : std::nullopt;
}

std::optional<Document> CheckedService::shown() const {
  const Subject& is = now->subject;
  const Subject& was = before != nullptr ? before->subject : is;
  if (!scaleInChange(was, is).empty()) return shown(dropProbeOf(was.behaviour, is.behaviour));
  const Probe surge = surgeProbeOf(was.behaviour, is.behaviour);
  return shown(scenarioOf(surge, is.scenario).scaling.policies.empty() ? Probe() : surge);
}

bool Check::fails() const {
  return std::ranges::any_of(services, [&](const CheckedService& each) { return each.reaches(failOn); });
}

Check checkOf(const Imported& imported, const Imported* before, const CheckOptions& options) {
  using enum CheckedService::Status;
  const Services services = withSettingsIn(imported);
  const Services earlier = before != nullptr ? withSettingsIn(*before, options.onlyPlansCompare) : Services();
  const Services formerSelves = formerSelvesOf(services, earlier);
  Check check{.coverage = imported.coverage, .failOn = options.failOn};
  for (std::size_t i = 0; i < services.size(); ++i) {
    CheckedService& checked =
        check.services.emplace_back(std::make_shared<ServiceUnderCheck>(imported, *services[i], options.zones));
    if (formerSelves[i] != nullptr) {
      checked.before = std::make_shared<ServiceUnderCheck>(*before, *formerSelves[i], options.zones);
      checked.status = checked.now->scalesAs(*checked.before) ? Unchanged : Changed;
    } else if (before != nullptr && (!options.onlyPlansCompare || services[i]->planned)) {
      checked.status = Added;
    }
    applyRules(checked, options);
  }
  for (const RecordedService* each : earlier) {
    if (!std::ranges::contains(formerSelves, each)) check.removed.push_back(each->name);
  }
  std::ranges::stable_sort(check.services, std::greater(), badnessOf);
  return check;
}

}  // namespace scalecalc
