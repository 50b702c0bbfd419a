// The engine reads no disk, so the files that others refer to are found here by their look. One too many does no harm.
import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";

/** From the file's own folder up to its repository's root. */
export function foldersAbove(file: string): string[] {
  const mostOutsideRepository = 6;
  const folders = [dirname(file)];
  for (let folder = dirname(file); !existsSync(join(folder, ".git")); folders.push(folder)) {
    if (resolve(folder) === resolve(folder, "..")) return folders.slice(0, mostOutsideRepository);
    folder = join(folder, "..");
  }
  return folders;
}

export function referencesIn(name: string, text: string): { modules: string[]; files: string[] } {
  const captured = (pattern: RegExp): string[] => [...text.matchAll(pattern)].map(([, path = ""]) => path);
  const modules = captured(/\bsource"?\s*[=:]\s*"(\.\.?(?:\/[^"]*)?)"/g).map((path) => join(dirname(name), path));
  const files = captured(/\bTemplateURL"?\s*:\s*["']?([\w./-]+\.\w+)/g).map((path) => join(dirname(name), path));
  if (!name.endsWith(".hcl")) return { modules, files };

  // Terragrunt starts a path with a function that gives one of the folders above.
  const fromAbove = captured(/"\$\{[^}]*\}\/*([^"$]+)"/g).flatMap((path) =>
    foldersAbove(name).map((folder) => join(folder, path)),
  );
  return { modules: [...modules, ...fromAbove], files: fromAbove.filter((path) => /\.(hcl|tfvars)$/.test(path)) };
}
