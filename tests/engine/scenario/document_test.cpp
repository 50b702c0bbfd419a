#include <gtest/gtest.h>

#include "engine/report/writers.h"
#include "tests/engine/scenarios.h"

namespace scalecalc {
namespace {

std::string refusal(const std::string& members) {
  const auto outcome =
      documentWith(members).and_then([](const Document& document) { return agendaOf(document.scenario, testZones); });
  return outcome ? "accepted" : outcome.error().told().en;
}

TEST(Document, ABadScenarioNamesTheFieldAndTheReason) {
  const std::string metric = shared("[0, 1]");
  const std::string step = "{'type': 'step', " + alarmOn(">", 50);
  const std::pair<std::string, std::string_view> cases[] = {
      {"'version': 2, 'novelty': 1", "version: This was saved by a newer scalecalc"},
      {"'durationSeconds': null", "durationSeconds: A value is required."},
      {"'durationSeconds': 8035201", "durationSeconds: It is past the limit of 93 d."},
      {"'capacity': {'min': 200}", "capacity.min: It is above the maximum of 100."},
      {"'capacity': {'max': 100001}", "capacity.max: It is past the limit of 100,000."},
      {"'polices': []", "polices: There is no such setting. Did you mean “policies”?"},
      {"'start': '12/11/2026'", "start: “12/11/2026” is not a date and time."},
      {shared("[0, 1], [60, -1]") + "'title': ''", "metrics[0].points[1]: It cannot be negative."},
      {shared("[60, 1], [0, 1]") + "'title': ''", "metrics[0].points[1]: Its time must be later"},
      {"'metrics': [{'name': 'm'}]", "metrics[0].points: Give either"},
      {metric + policies(tracking(", 'scaleInCooldown': 1")),
       "policies[0].scaleInCooldown: There is no such setting. Did you mean “scaleInCooldownSeconds”?"},
      {metric + policies("{'type': 'targetTracking', 'metric': 'cpu', 'target': 5}"),
       "policies[0].metric: There is no metric “cpu”."},
      {metric +
           policies(step + ", 'steps': [{'lower': 0, 'upper': 5, 'adjustment': 1}, {'lower': 6, 'adjustment': 2}]}"),
       "policies[0].steps: Steps must join up"},
      {metric + policies(step + ", 'steps': [{'lower': 0, 'upper': 5, 'adjustment': 1}]}"),
       "policies[0].steps: With a positive upper bound"},
      {"'schedules': [{'schedule': 'rate(1 day)', 'min': 1}]", "start: Schedules need"},
      {"'start': '2026-11-12', 'schedules': [{'schedule': 'cron(0 0 * * ? *)', 'min': 1, 'timeZone': 'Mars'}]",
       "schedules[0].timeZone: “Mars” is not a known"},
      {"'group': {'launchHookSeconds': 60}", "group: Hooks, draining, warm-up and a default cooldown belong to EC2"},
      {"'platform': 'ec2'," + metric + policies(step + ", 'cooldownSeconds': 60}"),
       "policies[0].cooldownSeconds: On EC2 only simple policies have a cooldown."},
      {metric + policies("{'type': 'simple'}"), "policies[0].type: ECS has no simple policies."},
  };
  for (const auto& [members, message] : cases) EXPECT_TRUE(mentions(refusal(members), message));
}

TEST(Document, FiftyPoliciesAreTheLimit) {
  std::string list = "{'type': 'step', " + alarmOn(">", 50) + ", 'steps': [{'lower': 0, 'adjustment': 1}]}";
  const std::string one = list;
  for (int i = 1; i < 50; ++i) list += "," + one;
  EXPECT_EQ(refusal(shared("[0, 1]") + policies(list)), "accepted");
  EXPECT_EQ(refusal(shared("[0, 1]") + policies(list + "," + one)), "policies: It is past the limit of 50 items.");
}

TEST(Document, ARunThatWouldTakeTooLongIsRefusedByItsWork) {
  std::string list =
      "{'type': 'step', " + alarmOn(">", 50, ", 'periodSeconds': 300") + ", 'steps': [{'lower': 0, 'adjustment': 1}]}";
  const std::string one = list;
  for (int i = 1; i < 50; ++i) list += "," + one;
  const auto days = [&](int count) {
    return refusal("'durationSeconds': " + std::to_string(count * kDay) + "," + shared("[0, 1]") + policies(list));
  };
  // A day has 1,440 datapoints, and each counts once for itself and four times for each of the 50 alarms.
  EXPECT_EQ(days(86), "accepted");
  EXPECT_TRUE(mentions(days(87), "durationSeconds: This run needs 25,181,280 evaluations"));
}

TEST(Document, TakesKeysAndValuesAsPeopleTypeThem) {
  EXPECT_EQ(
      documentWith(
          "'Policies': [{'Type': 'TargetTracking', 'metric': 'm', 'TARGET': '50 %', 'scale_in_cooldown_seconds': '3m'}]," +
          shared("['1m', '1,500']") + "'title': null")
          .value(),
      documentWith(shared("[60, 1500]") + policies(tracking(", 'scaleInCooldownSeconds': 180"))).value());
}

TEST(Document, AComparisonKeepsTheBaselinesYardstick) {
  const std::string load = shared("[0, 1000]");
  Document document = *documentWith("'capacity': {'min': 10}," + load +
                                    policies("{'type': 'targetTracking', 'metric': 'm', 'target': 100}"));
  document.pinned = documentWith(load + policies(tracking()))->scenario;
  document.view = {600, 1200, 900, true};
  const Document reread = readDocument(documentJson(document)).value();
  EXPECT_EQ(reread.view, document.view);
  // A needs 20 tasks, and B's own target is content with its 10.
  EXPECT_EQ(runsOf(reread, nullptr, Detail::Activities)->outcome.run.summary.shortfallTaskSeconds, 10 * 7200);
}

TEST(Document, NamesStayTextInMarkdown) {
  const Outcome outcome = play("'metrics': [{'name': '<b>|[x](y)', 'points': [[0, 900]]}]," +
                               policies("{'type': 'targetTracking', 'metric': '<b>|[x](y)', 'target': 50}"));
  const std::string markdown =
      reportMarkdown(reportOf(outcome, diagnosisOf(outcome), Narrator(outcome.scenario)), Language::English, "");
  EXPECT_TRUE(mentions(markdown, R"(\<b\>\|\[x\](y))"));
  EXPECT_FALSE(markdown.contains("<b>"));
}

}  // namespace

}  // namespace scalecalc
