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

// `before` is null unless the service has changed.
Diagnostics judgedBy(const Rule& rule, const ServiceUnderCheck& now, const ServiceUnderCheck* before) {
  Subject subject = now.subject;
  // What AWS would refuse is the one thing to say of a service.
  if (subject.refusal) return &rule == &rule::kInvalidSettings ? rule.judge(subject) : Diagnostics();
  if (before != nullptr) subject.before = &before->subject;
  Text obstacle = obstacleTo(rule, now);
  const bool compares = rule.needs == Rule::Needs::SettingsBefore;
  if (compares && (before == nullptr || before->subject.refusal)) return {};
  if (const Text earlier = compares ? obstacleTo(rule, *before) : Text(); obstacle.empty() && !earlier.empty())
    obstacle = msg::kBeforeTheChange(earlier);
  if (obstacle.empty()) return rule.judge(subject);

  // What does not rest on the part that lacks is found all the same.
  Diagnostics findings = now.unsettled.empty() && !compares ? rule.judge(subject) : Diagnostics();
  std::erase_if(findings, [](const Diagnostic& each) { return each.isUnchecked; });
  const bool hasLimits =
      subject.teamLimits.absorbsTimes || subject.teamLimits.scaleOutSeconds || subject.teamLimits.scaleInSeconds;
  if (findings.empty() && (&rule != &rule::kTeamLimit || hasLimits))
    findings.push_back({.message = obstacle, .id = rule.id, .isUnchecked = true});
  return findings;
}

// An error must be certain, also of its inputs.
void weighDefaults(Diagnostic& finding, const ServiceUnderCheck& service) {
  if (finding.severity != Severity::Error || rule::named(finding.id).holdsForAnyFigures ||
      !service.restsOnDefault(finding.place))
    return;
  finding.severity = Severity::Warning;
  finding.message = sentences({finding.message, msg::kUnlessOverridden});
}

struct Judgement {
  Diagnostics findings;  // With the unchecked.
  Count silenced = 0;
};

Judgement judgementOf(ServiceUnderCheck& service, const ServiceUnderCheck* before, const CheckOptions& options) {
  Judgement judgement;
  for (const Rule* rule : rule::all()) {
    if (rule->ofSettings != nullptr)
      std::ranges::move(judgedBy(*rule, service, before), std::back_inserter(judgement.findings));
  }
  // A time that was measured as if the policies worked would be false.
  if (dropConsequences(judgement.findings)) service.subject.behaviour = {};

  std::erase_if(judgement.findings, [&](const Diagnostic& each) {
    const auto covers = [&](const Skip& skip) { return skip.covers(each.id, service.service.recorded); };
    const bool isSilenced = std::ranges::any_of(options.skips, covers) || service.silences(each);
    judgement.silenced += isSilenced && !each.isUnchecked ? 1 : 0;
    return isSilenced;
  });
  for (Diagnostic& each : judgement.findings) {
    service.locate(each.place);
    if (!each.isUnchecked) weighDefaults(each, service);
  }
  return judgement;
}

// A fault stays the same one when its resource is renamed or its figures move, so those of a rule are paired in order.
void compareFindings(CheckedService& checked, Diagnostics earlier) {
  for (const bool needsSameName : {true, false}) {
    for (Diagnostics* list : {&checked.findings, &checked.unchecked}) {
      for (Diagnostic& each : *list) {
        const auto same = std::ranges::find_if(earlier, [&](const Diagnostic& old) {
          return !each.isOld && old.id == each.id && old.isUnchecked == each.isUnchecked &&
                 old.place.setting == each.place.setting && (!needsSameName || old.place.name == each.place.name);
        });
        if (same == earlier.end()) continue;
        each.isOld = same->severity >= each.severity;
        earlier.erase(same);
      }
    }
  }
  // A finding is not fixed just because it can no longer be checked.
  std::erase_if(earlier, [&](const Diagnostic& old) {
    const auto hides = [](const Diagnostic& each) { return rule::named(each.id).voidsPolicies; };
    return old.isUnchecked || !checked.now->unsettled.empty() ||
           std::ranges::contains(checked.unchecked, old.id, &Diagnostic::id) ||
           (rule::named(old.id).needs != Rule::Needs::Nothing && std::ranges::any_of(checked.findings, hides));
  });
  checked.fixed = std::move(earlier);
}

