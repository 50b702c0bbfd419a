// Import, then export: seeded properties over generated settings.
import { parse } from "@cdktf/hcl2json";
import { expect, test } from "@playwright/test";
import { dice } from "../support/dice.ts";
import { load } from "../support/product.ts";
import { account, applied, arnOf, described, randomService, undoOf } from "../support/random-service.ts";

const services = (seed, count) => {
  const random = dice(seed);
  return Array.from({ length: count }, () => randomService(random));
};
const engine = await load();
const scenarioOf = (service) => engine.replay([described(service)]).scenario;

test("the commands make the very service that was read", () => {
  for (const service of services(1, 60)) {
    const scenario = scenarioOf(service);
    const nothing = { ecs: service.ecs, limits: {}, hooks: [], policies: [], alarms: [], schedules: [] };
    expect(applied(engine.export(scenario, { format: "cli" }), nothing)).toEqual(service);
    expect(engine.export(scenario, { format: "cli", changes: true })).not.toContain("aws ");
  }
});

/** The settings in a form that does not depend on what a format calls them, or must spell out. */
function comparable(scenario, namesPolicies) {
  const { now } = scenario.service;
  const unnamed = (type) => !namesPolicies && (type === "policy" || type === "schedule");
  const policies = now.filter(({ type }) => type === "policy").map(({ name }) => name);
  const group = now.find(({ type }) => type === "group")?.request ?? {};
  const warmupInForce = group.DefaultInstanceWarmup ?? group.DefaultCooldown ?? 300;
  const text = JSON.stringify(
    now.map(({ type, request }) => ({
      type,
      ...request,
      ...(unnamed(type) && { PolicyName: 0, ScheduledActionName: 0 }),
    })),
    (key, value) => {
      if (key === "Policy") return policies.indexOf(value);
      if (key === "Dimensions") return value.toSorted((a, b) => a.Name.localeCompare(b.Name));
      if (key === "EstimatedInstanceWarmup" && value === warmupInForce) return undefined;
      if (key === "Cooldown" && value === group.DefaultCooldown) return undefined;
      return /Cooldown$/.test(key) && value === 300 ? undefined : value;
    },
  );
  // A template has no account of its own to compare an id with.
  return JSON.parse(text.replaceAll(account, "OWN_ACCOUNT_ID"));
}

test("CloudFormation reads back as the same settings", () => {
  for (const service of services(2, 100)) {
    const scenario = scenarioOf(service);
    const template = engine.export(scenario, { format: "cloudformation" });
    expect(comparable(engine.replay([template]).scenario, service.ecs)).toEqual(comparable(scenario, service.ecs));
    if (!service.ecs && service.policies.length > 0) expect(template).toContain("a name of its own");
  }
});

/** The plan that Terraform would make of the source, were the resources already there. */
async function planOf(hcl, { ecs }) {
  const { resource } = await parse("a.tf", hcl);
  const evaluated = (_, value) => {
    if (typeof value !== "string") return value;
    const [, type, name, attribute] = /^\$\{(aws_\w+)\.(\w+)\.(\w+)\}$/.exec(value) ?? [];
    if (attribute === "arn") return arnOf(ecs, evaluated("", resource[type][name][0].name));
    if (attribute) return resource[type][name][0][attribute];
    return value.replace(/\$\{data\.[\w.]+\}/, account).replace(/([$%])\1\{/g, "$1{");
  };
  const resources = Object.entries(resource).flatMap(([type, named]) =>
    Object.entries(named).map(([name, [values]]) => ({
      type,
      name,
      address: `${type}.${name}`,
      values: JSON.parse(JSON.stringify(values, evaluated)),
    })),
  );
  const written = resources.map(({ address, values }) => ({ address, expressions: values }));
  return JSON.stringify({
    format_version: "1.2",
    planned_values: { root_module: { resources } },
    configuration: { root_module: { resources: written } },
  });
}

test("Terraform reads back as the same settings", async () => {
  for (const service of services(3, 60)) {
    // Terraform does not send a warm-up of 0, and the export says so.
    if (service.limits.DefaultInstanceWarmup === 0) {
      expect(engine.export(scenarioOf(service), { format: "terraform" })).toContain("DefaultInstanceWarmup = 0");
      continue;
    }
    const scenario = scenarioOf(service);
    const plan = await planOf(engine.export(scenario, { format: "terraform" }), service);
    expect(comparable(engine.replay([plan]).scenario, true)).toEqual(comparable(scenario, true));
  }
});

// Each makes one edit in a scenario, and by hand in what AWS holds. It returns false where it does not apply.
const named = (list, name) => list.find((each) => Object.values(each)[0] === name);
const edits = {
  maximum(scenario, { ecs, limits }) {
    scenario.capacity.max = limits[ecs ? "MaxCapacity" : "MaxSize"] = 77;
  },
  target(scenario, { policies }) {
    const policy = scenario.policies?.find((each) => each.target);
    if (!policy) return false;
    const configuration = Object.values(named(policies, policy.name))[2];
    policy.target = (configuration.MetricSpecifications?.[0] ?? configuration).TargetValue = 33;
  },
  threshold(scenario, { alarms }) {
    const name = scenario.policies?.find((each) => each.alarm)?.alarm.name;
    if (!name) return false;
    for (const { alarm } of scenario.policies) if (alarm?.name === name) alarm.threshold = 44;
    named(alarms, name).Threshold = 44;
  },
  "an alarm's period"(scenario, { alarms }) {
    const name = scenario.policies?.find((each) => each.alarm)?.alarm.name;
    if (!name) return false;
    for (const { alarm } of scenario.policies) if (alarm?.name === name) alarm.periodSeconds = 120;
    const alarm = named(alarms, name);
    for (const holder of alarm.Metrics?.slice(1).map(({ MetricStat }) => MetricStat) ?? [alarm]) holder.Period = 120;
  },
  "a hook's timeout"({ group }, { hooks }) {
    if (!group?.launchHookName) return false;
    group.launchHookTimeoutSeconds = named(hooks, group.launchHookName).HeartbeatTimeout = 999;
  },
  "removing a schedule"(scenario, service) {
    const removed = scenario.schedules?.pop();
    if (!removed) return false;
    service.schedules = service.schedules.filter((each) => each.ScheduledActionName !== removed.name);
  },
};

for (const [name, edit] of Object.entries(edits)) {
  test(`the changes for ${name} change only that, and their comments undo it`, () => {
    let tried = 0;
    for (const service of services(4, 60)) {
      const [scenario, expected] = [scenarioOf(service), JSON.parse(JSON.stringify(service))];
      if (edit(scenario, expected) === false) continue;
      const script = engine.export(scenario, { format: "cli", changes: true });
      expect(applied(script, service)).toEqual(expected);
      expect(script.match(/^(aws|\w+=\$\(aws \S+ put)/gm)).toHaveLength(1);
      const undone = applied(undoOf(script), expected);
      undone.schedules.sort((a, b) => a.ScheduledActionName.localeCompare(b.ScheduledActionName));
      expect(undone).toEqual(service);
      tried++;
    }
    expect(tried).toBeGreaterThan(8);
  });
}
