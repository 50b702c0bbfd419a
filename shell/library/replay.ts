import { type Source, type SourceFile, sourceOf } from "../formats/source.ts";
import { mostFileBytes, textOf } from "../formats/text.ts";
import type { Connection } from "./connection.ts";

const shortestColumn = 64;
// Under the engine's own limits, which count the request around a file too.
const deepestNesting = 56;
const widestObject = 5000;
const zonedInstant = /^\d{4}-\d\d-\d\dT[\d:.]+(Z|[+-]\d\d:\d\d)$/;

/** Files made ready for the engine once, so that they can be replayed with one set of options after another. */
export class ReplayInput {
  readonly #sources: Source[] = [];
  readonly #columns: Float64Array[] = [];
  #numbers = 0;
  #bytes = 0;
  readonly #engine: Connection;

  constructor(engine: Connection) {
    this.#engine = engine;
  }

  add(file: SourceFile): void {
    this.#bytes += file.content.length;
    if (this.#bytes > mostFileBytes) this.#engine.ask("fault", { code: "fileTooLarge" });
    const source = sourceOf(file);
    // A file past a limit goes as text, so that the engine refuses it alone and not the whole request.
    const fits = !("json" in source) || this.#pack(source, 0);
    this.#sources.push(
      fits ? source : { name: file.name, text: typeof file.content === "string" ? file.content : textOf(file.content) },
    );
  }

  replay<Result>(options: object): Result {
    const numbers = new Float64Array(this.#numbers);
    let at = 0;
    for (const column of this.#columns) {
      numbers.set(column, at);
      at += column.length;
    }
    return this.#engine.call<Result>("replay", { ...options, files: this.#sources }, numbers).result;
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
