#pragma once

#include <memory>
#include <set>

#include "engine/base/by_enum.h"
#include "engine/base/coverage.h"
#include "engine/diagnose/check/service_under_check.h"
#include "engine/diagnose/check/setting_changes.h"
#include "engine/scenario/document.h"

// Every service in some files, under every rule.
namespace scalecalc {

struct CheckedService {
  enum class Status { NotCompared, Unchanged, Changed, Added };

  std::shared_ptr<const ServiceUnderCheck> now;
  std::shared_ptr<const ServiceUnderCheck> before;
  Status status = Status::NotCompared;
  Diagnostics findings;   // Those that are new first, and then the gravest.
  Diagnostics fixed;      // Those of the settings before that are gone.
  Diagnostics unchecked;  // Each says why its rule could not tell.
  Coverage coverage;      // Of this service alone, without what the rules say.

  std::vector<SettingChange> changes;
  // Of the change, with no load: the dollars where there is a price, and else only the time that is run.
  std::optional<Micro> monthlyCost;
  std::optional<std::int64_t> monthlyTaskSeconds;

  std::string label;  // As short as still tells it from the others, with its environment.

  const std::string& name() const { return now->scenario.title; }
  const std::string& environment() const { return now->service.recorded.environment; }
  // An old finding is none of the change's doing, so it is in neither of these.
  Count count(Severity severity) const {
    return std::ranges::count_if(findings,
                                 [&](const Diagnostic& each) { return !each.isOld && each.severity == severity; });
  }
  bool reaches(std::optional<Severity> failOn) const {
    return failOn && !findings.empty() && !findings.front().isOld && findings.front().severity >= *failOn;
  }
  // For the Timeline, with the settings before pinned beside them. Nothing if they cannot be simulated.
  std::optional<Document> shown(const Probe& probe) const;
  std::optional<Document> shown(const Diagnostic& finding) const {
    return shown(finding.probe ? *finding.probe : Probe());
  }
  // Under the load that shows best how it behaves, or what changes.
  std::optional<Document> shown() const;
};

enum class CheckVerdict { Passed, Failed, Incomplete };
inline constexpr std::string_view kCheckVerdictNames[] = {"passed", "failed", "incomplete"};
inline std::string_view nameOf(CheckVerdict verdict) { return entryFor(kCheckVerdictNames, verdict); }

struct Check {
  std::vector<CheckedService> services;  // The worst first.
  std::vector<std::string> removed;
  // Of the files, and of each service that is unknown. What was unread before the change too is only a note.
  Coverage coverage;
  std::optional<Severity> failOn;
  std::shared_ptr<const Imported> importedBefore;  // Only so that it lives as long as the services that point into it.
  bool compares = false;                           // With settings before.

  bool fails() const;
  CheckVerdict verdict() const;
};

// `before` may be null. The result points into both.
Check checkOf(const Imported& imported, const Imported* before, const CheckOptions& options);

}  // namespace scalecalc
