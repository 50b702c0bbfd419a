import { toBase64url } from "@exodus/bytes/base64.js";
import { zlibSync } from "fflate";
import { fragmentOf, type Pairs } from "../link/fragment.ts";
import type { Options } from "./options.ts";

/** As link/packed.ts does, but at once: the engine is in the middle of a sentence, and the platform's streams would wait. */
export function fragmentOfCheck(json: string, { lang }: Options = {}): string {
  const language: Pairs = lang ? [["lang", lang]] : [];
  return fragmentOf([
    ["v", "1"],
    ...language,
    ["s", toBase64url(zlibSync(new TextEncoder().encode(json), { level: 9 }))],
  ]);
}
