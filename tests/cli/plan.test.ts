import { expect, test } from "@playwright/test";
import { scalecalc } from "../support/cli.ts";

const sale = "plan --tasks 20 --metric 45 --times 6 --target 50 --at 2026-12-31T23:50+09:00 --lasts 40m";
const planOf = (more = "") => JSON.parse(scalecalc(`${sale} ${more} --json`.replace("  ", " ")).stdout);

test("the export holds the scheduled actions alone", () => {
  const { stdout } = scalecalc(`${sale} --min 10 --max 200 --export cli --cluster shop --service web`);
  expect(stdout.match(/^ *aws application-autoscaling [\w-]+/gm).map((line) => line.trim().split(" ")[2])).toEqual([
    "put-scheduled-action",
    "put-scheduled-action",
  ]);
  expect(stdout).toContain("service/shop/web");
});

test("its link gives the same plan, and a time with no zone is asked about", () => {
  const link = scalecalc(`${sale} --brief`).stdout.match(/http\S+/)[0];
  expect(link).toContain("tasks=20");
  expect(JSON.parse(scalecalc(["plan", link, "--json"]).stdout).answer).toBe(planOf().answer);
  expect(scalecalc(sale.replace("+09:00", ""))).toMatchObject({ status: 2, stderr: expect.stringMatching(/zone/) });
});

test("an export says that its time has passed", () => {
  const { stdout } = scalecalc(`${sale.replace("2026", "2020")} --export terraform --cluster shop --service web`);
  expect(stdout).toMatch(/^# That time has passed/m);
});
