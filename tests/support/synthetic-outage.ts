// Writes AWS's output for a made-up outage, second by second, with the mess of real data: uneven lag, a gap, a late
// schedule, a failed launch and a change by hand. It shares no code with the engine.
// `node tests/support/synthetic-outage.ts FOLDER` makes the example that the page opens on.
import { writeFileSync } from "node:fs";
import { dice } from "./dice.ts";
import { asFiles } from "./synthetic-logs.ts";

const zero = Date.parse("2026-11-12T09:00:00+09:00") / 1000;
const clock = (time) => Date.parse(`2026-11-12T${time}+09:00`) / 1000 - zero;
const tokyo = (seconds) => `${new Date((zero + seconds + 9 * 3600) * 1000).toISOString().slice(0, 19)}+09:00`;
const account = "111122223333";
const about = {
  ServiceNamespace: "ecs",
  ResourceId: "service/synthetic/shop",
  ScalableDimension: "ecs:service:DesiredCount",
};
const alarmName = (role) =>
  `TargetTracking-${about.ResourceId}-Alarm${role}-${role === "High" ? "5f0c1e7a" : "b83d49c2"}`;
const [target, perTask, cooldown] = [50, 100, 180];

function perSecondAt(now, peak) {
  const since = now - clock("12:20");
  if (since < 0) return 900;
  return since < 2100 ? peak : 900 + (peak - 900) * Math.exp((2100 - since) / 300);
}

class Service {
  desired = 20;
  running = 20;
  min = 20;
  launches = [];
  activities = [];
  events = [];
  outUntil = 0;
  inUntil = 0;

  constructor(failsOnce) {
    this.failsOnce = failsOnce;
  }

  say(at, words) {
    this.events.unshift({ id: String(this.events.length), createdAt: tokyo(at), message: `(service shop) ${words}` });
  }

  /** Returns when it is done. */
  set(now, to, startSeconds) {
    const more = to - this.desired;
    this.desired = to;
    if (more < 0) {
      this.running = to;
      return now + 35;
    }
    const fails = this.failsOnce && more > 10;
    this.launches.push({ at: now + startSeconds, count: fails ? 10 : more });
    this.say(now + 4, `has started ${fails ? 10 : more} tasks: (task 0a1b2c3d).`);
    if (!fails) return now + startSeconds;
    this.failsOnce = false;
    this.say(now + 10, "was unable to place a task. Reason: Capacity is unavailable at this time.");
    this.say(now + 190, `has started ${more - 10} tasks: (task 4e5f6a7b).`);
    this.launches.push({ at: now + 190 + startSeconds, count: more - 10 });
    return now + 190 + startSeconds;
  }

  log(now, end, Description, Cause) {
    const ActivityId = String(this.activities.length);
    this.activities.unshift({
      ActivityId,
      ...about,
      Description,
      Cause,
      StartTime: tokyo(now),
      EndTime: tokyo(end),
      StatusCode: "Successful",
    });
  }

  scale(now, to, cause, startSeconds) {
    const end = this.set(now, to, startSeconds);
    this.log(now, end, `Setting desired count to ${to}.`, cause);
    return end;
  }

  react(now, high, low, max, startSeconds) {
    const cause = (role) => `monitor alarm ${alarmName(role)} in state ALARM triggered policy cpu-50`;
    const need = (count, points) => Math.ceil((count * Math.max(...points)) / target);
    if (high) {
      const basis = now < this.outUntil ? this.outBasis : this.running;
      const to = Math.min(need(basis, high), max);
      if (this.logsRefusals && this.desired === max && !this.refused) {
        this.refused = true;
        this.log(now, now, "Attempting to scale due to alarm triggered", cause("High"));
        const NotScaledReasons = [{ Code: "AlreadyAtMaxCapacity", MaxCapacity: max }];
        Object.assign(this.activities[0], { StatusCode: "Failed", NotScaledReasons });
      }
      if (to > this.desired)
        [this.outBasis, this.outUntil] = [basis, this.scale(now, to, cause("High"), startSeconds) + cooldown];
    } else if (low && now >= this.inUntil) {
      const capped = this.desired - Math.max(1, Math.floor(this.desired / 20));
      const to = Math.min(Math.max(need(this.running, low), capped, this.min), max);
      if (to < this.desired) this.inUntil = this.scale(now, to, cause("Low")) + cooldown;
    }
  }
}

function settingsOf(service, max) {
  const alarm = (role, ComparisonOperator, Threshold, EvaluationPeriods) => ({
    AlarmName: alarmName(role),
    MetricName: "CPUUtilization",
    Period: 60,
    EvaluationPeriods,
    Threshold,
    ComparisonOperator,
  });
  const schedule = (ScheduledActionName, hour, MinCapacity) => ({
    ScheduledActionName,
    ...about,
    Schedule: `cron(0 ${hour} * * ? *)`,
    Timezone: "Asia/Tokyo",
    ScalableTargetAction: { MinCapacity },
  });
  const policy = {
    PolicyARN: `arn:aws:autoscaling:ap-northeast-1:${account}:scalingPolicy:1:resource/ecs/${about.ResourceId}:policyName/cpu-50`,
    PolicyName: "cpu-50",
    ...about,
    PolicyType: "TargetTrackingScaling",
    TargetTrackingScalingPolicyConfiguration: {
      TargetValue: target,
      PredefinedMetricSpecification: { PredefinedMetricType: "ECSServiceAverageCPUUtilization" },
      ScaleOutCooldown: cooldown,
      ScaleInCooldown: cooldown,
    },
    Alarms: ["High", "Low"].map((role) => ({ AlarmName: alarmName(role) })),
  };
  const clusterArn = `arn:aws:ecs:ap-northeast-1:${account}:cluster/synthetic`;
  return {
    policies: { ScalingPolicies: [policy] },
    limits: { ScalableTargets: [{ ...about, MinCapacity: 20, MaxCapacity: max }] },
    alarms: {
      MetricAlarms: [alarm("High", "GreaterThanThreshold", target, 3), alarm("Low", "LessThanThreshold", 45, 15)],
    },
    schedules: { ScheduledActions: [schedule("lunch", 12, 24), schedule("after-lunch", 14, 20)] },
    service: { services: [{ serviceName: "shop", clusterArn, desiredCount: service.desired, events: service.events }] },
  };
}

