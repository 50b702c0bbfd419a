import { writeFileSync } from "node:fs";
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
import {
  type Arguments,
  type Flags,
  formatOf,
  languageOf,
  namingFlags,
  outputFlags,
  pairsOfFlag,
} from "./arguments.ts";
import { teamDefaults } from "./configuration.ts";
import { addPaths, workingFolder } from "./folders.ts";
import { treeSince } from "./git.ts";
import { jsonOf, type Output, warn } from "./output.ts";
import { patchOutput } from "./patch.ts";

const { csv: _, ...formatFlags } = outputFlags;
export const checkFlags: Flags = {
  ...formatFlags,
  sarif: "boolean",
  before: "string",
  since: "string",
  "fail-on": "string",
  skip: "string",
  set: "string",
  env: "string",
  exclude: "string",
  "allow-unread": "boolean",
  region: "string",
  price: "string",
  fix: "boolean",
  export: "string",
};

interface Fixes {
  diff: string;
  files: { name: string; text: string; note: string }[];
  notes: string[];
}

const valuesOf = ({ repeated }: Arguments, flag: string): string[] =>
  repeated.filter(([name]) => name === flag).map(([, value]) => value);

async function inputOf(engine: Connection, read: Arguments, paths: string[]): Promise<ReplayInput> {
  const input = new ReplayInput(engine, workingFolder);
  const team = teamDefaults();
  input.wantsOnlySettings = true;
  input.configuration = team.configuration;
  const matches = matcherOf(valuesOf(read, "exclude"));
  const isExcluded = (path: string): boolean => matches(path) || team.excludes(path);
  const since = read.own.get("since");
  if (since !== undefined) await addPaths(input, paths, isExcluded, treeSince(since, paths[0] ?? "."));
  if (read.own.has("before")) await addPaths(input, valuesOf(read, "before"), isExcluded);
  if (since !== undefined || read.own.has("before")) input.markAsBefore();
  await addPaths(input, paths, isExcluded);
  return input;
}

function refuseWhatCannotBeMeant({ own, positionals }: Arguments): void {
  if (positionals.length === 0)
    throw new InputError("", "Name the files or folders to check, such as: scalecalc check .");
  if (own.has("since") && own.has("before")) throw new InputError("--since", "It cannot be combined with --before.");
  if (own.has("fix") && own.has("export")) throw new InputError("--fix", "It cannot be combined with --export.");
  if (own.has("export") && own.get("export")?.toLowerCase() !== "patch")
    throw new InputError("--export", "Here it must be patch.");
  if ((own.has("fix") || own.has("since")) && positionals.includes("-"))
    throw new InputError("-", "Name a file or a folder with --fix and --since.");
}

function setExitCode(verdict: Check["verdict"], allowsUnread: boolean): void {
  process.exitCode = { passed: 0, failed: 1, incomplete: allowsUnread ? 0 : 3 }[verdict];
}

export async function checkCommand(engine: Connection, read: Arguments, onVerdict = setExitCode): Promise<Output> {
  const { own, positionals, defaultRegion } = read;
  refuseWhatCannotBeMeant(read);
  const format = formatOf(read);
  const lang = languageOf(read);
  addressOf(read, "");
  const paths = positionals.map((path) => normalize(path).replace(/(?<=.)[/\\]$/, ""));
  let input = await inputOf(engine, read, paths);
  const options = {
    lang,
    paths,
    defaultRegion,
    env: own.get("env"),
    failOn: own.get("fail-on"),
    skip: valuesOf(read, "skip").flatMap((rules) => rules.split(",")),
    values: pairsOfFlag(read, "set"),
    pricing: { pricePerHour: own.get("price"), region: own.get("region") },
  };

  const fixesAs = (form: "patch" | "fix"): Fixes => {
    const fixes = namingFlags(checkFlags, () => input.check<Fixes>({ ...options, format: form }));
    for (const note of fixes.notes) warn(note);
    return fixes;
  };
  if (own.has("export")) return patchOutput(input, paths, () => fixesAs("patch").diff);
  if (own.has("fix")) {
    for (const { name, text, note } of fixesAs("fix").files) {
      writeFileSync(name, text);
      warn(note);
    }
    input = await inputOf(engine, read, paths);
  }

  const isData = format === "json" || format === "sarif";
  // A link is a thousand characters, which a terminal gets only when its flag asks for them.
  const hasLinks = format !== "text" || valuesOf(read, "base").length > 0;
  const linkOf = (json: string): string => addressOf(read, fragmentOfCheck(json, { lang }));
  const request = { ...options, format: isData ? undefined : format, shared: format === "sarif" };
  const result = namingFlags(checkFlags, () =>
    input.check<Check & { text: string }>(request, hasLinks ? linkOf : undefined),
  );
  const failOn = options.failOn ?? input.configuration?.check?.failOn;
  const allowsUnread = own.has("allow-unread") || failOn?.toLowerCase() === "never";
  onVerdict(result.verdict, allowsUnread);
  return isData ? jsonOf(format === "sarif" ? sarifOf(result, packageJson.version) : result) : result.text;
}
