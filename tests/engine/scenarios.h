#pragma once

#include <gtest/gtest.h>

#include "engine/timeline/run_report.h"
#include "tests/engine/support.h"

namespace scalecalc {

// Two made-up zones: one at +9, and one that goes from −5 to −4 and back on the US dates of 2026.
inline std::optional<Seconds> testZones(const std::string& zone, Seconds epochSeconds) {
  if (zone == "Asia/Tokyo") return 9 * kHour;
  if (zone != "America/New_York") return std::nullopt;
  const bool summer = epochSeconds >= typedInstant("2026-03-08T07:00Z")->epochSeconds() &&
                      epochSeconds < typedInstant("2026-11-01T06:00Z")->epochSeconds();
  return (summer ? -4 : -5) * kHour;
}

// `members` is JSON without its outer braces, laid over a plain ECS scenario of two hours. Single quotes stand for
// double.
inline Checked<Document> documentWith(std::string members) {
  std::ranges::replace(members, '\'', '"');
  Json json = *parseJson(
      R"({"version": 1, "platform": "ecs", "durationSeconds": 7200, "capacity": {"initial": 10, "min": 1, "max": 100}, "metrics": []})");
  const auto patch = parseJson("{" + members + "}");
  if (!patch) return std::unexpected(patch.error());
  json.merge_patch(*patch);
  return readDocument(json);
}

inline Outcome play(const std::string& members) {
  auto outcome = documentWith(members).and_then(
      [](const Document& document) { return outcomeOf(document.scenario, testZones, Detail::Timeline); });
  if (!outcome) throw std::invalid_argument(outcome.error().told().en);
  return std::move(*outcome);
}

inline Diagnosis diagnosisOf(const Outcome& outcome) {
  return diagnose(outcome, Narrator(outcome.scenario), testZones);
}

inline bool finds(const Outcome& outcome, std::string_view rule) {
  return std::ranges::contains(diagnosisOf(outcome).findings, rule, &Diagnostic::id);
}

// What the Timeline shows above its chart.
inline Report answerTo(const std::string& members) {
  Outcome outcome = play(members);
  tryOtherCountBasis(outcome);
  return answerOf(outcome, diagnosisOf(outcome), Narrator(outcome.scenario));
}

// "330:26 450:42": when the desired count changed, and to what.
inline std::string changes(const Outcome& outcome, std::size_t most = 100) {
  std::vector<Text> parts;
  for (const Decision& each : outcome.run.activities) {
    if (parts.size() < most) parts.emplace_back(std::to_string(each.atSeconds) + ":" + std::to_string(each.to));
  }
  return joined(parts, " ").en;
}

inline std::string reasonAt(const Outcome& outcome, Seconds atSeconds) {
  const std::vector<Decision>& decisions = outcome.run.timeline->decisions;
  return Narrator(outcome.scenario).explain(decisions[indexAt(decisions, atSeconds)]).en;
}

inline std::string fixed(const std::string& points, const std::string& more = "") {
  return "'metrics': [{'name': 'm', 'kind': 'fixed', 'points': [" + points + "]" + more + "}],";
}
inline std::string shared(const std::string& points, const std::string& more = "") {
  return "'metrics': [{'name': 'm', 'points': [" + points + "]" + more + "}],";
}
inline std::string tracking(const std::string& more = "") {
  return "{'type': 'targetTracking', 'metric': 'm', 'target': 50" + more + "}";
}
inline std::string alarmOn(const std::string& comparison, int threshold, const std::string& more = "") {
  return "'alarm': {'metric': 'm', 'comparison': '" + comparison + "', 'threshold': " + std::to_string(threshold) +
         more + "}";
}
inline std::string policies(const std::string& list) { return "'policies': [" + list + "]"; }

// The steps of AWS's own example, around a threshold of 50.
inline std::string exampleSteps(const std::string& more) {
  const std::string common = "{'type': 'step', 'adjustmentType': 'PercentChangeInCapacity'" + more + ", ";
  return policies(
      common + alarmOn(">=", 50) +
      ", 'steps': [{'lower': 0, 'upper': 10, 'adjustment': 0}, {'lower': 10, 'upper': 20, 'adjustment': 10}, {'lower': 20, 'adjustment': 30}]}," +
      common + alarmOn("<=", 50) +
      ", 'steps': [{'lower': -10, 'upper': 0, 'adjustment': 0}, {'lower': -20, 'upper': -10, 'adjustment': -10}, {'upper': -20, 'adjustment': -30}]}");
}

}  // namespace scalecalc
