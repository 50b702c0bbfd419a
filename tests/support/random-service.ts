// A synthetic service's or group's scaling, as the requests that would create it. Nothing here comes from the engine.
import { execFileSync } from "node:child_process";

export const account = "123456789012";
export const region = "eu-west-1";

export function randomService(between) {
  const pick = (...choices) => choices[between(0, choices.length - 1)];
  const maybe = (members) => (between(0, 1) === 0 ? members : {});
  const some = (most, make) => Array.from({ length: between(0, most) }, (_, i) => make(i));
  const ecs = between(0, 1) === 0;
  const own = ecs
    ? [
        { Name: "ClusterName", Value: "shop" },
        { Name: "ServiceName", Value: "web" },
      ]
    : [{ Name: "AutoScalingGroupName", Value: "web" }];
  // biome-ignore lint/suspicious/noTemplateCurlyInString: the name is meant to look like a template.
  const nameOf = (stem, i) => `${stem}${i}${pick("", "-202611120900", " it's $(a) ${b}", ' "c" %{d}')}`;
  const metric = () =>
    pick(
      { Namespace: ecs ? "AWS/ECS" : "AWS/EC2", MetricName: "CPUUtilization", Dimensions: own },
      {
        Namespace: "AWS/RDS",
        MetricName: "CPUUtilization",
        Dimensions: [{ Name: "DBInstanceIdentifier", Value: "db" }],
      },
      {
        Namespace: "App",
        MetricName: "Backlog",
        Dimensions: [{ Name: "Queue", Value: `https://sqs.${region}.amazonaws.com/${account}/jobs` }],
      },
      { Namespace: "App", MetricName: "Sessions" },
    );
  const math = (period) => ({
    Metrics: [
      { Id: "e", Expression: "IF(b > 0, a / b, a)", Label: "share", ReturnData: true },
      ...["a", "b"].map((Id) => ({ Id, MetricStat: { Metric: metric(), Stat: "Sum", ...period }, ReturnData: false })),
    ],
  });
  const statistic = () => ({ Statistic: pick("Average", "Maximum", "Minimum", "Sum"), ...maybe({ Unit: "Count" }) });
  const predefined = () =>
    pick(
      {
        PredefinedMetricType: ecs
          ? pick("ECSServiceAverageCPUUtilization", "ECSServiceAverageMemoryUtilization")
          : pick("ASGAverageCPUUtilization", "ASGAverageNetworkIn"),
      },
      { PredefinedMetricType: "ALBRequestCountPerTarget", ResourceLabel: "app/lb/1a/targetgroup/web/2b" },
    );
  const tracking = () => ({
    PolicyType: "TargetTrackingScaling",
    [ecs ? "TargetTrackingScalingPolicyConfiguration" : "TargetTrackingConfiguration"]: {
      TargetValue: pick(50, 62.5, 1000 / 3),
      ...pick(
        { PredefinedMetricSpecification: predefined() },
        { CustomizedMetricSpecification: pick({ ...metric(), ...statistic() }, math({})) },
      ),
      ...(ecs && maybe({ ScaleInCooldown: pick(0, 60, 300), ScaleOutCooldown: between(0, 400) })),
      ...maybe({ DisableScaleIn: pick(true, false) }),
    },
    ...(!ecs && maybe({ EstimatedInstanceWarmup: pick(0, 120) })),
  });
  const adjusting = () =>
    pick(
      { AdjustmentType: "ChangeInCapacity" },
      { AdjustmentType: "PercentChangeInCapacity", ...maybe({ MinAdjustmentMagnitude: 2 }) },
    );
  const steps = () => ({
    ...adjusting(),
    ...maybe({ MetricAggregationType: pick("Average", "Maximum") }),
    StepAdjustments: pick(
      [{ MetricIntervalUpperBound: 0, ScalingAdjustment: -1 }],
      [
        { MetricIntervalLowerBound: 0, MetricIntervalUpperBound: 0.3 - 0.2, ScalingAdjustment: 1 },
        { MetricIntervalLowerBound: 0.3 - 0.2, ScalingAdjustment: 5 },
      ],
    ),
  });
  const cooldown = () => maybe({ Cooldown: pick(0, 90) });
  const stepped = () => ({
    PolicyType: "StepScaling",
    ...(ecs ? { StepScalingPolicyConfiguration: { ...steps(), ...cooldown() } } : steps()),
  });
  const simple = () => ({ PolicyType: "SimpleScaling", ...adjusting(), ScalingAdjustment: pick(-1, 3), ...cooldown() });
  const predictive = () => ({
    PolicyType: "PredictiveScaling",
    [ecs ? "PredictiveScalingPolicyConfiguration" : "PredictiveScalingConfiguration"]: {
      MetricSpecifications: [
        {
          TargetValue: 40,
          PredefinedMetricPairSpecification: {
            PredefinedMetricType: ecs ? "ECSServiceCPUUtilization" : "ASGCPUUtilization",
          },
        },
      ],
      Mode: "ForecastOnly",
    },
  });
  const policies = some(4, (i) => ({
    PolicyName: nameOf("p", i),
    ...pick(tracking, tracking, stepped, ecs ? stepped : simple, predictive)(),
  }));
  const invoked = policies
    .filter(({ PolicyType }) => /Step|Simple/.test(PolicyType))
    .map(({ PolicyName }) => arnOf(ecs, PolicyName));
  const topic = `arn:aws:sns:${region}:${account}:pager`;
  const alarms = some(invoked.length * 2, (i) => {
    const Period = pick(10, 20, 30, 60, 300);
    return {
      AlarmName: nameOf("a", i),
      ...maybe({ AlarmDescription: "高負荷\nSee the runbook." }),
      ...pick({ ...metric(), ...pick(statistic(), { ExtendedStatistic: "p99.9" }), Period }, math({ Period })),
      EvaluationPeriods: 3,
      ...maybe({ DatapointsToAlarm: pick(2, 3) }),
      Threshold: pick(0.15, 75, -1),
      ComparisonOperator: pick("GreaterThanThreshold", "LessThanOrEqualToThreshold"),
      ...maybe({ TreatMissingData: pick("missing", "notBreaching"), ActionsEnabled: pick(true, true, false) }),
      AlarmActions: [...new Set([pick(...invoked), pick(...invoked, topic)])],
      ...maybe({ OKActions: [pick(topic, ...invoked)] }),
    };
  });
  const sizes = ecs ? ["MinCapacity", "MaxCapacity"] : ["MinSize", "MaxSize"];
  const schedules = some(3, (i) => {
    const limits = pick({ [sizes[0]]: between(0, 5) }, { [sizes[0]]: 2, [sizes[1]]: 40 });
    const StartTime = `2099-01-0${i + 1}T03:00:00Z`;
    const when = ecs
      ? {
          Schedule: pick("cron(0 9 ? * MON-FRI *)", "rate(2 hours)", "at(2099-01-01T12:00:00)"),
          ...maybe({ Timezone: "Asia/Tokyo" }),
          ScalableTargetAction: limits,
        }
      : {
          ...pick({ StartTime }, { Recurrence: "30 6 * * 1-5", ...maybe({ TimeZone: "Asia/Tokyo", StartTime }) }),
          ...limits,
        };
    return { ScheduledActionName: nameOf("s", i), ...when };
  });
  const hooks = some(ecs ? 0 : 3, (i) => ({
    LifecycleHookName: `hook-${i}`,
    LifecycleTransition: `autoscaling:EC2_INSTANCE_${pick("LAUNCHING", "TERMINATING")}`,
    ...maybe({ HeartbeatTimeout: between(30, 900), DefaultResult: pick("CONTINUE", "ABANDON") }),
    ...maybe({ NotificationTargetARN: topic, RoleARN: `arn:aws:iam::${account}:role/hooks` }),
  }));
  const limits = {
    [sizes[0]]: between(0, 5),
    [sizes[1]]: between(5, 60),
    ...(!ecs && maybe({ DefaultCooldown: pick(0, 120), DefaultInstanceWarmup: pick(0, 90) })),
  };
  return { ecs, limits, hooks, policies, alarms, schedules };
}

