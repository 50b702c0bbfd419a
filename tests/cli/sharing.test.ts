// Only what is needed leaves, and what is exported from a link stays faithful.
import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { scalecalc } from "../support/cli.ts";
import { dice } from "../support/dice.ts";
import { contentsOfLinksIn, unpacked } from "../support/links.ts";
import { failedLaunchOf, formatsOf, marker, plantedService } from "../support/planted-service.ts";
import { load } from "../support/product.ts";

const engine = await load();
const controls = /(?!\n)[\p{Cc}\p{Bidi_Control}]/u;

function expectNoSecret(text, { secrets }, what) {
  const readable = unpacked(text);
  expect(readable, what).not.toMatch(marker);
  // Half of an id is what a name that was cut short would leave.
  for (const id of secrets) expect(readable, what).not.toContain(id.slice(0, 6));
}

for (const name of Object.keys(formatsOf(plantedService(dice(1))))) {
  test(`nothing that was planted in ${name} is in a link`, async () => {
    const between = dice(name.length);
    for (let round = 0; round < 8; round++) {
      const service = plantedService(between);
      const files = [{ name: `/home/PrivateUser/kiln/${name}`, content: formatsOf(service)[name] }];
      const logged = [...files, JSON.stringify(failedLaunchOf(service))];
      const { scenario } = engine.replay(logged);
      expect(JSON.stringify(scenario)).toMatch(/PrivateDescription/);
      expect(JSON.stringify(scenario)).not.toContain(service.token);

      const [checked] = engine.check(files).services;
      const links = [checked.link, await engine.link(scenario), await engine.replayLink(logged)];
      expect(contentsOfLinksIn(links.join(" "))).toHaveLength(3);
      for (const link of links) {
        expectNoSecret(link, service, `round ${round}`);
        // What is simulated is all there, and its names still match.
        expect((await engine.scenarioOf(link)).policies).toMatchObject([{ adjustment: 1, alarm: { threshold: 100 } }]);
      }
    }
  });

  test(`nothing that was planted in ${name} is in a comment, and no control reaches a terminal`, () => {
    const service = plantedService(dice(name.length + 100));
    const folder = `${test.info().outputPath("PrivateUser")}/kiln`;
    mkdirSync(folder, { recursive: true });
    writeFileSync(`${folder}/${name}`, formatsOf(service)[name]);
    writeFileSync(`${folder}/activities.json`, JSON.stringify(failedLaunchOf(service)));
    const run = (words, input) => {
      const { stdout, stderr } = scalecalc(words, input, { cwd: "/usr" });
      expect(stdout, stderr).not.toBe("");
      expect(stdout + stderr, words.join(" ")).not.toMatch(controls);
      return stdout;
    };

    const scenario = run(["replay", folder, "--scenario"]);
    for (const words of [
      ["check", folder, "--markdown"],
      ["check", folder, "--sarif"],
      ["check", folder, "--brief"],
      ["replay", folder, "--markdown"],
      ["replay", folder, "--brief"],
      ["simulate", "-", "--markdown"],
      ["tune", "-", "--markdown"],
    ])
      expectNoSecret(run(words, scenario), service, words.join(" "));
    for (const words of [
      ["check", folder],
      ["replay", folder],
      ["replay", folder, "--save"],
      ["export", "cli", "-"],
    ])
      expect(run(words, scenario)).not.toMatch(/Sensitive|PrivatePassword|PrivateKey/);
  });
}

const service = plantedService(dice(3));
const described = formatsOf(service)["described.json"];
const edited = (scenario) => ({
  ...scenario,
  policies: scenario.policies.map((each) => ({ ...each, alarm: { ...each.alarm, threshold: 50 } })),
});
const run = (script) => spawnSync("bash", ["-c", `aws() { printf '%s\\n' "$@"; }\n${script}`], { encoding: "utf8" });

test("a saved file keeps the settings whole, and says so", () => {
  for (const flag of ["--scenario", "--save"]) {
    const { stdout, stderr } = scalecalc(["replay", "-", flag], described);
    expect(stdout).toContain(service.alarm.AlarmDescription);
    expect(stderr).toContain("keeps the settings whole");
  }
});

