// Writes AWS's output for a made-up outage in which capacity is taken away, second by second: health checks kill busy
// tasks, or a deployment resets the count. It shares no code with the engine.
const zero = Date.parse("2027-02-01T09:00:00Z") / 1000;
const utc = (seconds) => new Date((zero + seconds) * 1000).toISOString();
const about = {
  ServiceNamespace: "ecs",
  ResourceId: "service/synthetic/web",
  ScalableDimension: "ecs:service:DesiredCount",
};
const highAlarm = `TargetTracking-${about.ResourceId}-AlarmHigh-0c1e7a5f`;
const targetGroupArn = "arn:aws:elasticloadbalancing:eu-west-1:111122223333:targetgroup/web/73e2d6bc24d8a067";
const policyArn = `arn:aws:autoscaling:eu-west-1:111122223333:scalingPolicy:1:resource/ecs/${about.ResourceId}:policyName/cpu`;
const [target, perTask, startSeconds, lagSeconds, troubleAt] = [60, 100, 90, 150, 3600];

/** A single queue's response time: 60 ms when idle, and 300 ms at 80 % CPU. It times out at 10 s. */
const p99At = (cpu) => Math.min(0.06 / Math.max(1 - cpu / 100, 0), 10);

function settingsOf(desiredCount, events, deployments) {
  const policy = {
    PolicyARN: policyArn,
    PolicyName: "cpu",
    ...about,
    PolicyType: "TargetTrackingScaling",
    TargetTrackingScalingPolicyConfiguration: {
      TargetValue: target,
      PredefinedMetricSpecification: { PredefinedMetricType: "ECSServiceAverageCPUUtilization" },
      ScaleOutCooldown: 60,
      DisableScaleIn: true,
    },
    Alarms: [{ AlarmName: highAlarm }],
  };
  const group = {
    TargetGroupArn: targetGroupArn,
    TargetGroupName: "web",
    HealthCheckIntervalSeconds: 30,
    HealthCheckTimeoutSeconds: 5,
    UnhealthyThresholdCount: 2,
  };
  const clusterArn = "arn:aws:ecs:eu-west-1:111122223333:cluster/synthetic";
  const loadBalancers = [{ targetGroupArn }];
  return {
    policies: { ScalingPolicies: [policy] },
    limits: { ScalableTargets: [{ ...about, MinCapacity: 2, MaxCapacity: 100 }] },
    service: { services: [{ serviceName: "web", clusterArn, desiredCount, loadBalancers, events, deployments }] },
    "target-group": { TargetGroups: [group] },
    attributes: { Attributes: [{ Key: "deregistration_delay.timeout_seconds", Value: "30" }] },
  };
}

/**
 * Twenty tasks serve 1,000 requests a second, or `perSecond(now)`. From 10:00, `peak` come for 20 minutes, or the count
 * is reset to `resetTo`. With `kills`, a quarter of the tasks fail their checks after each minute of overload.
 * `strayErrors` a minute come from elsewhere during the overload, which no model of scaling explains.
 */
