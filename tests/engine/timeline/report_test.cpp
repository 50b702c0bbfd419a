#include <gtest/gtest.h>

#include "engine/timeline/moment.h"
#include "tests/engine/commands.h"

namespace scalecalc {
namespace {

TEST(RunReport, GivesACountAtItsTargetAReason) {
  EXPECT_TRUE(says(answerTo(shared("[0, 500]") + policies(tracking())).paragraphs, "m is 50, exactly the target"));
}

TEST(Moment, TellsACooldownFromWhenItStarts) {
  // The first launch is at 30 s and takes 120 s. The cooldown of 300 s then runs from 150 s to 450 s.
  const Outcome outcome =
      play("'platform': 'ec2', 'start': '12:00', 'capacity': {'startSeconds': 120}," + fixed("[0, 90]") +
           policies("{'type': 'simple', 'adjustment': 1, " + alarmOn(">", 50) + "}"));
  for (const Seconds at : {100, 300})
    EXPECT_TRUE(mentions(momentOf(outcome, at, Narrator(outcome.scenario)).reason.en,
                         "starts at 12:02:30, when the activity completes, and ends at 12:07:30"));
}

TEST(Simulate, GivesTheSameSummaryAndFindingsWhetherOrNotItRecordsEveryMinute) {
  const std::string cases[] = {shared("[0, 500], [1200, 2600], [3000, 300]") + policies(tracking()),
                               "'capacity': {'max': 12}," + shared("[0, 900]") + policies(tracking()),
                               "'platform': 'ec2'," + fixed("[0, 90]") +
                                   policies("{'type': 'simple', 'adjustment': 1, " + alarmOn(">", 50) + "}")};
  for (const std::string& members : cases) {
    const Json quick = ask("simulate", {{"scenario", scenarioJsonWith(members)}});
    const Json whole = ask("simulate", {{"scenario", scenarioJsonWith(members)}, {"timeline", true}});
    EXPECT_GT(quick.at("summary").at("scaleOuts"), 0);
    EXPECT_EQ(quick.at("summary"), whole.at("summary"));
    EXPECT_EQ(quick.at("findings"), whole.at("findings"));
  }
}

TEST(Simulate, AddsRangesThatChangeNothingElse) {
  const Json scenario = scenarioJsonWith(shared("[0, 500], [1200, 2600]") + policies(tracking()));
  Json summary = ask("simulate", {{"scenario", scenario}, {"ranges", true}}).at("summary");
  // The load rises at 1,200 s. Three datapoints take 180 s, and the lag is 90 to 210 s.
  EXPECT_TRUE(has(summary, "{'range': {'firstScaleOutSeconds': [1470, 1590]}}"));
  summary.erase("range");
  EXPECT_EQ(summary, ask("simulate", {{"scenario", scenario}}).at("summary"));
}

}  // namespace
}  // namespace scalecalc
