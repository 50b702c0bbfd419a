#include "engine/diagnose/check/survey.h"

#include <algorithm>

#include "engine/diagnose/changes.h"
#include "engine/diagnose/rules.h"
#include "engine/diagnose/check/pairing.h"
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

Breaches breachesOf(const Rule& rule, const CheckedService& checked) {
  const ServiceUnderCheck& now = *checked.now;
  Subject subject = now.subject;
  Text obstacle = obstacleTo(rule, now);
  if (rule.needs == Rule::Needs::SettingsBefore) {
    if (checked.change != CheckedService::Change::Changed) return {};
    subject.before = &checked.before->subject;
    if (const Text earlier = obstacleTo(rule, *checked.before); obstacle.empty() && !earlier.empty())
      obstacle = msg::kBeforeTheChange(earlier);
  }
  if (obstacle.empty()) return rule.check(subject);
  // What does not rest on the part that lacks is found all the same.
  Breaches breaches = now.unsettled.empty() && subject.before == nullptr ? rule.check(subject) : Breaches();
  std::erase_if(breaches, [](const Breach& each) { return !each.doubt.empty(); });
  return breaches.empty() ? Breaches{{.doubt = obstacle}} : breaches;
}

void applyRules(CheckedService& checked, const SurveyOptions& options) {
  for (const Rule* rule : rule::all()) {
    for (Breach& breach : breachesOf(*rule, checked)) {
      const bool found = breach.doubt.empty();
      if (options.skips.contains(rule->id) || checked.now->silences(*rule, breach)) {
        checked.silenced += found ? 1 : 0;
        continue;
      }
      ResourcePlace place = checked.now->placeOf(breach);
      (found ? checked.findings : checked.unchecked).push_back({rule, std::move(breach), std::move(place)});
    }
  }
  std::ranges::stable_sort(checked.findings, std::greater(),
                           [](const RuleResult& each) { return each.rule->severity; });
}

auto badnessOf(const CheckedService& each) {
  const ServiceBehaviour& behaviour = each.now->subject.behaviour;
  return std::tuple(each.count(Severity::Error), each.count(Severity::Warning),
                    each.change != CheckedService::Change::None, -behaviour.absorbsTimes.value_or(kMostAmount),
                    behaviour.stopsShort ? kNever : behaviour.scaleOutSeconds.value_or(0),
                    behaviour.scaleInSeconds.value_or(0));
}

}  // namespace

Count CheckedService::count(Severity severity) const {
  return std::ranges::count(findings, severity, [](const RuleResult& each) { return each.rule->severity; });
}

bool CheckedService::reaches(std::optional<Severity> failOn) const {
  return failOn && !findings.empty() && findings.front().rule->severity >= *failOn;
}

std::optional<Document> CheckedService::shown(const Probe& probe) const {
  if (!now->unsettled.empty() || now->scenario.scaling.limits.assumed) return std::nullopt;
  Document document{now->under(probe)};
  if (change == Change::Changed && before->unsettled.empty() && before->lacksAlarms.empty() &&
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

bool Survey::fails() const {
  return std::ranges::any_of(services, [&](const CheckedService& each) { return each.reaches(failOn); });
}

Survey surveyOf(const Imported& imported, const Imported* before, const SurveyOptions& options) {
  using enum CheckedService::Change;
  const Services services = withSettingsIn(imported);
  const Services earlier = before != nullptr ? withSettingsIn(*before, options.onlyPlansCompare) : Services();
  const Services formerSelves = formerSelvesOf(services, earlier);
  Survey survey{.warnings = imported.warnings, .failOn = options.failOn};
  for (std::size_t i = 0; i < services.size(); ++i) {
    CheckedService& checked =
        survey.services.emplace_back(std::make_shared<ServiceUnderCheck>(imported, *services[i], options.zones));
    if (formerSelves[i] != nullptr) {
      checked.before = std::make_shared<ServiceUnderCheck>(*before, *formerSelves[i], options.zones);
      checked.change = checked.now->scalesAs(*checked.before) ? None : Changed;
    } else if (before != nullptr && (!options.onlyPlansCompare || services[i]->planned)) {
      checked.change = Added;
    }
    applyRules(checked, options);
  }
  for (const RecordedService* each : earlier) {
    if (!std::ranges::contains(formerSelves, each)) survey.removed.push_back(each->name);
  }
  std::ranges::stable_sort(survey.services, std::greater(), badnessOf);
  return survey;
}

}  // namespace scalecalc
