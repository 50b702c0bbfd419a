#pragma once

#include "engine/base/result/description.h"
#include "engine/report/report.h"

namespace scalecalc {

// A whole report, as the page's worker sends it to the page.
const Description<Report>& reportDescription();

// What every result says in words.
struct Worded {
  const Report& report;
  Text answer;
  const Json& request;
};

// `answer`, `warnings` and, if the request asks for it, `brief`.
const Description<Worded>& wordsDescription();
// What a finding is in any result: its rule, severity, message and fix, and where the files have it.
Description<Diagnostic> findingDescription();

inline constexpr std::string_view kSeverityNames[] = {"note", "warning", "error"};
inline constexpr std::string_view kScenarioType = "Scenario";
using ScenarioJson = JsonOf<kScenarioType>;

}  // namespace scalecalc
