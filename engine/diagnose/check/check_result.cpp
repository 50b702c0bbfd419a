#include "engine/diagnose/check/check_result.h"

#include "engine/diagnose/check/check_report.h"
#include "engine/diagnose/rules.h"
#include "engine/files/settings/scenario_settings.h"
#include "engine/report/report_result.h"

namespace scalecalc {
namespace {

constexpr std::string_view kStatuses[] = {"", "unchanged", "changed", "added"};

struct LinkedService {
  const CheckedService& service;
  const Linker& linkOf;
};

struct LinkedFinding {
  const Diagnostic& finding;
  const LinkedService& owner;
};

Description<ServiceBehaviour> behaviourDescription() {
  return Description<ServiceBehaviour>("Behaviour")
      .add("absorbsTimes", [](const ServiceBehaviour& each) { return amountOrNull(each.absorbsTimes); })
      .about("From the minimum, with the metric at its target. Each is null where it cannot be known.")
      .add("scaleOutSeconds", &ServiceBehaviour::scaleOutSeconds)
      .add("scaleInSeconds", &ServiceBehaviour::scaleInSeconds);
}

// As the files have it, whether or not it is simulated.
struct ListedPolicy {
  std::string name;
  std::string type;
  std::optional<Amount> target;
};

std::vector<ListedPolicy> listedPoliciesOf(const ConfiguredService& service) {
  std::vector<ListedPolicy> policies;
  for (const Resource& each : service.settings.resources) {
    if (each.kind != Resource::Kind::Policy) continue;
    ListedPolicy& listed = policies.emplace_back(
        each.name, textIn(each.request, "PolicyType") == "PredictiveScaling" ? "predictive" : "other");
    const auto kind = policyKindOf(each.request, service.settings.platform);
    if (kind) listed.type = std::visit([](const auto& known) { return std::string(known.kKey); }, *kind);
    const Json& tracking = member(each.request, TargetTracking::configurationKey(service.settings.platform));
    listed.target = amountIn(tracking, "TargetValue").transform([](Micro target) { return Amount{target}; });
  }
  return policies;
}

Description<ConfiguredService> settingsDescription() {
  const auto policy = Description<ListedPolicy>()
                          .add("name", &ListedPolicy::name)
                          .add("type", &ListedPolicy::type)
                          .add("target", &ListedPolicy::target);
  return Description<ConfiguredService>("CheckedSettings")
      .add("min", [](const ConfiguredService& each) { return each.view.scaling.limits.min; })
      .add("max", [](const ConfiguredService& each) { return each.view.scaling.limits.max; })
      .add("policies", listedPoliciesOf, policy);
}

Description<Diagnostic> unreadDescription() {
  return Description<Diagnostic>("Unread")
      .add("what", &Diagnostic::message)
      .add("file", [](const Diagnostic& each) { return unlessEmpty(each.place.file); })
      .add("line", [](const Diagnostic& each) { return onlyIf(each.place.line > 0, each.place.line); })
      .add("needs", [](const Diagnostic& each) { return each.fix.advice; })
      .add("new", [](const Diagnostic& each) { return each.severity != Severity::Note; })
      .about("Only one that is new makes the review incomplete.");
}

Description<LinkedFinding> checkFindingDescription() {
  return Description<LinkedFinding>("CheckFinding")
      .include([](const LinkedFinding& each) -> const Diagnostic& { return each.finding; }, findingDescription())
      .add("new",
           [](const LinkedFinding& each) {
             return onlyIf(each.owner.service.status != CheckedService::Status::NotCompared, !each.finding.isOld);
           })
      .about("Against the settings before, or null if there are none. One that is not new does not fail the review.")
      .add("fixable", [](const LinkedFinding& each) { return each.finding.isFixable; })
      .about("Whether `check --fix` would mend it.")
      .add("link", [](const LinkedFinding& each) {
        return unlessEmpty(each.owner.linkOf(each.owner.service.shown(each.finding)));
      });
}

constexpr std::string_view kSettingValue = "number | string | boolean | null";

Description<SettingChange> settingChangeDescription() {
  return Description<SettingChange>("SettingChange")
      .add("setting", &SettingChange::setting)
      .add("from", [](const SettingChange& each) { return JsonOf<kSettingValue>{each.from}; })
      .add("to", [](const SettingChange& each) { return JsonOf<kSettingValue>{each.to}; })
      .add("file", [](const SettingChange& each) { return unlessEmpty(each.place.file); })
      .add("line", [](const SettingChange& each) { return onlyIf(each.place.line > 0, each.place.line); });
}

Description<LinkedService> serviceDescription() {
  using Linked = LinkedService;
  const auto unchecked = Description<Diagnostic>().add("rule", &Diagnostic::id).add("reason", &Diagnostic::message);
  return Description<Linked>("CheckedService")
      .add("name", [](const Linked& each) { return each.service.name(); })
      .add("environment", [](const Linked& each) { return unlessEmpty(each.service.environment()); })
      .add(
          "settings",
          [](const Linked& each) { return onlyIf(each.service.now->isKnown(), std::cref(each.service.now->service)); },
          settingsDescription())
      .about("Null if they are not known.")
      .add(
          "behaviour", [](const Linked& each) { return each.service.now->subject.behaviour; }, behaviourDescription())
      .add(
          "before",
          [](const Linked& each) {
            return each.service.before ? std::optional(each.service.before->subject.behaviour) : std::nullopt;
          },
          behaviourDescription())
      .add("status",
           [](const Linked& each) {
             return onlyIf(each.service.status != CheckedService::Status::NotCompared,
                           OneOf<kStatuses>(each.service.status));
           })
      .about("It and `change` are null if nothing is compared.")
      .add("change", [](const Linked& each) { return onlyIf(!changeOf(each.service).empty(), changeOf(each.service)); })
      .add(
          "changes", [](const Linked& each) { return each.service.changes; }, settingChangeDescription())
      .add("monthlyCostUsd", [](const Linked& each) { return amountOrNull(each.service.monthlyCost); })
      .about("Of the change, with no load. Null if nothing changes, or no price is known.")
      .add(
          "fixed", [](const Linked& each) { return each.service.fixed; }, findingDescription())
      .about("The findings that the change puts right.")
      .add(
          "findings",
          [](const Linked& each) {
            return listOf(each.service.findings,
                          [&](const Diagnostic& finding) { return LinkedFinding{finding, each}; });
          },
          checkFindingDescription())
      .add(
          "unchecked", [](const Linked& each) { return each.service.unchecked; }, unchecked)
      .add("warnings", [](const Linked& each) { return each.service.coverage.cautions(); })
      .add("link", [](const Linked& each) { return unlessEmpty(each.linkOf(each.service.shown())); });
}

std::vector<Rule> rulesOfSettings(const CheckResult& /*result*/) {
  std::vector<Rule> rules;
  for (const Rule* each : rule::all()) {
    if (each->ofSettings != nullptr) rules.push_back(*each);
  }
  return rules;
}

}  // namespace

const Description<CheckResult>& checkDescription() {
  using Result = CheckResult;
  static const auto kRule = Description<Rule>()
                                .add("id", &Rule::id)
                                .add("severity", [](const Rule& each) { return OneOf<kSeverityNames>(each.severity); })
                                .add("title", [](const Rule& each) { return Text(each.title); });
  static const auto kCheck =
      Description<Result>("Check")
          .add("answer", [](const Result& each) { return each.report.headline; })
          .add("fails", [](const Result& each) { return each.check.fails(); })
          .about("Whether some finding reaches `failOn`.")
          .add("verdict", [](const Result& each) { return OneOf<kCheckVerdictNames>(each.check.verdict()); })
          .add(
              "unread", [](const Result& each) { return each.check.coverage.unread(); }, unreadDescription())
          .add(
              "services",
              [](const Result& each) {
                return listOf(each.check.services,
                              [&](const CheckedService& service) { return LinkedService{service, each.linkOf}; });
              },
              serviceDescription())
          .about("The worst first.")
          .add("removed", [](const Result& each) { return each.check.removed; })
          .add("warnings", [](const Result& each) { return each.report.cautions(); })
          .add("rules", rulesOfSettings, kRule)
          .addIfAny("brief", &Result::brief);
  return kCheck;
}

}  // namespace scalecalc
