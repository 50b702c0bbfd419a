import { fragmentOf, type Pairs, pairsOf } from "../link/fragment.ts";
import { pack, unpack } from "../link/packed.ts";
import type { Connection } from "./connection.ts";
import type { Options } from "./options.ts";
import type { SourceFile } from "./replay.ts";

// With the page's address before it, a link stays within the 4,000 characters of a chat's message.
const mostPackedCharacters = 3880;

/** What the engine offers for a link. One with a `part` holds only the time around the incident. */
export interface LinkChoice {
  saved: object;
  part?: unknown;
}

export async function firstThatFits(choices: LinkChoice[]): Promise<{ packed: string; part?: unknown } | undefined> {
  for (const { saved, part } of choices) {
    const packed = await pack(saved);
    if (packed && packed.length <= mostPackedCharacters) return { packed, part };
  }
  return undefined;
}

/** Undefined if none fits. */
export async function fragmentOfReplay(choices: LinkChoice[], { lang }: Options = {}): Promise<string | undefined> {
  const fitting = await firstThatFits(choices);
  const language: Pairs = lang ? [["lang", lang]] : [];
  return fitting && fragmentOf([["v", "1"], ["tab", "replay"], ...language, ["r", fitting.packed]]);
}

/** The link to the whole window, or a refusal that says what to do. */
export async function wholeFragmentOfReplay(
  engine: Connection,
  choices: LinkChoice[],
  options: Options = {},
): Promise<string> {
  const whole = choices.filter(({ part }) => !part);
  return (await fragmentOfReplay(whole, options)) ?? engine.ask("fault", { code: "replayTooLong", lang: options.lang });
}

export async function fileOfPacked(engine: Connection, packed: string, { lang }: Options = {}): Promise<SourceFile> {
  const unpacked = await unpack(packed);
  return {
    name: "link",
    content: "text" in unpacked ? unpacked.text : engine.ask("fault", { code: unpacked.fault, lang }),
  };
}

/** Undefined if the link holds no replay. */
export async function fileOfLink(
  engine: Connection,
  link: string,
  options: Options = {},
): Promise<SourceFile | undefined> {
  const packed = engine
    .ask<Pairs>("openLink", { link: pairsOf(link), lang: options.lang })
    .find(([key]) => key === "r")?.[1];
  return packed === undefined ? undefined : fileOfPacked(engine, packed, options);
}
