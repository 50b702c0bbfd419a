#include "engine/diagnose/finding_result.h"

#include "engine/change/change_result.h"

namespace scalecalc {

Description<RunFinding> runFindingDescription() {
  const auto occurrence = Description<Occurrence>()
                              .add("fromSeconds", [](const Occurrence& each) { return each.longestSeconds.low; })
                              .about("With the next, its longest stretch. Both are 0 if the settings alone show it.")
                              .add("toSeconds", [](const Occurrence& each) { return each.longestSeconds.high; })
                              .add("totalSeconds", [](const Occurrence& each) { return each.totalSeconds.usual(); })
                              .addIfAny("range", [](const Occurrence& each) { return each.totalSeconds.range(); })
                              .about("Of `totalSeconds`, where ranges were worked out.");
  return Description<RunFinding>("RunFinding")
      .include([](const RunFinding& each) -> const Diagnostic& { return each.finding; }, findingDescription())
      .include([](const RunFinding& each) { return each.finding.occurrence.value_or(Occurrence()); }, occurrence)
      .addIfAny(
          "change",
          [](const RunFinding& each) {
            return each.finding.fix.change ? std::optional(WordedChange{*each.finding.fix.change, each.scenario})
                                           : std::nullopt;
          },
          wordedChangeDescription())
      .about("What the fix comes to, where it was simulated and seen to help.");
}

std::vector<RunFinding> runFindingsOf(const Diagnostics& findings, const Scenario& scenario) {
  return listOf(findings, [&](const Diagnostic& each) { return RunFinding{each, scenario}; });
}

}  // namespace scalecalc
