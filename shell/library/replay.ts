import { privateStartOf } from "../formats/folder.ts";
import { loadHcl, type ParseHcl } from "../formats/hcl.ts";
import { mayBeHcl, type Source, sourceOf } from "../formats/source.ts";
import { mostFileBytes, textOf } from "../formats/text.ts";
import type { Connection, Streams } from "./connection.ts";

export interface SourceFile {
  name: string;
  content: string | Uint8Array;
  /** It was not named itself, so it may well be about something else. */
  inFolder?: boolean;
}

/** A file as engine/files/read/files.cpp takes it. */
type NamedSource = { name: string } & Record<string, unknown>;

const sharedFormats = ["markdown", "brief", "links", "saved"];
const shortestColumn = 64;
// Under the engine's own limits, which count the request around a file too.
const deepestNesting = 56;
const widestObject = 5000;
const zonedInstant = /^\d{4}-\d\d-\d\dT[\d:.]+(Z|[+-]\d\d:\d\d)$/;

/** Files made ready for the engine once, so that they can be replayed with one set of options after another. */
export class ReplayInput {
  /** The calls of local Terraform modules, with the files that make them. */
  readonly localModules: { caller: string; source: string }[] = [];
  #sources: NamedSource[] = [];
  #before: NamedSource[] | undefined;
  readonly #attachments: Uint8Array[] = [];
  readonly #columns: Float64Array[] = [];
  #numbers = 0;
  #bytes = 0;
  readonly #engine: Connection;

  readonly #workingFolder: string | undefined;

  /** `workingFolder` ends with a separator. */
  constructor(engine: Connection, workingFolder?: string) {
    this.#engine = engine;
    this.#workingFolder = workingFolder;
  }

  add(file: SourceFile, parseHcl: ParseHcl | undefined): void {
    this.#addText(file, this.#textOf(file), parseHcl);
  }

  /** Loads the parser of Terraform only for a file that needs it. */
  async load(file: SourceFile): Promise<void> {
    const text = this.#textOf(file);
    this.#addText(file, text, text !== undefined && mayBeHcl(file.name, text) ? await loadHcl() : undefined);
  }

  addUnreadable(name: string): void {
    this.#sources.push({ name, fault: "unreadable" });
  }

  /** The files so far are the settings before a change, and those that follow are the ones after it. */
  markAsBefore(): void {
    [this.#before, this.#sources] = [this.#sources, []];
    this.localModules.length = 0;
  }

  replay<Result>(options: object): Result {
    return this.#call("replay", options);
  }

  check<Result>(options: object, linkOf?: Streams["linkOf"]): Result {
    return this.#call("check", options, linkOf);
  }

  #call<Result>(command: string, options: object, linkOf?: Streams["linkOf"]): Result {
    const numbers = new Float64Array(this.#numbers);
    let at = 0;
    for (const column of this.#columns) {
      numbers.set(column, at);
      at += column.length;
    }
    return this.#engine.call<Result>(command, { ...options, ...this.#filesFor(options) }, numbers, {
      attachments: this.#attachments,
      linkOf,
    }).result;
  }

  #filesFor({ format = "", shared, paths }: { format?: string; shared?: boolean; paths?: string[] }): object {
    if (!shared && !sharedFormats.includes(format)) return { files: this.#sources, before: this.#before };
    const shortening = (sources: NamedSource[]): ((path: string) => string) => {
      const start = privateStartOf(
        sources.map(({ name }) => name),
        this.#workingFolder,
      );
      return (path) =>
        `${path}/`.startsWith(start) ? path.slice(start.length) || "." : path.replace(/^[/\\].*[/\\]/, "");
    };
    const renamed = (sources: NamedSource[]): object[] => {
      const shorten = shortening(sources);
      return sources.map((source) => ({ ...source, name: shorten(source.name) }));
    };
    return {
      files: renamed(this.#sources),
      before: this.#before && renamed(this.#before),
      paths: paths?.map(shortening(this.#sources)),
    };
  }

  #textOf({ content }: SourceFile): string | undefined {
    this.#bytes += content.length;
    if (this.#bytes > mostFileBytes) this.#engine.ask("fault", { code: "fileTooLarge" });
    return typeof content === "string" ? content.replace(/^\ufeff/, "") : textOf(content);
  }

  #addText({ name, inFolder }: SourceFile, text: string | undefined, parseHcl: ParseHcl | undefined): void {
    const source: Source = text === undefined ? { fault: "notUtf8" } : sourceOf(name, text, parseHcl);
    for (const { type, attributes } of source.hcl?.blocks ?? []) {
      const value = type === "module" && attributes.find((each) => each.name === "source")?.value;
      if (typeof value === "string" && /^\.\.?(\/|$)/.test(value))
        this.localModules.push({ caller: name, source: value });
    }
    const rows = source.rows?.map((block) => this.#attachments.push(block) - 1);
    // A file past a limit goes as text, so that the engine refuses it alone and not the whole request.
    const fits = this.#pack(source.values ?? [], 0);
    this.#sources.push({ name, inFolder, ...(fits ? { ...source, rows } : { texts: [{ text }] }) });
  }

  // Moves long lists of numbers or instants out of the JSON, in place. Returns whether it is within the limits.
  #pack(parent: object, depth: number): boolean {
    const entries = Object.entries(parent);
    if (depth > deepestNesting || (!Array.isArray(parent) && entries.length > widestObject)) return false;
    return entries.every(([key, value]) => {
      if (typeof value !== "object" || value === null) return true;
      const column = Array.isArray(value) && value.length >= shortestColumn && columnOf(value);
      if (!column) return this.#pack(value, depth + 1);
      Object.assign(parent, { [key]: { numbersAt: this.#numbers, count: column.length } });
      this.#columns.push(column);
      this.#numbers += column.length;
      return true;
    });
  }
}

function columnOf(list: unknown[]): Float64Array | undefined {
  const column = new Float64Array(list.length);
  for (const [index, item] of list.entries()) {
    column[index] =
      typeof item === "number"
        ? item
        : typeof item === "string" && zonedInstant.test(item)
          ? Date.parse(item) / 1000
          : Number.NaN;
    if (Number.isNaN(column[index])) return undefined;
  }
  return column;
}
