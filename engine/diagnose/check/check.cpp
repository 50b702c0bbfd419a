#include "engine/diagnose/check/check.h"

#include <algorithm>

#include "engine/diagnose/changes.h"
#include "engine/diagnose/check/pairing.h"
#include "engine/diagnose/check/unread.h"
#include "engine/diagnose/rules.h"
#include "engine/words/catalog/check.h"

namespace scalecalc {

namespace {

Services withSettingsIn(const Imported& imported, bool onlyPlanned = false) {
  Services services = candidatesOf(imported);
  std::erase_if(services, [&](const RecordedService* each) {
    return each->resources.empty() || each->isUntied() || (onlyPlanned && !each->planned);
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

// "staging:service/shop/api" is "staging:api", unless another cluster has an "api" too.
void giveLabels(std::vector<CheckedService>& services) {
  const auto shortened = [](const CheckedService& each, bool withCluster) {
    const std::string& name = each.now->service.recorded.name;
    const std::size_t id = name.find("service/");
    if (id == std::string::npos) return name;
    return name.substr(0, id) + name.substr((withCluster ? name.find('/', id) : name.rfind('/')) + 1);
  };
  std::map<std::pair<std::string, std::string>, Count> uses;
  for (const CheckedService& each : services) ++uses[{shortened(each, false), each.environment()}];
  for (CheckedService& each : services) {
    each.label = shortened(each, uses[{shortened(each, false), each.environment()}] > 1);
    if (!each.environment().empty()) each.label += " (" + each.environment() + ")";
  }
}

// With settings before, what was just as unread then does not hold the change up.
void addUnread(Check& check, const Imported& imported, const Imported* before,
               const std::vector<const ServiceUnderCheck*>& earlier) {
  std::set<std::uint64_t> old;
  for (const Diagnostic& each : before != nullptr ? unreadIn(*before, earlier) : Diagnostics())
    old.insert(each.place.fingerprint);
  std::vector<const ServiceUnderCheck*> services;
  services.reserve(check.services.size());
  for (const CheckedService& each : check.services) services.push_back(each.now.get());
  Diagnostics unread = unreadIn(imported, services);
  for (Diagnostic& each : unread)
    each.severity = old.contains(each.place.fingerprint) ? Severity::Note : Severity::Warning;
  std::ranges::stable_sort(unread, std::greater(), &Diagnostic::severity);
  for (Diagnostic& each : unread) check.coverage.leaveUnread(std::move(each));
  check.coverage.absorb(imported.coverage);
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

CheckVerdict Check::verdict() const {
  if (fails()) return CheckVerdict::Failed;
  const bool isWhole =
      std::ranges::all_of(coverage.unread(), [](const Diagnostic& each) { return each.severity == Severity::Note; });
  return isWhole ? CheckVerdict::Passed : CheckVerdict::Incomplete;
}

Check checkOf(const Imported& imported, const Imported* before, const CheckOptions& options) {
  using enum CheckedService::Status;
  const Services services = withSettingsIn(imported);
  const Services earlier = before != nullptr ? withSettingsIn(*before, options.onlyPlansCompare) : Services();
  const Services formerSelves = formerSelvesOf(services, earlier);
  Check check{.failOn = options.failOn};
  std::vector<const ServiceUnderCheck*> compared;
  for (std::size_t i = 0; i < services.size(); ++i) {
    CheckedService& checked =
        check.services.emplace_back(std::make_shared<ServiceUnderCheck>(imported, *services[i], options.zones));
    if (formerSelves[i] != nullptr) {
      checked.before = std::make_shared<ServiceUnderCheck>(*before, *formerSelves[i], options.zones);
      compared.push_back(checked.before.get());
      checked.status = checked.now->scalesAs(*checked.before) ? Unchanged : Changed;
    } else if (before != nullptr && (!options.onlyPlansCompare || services[i]->planned)) {
      checked.status = Added;
    }
    applyRules(checked, options);
  }
  const std::set<const RecordedService*> kept(formerSelves.begin(), formerSelves.end());
  for (const RecordedService* each : earlier) {
    if (!kept.contains(each)) check.removed.push_back(each->nameWithEnvironment());
  }
  giveLabels(check.services);
  addUnread(check, imported, options.onlyPlansCompare ? nullptr : before, compared);
  std::ranges::stable_sort(check.services, std::greater(), badnessOf);
  return check;
}

}  // namespace scalecalc
