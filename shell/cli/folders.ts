import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { mayEnter, mayHoldData, mayHoldSettings, mostFolderFiles } from "../formats/folder.ts";
import { hasTerraformName } from "../formats/source.ts";
import { mostFileBytes } from "../formats/text.ts";
import { InputError } from "../library/input-error.ts";
import type { ReplayInput } from "../library/replay.ts";
import { readBytes } from "./files.ts";
import { foldersAbove, referencesIn } from "./references.ts";
import { disk, type Entry, realPathOf, type Tree } from "./tree.ts";

export const workingFolder = join(process.cwd(), "/");

// A folder's file that is larger is data of some other kind, which a review need not search.
const mostSettingsBytes = 20_000_000;
const isSource = (name: string): boolean => /\.(tf|tofu)(\.json)?$/.test(name);

/** The engine's work is one long call, during which the files' bytes and text would otherwise stay in memory. */
function releaseWhatWasRead(): void {
  // The last match holds on to its text.
  /^/.test("");
  setFlagsFromString("--expose-gc");
  runInNewContext("gc(); gc()");
}

class Gatherer {
  bytes = 0;
  /** The real paths of the files that a symbolic link leads to. */
  readonly linked = new Set<string>();
  readonly #input: ReplayInput;
  readonly #tree: Tree;
  readonly #isExcluded: (path: string, givenFolder: string) => boolean;
  readonly #givenFolders: string[];
  readonly #seen = new Set<string>();
  readonly #referring: { name: string; text: string }[] = [];
  #found = 0;

  constructor(
    input: ReplayInput,
    tree: Tree,
    folders: string[],
    isExcluded: (path: string, givenFolder: string) => boolean,
  ) {
    this.#input = input;
    this.#tree = tree;
    this.#isExcluded = isExcluded;
    this.#givenFolders = folders.map((folder) => join(realPathOf(folder), sep));
  }

  async addNamed(name: string): Promise<void> {
    // A file that the change adds was not there before it.
    if (!this.#isNew(name) || (this.#tree !== disk && !this.#tree.stat(name))) return;
    this.#add(
      name,
      this.#tree === disk ? await readBytes(name, mostFileBytes - this.bytes) : this.#tree.read(name),
      {},
    );
  }

  addFolder(given: string, steps: string[] = []): void {
    for (const entry of this.#entriesOf(join(given, ...steps))) {
      const within = [...steps, entry.name];
      const path = join(given, ...within);
      const kind = entry.isSymbolicLink() ? this.#tree.stat(path) : entry;
      if (!kind || !(kind.isDirectory() ? mayEnter(within) : this.#wants(within)) || this.#isExcluded(path, given))
        continue;
      // What a link leads to within the given folders is read where it lies.
      const leadsOut = entry.isSymbolicLink() && !this.#isGiven(path);
      if (kind.isFile() && entry.isSymbolicLink()) this.linked.add(realPathOf(path));
      if (kind.isFile()) this.#addFound(path, leadsOut && !hasTerraformName(path));
      else if (entry.isDirectory()) this.addFolder(given, within);
      else if (leadsOut && kind.isDirectory()) this.#input.addUnreadable(path, "linkedFolder", true);
    }
  }

  /** The variables that Terraform would load by itself, and the modules that `init` installed. */
  addBeside(folder: string): void {
    this.#addSome(folder, (name) => /(^terraform|\.auto)\.tfvars(\.json)?$/.test(name), false);
    if (this.#tree.stat(join(folder, ".terraform"))) this.addFolder(folder, [".terraform"]);
  }

  /** Local modules, nested stacks and Terragrunt's parents. The list grows as they are read. */
  addWhatIsReferredTo(): void {
    for (const { name, text } of this.#referring) {
      const { modules, files } = referencesIn(name, text);
      for (const folder of modules) this.#addSome(folder, isSource, true);
      for (const file of files) if (this.#tree.stat(file)?.isFile()) this.#addFound(file, true);
      if (basename(name) !== "terragrunt.hcl") continue;
      for (const folder of foldersAbove(name))
        this.#addSome(folder, (each) => /^[^.].*\.(hcl|tfvars)$/.test(each), true);
    }
  }

  #wants(steps: string[]): boolean {
    const name = steps.at(-1) ?? "";
    return !name.startsWith(".") && mayHoldData(steps) && (!this.#input.wantsOnlySettings || mayHoldSettings(name));
  }

  #isGiven(path: string): boolean {
    const real = join(realPathOf(path), sep);
    return this.#givenFolders.some((folder) => real.startsWith(folder));
  }

  #isNew(path: string): boolean {
    const whole = resolve(path);
    return !this.#seen.has(whole) && Boolean(this.#seen.add(whole));
  }

  #entriesOf(folder: string): Entry[] {
    try {
      return this.#tree.entries(folder).sort((a, b) => (a.name < b.name ? -1 : 1));
    } catch (error) {
      this.#addUnreadable(folder, error);
      return [];
    }
  }

  #addUnreadable(path: string, error: unknown): void {
    this.#input.addUnreadable(path, error instanceof InputError ? error.reason : "folderUnreadable", true);
  }

