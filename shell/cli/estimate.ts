import { csvOf, type Rows } from "../formats/csv.ts";
import type { Ask } from "../library/connection.ts";
import { InputError } from "../library/input-error.ts";
import { fragmentOf, type Pairs, pairsOf } from "../link/fragment.ts";
import { addressOf } from "./address.ts";
import { type Arguments, type Flags, formatOf, languageOf } from "./arguments.ts";

export interface FlagDescription {
  flag: string;
  label: string;
  value: string;
  default: string;
}

export function estimateFlags(ask: Ask): Flags {
  const flags = ask<FlagDescription[]>("estimateFlags", {});
  return Object.fromEntries(flags.map(({ flag, value }) => [flag, value ? "string" : "boolean"]));
}

/** Asks about the question in the flags or in a link, naming a bad flag as it was typed. */
function askAbout<Result>(ask: Ask, command: string, read: Arguments, request: object = {}): Result {
  const [link, ...extra] = read.positionals;
  const isLink = link?.includes("#") && extra.length === 0 && read.settings.length === 0;
  let result: Result;
  try {
    const question = link && isLink ? { link: pairsOf(link) } : { settings: read.settings };
    result = ask(command, { ...request, ...question, lang: languageOf(read) });
  } catch (error) {
    const namesFlag = error instanceof InputError && !isLink && /^[^-]/.test(error.place);
    throw namesFlag ? new InputError(`--${error.place}`, error.reason) : error;
  }
  if (link !== undefined && !isLink)
    throw new InputError("", `Unexpected argument “${link}”. Give either flags or one link.`);
  return result;
}

export function estimateLink(ask: Ask, read: Arguments): string {
  const pairs = askAbout<Pairs>(ask, "estimateLink", read);
  const lang = languageOf(read);
  return addressOf(read, fragmentOf(lang ? [...pairs, ["lang", lang]] : pairs));
}

export function estimate(ask: Ask, read: Arguments): string {
  const format = formatOf(read);
  if (format === "json") return JSON.stringify(askAbout(ask, "estimate", read), null, 2);
  if (format === "csv") return csvOf(askAbout<Rows>(ask, "estimate", read, { format: "rows" }));
  return askAbout(ask, "estimate", read, { format, address: estimateLink(ask, read) });
}
