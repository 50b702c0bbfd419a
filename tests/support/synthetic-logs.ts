// Writes AWS's output for a made-up service. It shares no code with the engine, so that replaying it tests something.
// `node tests/support/synthetic-logs.ts FOLDER` makes the example that the site ships.
import { writeFileSync } from "node:fs";
import { dice } from "./dice.ts";

const zero = Date.parse("2026-11-09T00:00:00+09:00") / 1000;
const tokyo = (seconds) => `${new Date((zero + seconds + 9 * 3600) * 1000).toISOString().slice(0, 19)}+09:00`;

/** A daily wave, with push notifications at the given hours. */
function loadAt(minute, pushHours, scale, between) {
  const ofDay = minute % 1440;
  const fade = Math.max(0, ...pushHours.map((hour) => (ofDay >= hour * 60 ? 1 - (ofDay - hour * 60) / 25 : 0)));
  return (560 - 170 * Math.cos((ofDay / 1440) * 2 * Math.PI) + 2400 * fade * fade + between(-8, 8)) * scale;
}

export function syntheticLogs({
  days = 4,
  capPercent = 5,
  lagSeconds = 150,
  cooldown = 180,
  scale = 1,
  pushHours = [7, 12, 20],
  name = "web",
  secondScaler = true,
} = {}) {
  const [target, min, max, outCooldown] = [50, Math.ceil(10 * scale), Math.ceil(100 * scale), 120];
  const about = {
    ServiceNamespace: "ecs",
    ResourceId: `service/synthetic/${name}`,
    ScalableDimension: "ecs:service:DesiredCount",
  };
  const alarmName = (role) => `TargetTracking-${about.ResourceId}-Alarm${role}-00000000`;
  const between = dice(7);
  const [cpu, desiredSeries, activities, externals] = [[], [], [], []];
  let [desired, running, readyAt, outUntil, outBasis, inUntil] = [min, min, 0, 0, 0, 0];
  const act = (now, to, role, takes) => {
    const StartTime = tokyo(now + between(0, 2));
    const Cause = `monitor alarm ${alarmName(role)} in state ALARM triggered policy cpu-50`;
    activities.unshift({
      ActivityId: String(activities.length),
      ...about,
      Description: `Setting desired count to ${to}.`,
      Cause,
      StartTime,
      EndTime: tokyo(now + takes),
      StatusCode: "Successful",
    });
    desired = to;
  };
  let sum = 0;
  for (let now = 0, load = 0; now < days * 86_400; now += 10) {
    if (now % 60 === 0) load = loadAt(now / 60, pushHours, scale, between);
    // The second scaler adds tasks ten minutes before the evening's push, and leaves no activity.
    if (secondScaler && now % 86_400 === 20 * 3600 - 600) {
      externals.push({ from: desired, to: Math.ceil(60 * scale) });
      [desired, readyAt] = [Math.ceil(60 * scale), now + 60];
    }
    if (now >= readyAt || desired < running) running = desired;
    const seen =
      now >= lagSeconds + 900 && (now - lagSeconds) % 60 === 0
        ? cpu.slice((now - lagSeconds) / 60 - 15, (now - lagSeconds) / 60)
        : undefined;
    const need = (count, points) => Math.ceil((count * Math.round(Math.max(...points) * 100)) / (target * 100));
    if (seen?.slice(-3).every((value) => value > target)) {
      const basis = now < outUntil ? outBasis : running;
      const to = Math.min(need(basis, seen.slice(-3)), max);
      if (to > desired) {
        act(now, to, "High", 60);
        [readyAt, outUntil, outBasis, inUntil] = [now + 60, now + 60 + outCooldown, basis, 0];
      }
    } else if (seen?.every((value) => value < 0.9 * target) && now >= inUntil && running === desired) {
      const to = Math.max(need(running, seen), desired - Math.max(1, Math.floor((desired * capPercent) / 100)), min);
      if (to < desired) {
        act(now, to, "Low", 35);
        [running, inUntil] = [to, now + 35 + cooldown];
      }
    }
    sum += Math.min(100, load / running);
    if (now % 60 !== 50) continue;
    cpu.push(Math.round((sum / 6) * 100) / 100);
    desiredSeries.push(desired);
    sum = 0;
  }
  const series = (Id, Label, values) => ({
    Id,
    Label,
    Timestamps: values.map((_, i) => zero + 60 * i).reverse(),
    Values: values.toReversed(),
    StatusCode: "Complete",
  });
  const alarm = (role, ComparisonOperator, Threshold, EvaluationPeriods) => ({
    AlarmName: alarmName(role),
    MetricName: "CPUUtilization",
    Period: 60,
    EvaluationPeriods,
    Threshold,
    ComparisonOperator,
  });
  const configuration = {
    TargetValue: target,
    PredefinedMetricSpecification: { PredefinedMetricType: "ECSServiceAverageCPUUtilization" },
    ScaleOutCooldown: outCooldown,
    ScaleInCooldown: cooldown,
  };
  const files = {
    activities: { ScalingActivities: activities },
    metrics: {
      MetricDataResults: [series("m1", "CPUUtilization", cpu), series("m2", "DesiredTaskCount", desiredSeries)],
    },
    policies: {
      ScalingPolicies: [
        {
          PolicyName: "cpu-50",
          ...about,
          PolicyType: "TargetTrackingScaling",
          TargetTrackingScalingPolicyConfiguration: configuration,
          Alarms: ["High", "Low"].map((role) => ({ AlarmName: alarmName(role) })),
        },
      ],
    },
    limits: { ScalableTargets: [{ ...about, MinCapacity: min, MaxCapacity: max }] },
    alarms: {
      MetricAlarms: [
        alarm("High", "GreaterThanThreshold", target, 3),
        alarm("Low", "LessThanThreshold", 0.9 * target, 15),
      ],
    },
  };
  return { files, externals };
}

export const asFiles = (files) =>
  Object.entries(files).map(([name, json]) => ({ name: `${name}.json`, content: JSON.stringify(json) }));

if (process.argv[1]?.endsWith("synthetic-logs.ts")) {
  for (const { name, content } of asFiles(syntheticLogs().files))
    writeFileSync(`${process.argv[2]}/${name}`, `${content}\n`);
}
