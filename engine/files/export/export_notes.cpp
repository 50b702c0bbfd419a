#include "engine/files/export/export_notes.h"

#include <algorithm>

#include "engine/base/text/format.h"
#include "engine/scenario/checks.h"
#include "engine/words/catalog/export.h"
#include "engine/words/catalog/units.h"

namespace scalecalc {
namespace {

// Adds "TargetValue 50 → 55" for each value that differs.
void listDifferences(const std::string& key, const Json& before, const Json& after, std::vector<Text>& found) {
  if (before == after) return;
  const auto shown = [](const Json& value) {
    if (value.is_null()) return std::string("–");
    return excerpt(value.is_string() ? scalarText(value) : printJson(value));
  };
  if (before.is_object() && after.is_object()) {
    Json both = before;
    both.update(after);
    for (auto item = both.begin(); item != both.end(); ++item)
      listDifferences(item.key(), member(before, item.key()), member(after, item.key()), found);
  } else if (before.is_array() && after.is_array() && before.size() == after.size()) {
    for (std::size_t i = 0; i < after.size(); ++i) listDifferences(key, before[i], after[i], found);
  } else if (before.is_structured() || after.is_structured()) {
    found.emplace_back(key);
  } else {
    found.emplace_back(key + " " + shown(before) + " → " + shown(after));
  }
}

Text howToRemove(const Resource& removed, const ServiceSettings& wanted) {
  for (const Resource& each : wanted.resources) {
    if (standsInTheWay(removed, each)) return msg::kRemoveFirst(resourceText(removed), resourceText(each));
  }
  return msg::kRemoveYourself(resourceText(removed));
}

// AWS tells resources apart by name, so one that exists under a name that we lack would be added a second time.
bool mayBeDuplicated(const Resource& resource, const MergedSettings& merged) {
  const ResourceChange* edit = merged.editOf(resource);
  const bool isAdded = edit != nullptr && !edit->before;
  const bool mayExist =
      !isAdded || (merged.real != nullptr && merged.now.find(resource.kind, resource.name) != nullptr);
  return mayExist &&
         (awsNameOf(resource).contains(kFillIn) || merged.madeUpNames.contains({resource.kind, resource.name}));
}

void noteBlanks(const Resource& resource, const MergedSettings& merged, ExportFormat format, ExportPlan& plan) {
  Json values = resource.request;
  values.erase(nameKeyOf(resource.kind));
  const bool hasBlanks = printJson(values).contains(kFillIn);
  if (resource.kind != merged.now.ownerKind()) {
    if (hasBlanks) plan.note(msg::kFillInValues(resourceText(resource), kFillIn));
    return;
  }
  // The AWS CLI can change one limit without being told the other.
  const bool sendsBothLimits = format != ExportFormat::Cli || !plan.onlyChanges;
  if (hasBlanks && sendsBothLimits) plan.note(msg::kFillInLimits(kFillIn));
  if (plan.onlyChanges && merged.started.scaling.limits.assumed) plan.note(msg::kOldLimitsUnknown(kFillIn));
}

bool lacksItsAlarm(const Resource& resource, const ServiceSettings& wanted) {
  const auto kind = policyKindOf(resource.request, wanted.platform);
  if (!kind || Policy{.kind = *kind}.adjusting() == nullptr) return false;
  return std::ranges::none_of(wanted.resources,
                              [&](const Resource& each) { return invokesPolicy(each, resource.name); });
}

void noteResource(const Resource& resource, const MergedSettings& merged, ExportFormat format, ExportPlan& plan) {
  const Text named = resourceText(resource);
  const bool isTemplate = format != ExportFormat::Cli;
  const bool isEditedInPlace = isTemplate && plan.onlyChanges && !resource.id.empty();
  if (!isEditedInPlace && mayBeDuplicated(resource, merged)) plan.note(msg::kNameUnknown(named));
  noteBlanks(resource, merged, format, plan);
  if (!resource.notKept.empty()) plan.note(msg::kLacksMembers(named, excerpt(resource.notKept)));
  if (resource.kind == Resource::Kind::Group && isTemplate) plan.note(msg::kGroupIsPartial);
  if (resource.kind == Resource::Kind::Schedule && traitsOf(merged.now.platform).hasGroupSettings() &&
      resource.request.contains("StartTime"))
    plan.note(msg::kStartMustBeAhead);
  if (lacksItsAlarm(resource, plan.settings)) plan.note(msg::kAlarmNotInFiles(named));
}

template <class Kind>
std::ptrdiff_t eventsOf(const Scenario& scenario) {
  return std::ranges::count_if(scenario.events, &ScenarioEvent::is<Kind>);
}

// AWS sums such a metric over the alarm's whole period, where the scenario's threshold is for one minute of it.
bool alarmAddsUpMinutes(const Policy& policy, const Scenario& scenario) {
  const Metric& metric = metricOf(scenario, policy);
  const bool isSummedByDefault = statisticOf(identityOf(metric, scenario.platform)) == Statistic::Sum &&
                                 statisticOf(metric.source) != Statistic::Sum;
  return isSummedByDefault && policy.adjusting() != nullptr && policy.adjusting()->alarm.periodSeconds > kMinute;
}

}  // namespace

void listChangedValues(ExportFormat format, ExportPlan& plan) {
  std::vector<Text> lines;
  for (const auto& [before, after] : plan.changes) {
    if (after && before) {
      std::vector<Text> values;
      listDifferences("", before->request, after->request, values);
      lines.push_back(msg::kChangesValues(resourceText(*after), listed(values)));
    } else if (after) {
      lines.push_back(msg::kAddsResource(resourceText(*after)));
    }
  }
  if (!lines.empty() && format != ExportFormat::Cli) lines.emplace_back(msg::kChangeInTemplate);
  plan.notes.insert(plan.notes.begin(), lines.begin(), lines.end());
}

void noteResources(const MergedSettings& merged, ExportFormat format, ExportPlan& plan) {
  for (const auto& [before, after] : plan.changes) {
    if (after)
      noteResource(*after, merged, format, plan);
    else if (format != ExportFormat::Cli)
      plan.note(howToRemove(*before, plan.settings));
  }
  if (plan.onlyChanges && plan.changes.empty() && !plan.changesService) plan.notes = {msg::kNothingChanged};
  for (const Text& each : merged.limitsLeftAlone) plan.note(each);
  if (plan.onlyChanges) return;
  // A whole export only makes resources, so what the scenario dropped would stay in AWS.
  for (const auto& [before, after] : changesBetween(merged.now, plan.settings)) {
    if (!after) plan.note(howToRemove(*before, plan.settings));
  }
}

void noteWhatIsNotExported(const MergedSettings& merged, const ExportOptions& options, ExportPlan& plan) {
  const Scenario& scenario = merged.scenario;
  for (const Text& undone : limitsThatSchedulesUndo(merged.started, scenario)) plan.note(undone);

  const auto sets = eventsOf<SetDesired>(scenario);
  const bool addsSets = options.before != nullptr && sets > eventsOf<SetDesired>(*options.before);
  if (sets > 0 && (!plan.onlyChanges || addsSets)) plan.note(msg::kScalerNotExported(sets));

  // A real service has the suspensions and the draining that it started with, so only an edit of those is news.
  const bool isAllNew = !plan.onlyChanges && merged.real == nullptr;
  if (eventsOf<Suspension>(scenario) != (isAllNew ? 0 : eventsOf<Suspension>(merged.started)))
    plan.note(msg::kSuspensionNotExported);
  const auto& drainSeconds = scenario.scaling.group.deregistrationDelaySeconds;
  if (drainSeconds && (isAllNew || drainSeconds != merged.started.scaling.group.deregistrationDelaySeconds))
    plan.note(msg::kDrainNotExported(settingDuration(*drainSeconds)));

  for (const Policy& policy : scenario.scaling.policies) {
    if (alarmAddsUpMinutes(policy, scenario)) plan.note(msg::kAlarmAddsUp(policyName(policy)));
  }
}

}  // namespace scalecalc
