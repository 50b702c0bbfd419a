import { InputError } from "../library/input-error.ts";
import type { Arguments } from "./arguments.ts";
import { defaultBase } from "./serve.ts";

/** A whole link: the page's address, from --base or else that of `scalecalc serve`, and the fragment. */
export function addressOf({ own }: Arguments, fragment: string): string {
  const base = own.get("base") ?? defaultBase;
  if (!URL.canParse(base))
    throw new InputError("--base", "It must be a whole address, such as https://example.com/scalecalc/.");
  return new URL(fragment, base).href;
}
