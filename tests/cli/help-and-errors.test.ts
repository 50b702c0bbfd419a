import { expect, test } from "@playwright/test";
import { scalecalc } from "../support/cli.ts";

const commands = "estimate plan simulate fetch replay fleet tune check export link schema serve mcp".split(" ");
const commandsIn = (text) => [...new Set(text.match(/(?<=^ {2}scalecalc )\w+/gm))];

test("plain --help lists the commands, and none of their flags", () => {
  const { status, stdout } = scalecalc("--help");
  expect([status, commandsIn(stdout)]).toEqual([0, commands]);
  expect(stdout).not.toMatch(/^ +--/m);
  expect(stdout.split("\n").length).toBeLessThan(24);
});

test("a command's --help is about that command alone", () => {
  const helps = Object.fromEntries(commands.map((command) => [command, scalecalc([command, "--help"]).stdout]));
  for (const command of commands) expect(commandsIn(helps[command])).toEqual([command]);
  const having = (flag) => commands.filter((command) => helps[command].includes(`\n  ${flag} `));
  expect(having("--sarif")).toEqual(["check"]);
  expect(having("--series")).toEqual(["replay", "tune"]);
  expect(having("--scale-in-cooldown")).toEqual(["estimate", "plan"]);
  expect(scalecalc("help tune").stdout).toBe(helps.tune);
});

test("under --json a failure is JSON too, with the same message and exit code", () => {
  for (const [args, place] of [
    ["estimate --tasks many --to 10", "--tasks"],
    ["simulate nowhere.json", "nowhere.json"],
    ["check . --colour", "--colour"],
    ["estimate --tasks", "--tasks"],
    ["guess", ""],
  ]) {
    const plain = scalecalc(args);
    const { status, stdout, stderr } = scalecalc(`${args} --json`);
    const { error } = JSON.parse(stdout);
    expect([status, stderr, error.place], args).toEqual([2, plain.stderr, place]);
    expect(stderr).toBe(`scalecalc: ${place && `${place}: `}${error.reason}\n`);
    expect([plain.status, plain.stdout]).toEqual([2, ""]);
  }
  expect(scalecalc("simulate nowhere.json --json=false")).toMatchObject({ status: 2, stdout: "" });
});
