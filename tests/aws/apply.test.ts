// With the real `aws` against moto, which checks the shapes of requests and keeps what they set.
import { expect } from "@playwright/test";
import { load } from "../support/product.ts";
import { undoOf } from "../support/random-service.ts";
import { test } from "./tools.ts";

test.setTimeout(240_000);

// Not the region of the exports' environment, which has none.
const inRegion = (script) => `export AWS_REGION=eu-west-1\n${script}`;
// Putting a resource again gives it a new id and time in moto.
const settingsOf = (files) =>
  files.map((file) =>
    JSON.parse(file.replace(/[0-9a-f]{8}-[0-9a-f-]{27}/g, "id"), (key, value) =>
      /Time(stamp)?$|^StateReason/.test(key) ? undefined : value,
    ),
  );

async function expectOnlyTheChange(shell, describes, editScenario, editSettings) {
  const engine = await load();
  const describe = () => describes.map((call) => shell(inRegion(`aws ${call}`)));
  const files = describe();
  const { scenario } = engine.replay(files);
  editScenario(scenario);
  const script = engine.export(scenario, { format: "cli", changes: true });
  shell(script);
  const expected = settingsOf(files);
  editSettings(expected);
  expect(settingsOf(describe())).toEqual(expected);
  shell(undoOf(script));
  expect(settingsOf(describe())).toEqual(settingsOf(files));
}

test("an ECS service's alarm gets its new threshold, and keeps all else", async ({ shell }) => {
  const about = "--service-namespace ecs --resource-id service/shop/web --scalable-dimension ecs:service:DesiredCount";
  shell(
    inRegion(`
aws ecs create-cluster --cluster-name shop
aws ecs register-task-definition --family web --container-definitions name=web,image=web,memory=512
aws ecs create-service --cluster shop --service-name web --task-definition web --desired-count 4
aws application-autoscaling register-scalable-target ${about} --min-capacity 4 --max-capacity 20
up=$(aws application-autoscaling put-scaling-policy ${about} --policy-name up --policy-type StepScaling --query PolicyARN --output text \\
  --step-scaling-policy-configuration 'AdjustmentType=ChangeInCapacity,StepAdjustments=[{MetricIntervalLowerBound=0,ScalingAdjustment=2}]')
aws application-autoscaling put-scheduled-action ${about} --scheduled-action-name noon --schedule 'cron(0 3 * * ? *)' --scalable-target-action MinCapacity=8
aws cloudwatch put-metric-alarm --alarm-name "web's peak" --alarm-description 'See the runbook' --namespace AWS/ECS --metric-name CPUUtilization \\
  --dimensions Name=ClusterName,Value=shop Name=ServiceName,Value=web --statistic Maximum --unit Percent --period 30 --evaluation-periods 2 \\
  --comparison-operator GreaterThanThreshold --threshold 75 --alarm-actions "$up" arn:aws:sns:eu-west-1:123456789012:pager`),
  );
  await expectOnlyTheChange(
    shell,
    [
      "cloudwatch describe-alarms",
      ...["scalable-targets", "scaling-policies", "scheduled-actions"].map(
        (what) => `application-autoscaling describe-${what} --service-namespace ecs`,
      ),
    ],
    (scenario) => Object.assign(scenario.policies[0].alarm, { threshold: 60 }),
    ([alarms]) => Object.assign(alarms.MetricAlarms[0], { Threshold: 60 }),
  );
});

test("an EC2 group's policy gets its new target, and keeps all else", async ({ shell }) => {
  const about = "--auto-scaling-group-name web";
  shell(
    inRegion(`
aws autoscaling create-launch-configuration --launch-configuration-name web --image-id ami-12c6146b --instance-type t3.small
aws autoscaling create-auto-scaling-group ${about} --launch-configuration-name web --min-size 0 --max-size 9 --default-cooldown 120 --availability-zones eu-west-1a
aws autoscaling put-lifecycle-hook ${about} --lifecycle-hook-name warm-up --lifecycle-transition autoscaling:EC2_INSTANCE_LAUNCHING --heartbeat-timeout 240
aws autoscaling put-scaling-policy ${about} --policy-name cpu --policy-type TargetTrackingScaling --estimated-instance-warmup 90 \\
  --target-tracking-configuration 'TargetValue=50,PredefinedMetricSpecification={PredefinedMetricType=ASGAverageCPUUtilization}'`),
  );
  await expectOnlyTheChange(
    shell,
    [
      "autoscaling describe-policies",
      "autoscaling describe-auto-scaling-groups",
      `autoscaling describe-lifecycle-hooks ${about}`,
    ],
    (scenario) => Object.assign(scenario.policies[0], { target: 40 }),
    ([policies]) => Object.assign(policies.ScalingPolicies[0].TargetTrackingConfiguration, { TargetValue: 40 }),
  );
});
