// A limit on what this process reads. There is none until a command sets one.
import { realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative } from "node:path";
import { InputError } from "../library/input-error.ts";

let readableFolder: string | undefined;

export function holds(folder: string, file: string): boolean {
  const path = relative(folder, file);
  return !/^\.\.([/\\]|$)/.test(path) && !isAbsolute(path);
}

/** Node.js's own `realpath` takes `link/..` for the link's folder, where the system would follow the link first. */
function whereItLeads(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    // What does not exist is judged by its folder, so that a refusal does not tell whether it exists.
    return dirname(path) === path ? path : join(whereItLeads(dirname(path)), basename(path));
  }
}

export function confineReadingTo(folder: string): void {
  readableFolder = realpathSync.native(folder);
}

/** Standard input, which `-` names, is in no folder. */
export function mayRead(path: string): boolean {
  return readableFolder === undefined || (path !== "-" && holds(readableFolder, whereItLeads(path)));
}

/** The same path, or a refusal. */
export function allowed(path: string): string {
  if (mayRead(path)) return path;
  throw new InputError(path, "It leads outside the folder in which the server was started, so it is not read.");
}