/**
 * `truth` has what the generator knows and the files only suggest. `raised` is when on-call raised the maximum and to
 * what, such as ["12:45", 200]; the files then give only that one.
 */
export function syntheticOutage({
  peak = 7000,
  max = 60,
  messy = true,
  seed = 11,
  decimals = 2,
  raised,
  logsRefusals,
} = {}) {
  const between = dice(seed);
  const service = Object.assign(new Service(messy), { logsRefusals });
  const minutes = {
    CPUUtilization: [],
    DesiredTaskCount: [],
    RunningTaskCount: [],
    RequestCount: [],
    HTTPCode_ELB_5XX_Count: [],
  };
  const [history, evaluations, states] = [[], [], { High: false, Low: false }];
  const truth = { seconds: 0, failedRequests: 0 };
  let [sums, noise, lag] = [{ cpu: 0, requests: 0, failed: 0 }, 1, 150];
  for (let now = 0; now < 8 * 3600; now++) {
    for (const { at, count } of service.launches) if (at === now) service.running += count;
    for (const [time, name, least] of [
      ["12:00", "lunch", 24],
      ["14:00", "after-lunch", 20],
    ]) {
      if (now !== clock(time) + (messy ? 95 : 0)) continue;
      service.min = least;
      service.log(now, now, `Setting min capacity to ${least}`, `scheduled action name ${name} was triggered`);
      if (least > service.desired) service.scale(now, least, `minimum capacity was set to ${least}`, 60);
    }
    if (raised && now === clock(raised[0])) max = raised[1];
    if (messy && now === clock("12:44:10")) service.set(now, 90, 62);
    if (evaluations[0]?.at === now) {
      const known = minutes.CPUUtilization.slice(0, evaluations.shift().minutes).filter((value) => value !== undefined);
      const high = known.slice(-3).every((value) => value > target) && known.slice(-3);
      const low = known.length >= 15 && known.slice(-15).every((value) => value < 45) && known.slice(-15);
      for (const [role, on] of Object.entries({ High: Boolean(high), Low: Boolean(low) })) {
        const HistorySummary = `Alarm updated from ${on ? "OK to ALARM" : "ALARM to OK"}`;
        if (on !== states[role])
          history.unshift({
            AlarmName: alarmName(role),
            Timestamp: tokyo(now),
            HistoryItemType: "StateUpdate",
            HistorySummary,
          });
        states[role] = on;
      }
      service.react(now, high, low, max, messy ? between(50, 75) : 60);
    }
    const arriving = perSecondAt(now, peak) * noise;
    const failing = Math.max(arriving - service.running * perTask, 0);
    sums = {
      cpu: sums.cpu + Math.min(arriving / service.running, 100),
      requests: sums.requests + arriving,
      failed: sums.failed + failing,
    };
    // To the last saturated second: a load that hovers at the limit is one incident.
    if (arriving / service.running >= 95) truth.seconds = now + 1 - clock("12:20");
    if (now % 60 !== 59) continue;
    const lost = messy && now > clock("12:21") && now < clock("12:22");
    const cpu = Math.min(sums.cpu / 60, between(9600, 9900) / 100);
    const errors = Math.round(sums.failed) + (messy && between(0, 9) === 0 ? between(1, 4) : 0);
    if (sums.failed > 0) truth.failedRequests += errors;
    const row = [
      lost ? undefined : Number(cpu.toFixed(decimals)),
      service.desired,
      service.running,
      Math.round(sums.requests),
      errors || undefined,
    ];
    for (const [index, values] of Object.values(minutes).entries()) values.push(row[index]);
    if (messy) lag = Math.min(Math.max(lag + between(-20, 20), 110), 200);
    evaluations.push({ at: now + 1 + lag, minutes: minutes.CPUUtilization.length });
    [sums, noise] = [{ cpu: 0, requests: 0, failed: 0 }, messy ? between(97_000, 103_000) / 100_000 : 1];
  }
  const results = Object.entries(minutes).map(([Label, values], index) => {
    const points = values
      .map((value, minute) => [zero + 60 * minute, value])
      .filter(([, value]) => value !== undefined)
      .reverse();
    return {
      Id: `m${index}`,
      Label,
      Timestamps: points.map(([at]) => at),
      Values: points.map(([, value]) => value),
      StatusCode: "Complete",
    };
  });
  const files = {
    activities: { ScalingActivities: service.activities },
    history: { AlarmHistoryItems: history },
    metrics: { MetricDataResults: results },
    ...settingsOf(service, max),
  };
  return { files, truth };
}

if (process.argv[1]?.endsWith("synthetic-outage.ts")) {
  for (const { name, content } of asFiles(syntheticOutage().files))
    writeFileSync(`${process.argv[2]}/${name}`, `${content}\n`);
}
