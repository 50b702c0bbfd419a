import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { allowed } from "./confinement.ts";

export interface Kind {
  isFile(): boolean;
  isDirectory(): boolean;
}

export interface Entry extends Kind {
  name: string;
  isSymbolicLink(): boolean;
}

/** Files and folders, as they are or as they were. The last two throw for what cannot be read. */
export interface Tree {
  stat(path: string): (Kind & { size: number }) | undefined;
  entries(folder: string): Entry[];
  read(path: string): Buffer;
}

export const disk: Tree = {
  stat: (path) => (existsSync(path) ? statSync(path) : undefined),
  entries: (folder) => readdirSync(allowed(folder), { withFileTypes: true }),
  read: (path) => readFileSync(allowed(path)),
};

export const realPathOf = (path: string): string => (existsSync(path) ? realpathSync(path) : resolve(path));