  #addSome(folder: string, wanted: (name: string) => boolean, isSupport: boolean): void {
    if (!this.#tree.stat(folder)?.isDirectory()) return;
    for (const { name } of this.#entriesOf(folder)) {
      const path = join(folder, name);
      if (wanted(name) && !this.#seen.has(resolve(path)) && this.#tree.stat(path)?.isFile())
        this.#addFound(path, isSupport);
    }
  }

  #addFound(name: string, isSupport: boolean): void {
    if (!this.#isNew(name)) return;
    const size = this.#tree.stat(name)?.size ?? 0;
    if (this.#input.wantsOnlySettings && size > mostSettingsBytes && !/\.(tfstate|tf)$|plan/.test(basename(name)))
      return;
    if (size > mostFileBytes) throw new InputError(name, "It is past the limit of 100 MB of files.");
    let content: Buffer;
    try {
      content = this.#tree.read(name);
    } catch (error) {
      this.#addUnreadable(name, error);
      return;
    }
    this.#add(name, content, { inFolder: true, isSupport });
  }

  #add(name: string, content: Buffer, how: { inFolder?: boolean; isSupport?: boolean }): void {
    const before = this.#input.fileCount;
    const text = this.#input.add({ name, content, ...how });
    if (text !== undefined && !name.includes(`.terraform${sep}`)) this.#referring.push({ name, text });
    this.bytes += content.length;
    this.#found += this.#input.fileCount - before;
    if (this.#found > mostFolderFiles)
      throw new InputError(name, "It is past the limit of 20,000 files. Name a smaller folder, or use --exclude.");
  }
}

/** Adds files and folders, and what they refer to. `isExcluded` gets a path from the working folder or a given one. */
export async function addPaths(
  input: ReplayInput,
  paths: string[],
  isExcluded: (path: string) => boolean = () => false,
  tree: Tree = disk,
): Promise<void> {
  const folders = paths.filter((path) => tree.stat(path)?.isDirectory());
  const files = paths.filter((path) => !folders.includes(path));
  const gatherer = new Gatherer(
    input,
    tree,
    folders,
    (path, given) => isExcluded(path) || isExcluded(relative(given, path)),
  );
  // What is named goes first, because a .tfvars file that is only found is an environment.
  for (const file of files) await gatherer.addNamed(file);
  for (const folder of folders) gatherer.addFolder(folder);
  for (const folder of new Set(files.filter(isSource).map(dirname))) gatherer.addBeside(folder);
  gatherer.addWhatIsReferredTo();
  if (gatherer.linked.size > 0) input.markLinked((name) => gatherer.linked.has(realPathOf(name)));
  if (gatherer.bytes > mostFileBytes / 2) releaseWhatWasRead();
}
