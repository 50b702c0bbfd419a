// Whether a file speaks of scaling, by its text alone. One that does and cannot be read makes a review incomplete.
import { isProgram } from "./folder.ts";

/** Plain "settings" are Terraform's or AWS's own output. The last three are tools whose source is not read. */
export type Topic = "settings" | "template" | "cdk" | "pulumi" | "copilot";

const inTemplate =
  /\bType["']?\s*:\s*["']?AWS::(Application)?AutoScaling::(ScalableTarget|AutoScalingGroup|ScalingPolicy|ScheduledAction)/;
const inTerraform = /"aws_(app)?autoscaling_(target|group|policy|schedule)|terraform-aws-modules\/(ecs|autoscaling)/;
const inModuleCall =
  /^\s*"?\w*((min|max)_(capacity|size|count|tasks)|desired_(count|capacity)|autoscaling)\w*"?\s*[=:]/m;
const inPlanOrState = /"type":\s*"aws_(app)?autoscaling_/;
const inAwsOutput = /\b(ScalingPolicies|ScalableTargets|AutoScalingGroups|PolicyARN|ScheduledActionARN)"?\s*:/;
const inCdk =
  /auto_?scale_?task_?count\(|(new\s+|\.)\w*(AutoScalingGroup|ScalableTarget|QueueProcessing\w+Service|GuEc2App)(\.Builder\.create)?\(/i;
const inPulumi = /appautoscaling\.(New)?Target\(|autoscaling\.(New)?Group\(/;

function topicOfProgram(name: string, text: string): Topic | undefined {
  if (name.endsWith(".snap")) return inTemplate.test(text) ? "cdk" : undefined;
  if (/aws[-_]?cdk|@guardian\/cdk|Amazon\.CDK/.test(text) && inCdk.test(text)) return "cdk";
  return text.includes("pulumi") && inPulumi.test(text) ? "pulumi" : undefined;
}

export function topicOf(name: string, text: string): Topic | undefined {
  if (isProgram(name)) return topicOfProgram(name, text);
  if (/(^|[/\\])manifest\.ya?ml$/.test(name) && /^type:/m.test(text) && /^\s+range:/m.test(text)) return "copilot";
  if (inTemplate.test(text)) return "template";
  const marks = /\.(tf|tofu|tfvars|hcl)(\.json)?$/.test(name)
    ? [inTerraform, inModuleCall]
    : [inPlanOrState, inAwsOutput];
  return marks.some((mark) => mark.test(text)) ? "settings" : undefined;
}

/** It may hold a part of some scaling without speaking of it: parameters, a nested stack, alarms, a service or a plan. */
export function mayBearOnScaling(text: string): boolean {
  return /ParameterKey|^\s*"?Parameters"?\s*:|::Stack\b|::Application\b|MetricAlarms|LifecycleHooks|"(serviceArn|taskDefinitionArn|planned_values)"/m.test(
    text,
  );
}
