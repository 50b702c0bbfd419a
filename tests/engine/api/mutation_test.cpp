#include <gtest/gtest.h>

#include "engine/estimate/question.h"
#include "tests/engine/replay/replays.h"
#include "tests/engine/simulation/random_scenario.h"

namespace scalecalc {
namespace {

// Under the sanitizers, damaged input must give a result or a message, and nothing else.

std::string damaged(std::string text, Dice& dice) {
  for (auto edits = dice.between(1, 4); edits > 0 && !text.empty(); --edits) {
    const auto at = static_cast<std::size_t>(dice.between(0, std::ssize(text) - 1));
    switch (dice.between(0, 3)) {
      case 0: text[at] = static_cast<char>(dice.between(0, 255)); break;
      case 1: text.erase(at, dice.between(1, 8)); break;
      case 2: text.insert(at, std::string(dice.between(1, 22), static_cast<char>('0' + dice.between(0, 9)))); break;
      default: text.insert(at, text.substr(dice.between(0, std::ssize(text) - 1), dice.between(1, 30)));
    }
  }
  return text;
}

// Most damage to bytes only breaks the syntax, so this swaps one value for an odd one instead.
void damageValue(Json& json, Dice& dice) {
  static const Json kOdd = parseOwnJson(
      R"([null, -1, 0, 1e300, 0.5, 99999999999, "", "x", "-", true, [], [[]], [1, "a"], {}, {"Ref": 1}, {"Fn::If": 1}, {"Fn::Join": [1, 2]}, {"numbersAt": 0, "count": 9}])");
  Json* at = &json;
  while (at->is_structured() && !at->empty() && !dice.oneIn(12))
    at = &*std::next(at->begin(), dice.between(0, std::ssize(*at) - 1));
  *at = dice.oneIn(3) ? Json(damaged(scalarText(*at), dice)) : kOdd[dice.between(0, std::ssize(kOdd) - 1)];
}

TEST(Mutation, ReadersGiveAResultOrAMessageWithTheFile) {
  const std::string table =
      "time,CPU,Desired\n2026-11-12 12:10,80,10\n2026-11-12 12:11,80,10\n2026-11-12 12:12,80,10\n13/11/2026 1:00 pm,\"1,5\",16";
  const std::vector<std::string> seeds = {
      "{'ScalingActivities': [" + ecsActivity("12:15", 16, "High") + "," + ecsActivity("12:40", 15, "Low") + "]}",
      kCpuPolicy,
      kTemplate,
      kTerraformPlan,
      kGroupActivities,
      "{'MetricDataResults': [{'Id': 'a', 'Label': 'CPU', 'Timestamps': [1794485400, '2026-11-12T12:11:00Z'], 'Values': [80, 90]}], 'Label': 'Desired', 'Datapoints': [{'Timestamp': 1794485400, 'Average': 3}]}",
      "{'ScheduledActions': [{'ResourceId': 'service/c/web', 'Schedule': 'cron(0 9 L * ? *)', 'Timezone': 'Asia/Tokyo', 'ScalableTargetAction': {'MinCapacity': 2}}], 'services': [{'clusterArn': 'c', 'serviceName': 'web', 'desiredCount': 2}]}"};
  Dice dice(11);
  int used = 0;
  for (int round = 0; round < 1'500; ++round) {
    Json file = jsonFile(seeds[round % seeds.size()]);
    Json parsed = parseOwnJson(scalarText(file["texts"][0]["text"]));
    damageValue(parsed, dice);
    file["texts"][0]["text"] = round % 3 == 0 ? damaged(scalarText(file["texts"][0]["text"]), dice) : printJson(parsed);
    const Json result =
        replayOf({file, tableFile(round % 2 == 0 ? damaged(table, dice) : table), jsonFile(seeds[round % 2])},
                 {{"format", "page"}, {"values", {{"Most", 9}}}});
    ASSERT_EQ(member(result, "files").size(), 3) << printJson(result);
    ASSERT_FALSE(result["files"][0]["note"].empty());
    if (const Json& document = member(member(result, "page"), "document"); !document.is_null())
      ASSERT_TRUE(readDocument(document)) << printJson(document) << readDocument(document).error().told().en;
    used += result["files"][0]["used"] == true ? 1 : 0;
  }
  EXPECT_GT(used, 300);
  EXPECT_LT(used, 1'400);
}

TEST(Mutation, LinksGiveAResultOrAMessage) {
  Dice dice(12);
  int accepted = 0;
  for (int round = 0; round < 600; ++round) {
    Json scenario = scenarioJson(randomScenario(dice));
    damageValue(scenario, dice);
    const Json pairs = Json::array({Json::array({"tasks", damaged("100", dice)}),
                                    Json::array({round % 9 == 0 ? damaged("to", dice) : "to", "10"}),
                                    Json::array({"scale-in-cooldown", damaged("1h 30m", dice)})});
    for (const auto& [command, request] :
         {std::pair{"simulate",
                    Json{{"text", round % 4 == 0 ? damaged(printJson(scenario), dice) : printJson(scenario)}}},
          {"openLink", Json{{"link", pairs}}}}) {
      const Json reply = parseOwnJson(answer(command, printJson(request), {}, testZones).json);
      ASSERT_TRUE(reply.contains("result") || !scalarText(reply["problem"]["reason"]).empty());
      accepted += reply.contains("result") ? 1 : 0;
    }
  }
  EXPECT_GT(accepted, 20);
}

}  // namespace

}  // namespace scalecalc
