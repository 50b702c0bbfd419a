// The syntax of a file for Replay: JSON, YAML, Terraform or a table. What it means is the engine's to say.
import { type EmbeddedJson, jsonIn } from "./embedded-json.ts";
import type { Block, ParseHcl } from "./hcl.ts";
import { literalOf } from "./hcl-expressions.ts";
import { type Place, placesIn } from "./skips.ts";
import { type Table, tableOf } from "./table.ts";
import { yamlIn } from "./yaml.ts";

export type Source = Partial<
  Omit<EmbeddedJson, "rest"> & Table & { hcl: Block; fault: string; line: number; places: Record<string, Place> }
>;

const mostHclCharacters = 2_000_000;
const hasHclName = (name: string): boolean => /\.(tf|tfvars)$/i.test(name);

/** Pasted text has no name to go by. Variables are assignments from the first line on. */
export function mayBeHcl(name: string, text: string): boolean {
  // Notes quote Terraform that is no part of the module around them.
  if (/\.md$/i.test(name)) return false;
  const head = text.slice(0, 100_000);
  return (
    hasHclName(name) ||
    /^[ \t]*((resource|variable|module)[ \t]+".*|locals[ \t]*)\{/m.test(head) ||
    /^(?!sep=)[\w-]+[ \t]*=/.test(head.replace(/^[ \t]*(#|\/\/|```).*$/gm, "").trimStart())
  );
}

function wholeJsonOf(text: string): unknown[] | undefined {
  try {
    return /^\s*[{[]/.test(text) ? [JSON.parse(text)] : undefined;
  } catch {
    return undefined;
  }
}

function variablesOf(values: object): Source {
  return {
    hcl: { attributes: Object.entries(values).map(([name, value]) => ({ name, line: 1, value: literalOf(value) })) },
  };
}

/** `parseHcl` is needed if `mayBeHcl` says so. */
export function sourceOf(name: string, text: string, parseHcl?: ParseHcl): Source {
  const values = wholeJsonOf(text);
  if (values)
    return name.endsWith(".tfvars.json")
      ? variablesOf(values[0] as object)
      : { values, places: placesIn(text, values[0]) };
  if (parseHcl && mayBeHcl(name, text)) {
    if (text.length > mostHclCharacters) return { fault: "hclTooLarge" };
    const parsed = parseHcl(text.replace(/^```.*$/gm, ""));
    if ("hcl" in parsed || hasHclName(name) || /^resource[ \t]+"/m.test(text)) return parsed;
  }
  const yaml = /^[{[]/m.test(text) ? undefined : yamlIn(text);
  if (yaml) return "values" in yaml ? { ...yaml, places: placesIn(text, yaml.values[0]) } : yaml;
  const { rest, ...json } = jsonIn(text);
  return { ...json, ...tableOf(rest) };
}
