import { parseArgs } from "node:util";
import { InputError } from "../library/input-error.ts";
import type { Pairs } from "../link/fragment.ts";

export interface Arguments {
  positionals: string[];
  /** The command's own flags. A switch has the value "true". */
  own: Map<string, string>;
  /** The same in order, for those that may be given many times. */
  repeated: Pairs;
  /** The flags that the engine describes, in the order given. */
  settings: Pairs;
  /** For prices, where neither a flag nor the input names one. It may be empty. */
  defaultRegion?: string;
  /** A scenario that came whole, in place of its path. */
  scenarioText?: string;
}

/** Flag names, each with whether it takes a value. */
export type Flags = Record<string, "string" | "boolean">;

const switchedOn = /^(true|yes|on|1)$/i;

function isSwitchedOn(flag: string, value = "true"): boolean {
  if (switchedOn.test(value)) return true;
  if (/^(false|no|off|0)$/i.test(value)) return false;
  throw new InputError(flag, "It takes no value, or else true or false.");
}

/** Unknown flags go to the engine if it has flags here, because it can suggest the nearest. */
export function readArguments(args: string[], ownFlags: Flags, engineFlags?: Flags): Arguments {
  const types: Flags = { ...engineFlags, ...ownFlags };
  const options = Object.fromEntries(Object.entries(types).map(([name, type]) => [name, { type }]));
  const read: Arguments = { positionals: [], own: new Map(), repeated: [], settings: [] };
  for (const token of parseArgs({ args, options, strict: false, tokens: true }).tokens) {
    if (token.kind === "positional") read.positionals.push(token.value);
    if (token.kind !== "option") continue;
    if (types[token.name] === "string" && (!token.value || token.value.startsWith("--"))) {
      throw new InputError(token.rawName, "It needs a value.");
    }
    if (ownFlags[token.name] === "boolean" && !isSwitchedOn(token.rawName, token.value)) {
      read.own.delete(token.name);
      read.repeated = read.repeated.filter(([name]) => name !== token.name);
      continue;
    }
    read.repeated.push([token.name, token.value ?? "true"]);
    if (Object.hasOwn(ownFlags, token.name)) read.own.set(token.name, token.value ?? "true");
    else if (engineFlags) read.settings.push([token.name, token.value ?? "true"]);
    else throw new InputError(token.rawName, "This command has no such flag.");
  }
  return read;
}

/** It looks at no other flag, since the error that is to be told may be about one of them. */
export function asksForJson(args: string[]): boolean {
  const { json } = parseArgs({ args, strict: false }).values;
  return switchedOn.test(String(json));
}

export function refuseExtra(positionals: string[]): void {
  if (positionals.length > 0) throw new InputError("", `Unexpected argument “${positionals[0]}”.`);
}

export const outputFlags: Flags = {
  json: "boolean",
  csv: "boolean",
  markdown: "boolean",
  brief: "boolean",
  lang: "string",
  base: "string",
};

export function formatOf({ own }: Arguments): string {
  const formats = ["json", "csv", "markdown", "brief", "sarif"].filter((format) => own.has(format));
  if (formats.length > 1) throw new InputError(`--${formats[1]}`, `It cannot be combined with --${formats[0]}.`);
  return formats[0] ?? "text";
}

export function endsWithLink(format: string): boolean {
  return format === "markdown" || format === "brief";
}

export function languageOf({ own }: Arguments): "en" | "ja" | undefined {
  const lang = own.get("lang")?.toLowerCase();
  if (lang !== undefined && lang !== "en" && lang !== "ja") throw new InputError("--lang", "It must be en or ja.");
  return lang;
}

/** From a flag that may be given many times, as KEY=VALUE. */
export function pairsOfFlag({ repeated }: Arguments, flag: string): Record<string, string> {
  const pairs = repeated
    .filter(([name]) => name === flag)
    .map(([, pair]) => {
      if (!pair.includes("=")) throw new InputError(`--${flag}`, "Write it as KEY=VALUE.");
      // A series' label may hold the sign, and so may a variable's value.
      const at = flag === "series" ? pair.lastIndexOf("=") : pair.indexOf("=");
      return [pair.slice(0, at), pair.slice(at + 1)];
    });
  return Object.fromEntries(pairs);
}

export const flagOf = (key: string): string => key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

/** The engine names an option as the library spells it. */
export function withFlagNamed(flags: Flags, error: unknown): unknown {
  const flag = error instanceof InputError && flagOf(error.place);
  return flag && flag in flags ? new InputError(`--${flag}`, (error as InputError).reason) : error;
}

export function namingFlags<Result>(flags: Flags, ask: () => Result): Result {
  try {
    return ask();
  } catch (error) {
    throw withFlagNamed(flags, error);
  }
}
