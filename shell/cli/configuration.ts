import { existsSync, readFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { type Configuration, configurationOf, exclusionsOf } from "../formats/configuration.ts";
import { configurationName, matcherOf } from "../formats/folder.ts";
import type { Connection } from "../library/connection.ts";
import type { Arguments } from "./arguments.ts";
import { mayRead } from "./confinement.ts";

export interface TeamDefaults {
  configuration?: Configuration;
  /** Takes a path from the working folder. */
  excludes(path: string): boolean;
}

/** The .scalecalc.yml in the working folder, or in the nearest one above it. */
export function configurationPath(folder = process.cwd()): string | undefined {
  const path = join(folder, configurationName);
  if (existsSync(path)) return path;
  return dirname(folder) === folder ? undefined : configurationPath(dirname(folder));
}

export function teamDefaults(): TeamDefaults {
  const path = configurationPath();
  if (path === undefined || !mayRead(path)) return { excludes: () => false };
  const configuration = configurationOf(readFileSync(path, "utf8"));
  const matches = matcherOf(exclusionsOf(configuration));
  return { configuration, excludes: (each) => matches(relative(dirname(path), resolve(each))) };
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
