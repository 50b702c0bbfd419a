import { type Configuration, configurationOf, exclusionsOf } from "../formats/configuration.ts";
import { configurationName, isProgram, matcherOf, privateStartOf } from "../formats/folder.ts";
import { mayBearOnScaling, topicOf } from "../formats/scaling-marks.ts";
import { hasTerraformName, looksLikeHcl, type Source, sourceOf } from "../formats/source.ts";
import { mostFileBytes, textOf } from "../formats/text.ts";
import { yamlAsJson } from "../formats/yaml.ts";
import type { Connection, Streams } from "./connection.ts";

export interface SourceFile {
  name: string;
  content: string | Uint8Array;
  /** It was not named itself, so it may well be about something else. */
  inFolder?: boolean;
  /** It lies outside the given paths, and is here only because something within them refers to it. */
  isSupport?: boolean;
}

/** A file as engine/files/read/given_files.h takes it. */
type NamedSource = { name: string } & Record<string, unknown>;

const mostHclCharacters = 2_000_000;
// Terraform may read a file of settings, but none so large.
const mostKeptCharacters = 300_000;
const sharedFormats = ["markdown", "brief", "links", "saved"];
const shortestColumn = 64;
// Under the engine's own limits, which count the request around a file too.
const deepestNesting = 56;
const widestObject = 5000;
const zonedInstant = /^\d{4}-\d\d-\d\dT[\d:.]+(Z|[+-]\d\d:\d\d)$/;

/** Files made ready for the engine once, so that they can be replayed with one set of options after another. */
export class ReplayInput {
  /** Set it for a review, which need not parse what in a folder says nothing of scaling. */
  wantsOnlySettings = false;
  configuration: Configuration | undefined;
  /** What a patch calls a file, where that is not its name. */
  nameInPatch: ((name: string) => string) | undefined;

  #isExcluded: (name: string) => boolean = () => false;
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

  /** Returns its text if that is Terraform's or a template's, which may refer to other files. */
  add({ content, ...named }: SourceFile): string | undefined {
    // Before it is decoded, which would take seconds.
    if (content.length + this.#bytes > mostFileBytes) this.#engine.ask("fault", { code: "fileTooLarge" });
    const text = typeof content === "string" ? content.replace(/^\ufeff/, "") : textOf(content);
    const isTranscoded = typeof content === "string" ? content.startsWith("\ufeff") : (content[0] ?? 0) >= 0xef;
    const file = {
      ...named,
      ...(isTranscoded && { isTranscoded }),
      ...(text?.includes("UpdateTaskProtection") && { protectsTasks: true }),
    };
    if (text === undefined)
      return void this.#sources.push({
        ...file,
        fault: "notUtf8",
        speaksOf: hasTerraformName(file.name) ? "settings" : undefined,
      });
    if (`/${file.name}`.endsWith(`/${configurationName}`)) return void this.#configure(file.name, text);

    const speaksOf = topicOf(file.name, text);
    if (file.inFolder && isProgram(file.name) && !speaksOf) return undefined;
    const isTerraform = hasTerraformName(file.name) || (!file.inFolder && looksLikeHcl(file.name, text));
    const isOnlyText = !isTerraform && file.inFolder && this.wantsOnlySettings && !speaksOf && !mayBearOnScaling(text);
    const isKept =
      isTerraform || speaksOf || (text.length <= mostKeptCharacters && !/\.([ct]sv|log)$/i.test(file.name));
    if (isKept || !isOnlyText) this.#bytes += content.length;

    if (isTerraform && text.length > mostHclCharacters) {
      this.#sources.push({ ...file, speaksOf, isTerraform, fault: "hclTooLarge" });
    } else if (isTerraform) {
      // Text that was pasted from a chat has its fences.
      const code = hasTerraformName(file.name) && !/^\s*```/.test(text) ? text : text.replace(/^```.*$/gm, "");
      this.#sources.push({
        ...file,
        speaksOf,
        isTerraform,
        text: this.#attach(code),
        ...(code !== text && { isTranscoded: true }),
      });
    } else {
      const parsed = isOnlyText || (isProgram(file.name) && speaksOf) ? { isOnlyText: true } : this.#parsed(text);
      this.#sources.push({ ...file, speaksOf, text: isKept ? this.#attach(text) : undefined, ...parsed });
    }
    return isTerraform || text.includes("TemplateURL") ? text : undefined;
  }

  get fileCount(): number {
    return this.#sources.length;
  }

  /** Of the files that a patch could change. */
  get sourceNames(): string[] {
    return this.#sources.filter((each) => (each.isTerraform || each.spans) && !each.isSupport).map(({ name }) => name);
  }

  /** A patch leaves such files alone, since it cannot see all that a change to them would reach. */
  markLinked(isLinked: (name: string) => boolean): void {
    for (const source of this.#sources) if (isLinked(source.name)) source.isLinked = true;
  }

  /** A file or a folder that cannot be looked into may hold anything. */
  addUnreadable(name: string, fault = "unreadable", inFolder = false): void {
    this.#sources.push({ name, fault, inFolder, speaksOf: "settings" });
  }

  /** The files so far are the settings before a change, and those that follow are the ones after it. */
  markAsBefore(): void {
    [this.#before, this.#sources] = [this.#sources, []];
  }

  replay<Result>(options: object): Result {
    return this.#call("replay", options);
  }

  /** What the engine's `fleet` takes of one service. */
  fleetRow(options: object): { name: string } {
    return this.#call("fleetRow", options);
  }

  /** Takes the `scenario` whose edits are to be made in the source. */
  patch(options: object): string {
    return this.#call("patch", options);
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
    const request = { ...options, ...this.#filesFor(options), configuration: this.configuration };
    return this.#engine.call<Result>(command, request, numbers, { attachments: this.#attachments, linkOf, yamlAsJson })
      .result;
  }

  #configure(name: string, text: string): void {
    this.configuration = configurationOf(text);
    const folder = name.slice(0, -configurationName.length);
    const matches = matcherOf(exclusionsOf(this.configuration));
    this.#isExcluded = (path) => path.startsWith(folder) && matches(path.slice(folder.length));
  }

  #filesFor({
    format = "",
    shared,
    paths,
    exclude = [],
  }: {
    format?: string;
    shared?: boolean;
    paths?: string[];
    exclude?: string[];
  }): object {
    // What is left out is not reviewed, but a module there may still be called.
    const matches = matcherOf(exclude);
    const kept = (sources: NamedSource[]): NamedSource[] =>
      sources.flatMap((source) => {
        if (!matches(source.name) && !this.#isExcluded(source.name))
          return this.nameInPatch ? { ...source, nameInPatch: this.nameInPatch(source.name) } : source;
        return source.isTerraform ? { ...source, isSupport: true, speaksOf: undefined } : [];
      });
    const [files, before] = [kept(this.#sources), this.#before && kept(this.#before)];
    if (!shared && !sharedFormats.includes(format)) return { files, before };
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
      files: renamed(files),
      before: before && renamed(before),
      paths: paths?.map(shortening(files)),
    };
  }

  #attach(text: string): number {
    return this.#attachments.push(new TextEncoder().encode(text)) - 1;
  }

  #parsed(text: string): object {
    const source: Source = sourceOf(text);
    const rows = source.rows?.map((block) => this.#attachments.push(block) - 1);
    // A file past a limit goes as text, so that the engine refuses it alone and not the whole request.
    return this.#pack(source.values ?? [], 0) ? { ...source, rows } : { texts: [{ text }] };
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
