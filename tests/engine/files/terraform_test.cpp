#include <gtest/gtest.h>

#include <format>

#include "tests/engine/files/terraform_files.h"

namespace scalecalc {
namespace {

struct FolderCase {
  const char* what;
  SourceTexts files;
  const char* expected;
  const char* options = "{}";
};

void expectAll(const std::vector<FolderCase>& cases) {
  for (const FolderCase& each : cases)
    EXPECT_EQ(digestOf(checkOfFolder(each.files, each.options)), each.expected) << each.what;
}

const std::string kSized = "variable 'most' {}\n" + scaledService("var.most");
const std::string kSizedByDefault = "variable 'most' { default = 5 }\nvariable 'aim' { default = 55 }\n" +
                                    scaledService("var.most", "'service/c/web'", "var.aim");
const std::string kNamedModule = "variable 'name' {}\nvariable 'most' { default = 9 }\n" +
                                 scaledService("var.most", "'service/${data.aws_ecs_cluster.main.id}/${var.name}'");

TEST(TerraformExpressions, ComeToWhatTerraformWouldOrStayUnknown) {
  const std::string given =
      "variable 'open' {}\nvariable 'typed' {\n type = object({ a = number, b = optional(number, 7) })\n default = { a = '4', c = 1 }\n}\n"
      "variable 'strict' {\n default = 8\n nullable = false\n}\nlocals { partly = { a = 12, b = var.open } }\n";
  const std::pair<const char*, const char*> cases[] = {
      {"sum([for n in [3, 4, 5] : n if n > 3])", "9"},
      {"max([{ n = 3 }, { n = 11 }][*].n...)", "11"},
      {"var.typed.a + var.typed.b", "11"},
      {"try(var.typed.c, 6)", "6"},
      {"length(regexall('^pr', 'prod')) > 0 ? 30 : 3", "30"},
      {"jsondecode(file('${path.module}/sizes.json')).most", "14"},
      {"floor(70 * 1.05)", "73"},
      {"local.partly.a", "12"},
      {"length(local.partly) * 2", "4"},
      {"merge(var.open, { a = 13 }).a", "13"},
      {"false && var.open ? 3 : 15", "15"},
      {"merge({ a = 13 }, var.open).a", nullptr},
      {"try(var.open.a, 6)", nullptr},
      {"file('/etc/hostname')", nullptr},
      {"file('../outside.json')", nullptr},
      {"length(timestamp())", nullptr},
      // Whether this is 11 or 12 rests on the last of 512 bits.
      {"ceil(10 * 1.1)", nullptr},
  };
  for (const auto& [expression, most] : cases) {
    const std::string expected = most != nullptr ? "web 2-" + std::string(most) + " 55; passed" : "web ?; incomplete";
    EXPECT_EQ(digestOf(checkOfFolder({{"main.tf", given + scaledService(expression)}, {"sizes.json", "{'most': 14}"}})),
              expected)
        << expression;
  }
}

TEST(TerraformSource, IsReadInAllItsForms) {
  const std::string steps =
      "resource 'aws_appautoscaling_policy' 'up' {\n resource_id = join('', aws_appautoscaling_target.this[*].resource_id)\n policy_type = 'StepScaling'\n"
      " step_scaling_policy_configuration {\n cooldown = 60\n dynamic 'step_adjustment' {\n for_each = STEPS\n iterator = step\n content {\n"
      " metric_interval_lower_bound = step.key\n scaling_adjustment = step.value\n }\n }\n }\n}\n";
  const auto withSteps = [&](const std::string& list) {
    return scaledService("9") + std::string(steps).replace(steps.find("STEPS"), 5, list);
  };
  expectAll({
      {"dynamic blocks", {{"main.tf", withSteps("[3]")}}, "web 2-9 55 step; passed"},
      {"unknown dynamic blocks", {{"main.tf", withSteps("data.x.y.steps")}}, "web ?; incomplete"},
      {"an override in JSON",
       {{"main.tf", scaledService("2")},
        {"x_override.tf.json", "{'resource': {'aws_appautoscaling_target': {'this': {'max_capacity': '${4 * 10}'}}}}"}},
       "web 2-40 55; passed"},
      {"OpenTofu's file wins",
       {{"main.tf", scaledService("5")}, {"main.tofu", scaledService("6")}},
       "web 2-6 55; passed"},
      {"a broken neighbour",
       {{"a/main.tf", scaledService("9")}, {"b/main.tf", "resource 'aws_s3_bucket' {{"}},
       "web 2-9 55; passed"},
      {"a broken file of scaling",
       {{"a/main.tf", scaledService("9")}, {"b/main.tf", "resource 'aws_autoscaling_group' {{"}},
       "web 2-9 55; incomplete"},
      {"a bad value",
       {{"a/main.tf", scaledService("9")}, {"b/main.tf", scaledService("'many'", "'service/c/api'")}},
       "api ?; web 2-9 55; incomplete"},
  });
}

TEST(TerraformSource, TiesAPolicyByReferenceAndNeverByDefault) {
  const std::string stray =
      "resource 'aws_appautoscaling_policy' 'stray' {\n resource_id = data.x.other.id\n policy_type = 'TargetTrackingScaling'\n"
      " target_tracking_scaling_policy_configuration { target_value = 95 }\n}\n";
  const auto call = [](const std::string& name, const std::string& more) {
    return "module '" + name + "' {\n source = './m'\n" + more + "\n}\n";
  };
  expectAll({
      {"a policy of something else",
       {{"main.tf", scaledService("9", "data.x.own.id") + stray}},
       "this 2-9 55; incomplete"},
      {"two calls with one unknown name",
       {{"main.tf", call("shop", "name = var.n\nmost = 7") + call("admin", "name = var.n")},
        {"m/main.tf", kNamedModule}},
       "admin 2-9 55; shop 2-7 55; passed"},
      {"the known part of a name",
       {{"main.tf", call("a", "for_each = { x = 4, y = 5 }\nname = '${var.stage}-api-${each.key}'\nmost = each.value")},
        {"m/main.tf", kNamedModule}},
       "api-x 2-4 55; api-y 2-5 55; passed"},
      {"a call that is switched off",
       {{"main.tf", call("shop", "count = 0\nname = 'a'")}, {"m/main.tf", kNamedModule}},
       "passed"},
      {"a call that may be",
       {{"main.tf", call("shop", "count = var.on ? 1 : 0\nname = 'api'")}, {"m/main.tf", kNamedModule}},
       "api ?; incomplete"},
      {"one name in two roots",
       {{"live/main.tf", scaledService("9")}, {"test/main.tf", scaledService("3")}},
       "live:service/c/web 2-9 55; test:service/c/web 2-3 55; passed"},
  });
}

TEST(TerraformEnvironments, AreFoundWithNoFlags) {
  const SourceTexts twoFiles{
      {"main.tf", kSizedByDefault}, {"env/dev.tfvars", "most = 4"}, {"env/prod.tfvars", "most = 40"}};
  expectAll({
      {"bare defaults", {{"main.tf", kSizedByDefault}, {"notes.tfvars", "other = 1"}}, "web 2-5 55; passed"},
      {"a file for each", twoFiles, "web (dev) 2-4 55; web (prod) 2-40 55; passed"},
      {"one that is asked for", twoFiles, "web (prod) 2-40 55; passed", "{'env': 'prod'}"},
      {"a flag beats them", twoFiles, "web (dev) 2-7 55; web (prod) 2-7 55; passed", "{'values': {'most': 7}}"},
      {"declared ones", twoFiles, "web (live) 2-40 60; passed",
       "{'configuration': {'check': {'environments': {'live': {'varFiles': ['dev.tfvars', 'prod.tfvars'], 'set': {'aim': 60}}}}}}"},
      {"a common file",
       {{"main.tf", kSizedByDefault}, {"shared.tfvars", "most = 3\naim = 60"}, {"prod.tfvars", "most = 40"}},
       "web (prod) 2-40 60; passed"},
      {"folders",
       {{"main.tf", kSizedByDefault},
        {"v/live/a.auto.tfvars", "most = 8"},
        {"v/live/b.auto.tfvars", "aim = 60"},
        {"v/test/terraform.tfvars", "most = 3"}},
       "web (live) 2-8 60; web (test) 2-3 55; passed"},
      {"one that leaves a variable unset",
       {{"main.tf", "variable 'other' {}\n" + kSized}, {"dev.tfvars", "other = 1"}, {"prod.tfvars", "most = 9"}},
       "web (dev) ?; web (prod) 2-9 55; incomplete"},
      {"the nearest root",
       {{"a/main.tf", kSizedByDefault},
        {"b/main.tf", "variable 'most' { default = 6 }\n" + scaledService("var.most", "'service/c/api'")},
        {"a/prod.tfvars", "most = 9"}},
       "api 2-6 55; web (prod) 2-9 55; passed"},
      {"a backend's file", {{"main.tf", kSizedByDefault}, {"backend.tfvars", "most = 9"}}, "web 2-5 55; passed"},
      {"a broken one", {{"main.tf", kSizedByDefault}, {"terraform.tfvars", "most = = 9"}}, "web ?; incomplete"},
  });
}

TEST(TerraformEnvironments, ThatAreWorkspacesAreSettledByTheLinesThatTheMessageShows) {
  const SourceTexts files{{"main.tf", scaledService("{ dev = 4, prod = 40 }[terraform.workspace]")}};
  EXPECT_TRUE(tells(
      checkOfFolder(files).at("unread"),
      "check: { environments: { dev: { set: { terraform.workspace: dev } }, prod: { set: { terraform.workspace: prod } } } }"));
  EXPECT_EQ(
      digestOf(checkOfFolder(
          files, "{'configuration': {'check': {'environments': {'prod': {'set': {'terraform.workspace': 'prod'}}}}}}")),
      "web (prod) 2-40 55; passed");
  EXPECT_TRUE(tells(checkOfFolder(files, "{'configuration': {'check': {'enviroments': {}}}}"), "environments"));
}

std::string remoteCall(const std::string& source, const std::string& inputs) {
  return "module 'app' {\n source = '" + source + "'\n" + inputs + "\n}\n";
}

TEST(TerraformModules, AreKnownFromTheRegistryOrFromInit) {
  const auto ecs = [](const std::string& inputs) {
    return SourceTexts{{"main.tf", remoteCall("terraform-aws-modules/ecs/aws//modules/service",
                                              "name = 'web'\ncluster_arn = 'arn:aws:ecs:x:1:cluster/c'\n" + inputs)}};
  };
  const std::string untyped =
      "autoscaling_policies = { a = { target_tracking_scaling_policy_configuration = { target_value = 40, predefined_metric_specification = { predefined_metric_type = 'ECSServiceAverageCPUUtilization' } } } }\n";
  const auto installed = [](const std::string& ref) {
    return SourceTexts{
        {"main.tf",
         remoteCall("git::https://example.com/m.git//svc?ref=" + ref, "most = 7\nname = 'web'\nmax_size = 1")},
        {".terraform/modules/modules.json",
         "{'Modules': [{'Key': 'app', 'Source': 'git::https://example.com/m.git//svc?ref=v1', 'Dir': '.terraform/modules/app/svc'}]}"},
        {".terraform/modules/app/svc/main.tf", kSized}};
  };
  expectAll({
      {"the minimum is no more than the desired count", ecs("autoscaling_min_capacity = 3"), "web 1-10 75 75; passed"},
      {"both", ecs("autoscaling_min_capacity = 3\ndesired_count = 12"), "web 3-12 75 75; passed"},
      {"switched off", ecs("enable_autoscaling = false"), "passed"},
      {"a policy with no type", ecs(untyped + "version = '~> 6.0'"), "web 1-10 40; passed"},
      {"version 5 drops its settings", ecs(untyped + "version = '>= 5.2, < 6.0.0'"), "web ?; incomplete"},
      {"a version that is not covered", ecs("version = '8.0.0'"), "incomplete"},
      {"the root",
       {{"main.tf",
         remoteCall(
             "terraform-aws-modules/ecs/aws",
             "cluster_name = 'c'\nservices = { api = { autoscaling_max_capacity = 4 }, job = { enable_autoscaling = false } }")}},
       "api 1-4 75 75; passed"},
      {"a group",
       {{"main.tf", remoteCall("terraform-aws-modules/autoscaling/aws", "name = 'pool'\nmin_size = 2\nmax_size = 7")}},
       "pool 2-7; passed"},
      {"a group with two policies",
       {{"main.tf", remoteCall("cloudposse/ec2-autoscale-group/aws", "name = 'pool'\nmin_size = 2\nmax_size = 7")}},
       "pool 2-7 simple simple; passed"},
      {"steps",
       {{"main.tf",
         remoteCall("cloudposse/ecs-cloudwatch-autoscaling/aws", "cluster_name = 'c'\nservice_name = 'web'")}},
       "web 1-2 step step; passed"},
      {"after init", installed("v1"), "web 2-7 55; passed"},
      {"after init for another release", installed("v2"), "incomplete"},
      {"one that says nothing of scaling",
       {{"main.tf", scaledService("2") + remoteCall("acme/role/aws", "max_session_duration = 1")}},
       "web 2-2 55; passed"},
      {"one that does, beside a finding",
       {{"main.tf", scaledService("1") + remoteCall("acme/thing/aws", "desired_count = 1")}},
       "web 2-1 55; failed"},
  });
}

TEST(TerraformModules, OfCloudPosseAreTiedToTheirAlarms) {
  const Json check = checkOfFolder(
      {{"main.tf",
        remoteCall("cloudposse/ecs-cloudwatch-autoscaling/aws",
                   "cluster_name = 'c'\nservice_name = 'web'\nmax_capacity = 9") +
            "module 'alarms' {\n source = 'cloudposse/ecs-cloudwatch-sns-alarms/aws'\n cluster_name = 'c'\n service_name = 'web'\n"
            " cpu_utilization_high_alarm_actions = compact([module.app.scale_up_policy_arn])\n cpu_utilization_low_alarm_actions = [module.app.scale_down_policy_arn]\n}\n"}});
  // The high alarm's threshold is 80.
  EXPECT_TRUE(has(check, "{'services': [{'unchecked': [], 'behaviour': {'absorbsTimes': 1.25}}]}"));
}

TEST(Terragrunt, IsFollowedThroughItsIncludes) {
  const auto tree = [](const std::string& unit) {
    return SourceTexts{
        {"parts/web/main.tf", kSizedByDefault},
        {"live/root.hcl",
         "locals { env = read_terragrunt_config(find_in_parent_folders('env.hcl')) }\ninputs = { most = local.env.locals.most, aim = 60 }"},
        {"live/prod/env.hcl", "locals { most = 30 }"},
        {"live/prod/web/terragrunt.hcl",
         "terraform { source = '${get_repo_root()}/parts//web' }\ninclude 'root' {\n path = find_in_parent_folders('root.hcl')\n" +
             unit}};
  };
  expectAll({
      {"inherited", tree("}"), "web 2-30 60; passed"},
      {"the child wins", tree("}\ninputs = { most = include.root.inputs.most + 1 }"), "web 2-31 60; passed"},
      {"not merged", tree("merge_strategy = 'no_merge'\n}"), "web 2-5 55; passed"},
      {"another unit's output", tree("}\ninputs = { most = dependency.db.outputs.size }"), "web ?; incomplete"},
      {"a remote source",
       {{"a/terragrunt.hcl",
         "terraform { source = 'git::https://example.com/m.git//app' }\ninputs = { min_capacity = 2 }"}},
       "incomplete"},
      {"the registry",
       {{"a/terragrunt.hcl",
         "terraform { source = 'tfr:///terraform-aws-modules/autoscaling/aws?version=9.0.0' }\ninputs = { name = 'pool', min_size = 2, max_size = 7 }"}},
       "pool 2-7; passed"},
  });
}

TEST(TerraformChange, IsIncompleteOnlyIfItTouchesWhatIsUnread) {
  const auto verdictOn = [](const std::string& before, const std::string& after) {
    return textIn(ask("check", {{"before", folderWith({{"old/main.tf", before}})},
                                {"files", folderWith({{"new/main.tf", "\n" + after}})}}),
                  "verdict");
  };
  const std::string unread = remoteCall("acme/thing/aws", "desired_count = local.n");
  EXPECT_EQ(verdictOn(unread + "locals { n = 1 }", unread + "locals { n = 1 }"), "passed");
  EXPECT_EQ(verdictOn(unread + "locals { n = 1 }", unread + "locals { n = 2 }"), "incomplete");
  EXPECT_EQ(verdictOn(scaledService("var.on ? 9 : 3"), scaledService("var.on ? 9 : 3")), "passed");
  EXPECT_EQ(verdictOn(scaledService("var.on ? 9 : 3"), scaledService("var.on ? 2 : 3")), "incomplete");
}

TEST(TerraformFinding, PointsAtWhereTheValueWasSet) {
  const Json check = checkOfFolder({{"main.tf", kSizedByDefault}, {"prod.tfvars", "most = 9\n\naim = 90"}});
  EXPECT_TRUE(
      has(check, "{'services': [{'findings': [{'rule': 'thin-headroom', 'file': 'prod.tfvars', 'line': 3}]}]}"));
  EXPECT_TRUE(tells(checkOfFolder({{"main.tf", kSizedByDefault}}).at("services"), "at their defaults: aim, most"));
}

TEST(TerraformLimits, RefuseWhatWouldNeverFinish) {
  std::string doubling = "locals {\n a0 = ['x', 'x']\n";
  std::string chain = "locals {\n a0 = 1\n";
  for (int i = 1; i < 500; ++i) {
    if (i < 50) doubling += std::format(" a{0} = [local.a{1}, local.a{1}]\n", i, i - 1);
    chain += std::format(" a{} = local.a{} + 1\n", i, i - 1);
  }
  for (const std::string& source :
       {doubling + "}\n" + scaledService("length(flatten(local.a49))"), chain + "}\n" + scaledService("local.a499"),
        std::string("resource 'aws_autoscaling_group' 'g' { count = 1e9 }")})
    EXPECT_TRUE(tells(member(checkOfFolder({{"main.tf", source}}), "reason"), "past the limits"));
  EXPECT_EQ(digestOf(checkOfFolder({{"main.tf", scaledService(std::string(5'000, '(') + "1")}})), "incomplete");
  EXPECT_EQ(digestOf(checkOfFolder({{"main.tf", "locals { a = local.a }\n" + scaledService("local.a")}})),
            "web ?; incomplete");
}

}  // namespace
}  // namespace scalecalc