export const ownerOf = (ecs) =>
  ecs
    ? { ServiceNamespace: "ecs", ResourceId: "service/shop/web", ScalableDimension: "ecs:service:DesiredCount" }
    : { AutoScalingGroupName: "web" };

export const arnOf = (ecs, policy) =>
  `arn:aws:autoscaling:${region}:${account}:scalingPolicy:1:${ecs ? "resource/ecs/service/shop/web" : "autoScalingGroupName/web"}:policyName/${policy}`;

/** What the describe calls would give. */
export function described({ ecs, limits, hooks, policies, alarms, schedules }) {
  const owned = (list) => list.map((each) => ({ ...ownerOf(ecs), ...each }));
  const arn = { [ecs ? "ScalableTargetARN" : "AutoScalingGroupARN"]: `arn:aws:autoscaling:${region}:${account}:1` };
  return JSON.stringify({
    [ecs ? "ScalableTargets" : "AutoScalingGroups"]: owned([{ ...limits, ...arn }]),
    LifecycleHooks: owned(hooks),
    ScalingPolicies: owned(policies.map((each) => ({ ...each, PolicyARN: arnOf(ecs, each.PolicyName) }))),
    MetricAlarms: alarms,
    [ecs ? "ScheduledActions" : "ScheduledUpdateGroupActions"]: owned(schedules),
  });
}

