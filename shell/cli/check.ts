import { normalize } from "node:path";
import packageJson from "../../package.json" with { type: "json" };
import { matcherOf } from "../formats/folder.ts";
import { sarifOf } from "../formats/sarif.ts";
import { fragmentOfCheck } from "../library/check-link.ts";
import type { Connection } from "../library/connection.ts";
import { InputError } from "../library/input-error.ts";
import { ReplayInput } from "../library/replay.ts";
import type { Check } from "../library/result-types.ts";
import { addressOf } from "./address.ts";
import { type Arguments, type Flags, formatOf, languageOf, outputFlags } from "./arguments.ts";
import { teamDefaults } from "./configuration.ts";
import { addPaths, workingFolder } from "./folders.ts";
import { jsonOf, type Output } from "./output.ts";
import { namingFlags, pairsOfFlag } from "./replay.ts";

const { csv: _, ...formatFlags } = outputFlags;
export const checkFlags: Flags = {
  ...formatFlags,
  sarif: "boolean",
  before: "string",
  "fail-on": "string",
  skip: "string",
  set: "string",
  env: "string",
  exclude: "string",
  "allow-unread": "boolean",
};

const valuesOf = ({ repeated }: Arguments, flag: string): string[] =>
  repeated.filter(([name]) => name === flag).map(([, value]) => value);

export async function checkCommand(engine: Connection, read: Arguments): Promise<Output> {
  const { own, positionals } = read;
  if (positionals.length === 0)
    throw new InputError("", "Name the files or folders to check, such as: scalecalc check .");
  const format = formatOf(read);
  const lang = languageOf(read);
  addressOf(read, "");
  const input = new ReplayInput(engine, workingFolder);
  const team = teamDefaults();
  input.wantsOnlySettings = true;
  input.configuration = team.configuration;
  const matches = matcherOf(valuesOf(read, "exclude"));
  const isExcluded = (path: string): boolean => matches(path) || team.excludes(path);
  if (own.has("before")) {
    await addPaths(input, valuesOf(read, "before"), isExcluded);
    input.markAsBefore();
  }
  const paths = positionals.map((path) => normalize(path).replace(/(?<=.)[/\\]$/, ""));
  await addPaths(input, paths, isExcluded);

  const isData = format === "json" || format === "sarif";
  const options = {
    lang,
    paths,
    env: own.get("env"),
    failOn: own.get("fail-on"),
    skip: valuesOf(read, "skip").flatMap((rules) => rules.split(",")),
    values: pairsOfFlag(read, "set"),
    format: isData ? undefined : format,
    shared: format === "sarif",
  };
  // A link is a thousand characters, which a terminal gets only when it is told where they should point.
  const linkOf = (json: string): string => addressOf(read, fragmentOfCheck(json, { lang }));
  const result = namingFlags(checkFlags, () =>
    input.check<Check & { text: string }>(options, format === "text" && !own.has("base") ? undefined : linkOf),
  );
  const allowsUnread = own.has("allow-unread") || options.failOn?.toLowerCase() === "never";
  process.exitCode = { passed: 0, failed: 1, incomplete: allowsUnread ? 0 : 3 }[result.verdict];
  return isData ? jsonOf(format === "sarif" ? sarifOf(result, packageJson.version) : result) : result.text;
}
