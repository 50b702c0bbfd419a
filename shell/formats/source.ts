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

function parsed(name: string, text: string): Source {
  if (/^\s*[{[]/.test(text)) {
    try {
      return { name, json: JSON.parse(text) };
    } catch {
      // The engine's parser allows comments, and names the line of a fault.
      return { name, text };
    }
  }
  if (/^[A-Za-z]+:[ \t]*(#.*)?\r?\n(\s*(#.*)?\n)*( +|- )["']?\w+["']?:/m.test(text)) {
    try {
      return {
        name,
        json: parseYaml(text, { customTags: shortForms, logLevel: "error", uniqueKeys: false, merge: true }),
      };
    } catch (error) {
      return { name, fault: `YAML: ${(error as Error).message.split(/:?\n/)[0]}` };
    }
  }
  return { name, ...tableOf(text.replace(/\r\n?/g, "\n")) };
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