/** Runs a script against a stand-in for `aws`, and gives the service as that leaves it. */
export function applied(script, service) {
  const standIn = `aws() { printf '%s\\0' "$@" '' >&3; [[ $1 = sts ]] && echo ${account} || echo "policy:$(tr -d '\\n' <<<"$4")"; }`;
  const output = execFileSync("bash", ["-c", `exec 3>&1 >/dev/null\n${standIn}\n${script}`], { encoding: "utf8" });
  const next = structuredClone(service);
  const lists = {
    PolicyName: next.policies,
    AlarmName: next.alarms,
    ScheduledActionName: next.schedules,
    LifecycleHookName: next.hooks,
  };
  for (const [, verb, , json, ...flags] of output
    .split("\0\0")
    .slice(0, -1)
    .map((call) => call.split("\0"))) {
    if (flags.splice(-2).join() !== `--region,${region}`) throw new Error(`${verb} has no region`);
    if (/^(get|describe)-/.test(verb)) continue;
    const request = JSON.parse(json);
    for (const [key, value] of Object.entries(verb.includes("alarm") ? {} : ownerOf(service.ecs))) {
      if (request[key] !== value) throw new Error(`${verb} is about ${request[key]}`);
      delete request[key];
    }
    let actions = [];
    for (const word of flags) {
      const policy = word.startsWith("policy:") && JSON.parse(word.slice(7));
      if (word.endsWith("-actions")) request[word === "--ok-actions" ? "OKActions" : "AlarmActions"] = actions = [];
      else actions.push(policy ? arnOf(service.ecs, policy.PolicyName ?? policy.PolicyNames[0]) : word);
    }
    request.AlarmName ??= request.AlarmNames?.[0];
    if (!request.AlarmName) delete request.AlarmName;
    const key = Object.keys(lists).find((each) => each in request);
    const at = lists[key]?.findIndex((each) => each[key] === request[key]);
    if (!key) Object.assign(next.limits, request);
    else lists[key].splice(at < 0 ? Infinity : at, 1, ...(verb.startsWith("delete") ? [] : [request]));
  }
  return next;
}

/** The commands that undo a change, out of their comments. */
export const undoOf = (script) =>
  script
    .split("# To undo it")[1]
    .split("\n")
    .slice(1)
    .map((line) => line.slice(2))
    .join("\n");
