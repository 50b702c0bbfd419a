#include <gtest/gtest.h>

#include "tests/engine/files/terraform_files.h"

namespace scalecalc {
namespace {

std::string groupOf(const std::string& id, const std::string& max) {
  return "'" + id + "': {'Type': 'AWS::AutoScaling::AutoScalingGroup', 'Properties': {'MinSize': 2, 'MaxSize': " + max +
         "}}";
}

const std::string kPoolTemplate = "{'Parameters': {'Most': {'Type': 'Number', 'Default': 5}}, 'Resources': {" +
                                  groupOf("Pool", "{'Ref': 'Most'}") + "}}";

std::string stagedTemplate(const std::string& parameter, const std::string& max) {
  return "{'Parameters': {'Stage': {" + parameter +
         "}}, 'Mappings': {'Sizes': {'dev': {'Most': 3}, 'prod': {'Most': 30}}}, 'Resources': {" +
         groupOf("Pool", max) + "}}";
}
std::string parentOf(const std::string& properties) {
  return "{'Resources': {'Inner': {'Type': 'AWS::CloudFormation::Stack', 'Properties': {" + properties + "}}}}";
}

TEST(CloudFormation, IsReadAsItIsDeployed) {
  const std::string byStage = "{'Fn::FindInMap': ['Sizes', {'Ref': 'Stage'}, 'Most']}";
  const std::string allowed = "'AllowedValues': ['dev', 'prod'], 'Default': 'dev'";
  const std::pair<SourceTexts, const char*> cases[] = {
      {{{"t.json", kPoolTemplate}}, "Pool 2-5; passed"},
      {{{"t.json", kPoolTemplate},
        {"p/prod.json", "[{'ParameterKey': 'Most', 'ParameterValue': '40'}]"},
        {"p/dev.json", "{'Parameters': {'Most': '4'}}"}},
       "Pool (dev) 2-4; Pool (prod) 2-40; passed"},
      // These are another template's, since this one has no such parameter.
      {{{"t.json", kPoolTemplate}, {"prod.json", "{'Parameters': {'Most': '4', 'Other': 'x'}}"}}, "Pool 2-5; passed"},
      {{{"t.json", stagedTemplate(allowed, byStage)}}, "Pool (dev) 2-3; Pool (prod) 2-30; passed"},
      {{{"t.json", stagedTemplate(allowed, "9, 'Tags': [{'Key': 'a', 'Value': {'Ref': 'Stage'}}]")}},
       "Pool 2-9; passed"},
      {{{"t.json", stagedTemplate("'Type': 'String'", byStage)}}, "Pool ?; incomplete"},
      {{{"t.json",
         stagedTemplate("'Type': 'CommaDelimitedList', 'Default': '4, 8'", "{'Fn::Select': [1, {'Ref': 'Stage'}]}")}},
       "Pool 2-8; passed"},
      {{{"in/pool.json", kPoolTemplate},
        {"top.json", parentOf("'TemplateURL': 'in/pool.json', 'Parameters': {'Most': 3}")}},
       "Pool 2-3; passed"},
      {{{"in/pool.json", kPoolTemplate},
        {"top.json",
         parentOf("'TemplateURL': {'Fn::Sub': 'https://${B}.example.com/x/pool.json'}, 'Parameters': {'Most': 4}")}},
       "Pool 2-4; passed"},
      {{{"top.json", parentOf("'TemplateURL': 'gone.json', 'Parameters': {'MaxSize': 3}")}}, "incomplete"},
      {{{"top.json", parentOf("'TemplateURL': 'gone.json', 'Parameters': {'Domain': 3}")}}, "passed"},
      {{{"t.json", "{'Resources': {'Fn::ForEach::All': ['N', ['Web', 'Api'], {" + groupOf("${N}Pool", "6") + "}]}}"}},
       "ApiPool 2-6; WebPool 2-6; passed"},
      {{{"a.json", kPoolTemplate}, {"b.json", kPoolTemplate}}, "a:Pool 2-5; b:Pool 2-5; passed"},
      {{{"serverless.json", "{'resources': {'Resources': {" + groupOf("Pool", "6") + "}}}"}}, "incomplete"},
  };
  for (const auto& [files, expected] : cases)
    EXPECT_EQ(digestOf(checkOfFolder(files)), expected) << files.back().second;
}

TEST(CloudFormation, NamesADefaultThatDecidedAFigure) {
  EXPECT_TRUE(tells(checkOfFolder({{"t.json", kPoolTemplate}}).at("services"), "at their defaults: Most"));
}

}  // namespace
}  // namespace scalecalc