test("an export from local files keeps the real names, and runs", () => {
  const { status, stdout } = run(
    engine.export(edited(engine.replay([described]).scenario), { format: "cli", changes: true }),
  );
  expect(status).toBe(0);
  for (const real of [service.queue, service.alarm.AlarmDescription, service.secrets[1]])
    expect(stdout).toContain(real);
});

test("an export from a link says what is missing, and changes nothing until that is filled in", async () => {
  const scenario = edited(await engine.scenarioOf(await engine.link(engine.replay([described]).scenario)));
  const script = engine.export(scenario, { format: "cli", changes: true });
  expect(script).toMatch(/Alarm “deep.*left out or masked its .*AlarmDescription.*OKActions/);
  const refused = run(script);
  expect(refused).toMatchObject({ status: 1, stderr: expect.stringContaining("Nothing was changed") });
  expect(refused.stdout).not.toContain("put-metric-alarm");

  const undoing = [...script.matchAll(/^# (?!To undo)(.*)/gm)].map(([, line]) => line).join("\n");
  expect(run(undoing)).toMatchObject({ status: 1, stdout: "" });
  const filled = run(script.replace(/FILL_IN_\w+/g, "given"));
  expect(filled).toMatchObject({ status: 0, stdout: expect.stringContaining('"AlarmDescription": "given"') });

  expect(engine.export(scenario, { format: "terraform", changes: true })).toMatch(
    /variable "FILL_IN_AlarmDescription" \{ type = string \}[\s\S]*alarm_description += var.FILL_IN_AlarmDescription/,
  );
  const { Parameters, Resources } = JSON.parse(engine.export(scenario, { format: "cloudformation", changes: true }));
  expect(Parameters.FillInAlarmDescription).toEqual({ Type: "String", Description: "FILL_IN_AlarmDescription" });
  expect(JSON.stringify(Resources)).toContain('"AlarmDescription":{"Ref":"FillInAlarmDescription"}');
});

test("a change to what a link holds whole runs as it is", async () => {
  const plain = { ...service, group: { ...service.group, AutoScalingGroupName: "kiln" } };
  const link = await engine.link(engine.replay([formatsOf(plain)["described.json"]]).scenario);
  const scenario = await engine.scenarioOf(link);
  scenario.capacity.max = 9;
  expect(run(engine.export(scenario, { format: "cli", changes: true }))).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('"MaxSize": 9'),
  });
});

test("an absolute path does not become a service's name", () => {
  const source = 'resource "aws_autoscaling_group" "g" {\nmin_size = 1\nmax_size = 2\n}';
  const files = ["east", "west"].map((root) => ({ name: `/home/kim/infra/${root}/main.tf`, content: source }));
  expect(engine.check(files).services.map(({ name }) => name)).toEqual(["east", "west"]);
});

test("a sensitive value is masked within a name, whatever its length, case or type", () => {
  const source = `variable "token" {\nsensitive = true\ndefault = "Ab3x"\n}
    variable "pin" {\nsensitive = true\ndefault = 98765432\n}
    resource "aws_autoscaling_group" "g" {\nname = "web-\${lower(var.token)}-\${var.pin}"\nmin_size = 1\nmax_size = 2\n}`;
  expect(engine.check([{ name: "main.tf", content: source }]).services).toMatchObject([
    { name: "web-MASKED_VALUE-MASKED_2_VALUE" },
  ]);
  const Configuration = {
    TargetValue: 50,
    PredefinedMetricSpecification: { PredefinedMetricType: "ASGAverageCPUUtilization" },
  };
  const template = {
    Parameters: { Tenant: { Type: "String", NoEcho: true, Default: "abcde" } },
    Resources: {
      G: {
        Type: "AWS::AutoScaling::AutoScalingGroup",
        Properties: { AutoScalingGroupName: { "Fn::Sub": `web-\${Tenant}` }, MinSize: 2, MaxSize: 2 },
      },
      P: {
        Type: "AWS::AutoScaling::ScalingPolicy",
        Properties: {
          AutoScalingGroupName: { Ref: "G" },
          PolicyType: "TargetTrackingScaling",
          TargetTrackingConfiguration: Configuration,
        },
      },
    },
  };
  expect(engine.check([{ name: "t.json", content: JSON.stringify(template) }]).services).toMatchObject([
    { name: "web-MASKED_VALUE", findings: [{ rule: "cannot-scale-out" }] },
  ]);
});
