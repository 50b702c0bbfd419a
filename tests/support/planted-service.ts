// A service with a marker planted in every free-text member, in each format that the product reads.
// Markers that start with "Private" may stay in a local file, and those with "Sensitive" may not.
export const marker = /Private|Sensitive/i;

const snake = (key) => key.replace(/([a-z])([A-Z])|([A-Z])([A-Z][a-z])/g, "$1$3_$2$4").toLowerCase();

export function plantedService(between) {
  const digits = () => `${between(100_000, 999_999)}${between(100_000, 999_999)}`;
  const [account, otherAccount] = [digits(), digits()];
  const plant = (member) => `Private${member}${between(1000, 9999)}`;
  // Names are shown, so what is planted in them is what must be masked. It falls anywhere against the cut of a long name.
  const named = (stem, secret) => `${stem}${"-x".repeat(between(0, 20))}-${secret}-end`;
  const secrets = [account, otherAccount, `${plant("Mailbox")}@example.com`];
  const group = named("kiln", secrets[between(0, 1)]);
  const policy = named("up", secrets[between(0, 2)]);
  const policyArn = `arn:aws:autoscaling:eu-west-1:${account}:scalingPolicy:1:autoScalingGroupName/${group}:policyName/${policy}`;
  const topic = (member) => `arn:aws:sns:eu-west-1:${secrets[between(0, 1)]}:${plant(member)}`;
  const token = `SensitiveToken${between(1000, 9999)}`;
  const queue = named("jobs", secrets[between(0, 1)]);
  const depth = { Namespace: "AWS/SQS", MetricName: "ApproximateNumberOfMessagesVisible" };

  return {
    secrets: [account, otherAccount],
    token,
    queue,
    policyArn,
    group: { AutoScalingGroupName: group, MinSize: 2, MaxSize: 2, ServiceLinkedRoleARN: plant("GroupRole") },
    hook: {
      LifecycleHookName: "warm",
      LifecycleTransition: "autoscaling:EC2_INSTANCE_LAUNCHING",
      HeartbeatTimeout: 60,
      NotificationTargetARN: topic("Target"),
      RoleARN: `arn:aws:iam::${account}:role/${plant("Role")}`,
      NotificationMetadata: plant("Metadata"),
    },
    policy: {
      PolicyName: policy,
      PolicyType: "SimpleScaling",
      AdjustmentType: "ChangeInCapacity",
      ScalingAdjustment: 1,
    },
    alarm: {
      AlarmName: `${named("deep", secrets[between(0, 2)])}\u202e\u001b[2J\u009b`,
      AlarmDescription: `See https://hooks.example.com/${plant("Description")}`,
      OKActions: [topic("Ok")],
      InsufficientDataActions: [topic("Silent")],
      ComparisonOperator: "GreaterThanThreshold",
      Threshold: 100,
      EvaluationPeriods: 1,
    },
    pager: topic("Pager"),
    queries: [
      { Id: "e1", Label: "depth", Expression: "m1 * 2", ReturnData: true },
      {
        Id: "m1",
        Label: plant("Label"),
        AccountId: otherAccount,
        ReturnData: false,
        MetricStat: {
          Metric: { ...depth, Dimensions: [{ Name: "QueueName", Value: queue }] },
          Period: 60,
          Stat: "Sum",
        },
      },
    ],
    tag: { Key: "owner", Value: plant("Tag") },
    source: `git::https://ci:${plant("Password")}@git.example.com/ecs.git?sshkey=${plant("Key")}`,
    failure: `User: arn:aws:sts::${account}:assumed-role/Admin/${secrets[2]} cannot pull ${otherAccount}.dkr.ecr.eu-west-1.amazonaws.com/kiln`,
  };
}

export function failedLaunchOf({ group, policy, failure }) {
  const Cause = `At 2026-11-12T09:00:00Z a monitor alarm deep in state ALARM triggered policy ${policy.PolicyName} changing the desired capacity from 1 to 2.`;
  const Description = "Launching a new EC2 instance.";
  const { AutoScalingGroupName } = group;
  const StartTime = "2026-11-12T09:00:10Z";
  return {
    Activities: [
      {
        AutoScalingGroupName,
        ActivityId: "1",
        Description,
        Cause,
        StartTime,
        StatusCode: "Failed",
        StatusMessage: failure,
      },
    ],
  };
}

function awsOutput({ group, hook, policy, policyArn, alarm, pager, queries, tag }) {
  const { AutoScalingGroupName } = group;
  return {
    AutoScalingGroups: [{ ...group, Tags: [tag] }],
    LifecycleHooks: [{ AutoScalingGroupName, ...hook }],
    ScalingPolicies: [{ AutoScalingGroupName, ...policy, PolicyARN: policyArn }],
    MetricAlarms: [{ ...alarm, AlarmActions: [policyArn, pager], Metrics: queries }],
  };
}