export function outageWithCause({ peak = 1000, kills = false, resetTo, strayErrors = 0, perSecond } = {}) {
  const state = { desired: 20, healthy: 20, overloadedSeconds: 0, quietUntil: 0, basis: 0 };
  const [starts, events, activities, deployments, minutes] = [[], [], [], [], []];
  const truth = { killed: 0, fewest: 20, failedRequests: 0 };
  const say = (at, words) =>
    events.unshift({ id: `${events.length}`, createdAt: utc(at), message: `(service web) ${words}` });

  function scaleOut(now) {
    const seen = minutes.slice(0, (now - lagSeconds) / 60).slice(-3);
    if (seen.length < 3 || seen.some(({ cpu }) => cpu <= target)) return;
    if (now >= state.quietUntil) state.basis = state.healthy;
    const to = Math.min(Math.ceil((state.basis * Math.max(...seen.map(({ cpu }) => cpu))) / target), 100);
    if (to <= state.desired) return;
    starts.push({ at: now + startSeconds, count: to - state.desired });
    [state.desired, state.quietUntil] = [to, now + startSeconds + 60];
    activities.unshift({
      ActivityId: `${activities.length}`,
      ...about,
      Description: `Setting desired count to ${to}.`,
      Cause: `monitor alarm ${highAlarm} in state ALARM triggered policy cpu`,
      StartTime: utc(now),
      EndTime: utc(now + startSeconds),
      StatusCode: "Successful",
    });
  }

  function kill(now) {
    const count = Math.ceil(state.healthy / 4);
    state.healthy -= count;
    truth.killed += count;
    starts.push({ at: now + startSeconds, count });
    say(now, `has started ${count} tasks: (task 0a1b). Amazon ECS replaced ${count} tasks due to an unhealthy status.`);
    say(
      now + 50,
      `(task 2c3d) (port 80) is unhealthy in (target-group ${targetGroupArn}) due to (reason Request timed out).`,
    );
  }

  let sums = { cpu: 0, requests: 0, failed: 0, fewest: 100, running: 0 };
  for (let now = 0; now < 3 * 3600; now++) {
    for (const { at, count } of starts) if (at === now) state.healthy += count;
    if (resetTo && now === troubleAt) {
      state.desired = state.healthy = resetTo;
      deployments.push({
        status: "PRIMARY",
        rolloutState: "COMPLETED",
        createdAt: utc(now - 20),
        updatedAt: utc(now + 40),
      });
    }
    if (now % 60 === lagSeconds % 60 && now > lagSeconds) scaleOut(now);
    const arriving = perSecond?.(now) ?? (now >= troubleAt && now < troubleAt + 1200 ? peak : 1000);
    const failing = Math.max(arriving - state.healthy * perTask, 0);
    state.overloadedSeconds = failing > 0 ? state.overloadedSeconds + 1 : 0;
    if (kills && state.overloadedSeconds % 60 === 0 && state.overloadedSeconds > 60) kill(now);
    sums.cpu += Math.min(arriving / state.healthy, 100) / 60;
    sums.requests += arriving;
    sums.failed += failing + (failing > 0 ? strayErrors / 60 : 0);
    sums.fewest = Math.min(sums.fewest, state.healthy);
    sums.running += state.healthy / 60;
    if (now % 60 !== 59) continue;
    minutes.push({ ...sums, desired: state.desired });
    truth.failedRequests += Math.round(sums.failed);
    truth.fewest = Math.min(truth.fewest, sums.fewest);
    sums = { cpu: 0, requests: 0, failed: 0, fewest: 100, running: 0 };
  }

  const series = {
    CPUUtilization: ({ cpu }) => cpu,
    DesiredTaskCount: ({ desired }) => desired,
    RunningTaskCount: ({ running }) => Math.round(running),
    RequestCount: ({ requests }) => Math.round(requests),
    HTTPCode_ELB_5XX_Count: ({ failed }) => Math.round(failed),
    "TargetResponseTime p99": ({ cpu }) => p99At(cpu),
    "TargetResponseTime Average": ({ cpu }) => p99At(cpu) / 4,
    "UnHealthyHostCount Maximum": ({ fewest }) => (kills ? Math.max(20 - fewest, 0) : 0),
    "HealthyHostCount Minimum": ({ fewest }) => fewest,
  };
  const results = Object.entries(series).map(([Label, valueIn], index) => ({
    Id: `m${index}`,
    Label,
    Timestamps: minutes.map((_, minute) => zero + 60 * minute),
    Values: minutes.map((minute) => Number(valueIn(minute).toFixed(4))),
  }));
  const files = {
    activities: { ScalingActivities: activities },
    metrics: { MetricDataResults: results },
    ...settingsOf(state.desired, events, deployments),
  };
  return { files, truth, highAlarm, policyArn };
}
