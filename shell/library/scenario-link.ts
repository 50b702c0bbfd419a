import { type Pairs, pairsOf } from "../link/fragment.ts";
import { packedFragmentOf, unpack } from "../link/packed.ts";
import type { Connection } from "./connection.ts";
import { InputError } from "./input-error.ts";
import type { Options } from "./options.ts";
import { ReplayInput } from "./replay.ts";
import { fileOfLink } from "./replay-link.ts";
import type { Replay } from "./result-types.ts";

/** The scenario's JSON out of a link, or out of the replay that it holds. */
export async function textOfLink(engine: Connection, link: string, { lang }: Options = {}): Promise<string> {
  const saved = await fileOfLink(engine, link, { lang });
  if (saved) {
    const input = new ReplayInput(engine);
    input.add(saved);
    return JSON.stringify(input.replay<Replay>({ lang }).scenario);
  }
  const pairs = engine.ask<Pairs>("openLink", { link: pairsOf(link), lang });
  const packed = pairs.find(([key]) => key === "s")?.[1];
  if (packed === undefined)
    throw new InputError("", "The link holds no scenario. Is it an estimate’s, or was it cut short?");
  const unpacked = await unpack(packed);
  return "text" in unpacked ? unpacked.text : engine.ask("fault", { code: unpacked.fault, lang });
}

/** `request` holds the scenario as `scenario`, or as the `text` of a file. */
export async function linkOfScenario(
  engine: Connection,
  request: object,
  { lang }: Options = {},
  more: Pairs = [],
): Promise<string> {
  const scenario = engine.ask<{ version: number }>("scenario", { ...request, lang, shared: true });
  const pairs: Pairs = [["v", String(scenario.version)], ...more];
  if (lang) pairs.push(["lang", lang]);
  return (await packedFragmentOf(pairs, scenario)) ?? engine.ask("fault", { code: "linkTooLong", lang });
}
