import { fragmentOf } from "../link/fragment.ts";
import { connect } from "./connection.ts";
import type { Engine } from "./types.ts";

export { InputError } from "./input-error.ts";
export type * from "./types.ts";

/** Loads the engine. Its methods take and return plain objects; nothing needs freeing. */
export async function load(): Promise<Engine> {
  const ask = await connect();
  return {
    estimate: (settings, options) => ask("estimate", { ...options, settings }),
    link: async (settings, options) => fragmentOf(ask("estimateLink", { ...options, settings })),
  };
}
