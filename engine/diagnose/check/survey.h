#pragma once

#include <memory>
#include <set>

#include "engine/diagnose/check/service_under_check.h"

// Every service in some files, under every rule.
namespace scalecalc {

// With a doubt in its breach, it says why the rule is unchecked.
struct RuleResult {
  const Rule* rule;
  Breach breach;
  ResourcePlace place;
};

struct CheckedService {
  enum class Change { NotCompared, None, Changed, Added };

  std::shared_ptr<const ServiceUnderCheck> now;
  std::shared_ptr<const ServiceUnderCheck> before;
  Change change = Change::NotCompared;
  std::vector<RuleResult> findings;  // The gravest first.
  std::vector<RuleResult> unchecked;
  Count silenced = 0;

  const std::string& name() const { return now->scenario.title; }
  Count count(Severity severity) const;
  bool reaches(std::optional<Severity> failOn) const;

  // For the Timeline, with the settings before pinned beside them. Nothing if they cannot be simulated.
  std::optional<Document> shown(const Probe& probe) const;
  // Under the load that shows best how it behaves, or what changes.
  std::optional<Document> shown() const;
};

struct SurveyOptions {
  std::set<std::string_view> skips;
  std::optional<Severity> failOn = Severity::Error;
  bool onlyPlansCompare = false;  // Nothing is known of what the other files were before.
  ZoneLookup zones = nullptr;
};

struct Survey {
  std::vector<CheckedService> services;  // The worst first.
  std::vector<std::string> removed;
  std::vector<Text> warnings;
  std::optional<Severity> failOn;

  bool fails() const;
};

// `before` may be null.
Survey surveyOf(const Imported& imported, const Imported* before, const SurveyOptions& options);

}  // namespace scalecalc
