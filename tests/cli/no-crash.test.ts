import { spawnSync } from "node:child_process";
import { expect, test } from "@playwright/test";
import { scalecalc, startServer } from "../support/cli.ts";
import { cliPath, load } from "../support/product.ts";

const engine = await load();

test("for_each over a module goes through its outputs", () => {
  const target = `module "sizes" { source = "./sizes" }
resource "aws_autoscaling_group" "each" {
  for_each = module.sizes
  name     = each.key
  min_size = 2
  max_size = each.value
}`;
  const outputs = 'output "api" { value = 9 }\noutput "web" { value = 2 }';
  const { services } = engine.check([
    { name: "main.tf", content: target },
    { name: "sizes/main.tf", content: outputs },
  ]);
  expect(services.map(({ name }) => name).sort()).toEqual(["api", "web"]);
});

test("two point times that round to one second are refused by their place", () => {
  const metrics = [
    {
      name: "cpu",
      points: [
        [60, 1],
        [60.00000000000001, 2],
      ],
    },
  ];
  const scenario = {
    version: 1,
    platform: "ecs",
    durationSeconds: 600,
    capacity: { initial: 1, min: 1, max: 2 },
    metrics,
  };
  expect(() => engine.simulate(scenario)).toThrow(/^metrics\[0\].points\[1\]: /);
});

test("serve outlives a range that ends before it starts", async () => {
  const { address, stop } = await startServer();
  const statusOf = async (headers) => (await fetch(address, { headers })).status;
  expect([await statusOf({ Range: "bytes=50-10" }), await statusOf({})]).toEqual([200, 200]);
  stop();
});

test("a failure of its own is one line and exit 2", () => {
  const sabotage = 'data:text/javascript,URL.canParse = () => { throw new TypeError("broken\\nat somewhere") }';
  const { status, stderr } = spawnSync(
    process.execPath,
    ["--import", sabotage, cliPath, "check", "site/examples/outage"],
    { encoding: "utf8" },
  );
  expect([status, stderr]).toEqual([
    2,
    "scalecalc: It failed by a fault of its own, which is worth reporting: TypeError: broken\n",
  ]);
});

test("a switch takes false, and refuses what is neither", () => {
  const estimate = (flag) => scalecalc(`estimate --tasks 100 --to 10 ${flag}`);
  expect(estimate("--json=false").stdout).toMatch(/^ECS target tracking/);
  expect(estimate("--json=true").stdout).toMatch(/^\{/);
  expect(estimate("--json=maybe")).toMatchObject({ status: 2, stderr: expect.stringContaining("--json") });
});
