#include "engine/diagnose/check/check_report.h"

#include <algorithm>

#include "engine/base/by_enum.h"
#include "engine/base/text/format.h"
#include "engine/change/money.h"
#include "engine/diagnose/changes.h"
#include "engine/diagnose/rules.h"
#include "engine/words/catalog/check.h"
#include "engine/words/catalog/replay.h"
#include "engine/words/catalog/run.h"
#include "engine/words/catalog/units.h"

namespace scalecalc {

namespace {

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
  const bool isKnown = subject.mayHaveMorePolicies.empty() && subject.scenario.scaling.schedules.empty() &&
                       behaviour.loadCount > 0 && !limits.assumed;
  return {limits.assumed ? unknown : msg::kLimitsCell(limits.min, limits.max),
          behaviour.absorbsTimes ? msg::kTimesCell(absorbedText(*behaviour.absorbsTimes)) : unknown,
          behaviour.stopsShort
              ? msg::kStopsAtCell(limits.max)
              : behaviour.scaleOutSeconds
                    .transform([](Seconds each) { return each == 0 ? Text(msg::kAtOnceCell) : catchUpText(each); })
                    .value_or(isKnown && !canScaleOut(subject) ? msg::kNeverCell : unknown),
          behaviour.scaleInSeconds.transform(duration).value_or(isKnown && !canScaleIn(subject) ? msg::kNeverCell
                                                                                                : unknown)};
}

Row rowOf(const CheckedService& service, bool withCost) {
  Row row = measuresOf(service.now->subject);
  const Row was = service.before != nullptr ? measuresOf(service.before->subject) : row;
  for (std::size_t i = 0; i < row.size(); ++i) {
    if (was[i] != row[i]) row[i] = was[i] + " → " + row[i];
  }
  row.insert(row.begin(), labelOf(service));
  if (withCost) row.push_back(monthlyCostOf(service).empty() ? Text("–") : monthlyCostOf(service));
  const Text found = listed({tallyOf(service), service.unchecked.empty() ? Text() : msg::kSomeUnchecked});
  if (service.now->isKnown() || !service.findings.empty())
    row.push_back(found.empty() ? Text(service.findings.empty() ? msg::kNoFindingsCell : msg::kNoNewFindingsCell)
                                : found);
  else
    row.emplace_back(msg::kUnknownCell);
  return row;
}

// All that was left unread, each part of a service under that service's name.
Coverage wholeCoverageOf(const Check& check) {
  Coverage whole = check.coverage;
  for (const CheckedService& service : check.services) {
    if (!service.now->isKnown() || isPassedOver(service)) continue;
    for (const Diagnostics* unread : {&service.unchecked, &service.coverage.unread()}) {
      if (unread->empty()) continue;
      const Text& reason = unread->front().message;
      whole.leaveUnread(check.services.size() == 1 ? reason : msg::kLabelled(labelOf(service), reason));
    }
  }
  return whole;
}

Text kindOf(const Diagnostic& unread) {
  if (unread.id == unread::kModule) return msg::kAModuleIsUnread;
  if (unread.id == unread::kOtherTool) return msg::kAToolIsUnread;
  if (unread.id == unread::kValue) return msg::kAValueIsUnknown;
  if (unread.id == unread::kLimits) return msg::kLimitsAreUnknown;
  return unread.id == unread::kRefused ? msg::kSettingsAreUnusable : msg::kAFileIsUnread;
}

// What is unread is listed below with its remedy, so the headline only gives its kind. Any other gap is told here.
Text lackOf(const Check& check, const Diagnostics& gaps) {
  const Diagnostics& unread = check.coverage.unread();
  const auto fresh = std::ranges::count(unread, Severity::Warning, &Diagnostic::severity);
  if (fresh == 1) return msg::kIncompleteAs(kindOf(unread.front()));
  if (fresh > 1) return msg::kIncompleteAsAndMore(kindOf(unread.front()), fresh - 1);
  if (gaps.empty()) return {};
  if (!unread.empty() && unread.front().place.fingerprint != 0) return msg::kUnreadAsBefore(unread.size());
  return sentences(
      {msg::kNotWhollyChecked(gaps.front().message), gaps.size() > 1 ? msg::kAndMoreUnread(gaps.size() - 1) : Text()});
}

Text headlineOf(const Check& check) {
  Diagnostics findings;
  for (const CheckedService& service : check.services)
    std::ranges::remove_copy_if(service.findings, std::back_inserter(findings), &Diagnostic::isOld);
  const Coverage coverage = wholeCoverageOf(check);
  const Text lack = lackOf(check, coverage.unread());
  if (check.services.empty() && check.removed.empty())
    return coverage.headline(msg::kNoScalingFound(), findings, sentences({msg::kNoServiceRead, lack}));

  const auto count = [&](Severity severity) { return std::ranges::count(findings, severity, &Diagnostic::severity); };
  const Text found = countsText(count(Severity::Error), count(Severity::Warning), count(Severity::Note));
  Text services = check.services.size() == 1 ? Text(msg::kOneService) : msg::kServices(check.services.size());
  const auto changed = std::ssize(check.services) - std::ranges::count_if(check.services, isPassedOver);
  if (check.compares)
    services = listed({services, changed == 0 ? Text(msg::kNoneChanged) : msg::kSoManyChanged(changed),
                       check.removed.empty() ? Text() : msg::kSoManyRemoved(check.removed.size())});
  const Text told = found.empty() ? services + Text(".", "。")
                                  : (check.compares ? msg::kNewlyFoundIn : msg::kFoundIn)(services, found);
  // A service that lost its scaling is no all-clear, though no rule is left to judge it.
  if (!check.removed.empty()) return sentences({told, lack});
  return coverage.headline((check.compares ? msg::kNothingNewIn : msg::kNothingFoundIn)(services), findings,
                           sentences({told, lack}));
}

Text namesOf(const Message<1>& line, std::vector<Text> names) {
  constexpr std::size_t kMostNamed = 12;
  return names.empty() ? Text() : line(listedInShort(std::move(names), kMostNamed));
}

}  // namespace

