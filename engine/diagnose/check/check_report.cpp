#include "engine/diagnose/check/check_report.h"

#include <algorithm>

#include "engine/diagnose/changes.h"
#include "engine/diagnose/rules.h"
#include "engine/words/catalog/check.h"
#include "engine/words/catalog/replay.h"
#include "engine/words/catalog/run.h"
#include "engine/words/catalog/units.h"
#include "engine/base/text/format.h"

namespace scalecalc {

namespace {

using ServiceChange = CheckedService::Change;

Text countsText(Count errors, Count warnings, Count notes) {
  const auto counted = [](Count count, const Label& one, const Message<1>& many) {
    return count == 0 ? Text() : (count == 1 ? Text(one) : many(count));
  };
  return listed({counted(errors, msg::kOneError, msg::kErrors), counted(warnings, msg::kOneWarning, msg::kWarningCount),
                 counted(notes, msg::kOneNote, msg::kNoteCount)});
}

Row measuresOf(const Subject& subject) {
  const ServiceBehaviour& behaviour = subject.behaviour;
  const Limits& limits = subject.scenario.scaling.limits;
  const Text unknown = "–";
  return {limits.assumed ? unknown : msg::kLimitsCell(limits.min, limits.max),
          behaviour.absorbsTimes ? msg::kTimesCell(absorbedText(*behaviour.absorbsTimes)) : unknown,
          behaviour.stopsShort ? msg::kStopsAtCell(limits.max)
                               : behaviour.scaleOutSeconds.transform(catchUpText).value_or(unknown),
          behaviour.scaleInSeconds.transform(duration).value_or(unknown)};
}

Row rowOf(const CheckedService& service, const Survey& survey) {
  Row row = measuresOf(service.now->subject);
  const Row was = service.before != nullptr ? measuresOf(service.before->subject) : row;
  for (std::size_t i = 0; i < row.size(); ++i) {
    if (was[i] != row[i]) row[i] = was[i] + " → " + row[i];
  }
  row.insert(row.begin(), labelOf(service, survey));
  const Text found = listed({tallyOf(service), service.unchecked.empty() ? Text() : msg::kSomeUnchecked});
  row.push_back(found.empty() ? Text(msg::kNoFindingsCell) : found);
  return row;
}

Text headlineOf(const Survey& survey) {
  if (survey.services.empty()) return msg::kNoScalingFound;
  std::array<Count, 3> counts{};
  Count unchecked = 0;
  for (const CheckedService& service : survey.services) {
    for (const RuleResult& each : service.findings) ++counts[static_cast<std::size_t>(each.rule->severity)];
    unchecked += service.unchecked.empty() ? 0 : 1;
  }
  const Text found = countsText(counts[2], counts[1], counts[0]);
  const Count services = std::ssize(survey.services);
  return sentences({msg::kFoundIn(services == 1 ? Text(msg::kOneService) : msg::kServices(services),
                                  found.empty() ? Text(msg::kNothingFound) : found),
                    unchecked == 0
                        ? Text()
                        : (services == 1 ? Text(msg::kNotWhollyChecked) : msg::kSomeNotWhollyChecked(unchecked))});
}

Text namesOf(const Message<1>& line, std::vector<Text> names) {
  constexpr std::size_t kMostNamed = 20;
  if (names.size() > kMostNamed) {
    names[kMostNamed - 1] = msg::kAndOthers(names.size() - kMostNamed + 1);
    names.resize(kMostNamed);
  }
  return names.empty() ? Text() : line(listed(names));
}

}  // namespace

std::string_view nameOf(Severity severity) {
  return std::array{"note", "warning", "error"}[static_cast<std::size_t>(severity)];
}

Text severityName(Severity severity) {
  return std::array{msg::kSeverityNote, msg::kSeverityWarning, msg::kSeverityError}[static_cast<std::size_t>(severity)];
}

Text labelOf(const CheckedService& service, const Survey& survey) {
  const std::string& name = service.name();
  if (!name.starts_with("service/")) return name.empty() ? Text(msg::kUnnamedService) : Text(name);
  const std::string last = name.substr(name.rfind('/'));
  const auto sharing =
      std::ranges::count_if(survey.services, [&](const CheckedService& each) { return each.name().ends_with(last); });
  return sharing == 1 ? last.substr(1) : name.substr(name.find('/') + 1);
}

std::string placeText(const ResourcePlace& place) {
  return place.line > 0 ? place.file + ":" + std::to_string(place.line) : place.file;
}

Text tallyOf(const CheckedService& service) {
  return countsText(service.count(Severity::Error), service.count(Severity::Warning), service.count(Severity::Note));
}

Text changeOf(const CheckedService& service) {
  if (service.change == ServiceChange::NotCompared) return {};
  if (service.change != ServiceChange::Changed)
    return service.change == ServiceChange::Added ? msg::kIsNew : msg::kIsUnchanged;
  const Subject& was = service.before->subject;
  const Subject& is = service.now->subject;
  Text clauses = joined({maximumCut(was, is), headroomChange(was, is), scaleOutChange(was, is), scaleInChange(was, is)},
                        {"; ", "。"});
  if (!clauses.empty()) return clauses;
  if (!service.now->unsettled.empty() || !service.before->unsettled.empty()) return msg::kCannotCompare;
  return was.behaviour == is.behaviour ? msg::kChangesNoMeasure : msg::kChangesSomehow;
}

std::vector<Text> uncheckedOf(const CheckedService& service) {
  std::vector<Text> lines;
  for (const RuleResult& each : service.unchecked) {
    std::vector<Text> ids;
    for (const RuleResult& other : service.unchecked) {
      if (other.breach.doubt == each.breach.doubt && !std::ranges::contains(ids, Text(other.rule->id)))
        ids.emplace_back(other.rule->id);
    }
    const Text line = each.breach.doubt == service.now->unsettled ? msg::kAllUnchecked(each.breach.doubt)
                                                                  : msg::kUnchecked(listed(ids), each.breach.doubt);
    if (!std::ranges::contains(lines, line)) lines.push_back(line);
  }
  return lines;
}

std::vector<Text> assumedOf(const CheckedService& service) {
  const ConfiguredService& read = service.now->service;
  std::vector<Text> lines = read.warnings;
  // The rules say these, or have found them to be meant.
  for (const Policy& policy : read.view.scaling.policies) {
    std::erase(lines, msg::kFoundZeroCooldown(excerpt(policy.name)));
    std::erase(lines, msg::kNeedsAlarm(excerpt(policy.name)));
  }
  for (const OpenQuestion& each : read.questions) {
    if (read.complete && each.key.empty() && !std::ranges::contains(lines, each.asked)) lines.push_back(each.asked);
  }
  if (service.before != nullptr && service.before->service.recorded.address != read.recorded.address &&
      service.before->scenario.title != service.name())
    lines.push_back(msg::kComparedWith(service.before->scenario.title));
  const Subject& subject = service.now->subject;
  if (read.view.scaling.policies.empty() && subject.mayHaveMorePolicies.empty() && service.now->unsettled.empty())
    lines.emplace_back(msg::kHasNoPolicy);
  if (service.silenced > 0) lines.push_back(msg::kSilenced(service.silenced));
  return lines;
}

bool isPassedOver(const CheckedService& service, const Survey& survey) {
  return service.change == ServiceChange::None && !service.reaches(survey.failOn);
}

Table servicesTable(const Survey& survey, bool withUnchanged) {
  std::vector<Row> rows;
  for (const CheckedService& each : survey.services) {
    if (withUnchanged || !isPassedOver(each, survey)) rows.push_back(rowOf(each, survey));
  }
  return tableOf({},
                 {{msg::kServiceColumn},
                  {msg::kLimitsColumn, true},
                  {msg::kAbsorbsColumn, true},
                  {msg::kCatchesUpColumn, true},
                  {msg::kScalesInColumn, true},
                  {msg::kFindingsColumn}},
                 std::move(rows));
}

Report reportOf(const Survey& survey) {
  Report report{.headline = headlineOf(survey), .cautions = survey.warnings};
  std::vector<Text> unchanged;
  for (const CheckedService& each : survey.services) {
    const Text label = labelOf(each, survey);
    if (isPassedOver(each, survey))
      unchanged.push_back(each.findings.empty() ? label : msg::kWithAside(label, tallyOf(each)));
    else if (each.change != ServiceChange::NotCompared)
      report.findings.push_back(msg::kLabelled(label, changeOf(each)));
  }
  report.findings.push_back(namesOf(msg::kRemovedServices, {survey.removed.begin(), survey.removed.end()}));
  report.findings.push_back(namesOf(msg::kUnchangedServices, std::move(unchanged)));
  std::erase(report.findings, Text());
  if (survey.services.empty()) return report;
  report.footnote = msg::kHowMeasured;
  if (const CheckedService& worst = survey.services.front(); !worst.findings.empty()) {
    const Breach& breach = worst.findings.front().breach;
    report.advice = msg::kLabelled(labelOf(worst, survey), sentences({breach.message, breach.fix}));
  }
  return report;
}

}  // namespace scalecalc
