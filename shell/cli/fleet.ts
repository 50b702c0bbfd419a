import { join } from "node:path";
import { csvOf, type Rows } from "../formats/csv.ts";
import { marksService } from "../formats/fleet.ts";
import type { Connection } from "../library/connection.ts";
import { InputError } from "../library/input-error.ts";
import { ReplayInput } from "../library/replay.ts";
import { type Arguments, type Flags, formatOf, languageOf, namingFlags, outputFlags } from "./arguments.ts";
import { mayRead } from "./confinement.ts";
import { addPaths, workingFolder } from "./folders.ts";
import { jsonOf, type Output } from "./output.ts";
import { disk, realPathOf } from "./tree.ts";

export const fleetFlags: Flags = { ...outputFlags, from: "string", to: "string", price: "string", region: "string" };

const deepestFolder = 4;

function serviceFoldersIn(folder: string, depth = 0): string[] {
  // It may be a service's, so it gets a row that says why it was not judged.
  if (!mayRead(folder)) return [folder];
  const entries = disk.entries(folder).filter(({ name }) => !/^(\.|node_modules$)/.test(name));
  const isFolder = (name: string): boolean => disk.stat(join(folder, name))?.isDirectory() === true;
  const below = entries
    .map(({ name }) => name)
    .filter((name) => depth < deepestFolder && isFolder(name))
    .sort()
    .flatMap((name) => serviceFoldersIn(join(folder, name), depth + 1));
  return !below.some(mayRead) && entries.some(({ name }) => marksService(name)) ? [folder] : below;
}

/** A path with no service's folder under it is taken for one service's files. */
export function serviceFoldersOf(paths: string[]): string[] {
  const found = paths.flatMap((path) => {
    if (!disk.stat(path)) throw new InputError(path, "There is no such folder.");
    const folders = disk.stat(path)?.isDirectory() ? serviceFoldersIn(path) : [];
    return folders.length > 0 ? folders : [path];
  });
  return [...new Map(found.map((folder) => [realPathOf(folder), folder])).values()];
}

/** One service at a time, so that memory stays level. */
export async function fleetRowsOf(engine: Connection, folders: string[], options: object): Promise<unknown[]> {
  const rows = [];
  for (const folder of folders) {
    const input = new ReplayInput(engine, workingFolder);
    const failure = await addPaths(input, [folder]).catch((error: unknown) => {
      if (error instanceof InputError) return error.reason;
      throw error;
    });
    rows.push(namingFlags(fleetFlags, () => input.fleetRow({ ...options, folder, failure })));
  }
  return rows;
}

export async function fleetCommand(engine: Connection, read: Arguments): Promise<Output> {
  const { own, positionals, defaultRegion } = read;
  if (positionals.length === 0) throw new InputError("", "Name the folder that fetch --all made.");
  const format = formatOf(read);
  const lang = languageOf(read);
  const folders = serviceFoldersOf(positionals);
  const pricing = { pricePerHour: own.get("price"), region: own.get("region") };
  const rows = await fleetRowsOf(engine, folders, {
    lang,
    defaultRegion,
    pricing,
    from: own.get("from"),
    to: own.get("to"),
  });
  if (format === "json") return jsonOf(engine.ask("fleet", { rows, lang }));
  if (format === "csv") return csvOf(engine.ask<Rows>("fleet", { rows, lang, format: "rows" }));
  return engine.ask<string>("fleet", { rows, lang, format });
}