Text severityName(Severity severity) {
  return entryFor(std::array{msg::kSeverityNote, msg::kSeverityWarning, msg::kSeverityError}, severity);
}

Text labelOf(const CheckedService& service) {
  return service.label.empty() ? Text(msg::kUnnamedService) : Text(service.label);
}

Text tallyOf(const CheckedService& service) {
  return countsText(service.count(Severity::Error), service.count(Severity::Warning), service.count(Severity::Note));
}

Text monthlyCostOf(const CheckedService& service) {
  if (service.monthlyCost.value_or(0) != 0)
    return signedText(*service.monthlyCost, roundDollars(std::abs(*service.monthlyCost)));
  const std::int64_t taskSeconds = service.monthlyCost ? 0 : service.monthlyTaskSeconds.value_or(0);
  return taskSeconds == 0 ? Text()
                          : signedText(taskSeconds, taskTime(std::abs(taskSeconds), service.now->scenario.platform));
}

std::vector<Text> closingLinesOf(const Check& check) {
  std::vector<Text> unchanged;
  std::vector<Text> prices;
  Count old = 0;
  for (const CheckedService& each : check.services) {
    if (isPassedOver(each)) unchanged.push_back(labelOf(each));
    old += std::ranges::count_if(each.findings, &Diagnostic::isOld);
    const Text price = each.monthlyCost.value_or(0) != 0 ? describePrice(each.now->scenario.pricing) : Text();
    if (!price.empty() && !std::ranges::contains(prices, price)) prices.push_back(price);
  }
  std::vector<Text> lines{namesOf(msg::kRemovedServices, {check.removed.begin(), check.removed.end()}),
                          namesOf(msg::kUnchangedServices, std::move(unchanged)),
                          old == 0 ? Text() : msg::kOlderFindings(old),
                          prices.empty() ? Text() : msg::kPricedAt(listedInShort(prices, 1))};
  std::erase(lines, Text());
  return lines;
}

