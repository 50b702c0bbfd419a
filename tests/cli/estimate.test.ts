import { expect, test } from "@playwright/test";
import { scalecalc } from "../support/cli.ts";
import { InputError, load } from "../support/product.ts";

const afterSpike = "--tasks 100 --to 10 --scale-in-cooldown 180";

test("estimate writes text, JSON, CSV and Markdown", () => {
  expect(scalecalc(`estimate ${afterSpike}`).stdout).toContain("takes 3 h 20 min. Counted from");
  expect(scalecalc(`estimate ${afterSpike} --lang ja`).stdout).toContain("3時間 20分");
  const { scaleIn } = JSON.parse(scalecalc(`estimate ${afterSpike} --json`).stdout);
  expect(scaleIn).toMatchObject({ intervalSeconds: 240, totalSeconds: 12_000 });
  expect(scaleIn.steps.at(-1)).toEqual({ from: 11, to: 10, atSeconds: 12_810 });
  expect(scalecalc(`estimate ${afterSpike} --csv`).stdout).toMatch(/^step,from,to,atSeconds,metric\n1,100,95,1050,0\n/);
  expect(scalecalc(`estimate ${afterSpike} --markdown`).stdout).toContain("| 100 → 95 | 5 | 1 | 4 min |");
});

test("link gives an address that estimate reads back", () => {
  const link = scalecalc(`link ${afterSpike} --base https://example.com/calc/`).stdout.trim();
  expect(link).toContain("https://example.com/calc/#v=1&begin&tasks=100&to=10&scale-in-cooldown=180");
  expect(scalecalc(["estimate", link, "--json"]).stdout).toBe(scalecalc(`estimate ${afterSpike} --json`).stdout);
});

for (const [args, message] of [
  ["estimate --tasks many --to 1", "--tasks: “many” is not a number."],
  ["estimate --tasks 5 --to -1", "--to: It cannot be negative."],
  ["estimate --tasks 5 --to", "--to: It needs a value."],
  ["estimate --tasks 5 --to 1 --targt 9", "--targt: There is no such setting. Did you mean “target”?"],
  ["estimate --tasks 5 --to 1 --json --csv", "--csv: It cannot be combined with --json."],
  ["serve --port 99999", "--port: It must be a whole number"],
  ["guess", "There is no command “guess”"],
]) {
  test(`${args} exits 2 with one message`, () => {
    const { status, stdout, stderr } = scalecalc(args);
    expect([status, stdout !== "", stderr.trim().split("\n").length]).toEqual([2, args.includes("--json"), 1]);
    expect(stderr).toContain(message);
  });
}

test("the library returns what --json prints, and throws what the command line says", async () => {
  const engine = await load();
  const result = engine.estimate({ tasks: 16, metric: 80, target: 50, max: 100 });
  expect(result.scaleOut.steps).toEqual([{ from: 16, to: 26, atSeconds: 330 }]);
  expect(result).toEqual(JSON.parse(scalecalc("estimate --tasks 16 --metric 80 --target 50 --max 100 --json").stdout));
  expect(await engine.link({ tasks: 3, to: 1 })).toMatch(/^#v=1&begin&tasks=3&to=1&.*&end$/);
  expect(() => engine.estimate({ tasks: 3, metric: Number.NaN })).toThrow(InputError);
});

test("the time of the drop may have a zone or a date, and a link that was cut says so", () => {
  const endOf = (at) => scalecalc(["estimate", "--tasks", "2", "--to", "1", "--at", at]).stdout;
  // The one step comes 17 min 30 s after the drop.
  for (const at of ["2pm", "14:00 JST", "2026-11-12T14:00+09:00"])
    expect(endOf(at)).toContain("about 14:17 (14:16 to 14:19)");
  expect(scalecalc(["estimate", "#v=1&begin&tasks=2&to=1&end)."]).stdout).toContain("17 min 30 s");
  expect(scalecalc(["estimate", "#v=1&begin&tasks=20&to=1"]).stderr).toContain("cut short");
});
