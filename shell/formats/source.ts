// The syntax of a file for Replay: JSON, YAML or a table. What it means is the engine's to say.
import Papa from "papaparse";
import { type CollectionTag, parse as parseYaml, type ScalarTag } from "yaml";
import { textOf } from "./text.ts";

export interface SourceFile {
  name: string;
  content: string | Uint8Array;
}

/** As the engine's `readFiles` takes it. */
export type Source = { name: string } & (
  | { json: unknown }
  | { text: string }
  | { rows: string[][]; separator: string }
  | { fault: string }
);

// CloudFormation's short forms: `!Ref a` is `{"Ref": "a"}`, and `!Sub a` is `{"Fn::Sub": "a"}`.
const functions =
  "Ref Condition And Base64 Cidr Equals FindInMap GetAtt GetAZs If ImportValue Join Not Or Select Split Sub Transform";
const shortForms = functions.split(" ").flatMap((name): (ScalarTag | CollectionTag)[] => {
  const [tag, key] = [`!${name}`, name === "Ref" || name === "Condition" ? name : `Fn::${name}`];
  const resolve = (value: { toJSON(): unknown }): object => ({ [key]: value.toJSON() });
  return [
    { tag, resolve: (value: string) => ({ [key]: value }) },
    { tag, collection: "seq", resolve },
    { tag, collection: "map", resolve },
  ];
});

/** The JSON in the text, without the prompt or code fence that a paste brings along, and with its lines in place. */
function jsonIn(text: string): string | undefined {
  const start = /^\s*[{[]/.test(text) ? 0 : text.slice(0, 10_000).search(/^\{\s*"/m);
  if (start < 0) return undefined;
  const closing = text.lastIndexOf("\n}") + 2;
  const end = closing > 1 && !/[{"]|^\]/m.test(text.slice(closing)) ? closing : text.length;
  return text.slice(0, start).replace(/[^\n]/g, "") + text.slice(start, end);
}

function parsed(name: string, whole: string): Source {
  const json = jsonIn(whole);
  if (json !== undefined) {
    try {
      return { name, json: JSON.parse(json) };
    } catch {
      // The engine's parser allows comments, and names the line of a fault.
      return { name, text: json };
    }
  }
  const text = whole.replace(/\r\n?/g, "\n").replace(/^```.*$/gm, "");
  if (/^[A-Za-z]+:[ \t]*(#.*)?\n(\s*(#.*)?\n)*( +|- )["']?\w+["']?:/m.test(text)) {
    try {
      return {
        name,
        json: parseYaml(text, { customTags: shortForms, logLevel: "error", uniqueKeys: false, merge: true }),
      };
    } catch (error) {
      return { name, fault: `YAML: ${(error as Error).message.split(/:?\n/)[0]}` };
    }
  }
  return { name, ...tableOf(text) };
}

function tableOf(text: string): { rows: string[][]; separator: string } {
  const rowsOf = (lines: string, delimiter: string): string[][] =>
    Papa.parse<string[]>(lines, { delimiter, newline: "\n" }).data;
  // The last line with a digit shows the separator. A title or Excel's "sep=" line would mislead a guess from the top.
  const last =
    text
      .slice(-100_000)
      .split("\n")
      .findLast((line) => /\d/.test(line)) ?? "";
  const separator = ["\t", ";", "|"].find((each) => rowsOf(last, each)[0]?.[1] !== undefined) ?? ",";
  return { rows: rowsOf(text, separator), separator };
}

export function sourceOf({ name, content }: SourceFile): Source {
  return parsed(name, typeof content === "string" ? content.replace(/^\ufeff/, "") : textOf(content));
}
