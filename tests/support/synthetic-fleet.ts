// Writes the folders of a made-up fleet as `fetch --all` would. It shares no code with the engine, and knows its bill.
import { mkdirSync, writeFileSync } from "node:fs";
import { dice } from "./dice.ts";

const zeroMs = Date.parse("2026-11-02T00:00:00Z");
const iso = (minute) => `${new Date(zeroMs + minute * 60_000).toISOString().slice(0, 19)}+00:00`;
// Fargate's list prices in Northern Virginia, for an hour of a vCPU and of a GB.
const perHour = (vcpu) => vcpu * 0.04048 + 2 * vcpu * 0.004445;

/** `usual` is the mean number of tasks that the load needs at 50 % CPU. With `outageDay`, it is eightfold for a while. */
export function syntheticService({
  name,
  days = 14,
  usual = 20,
  swing = 0.4,
  min = 2,
  max = 200,
  vcpu = 1,
  outageDay = -1,
  seed = 1,
}) {
  const between = dice(seed);
  const about = {
    ServiceNamespace: "ecs",
    ResourceId: `service/synthetic/${name}`,
    ScalableDimension: "ecs:service:DesiredCount",
  };
  const alarmName = (role) => `TargetTracking-${about.ResourceId}-Alarm${role}-00000000`;
  const rows = { cpu: [], desired: [], running: [], requests: [], errors: [] };
  const activities = [];
  let desired = Math.max(min, Math.ceil(usual * (1 - swing)));
  let [running, quietUntil, ordinaryMinutes, ordinaryTaskMinutes, idleTaskMinutes] = [desired, 0, 0, 0, 0];
  for (let minute = 0; minute < days * 1440; minute++) {
    const sinceOutage = minute - (outageDay * 1440 + 720);
    const wave = usual * (1 - swing * Math.cos((minute / 1440) * 2 * Math.PI)) * (1 + between(-20, 20) / 1000);
    const need = outageDay >= 0 && sinceOutage >= 0 && sinceOutage < 30 ? 8 * wave : wave;
    running = desired;
    rows.cpu.push(Math.round(Math.min(100, (50 * need) / running) * 100) / 100);
    rows.desired.push(desired);
    rows.running.push(running);
    rows.requests.push(Math.round(need * 3000));
    rows.errors.push(Math.round(Math.max(0, need - 2 * running) * 3000));
    if (outageDay < 0 || Math.floor(minute / 1440) !== outageDay) {
      ordinaryMinutes++;
      ordinaryTaskMinutes += running;
      idleTaskMinutes += Math.max(0, running - Math.max(Math.ceil(need), 2));
    }

    // Alarms see each datapoint two minutes late.
    const seen = rows.cpu.slice(-17, -2);
    const needed = (points) => Math.ceil((running * Math.max(...points)) / 50);
    const isHigh = seen.length === 15 && seen.slice(-3).every((cpu) => cpu > 50);
    const isLow = seen.length === 15 && seen.every((cpu) => cpu < 45);
    const lower = Math.max(needed(seen), desired - Math.max(1, Math.floor(desired / 20)), min);
    const to = minute < quietUntil ? desired : isHigh ? Math.min(needed(seen.slice(-3)), max) : isLow ? lower : desired;
    if (to === desired) continue;
    activities.unshift({
      ActivityId: String(activities.length),
      ...about,
      Description: `Setting desired count to ${to}.`,
      Cause: `monitor alarm ${alarmName(isHigh ? "High" : "Low")} in state ALARM triggered policy cpu`,
      StartTime: iso(minute + 0.5),
      EndTime: iso(minute + 1),
      StatusCode: "Successful",
    });
    [desired, quietUntil] = [to, minute + 6];
  }

  const times = rows.cpu.map((_, minute) => iso(minute)).reverse();
  const results = (series) => ({
    MetricDataResults: Object.entries(series).map(([Label, values], i) => ({
      Id: `m${i + 1}`,
      Label,
      Timestamps: times,
      Values: values.toReversed(),
      StatusCode: "Complete",
    })),
  });
  const arn = (api, rest) => `arn:aws:${api}:us-east-1:111122223333:${rest}`;
  const taskDefinition = arn("ecs", `task-definition/${name}:1`);
  const balancer = `app/synthetic/0123456789abcdef targetgroup/${name}/fedcba9876543210`;
  const files = {
    service: {
      services: [
        {
          serviceArn: arn("ecs", about.ResourceId),
          serviceName: name,
          clusterArn: arn("ecs", "cluster/synthetic"),
          launchType: "FARGATE",
          desiredCount: desired,
          taskDefinition,
        },
      ],
    },
    "task-definition": {
      taskDefinition: {
        taskDefinitionArn: taskDefinition,
        family: name,
        revision: 1,
        cpu: String(vcpu * 1024),
        memory: String(vcpu * 2048),
      },
    },
    limits: { ScalableTargets: [{ ...about, MinCapacity: min, MaxCapacity: max }] },
    policies: {
      ScalingPolicies: [
        {
          PolicyName: "cpu",
          ...about,
          PolicyType: "TargetTrackingScaling",
          TargetTrackingScalingPolicyConfiguration: {
            TargetValue: 50,
            PredefinedMetricSpecification: { PredefinedMetricType: "ECSServiceAverageCPUUtilization" },
            ScaleOutCooldown: 300,
            ScaleInCooldown: 300,
          },
          Alarms: ["High", "Low"].map((role) => ({ AlarmName: alarmName(role) })),
        },
      ],
    },
    activities: { ScalingActivities: activities },
    metrics: results({ CPUUtilization: rows.cpu, DesiredTaskCount: rows.desired, RunningTaskCount: rows.running }),
    "requests-1": results({
      [`RequestCount ${balancer} Sum`]: rows.requests,
      [`HTTPCode_Target_5XX_Count ${balancer} Sum`]: rows.errors,
    }),
  };
  const aMonth = (taskMinutes) => (taskMinutes / ordinaryMinutes) * 730 * perHour(vcpu);
  return {
    name,
    files,
    billUsd: aMonth(ordinaryTaskMinutes),
    wasteUsd: aMonth(idleTaskMinutes),
    hadOutage: outageDay >= 0,
  };
}

/** Every fifth idles at its minimum, and every seventh has an outage. Returns what each knows of itself. */
export function writeFleet(folder, count, days = 14) {
  return Array.from({ length: count }, (_, i) => {
    const usual = 6 + ((i * 7) % 30);
    const { files, ...known } = syntheticService({
      name: `service-${i}`,
      days,
      usual,
      seed: i + 1,
      vcpu: [1, 0.5, 2][i % 3],
      min: i % 5 === 1 ? 4 * usual : 2,
      outageDay: i % 7 === 2 && i % 5 !== 1 ? Math.floor(days / 2) : -1,
    });
    mkdirSync(`${folder}/${known.name}`, { recursive: true });
    for (const [name, json] of Object.entries(files))
      writeFileSync(`${folder}/${known.name}/${name}.json`, JSON.stringify(json, null, 4));
    return known;
  });
}
