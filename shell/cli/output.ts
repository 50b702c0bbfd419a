// Users' files may hold anything, and must not move a terminal's cursor or make a line read in another order.
const controls = /(?![\t\n]|\r\n)[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;
const itemsAtOnce = 5000;

/** A file's own bytes, as in a patch. They are only made harmless for a terminal. */
export class Verbatim {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

export function print(text: string | Verbatim): void {
  const isVerbatim = text instanceof Verbatim;
  const words = isVerbatim ? text.text : text;
  process.stdout.write(isVerbatim && !process.stdout.isTTY ? words : words.replace(controls, " "));
}

export function warn(line: string): void {
  process.stderr.write(`${line.replace(controls, " ")}\n`);
}

function* listPieces(list: unknown[] | Float64Array, indent: string): Generator<string> {
  for (let first = 0; first < list.length; first += itemsAtOnce) {
    const items = JSON.stringify([...list.slice(first, first + itemsAtOnce)], null, 2).slice(1, -2);
    yield (first === 0 ? "[" : ",") + items.replaceAll("\n", `\n${indent}`);
  }
  yield list.length === 0 ? "[]" : `\n${indent}]`;
}

function* jsonPieces(value: unknown, indent: string): Generator<string> {
  const isList = Array.isArray(value) || ArrayBuffer.isView(value);
  if (isList && !ArrayBuffer.isView((value as unknown[])[0])) return yield* listPieces(value as unknown[], indent);
  const entries =
    typeof value === "object" && value ? Object.entries(value).filter(([, part]) => part !== undefined) : [];
  if (entries.length === 0) return yield JSON.stringify(value);
  for (const [index, [key, part]] of entries.entries()) {
    yield `${index > 0 ? "," : isList ? "[" : "{"}\n${indent}  ${isList ? "" : `${JSON.stringify(key)}: `}`;
    yield* jsonPieces(part, `${indent}  `);
  }
  yield `\n${indent}${isList ? "]" : "}"}`;
}

/** JSON.stringify leaves most controls as they are, and printing would turn them into spaces. */
export function withControlsEscaped(json: string): string {
  return json.replace(controls, (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** Indented JSON, a piece at a time, since a long timeline would not fit in one string. */
export function* jsonOf(result: unknown): Generator<string> {
  for (const piece of jsonPieces(result, "")) yield withControlsEscaped(piece);
  yield "\n";
}

/** What a command gives: text, or pieces of it that end with a line's end. */
export type Output = string | Iterable<string> | Verbatim;
