import { csvOf, type Rows } from "../formats/csv.ts";
import type { Connection } from "../library/connection.ts";
import { InputError } from "../library/input-error.ts";
import { fragmentOf, type Pairs, pairsOf } from "../link/fragment.ts";
import { addressOf } from "./address.ts";
import { type Arguments, type Flags, formatOf, languageOf } from "./arguments.ts";
import { isLink } from "./files.ts";

export interface FlagDescription {
  flag: string;
  label: string;
  value: string;
  default: string;
}

export function describedFlags(
  engine: Connection,
): Record<"ecs" | "backlog" | "ec2" | "plan" | "groupPlan", FlagDescription[]> {
  return engine.ask("estimateFlags", {});
}

export function estimateFlags(engine: Connection): Flags {
  const flags = Object.values(describedFlags(engine)).flat();
  return {
    platform: "string",
    ...Object.fromEntries(flags.map(({ flag, value }) => [flag, value ? "string" : "boolean"])),
  };
}

/** Read once, so that an answer and its link agree on what "now" was. */
const clock = { nowSeconds: Math.floor(Date.now() / 1000), viewerOffsetSeconds: -60 * new Date().getTimezoneOffset() };

/** A group has no list price, so no region either. */
function settingsWithRegion({ settings, defaultRegion }: Arguments): Pairs {
  const takesNone = settings.some(([flag, value]) => flag === "region" || (flag === "platform" && /ec2/i.test(value)));
  return defaultRegion && !takesNone ? [...settings, ["region", defaultRegion]] : settings;
}

/** Asks about the question in the flags or in a link, naming a bad flag as it was typed. */
export function askAbout<Result>(engine: Connection, command: string, read: Arguments, request: object = {}): Result {
  const [first, ...extra] = read.positionals;
  const link = first !== undefined && isLink(first) ? first : undefined;
  if (link && extra.length + read.settings.length > 0)
    throw new InputError("", "Give either flags or one link, not both.");
  let result: Result;
  try {
    const question = link ? { link: pairsOf(link) } : { settings: settingsWithRegion(read) };
    result = engine.ask(command, { ...clock, ...request, ...question, lang: languageOf(read) });
  } catch (error) {
    const namesFlag = error instanceof InputError && !link && /^[^-]/.test(error.place);
    throw namesFlag ? new InputError(`--${error.place}`, error.reason) : error;
  }
  // Checked last, because the value of a misspelt flag also ends up here.
  if (first !== undefined && !link) throw new InputError("", `Unexpected argument “${first}”.`);
  return result;
}

export function estimateLink(engine: Connection, read: Arguments): string {
  const isPlan = [...read.settings, ...read.positionals.filter(isLink).flatMap(pairsOf)].some(
    ([key]) => key === "lasts",
  );
  const pairs = askAbout<Pairs>(engine, isPlan ? "plan" : "estimate", read, { format: "link" });
  const lang = languageOf(read);
  return addressOf(read, fragmentOf(lang ? [...pairs, ["lang", lang]] : pairs));
}

export function estimateCommand(
  engine: Connection,
  read: Arguments,
  command: "estimate" | "plan" = "estimate",
): string {
  const format = formatOf(read);
  if (format === "json") return JSON.stringify(askAbout(engine, command, read), null, 2);
  if (format === "csv") return csvOf(askAbout<Rows>(engine, command, read, { format: "rows" }));
  return askAbout(engine, command, read, { format, address: estimateLink(engine, read) });
}
