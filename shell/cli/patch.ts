import { existsSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import type { ReplayInput } from "../library/replay.ts";
import { holds } from "./confinement.ts";
import { type Output, Verbatim, warn } from "./output.ts";
import { foldersAbove } from "./references.ts";

/** Git takes no path that leads up. So a patch is for the working folder, or else for the source's own repository. */
function folderToApplyIn(input: ReplayInput, paths: string[]): string {
  const outside = input.sourceNames.find((name) => !holds(".", name));
  if (outside === undefined) return resolve();
  const repository = foldersAbove(outside).find((folder) => existsSync(join(folder, ".git")));
  return resolve(repository ?? paths.find((path) => path !== outside && holds(path, outside)) ?? dirname(outside));
}

/** `diffOf` asks the input for the diff. */
export function patchOutput(input: ReplayInput, paths: string[], diffOf: () => string): Output {
  const folder = folderToApplyIn(input, paths);
  input.nameInPatch = (name) => relative(folder, name);
  const diff = diffOf();
  if (diff && folder !== resolve()) warn(`Apply it in ${folder}`);
  return new Verbatim(diff);
}