function cloudFormation({ group, hook, policy, alarm, pager, queries, tag, token }) {
  const AutoScalingGroupName = { Ref: "Group" };
  const resource = (Type, Properties) => ({ Type: `AWS::${Type}`, Metadata: { Note: tag.Value }, Properties });
  const { PolicyName: _, ...unnamed } = policy;
  return {
    Description: tag.Value,
    Parameters: { Token: { Type: "String", NoEcho: true, Default: token } },
    Resources: {
      Group: resource("AutoScaling::AutoScalingGroup", { ...group, Tags: [tag] }),
      Hook: resource("AutoScaling::LifecycleHook", {
        AutoScalingGroupName,
        ...hook,
        NotificationMetadata: { "Fn::Join": ["=", ["token", { Ref: "Token" }]] },
      }),
      Up: resource("AutoScaling::ScalingPolicy", { AutoScalingGroupName, ...unnamed }),
      Deep: resource("CloudWatch::Alarm", { ...alarm, AlarmActions: [{ Ref: "Up" }, pager], Metrics: queries }),
    },
  };
}

/** Each is [type, values], with the token in the hook's metadata. */
function terraformResources({ group, hook, policy, policyArn, alarm, pager, queries, tag, queue, token }) {
  const spelt = (members) => Object.fromEntries(Object.entries(members).map(([key, value]) => [snake(key), value]));
  const { AutoScalingGroupName: name, ...sizes } = group;
  const { LifecycleHookName, ...hookRest } = hook;
  const { PolicyName, ...policyRest } = policy;
  const metric_query = queries.map(({ MetricStat, ...query }) => ({
    ...spelt(query),
    ...(MetricStat && {
      metric: [
        {
          namespace: "AWS/SQS",
          metric_name: MetricStat.Metric.MetricName,
          period: 60,
          stat: "Sum",
          dimensions: { QueueName: queue },
        },
      ],
    }),
  }));
  return [
    ["aws_autoscaling_group", { name, ...spelt(sizes), tag: [spelt(tag)] }],
    [
      "aws_autoscaling_lifecycle_hook",
      { name: LifecycleHookName, autoscaling_group_name: name, ...spelt(hookRest), notification_metadata: token },
    ],
    ["aws_autoscaling_policy", { name: PolicyName, autoscaling_group_name: name, ...spelt(policyRest) }],
    [
      "aws_cloudwatch_metric_alarm",
      { ...spelt(alarm), alarm_actions: [policyArn, pager], metric_query, tags: { owner: tag.Value } },
    ],
  ];
}

const shown = (service, sensitive_values) => ({
  root_module: {
    resources: terraformResources(service).map(([type, values]) => ({
      address: `${type}.it`,
      type,
      name: "it",
      values,
      sensitive_values,
    })),
  },
});

function hclOf(values) {
  const literal = (value) =>
    JSON.stringify(value).replace(
      /[\u009b\u202e]/g,
      (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`,
    );
  const lines = Object.entries(values).flatMap(([key, value]) =>
    Array.isArray(value) && typeof value[0] === "object"
      ? value.map((block) => `${key} ${hclOf(block)}`)
      : [`${key} = ${literal(value)}`],
  );
  return `{\n${lines.join("\n")}\n}`;
}

function terraformSource(service) {
  const resources = terraformResources(service).map(([type, values]) => `resource "${type}" "it" ${hclOf(values)}`);
  return [
    `variable "token" {\nsensitive = true\ndefault = "${service.token}"\n}`,
    `module "ecs" {\nsource = "${service.source}"\n}`,
    resources.join("\n").replace(`"${service.token}"`, "var.token"),
  ].join("\n");
}

/** By the name of its file. */
export function formatsOf(service) {
  const versions = { format_version: "1.2", terraform_version: "1.9.0" };
  const flags = { notification_metadata: true };
  const paths = [[{ type: "get_attr", value: "notification_metadata" }]];
  const inState = ([type, attributes]) => ({
    type,
    name: "it",
    instances: [{ attributes, sensitive_attributes: paths }],
  });
  const planned = ([type, after]) => ({
    address: `${type}.it`,
    type,
    name: "it",
    change: { after, after_sensitive: flags },
  });
  const json = {
    "described.json": awsOutput(service),
    "template.json": cloudFormation(service),
    "shown.json": { ...versions, values: shown(service, flags) },
    "plan.json": {
      ...versions,
      planned_values: shown(service, {}),
      resource_changes: terraformResources(service).map(planned),
    },
    "terraform.tfstate": {
      version: 4,
      terraform_version: "1.9.0",
      resources: terraformResources(service).map(inState),
    },
  };
  return {
    ...Object.fromEntries(Object.entries(json).map(([name, value]) => [name, JSON.stringify(value)])),
    "main.tf": terraformSource(service),
  };
}
