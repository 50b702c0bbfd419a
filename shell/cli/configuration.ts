import { existsSync, readFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { type Configuration, configurationOf, exclusionsOf } from "../formats/configuration.ts";
import { configurationName, matcherOf } from "../formats/folder.ts";
import type { Connection } from "../library/connection.ts";
import type { Arguments } from "./arguments.ts";

export interface TeamDefaults {
  configuration?: Configuration;
  /** Takes a path from the working folder. */
  excludes(path: string): boolean;
}

/** From the .scalecalc.yml in the working folder, or in the nearest one above it. */
export function teamDefaults(folder = process.cwd()): TeamDefaults {
  const path = join(folder, configurationName);
  if (!existsSync(path)) return dirname(folder) === folder ? { excludes: () => false } : teamDefaults(dirname(folder));
  const configuration = configurationOf(readFileSync(path, "utf8"));
  const matches = matcherOf(exclusionsOf(configuration));
  return { configuration, excludes: (each) => matches(relative(folder, resolve(each))) };
}

/** Flags beat the team's defaults, which beat the environment. */
export function withDefaults(engine: Connection, read: Arguments): Arguments {
  const { configuration } = teamDefaults();
  const defaultRegion = engine.ask<string>("usualRegion", {
    configuration,
    defaultRegion: process.env.AWS_REGION || process.env.AWS_DEFAULT_REGION,
  });
  const defaults = Object.entries({ base: configuration?.base, lang: configuration?.lang }).flatMap(
    ([flag, value]): [string, string][] => (value ? [[flag, String(value)]] : []),
  );
  return { ...read, own: new Map([...defaults, ...read.own]), defaultRegion };
}
