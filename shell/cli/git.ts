import { spawnSync } from "node:child_process";
import { dirname, join, resolve, sep } from "node:path";
import { mostFileBytes } from "../formats/text.ts";
import { InputError } from "../library/input-error.ts";
import { disk, type Entry, type Tree } from "./tree.ts";

class Repository {
  readonly top: string;

  constructor(folder: string) {
    this.top = folder;
    this.top = resolve(folder, this.words("rev-parse", "--show-cdup").trim());
  }

  bytes(...args: string[]): Buffer {
    const { status, stdout, stderr, error } = spawnSync("git", args, { cwd: this.top, maxBuffer: mostFileBytes });
    if (status !== 0) throw new InputError("--since", `git: ${error?.message ?? String(stderr).split("\n")[0]}`);
    return stdout;
  }

  words(...args: string[]): string {
    return String(this.bytes(...args));
  }

  /** Where this branch left the revision, so that what others have merged since is not taken for its doing. */
  startOfChange(revision: string): string {
    let commit = "";
    try {
      commit = this.words("rev-parse", "--verify", "--end-of-options", `${revision}^{commit}`).trim();
      return this.words("merge-base", commit, "HEAD").trim();
    } catch {
      // A shallow clone may lack the commit that the two have in common.
      if (commit) return commit;
      throw new InputError(
        "--since",
        `This repository has no commit “${revision}”. A shallow clone may have to fetch it.`,
      );
    }
  }
}

function entryOf(name: string, isFile: boolean): Entry {
  return { name, isFile: () => isFile, isDirectory: () => !isFile, isSymbolicLink: () => false };
}

/** The working tree with the differences undone. What Git ignores, such as installed modules, is there on both sides. */
export function treeSince(revision: string, path: string): Tree {
  const repository = new Repository(resolve(disk.stat(path)?.isDirectory() ? path : dirname(path)));
  const commit = repository.startOfChange(revision);
  const untracked = repository.words("ls-files", "--others", "--exclude-standard", "-z").split("\0");
  const added = new Set(
    untracked.filter((name) => name && !name.includes(".terraform/")).map((name) => join(repository.top, name)),
  );
  const blobs = new Map<string, string>();
  const differences = repository.words(
    "diff",
    "--raw",
    "--no-abbrev",
    "--no-renames",
    "--no-relative",
    "-z",
    commit,
    "--",
  );
  for (const [, mode = "", blob = "", name = ""] of differences.matchAll(/:(\d+) \d+ (\w+) \w+ \w+\0([^\0]+)\0/g)) {
    if (mode === "000000") added.add(join(repository.top, name));
    if (mode.startsWith("100")) blobs.set(join(repository.top, name), blob);
  }

  const restored = new Map<string, Map<string, Entry>>();
  for (const file of blobs.keys()) {
    added.delete(file);
    for (let part = file; part !== repository.top && part !== dirname(part); part = dirname(part)) {
      const name = part.slice(part.lastIndexOf(sep) + 1);
      restored.set(dirname(part), (restored.get(dirname(part)) ?? new Map()).set(name, entryOf(name, part === file)));
    }
  }
  const contents = new Map<string, Buffer>();
  const contentOf = (file: string): Buffer => {
    if (!contents.has(file)) contents.set(file, repository.bytes("cat-file", "blob", blobs.get(file) ?? ""));
    return contents.get(file) as Buffer;
  };

  return {
    stat(each) {
      const whole = resolve(each);
      if (blobs.has(whole)) return { ...entryOf("", true), size: contentOf(whole).length };
      if (restored.has(whole)) return { ...entryOf("", false), size: 0 };
      return added.has(whole) ? undefined : disk.stat(each);
    },
    entries(folder) {
      const own = restored.get(resolve(folder)) ?? new Map<string, Entry>();
      const present = disk.stat(folder)?.isDirectory() ? disk.entries(folder) : [];
      return [...present.filter(({ name }) => !own.has(name) && !added.has(resolve(folder, name))), ...own.values()];
    },
    read: (file) => (blobs.has(resolve(file)) ? contentOf(resolve(file)) : disk.read(file)),
  };
}
