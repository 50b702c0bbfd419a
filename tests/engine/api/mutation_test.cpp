#include <gtest/gtest.h>

#include "engine/estimate/question.h"
#include "tests/engine/files/terraform_files.h"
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

TEST(Mutation, TerraformGivesAVerdictOrAMessage) {
  const SourceTexts seeds{
      {"main.tf",
       "variable 'apps' {\n type = map(object({ most = optional(number, 4), tags = list(string) }))\n}\n"
       "locals {\n names = [for k, v in var.apps : format('%s-%02d', upper(k), length(v.tags)) if v.most > 1]\n"
       " text = <<-E\n  %{ for n in local.names ~}${replace(n, '/[A-Z]+(-\\\\d{1,2})?/', '$1')}%{ endfor }\n  E\n}\n"
       "module 'm' {\n source = './m'\n for_each = merge(var.apps, { z = { most = ceil(9 / 2) } })\n name = substr(local.text, 0, 3)\n"
       " most = try(element(setproduct([1], [each.value.most])[*][1], 3), jsondecode('[5]')[0])\n}\n"
       "module 'r' {\n source = 'terraform-aws-modules/ecs/aws'\n version = '>= 5.1, < 7'\n services = { a = { desired_count = 3 } }\n}\n"},
      {"m/main.tf", "variable 'name' {}\nvariable 'most' {}\n" + scaledService("var.most", "'service/c/${var.name}'")},
      {"m/x_override.tf.json",
       "{'resource': {'aws_appautoscaling_target': {'this': {'min_capacity': '${min(1, 2)}', 'dynamic': {'suspended_state': {'for_each': [1], 'content': {}}}}}}}"},
      {"prod.tfvars", "apps = { web = { tags = ['a', 1] }, api = { most = '7', tags = [] } }"},
      {"u/terragrunt.hcl",
       "terraform { source = '${get_terragrunt_dir()}/../m' }\nlocals { n = 6 }\ninputs = { name = path_relative_to_include(), most = local.n }"}};
  Dice dice(22);
  int withServices = 0;
  for (int round = 0; round < 600; ++round) {
    SourceTexts files = seeds;
    std::string& text = files[round % 2 == 0 ? 0 : round % files.size()].second;
    text = damaged(text, dice);
    const Json result = checkOfFolder(files, "{'skip': ['flapping']}");
    ASSERT_TRUE(result.contains("verdict") || !textIn(result, "reason").empty()) << text;
    withServices += member(result, "services").size() > 2 ? 1 : 0;
  }
  EXPECT_GT(withServices, 100);
}

}  // namespace
}  // namespace scalecalc