Text changeOf(const CheckedService& service) {
  if (service.status == CheckedService::Status::NotCompared) return {};
  if (service.status != CheckedService::Status::Changed)
    return service.status == CheckedService::Status::Added ? msg::kIsNew : msg::kIsUnchanged;
  const Subject& was = service.before->subject;
  const Subject& is = service.now->subject;
  const Text cost = monthlyCostOf(service).empty()
                        ? Text()
                        : inRegion(msg::kCostsAtRest(monthlyCostOf(service)), priceOf(is.scenario));
  Text clauses =
      joined({maximumCut(was, is), headroomChange(was, is), scaleOutChange(was, is), scaleInChange(was, is), cost},
             {"; ", "。"});
  if (!clauses.empty()) return clauses;
  if (!service.now->unsettled.empty() || !service.before->unsettled.empty()) return msg::kCannotCompare;
  return was.behaviour == is.behaviour ? msg::kChangesNoMeasure : msg::kChangesSomehow;
}

std::vector<Text> uncheckedOf(const CheckedService& service) {
  std::vector<Text> lines;
  // Why one is unknown is in the list of what was unread.
  if (!service.now->unsettled.empty()) return lines;
  for (const Diagnostic& each : service.unchecked) {
    std::vector<Text> ids;
    if (each.isOld) continue;
    for (const Diagnostic& other : service.unchecked) {
      if (other.message == each.message && !std::ranges::contains(ids, Text(other.id))) ids.emplace_back(other.id);
    }
    const Text line = msg::kUnchecked(listed(ids), each.message);
    if (!std::ranges::contains(lines, line)) lines.push_back(line);
  }
  return lines;
}

bool isPassedOver(const CheckedService& service) { return service.status == CheckedService::Status::Unchanged; }

Table servicesTable(const Check& check, bool withUnchanged) {
  const bool withCost =
      std::ranges::any_of(check.services, [](const CheckedService& each) { return !monthlyCostOf(each).empty(); });
  std::vector<Row> rows;
  for (const CheckedService& each : check.services) {
    if (withUnchanged || !isPassedOver(each)) rows.push_back(rowOf(each, withCost));
  }
  std::vector<Column> columns{{msg::kServiceColumn},
                              {msg::kLimitsColumn, true},
                              {msg::kAbsorbsColumn, true},
                              {msg::kCatchesUpColumn, true},
                              {msg::kScalesInColumn, true}};
  if (withCost) columns.push_back({msg::kMonthAtRestColumn, true});
  columns.push_back({msg::kFindingsColumn});
  return tableOf({}, std::move(columns), std::move(rows));
}

Report reportOf(const Check& check) {
  Report report{.headline = headlineOf(check), .coverage = check.coverage};
  for (const CheckedService& each : check.services) {
    if (!isPassedOver(each) && each.status != CheckedService::Status::NotCompared)
      report.paragraphs.push_back(msg::kLabelled(labelOf(each), changeOf(each)));
  }
  std::ranges::move(closingLinesOf(check), std::back_inserter(report.paragraphs));
  if (check.verdict() == CheckVerdict::Incomplete) report.fix.advice = check.coverage.unread().front().withAdvice();
  if (check.services.empty()) return report;
  report.footnote = msg::kHowMeasured;
  if (const CheckedService& worst = check.services.front(); !worst.findings.empty() && !worst.findings.front().isOld) {
    const Diagnostic& gravest = worst.findings.front();
    report.fix.advice = msg::kLabelled(labelOf(worst), sentences({gravest.message, gravest.fix.advice}));
  }
  return report;
}

}  // namespace scalecalc
