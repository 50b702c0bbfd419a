import { parse } from "yaml";
import { InputError } from "../library/input-error.ts";
import { configurationName } from "./folder.ts";

/** A team's defaults. The engine checks their keys, and knows all but those that the host needs itself. */
export interface Configuration {
  base?: string;
  region?: string;
  lang?: string;
  check?: { exclude?: unknown; failOn?: string };
}

export function configurationOf(text: string): Configuration {
  try {
    return parse(text, { logLevel: "error" }) ?? {};
  } catch (error) {
    throw new InputError(configurationName, `YAML: ${(error as Error).message.split(/:?\n/)[0]}`);
  }
}

export function exclusionsOf({ check }: Configuration): string[] {
  return Array.isArray(check?.exclude) ? check.exclude.map(String) : [];
}