void priceChange(CheckedService& checked) {
  const auto now = taskSecondsAtRest(*checked.now);
  const auto was = checked.before != nullptr ? taskSecondsAtRest(*checked.before) : 0;
  if (!now || !was) return;
  checked.monthlyTaskSeconds = *now - *was;
  const auto price = priceOf(checked.now->scenario);
  const auto priceBefore = checked.before != nullptr ? priceOf(checked.before->scenario) : price;
  if (price && priceBefore) checked.monthlyCost = costOf(*now, *price) - costOf(*was, *priceBefore);
}

void noteRemarks(CheckedService& checked, Count silenced) {
  checked.coverage = checked.now->coverage;
  const ServiceUnderCheck* before = checked.before.get();
  if (before != nullptr && before->service.recorded.address != checked.now->service.recorded.address &&
      before->scenario.title != checked.name())
    checked.coverage.assume(msg::kComparedWith(before->scenario.title));
  if (silenced > 0) checked.coverage.assume(msg::kSilenced(silenced));
}

// `before` may be null.
CheckedService checkedServiceOf(const std::shared_ptr<ServiceUnderCheck>& now,
                                const std::shared_ptr<ServiceUnderCheck>& before, const CheckOptions& options) {
  using enum CheckedService::Status;
  CheckedService checked{.now = now, .before = before};
  Count loadCount = 0;
  Diagnostics earlier;
  if (before != nullptr) {
    checked.changes = settingChangesBetween(*before, *now);
    checked.status = checked.changes.empty() && now->scalesAs(*before) ? Unchanged : Changed;
    if (before->isKnown())
      loadCount = std::max<Count>(std::min(before->scenario.scaling.limits.min, now->scenario.scaling.limits.min), 1);
    before->measure(loadCount);
    earlier = judgementOf(*before, nullptr, options).findings;
  }
  now->measure(loadCount);
  auto [findings, silenced] = judgementOf(*now, checked.status == Changed ? before.get() : nullptr, options);
  for (Diagnostic& each : findings)
    (each.isUnchecked ? checked.unchecked : checked.findings).push_back(std::move(each));
  if (before != nullptr) compareFindings(checked, std::move(earlier));
  std::ranges::stable_sort(checked.findings, std::greater(),
                           [](const Diagnostic& each) { return std::pair(!each.isOld, each.severity); });
  if (checked.status == Unchanged && !std::ranges::all_of(checked.findings, &Diagnostic::isOld))
    checked.status = Changed;
  noteRemarks(checked, silenced);
  return checked;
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

std::set<std::uint64_t> fingerprintsOf(const Diagnostics& unread) {
  std::set<std::uint64_t> fingerprints;
  for (const Diagnostic& each : unread) fingerprints.insert(each.place.fingerprint);
  return fingerprints;
}

// With settings before, what was just as unread then does not hold the change up.
void addUnread(Check& check, const Imported& imported, const Imported* before,
               const std::vector<const ServiceUnderCheck*>& earlier) {
  const auto old = fingerprintsOf(before != nullptr ? unreadIn(*before, earlier) : Diagnostics());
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

// A service that is no longer found may lie in a file or a module that can no longer be read.
bool hasNewlyUnreadSource(const Imported& imported, const Imported& before) {
  return !std::ranges::includes(fingerprintsOf(unreadIn(before, {})), fingerprintsOf(unreadIn(imported, {})));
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
  Check check{.failOn = options.failOn, .compares = before != nullptr};
  std::vector<const ServiceUnderCheck*> compared;
  for (std::size_t i = 0; i < services.size(); ++i) {
    const auto formerSelf =
        formerSelves[i] != nullptr ? std::make_shared<ServiceUnderCheck>(*before, *formerSelves[i], options) : nullptr;
    CheckedService& checked = check.services.emplace_back(
        checkedServiceOf(std::make_shared<ServiceUnderCheck>(imported, *services[i], options), formerSelf, options));
    if (formerSelf != nullptr)
      compared.push_back(formerSelf.get());
    else if (before != nullptr && (!options.onlyPlansCompare || services[i]->planned))
      checked.status = Added;
    if (checked.status == Changed || checked.status == Added) priceChange(checked);
  }
  const std::set<const RecordedService*> kept(formerSelves.begin(), formerSelves.end());
  for (const RecordedService* each : earlier) {
    if (!kept.contains(each)) check.removed.push_back(each->nameWithEnvironment());
  }
  if (!check.removed.empty() && hasNewlyUnreadSource(imported, *before)) check.removed.clear();
  giveLabels(check.services);
  addUnread(check, imported, options.onlyPlansCompare ? nullptr : before, compared);
  std::ranges::stable_sort(check.services, std::greater(), badnessOf);
  return check;
}

}  // namespace scalecalc
