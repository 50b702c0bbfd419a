import { readdir, stat } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { isOwnEntry, mayHoldData, mostFolderFiles } from "../formats/folder.ts";
import { mostFileBytes } from "../formats/text.ts";
import { InputError } from "../library/input-error.ts";
import type { ReplayInput } from "../library/replay.ts";
import { readBytes } from "./files.ts";

export const workingFolder = join(process.cwd(), "/");

/** The files in it that may be read. Links to folders are not followed, since they may go round. */
async function* filesIn(folder: string, recursive: boolean): AsyncGenerator<string> {
  const entries = await readdir(folder, { withFileTypes: true }).catch(() => []);
  for (const entry of entries.filter(({ name }) => isOwnEntry(name)).sort((a, b) => (a.name < b.name ? -1 : 1))) {
    const path = join(folder, entry.name);
    if (entry.isDirectory() && recursive) yield* filesIn(path, true);
    else if (mayHoldData(entry.name) && (await stat(path).catch(() => undefined))?.isFile()) yield path;
  }
}

/** The engine's work is one long call, during which the files' bytes and text would otherwise stay in memory. */
function releaseWhatWasRead(): void {
  // The last match holds on to its text.
  /^/.test("");
  setFlagsFromString("--expose-gc");
  runInNewContext("gc(); gc()");
}

/** Adds files and folders, with the variables that Terraform would load by itself and the local modules that it calls. */
export async function addPaths(input: ReplayInput, paths: string[], wantedInFolders = /./): Promise<void> {
  const seen = new Set<string>();
  let left = mostFileBytes;
  const add = async (name: string, inFolder: boolean): Promise<void> => {
    if (seen.has(resolve(name))) return;
    seen.add(resolve(name));
    if (inFolder && seen.size > mostFolderFiles)
      throw new InputError(name, "It is past the limit of 5,000 files. Name a smaller folder.");
    const content = await readBytes(name, left);
    left -= content.length;
    await input.load({ name, content, inFolder });
  };
  const addFrom = async (folder: string, wanted: RegExp, recursive = false): Promise<void> => {
    for await (const name of filesIn(folder, recursive)) if (wanted.test(name)) await add(name, true);
  };
  const folders: string[] = [];
  // What is named goes first, because a .tfvars file that is only found is not loaded.
  for (const path of paths) {
    if ((await stat(path).catch(() => undefined))?.isDirectory()) folders.push(path);
    else await add(path, false);
  }
  for (const folder of folders) await addFrom(folder, wantedInFolders, true);
  for (const folder of new Set(paths.filter((path) => path.endsWith(".tf")).map(dirname)))
    await addFrom(folder, /(\bterraform|\.auto)\.tfvars(\.json)?$/);
  // The list grows as the modules are read.
  for (const { caller, source } of input.localModules) await addFrom(join(dirname(caller), source), /\.tf$/);
  if (left < mostFileBytes / 2) releaseWhatWasRead();
}
