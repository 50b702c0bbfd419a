// The syntax of a file for Replay: JSON, YAML or a table. What it means is the engine's to say, and so is all of HCL.
import { type EmbeddedJson, jsonIn } from "./embedded-json.ts";
import { type Place, placesIn } from "./skips.ts";
import { type Span, spansIn } from "./spans.ts";
import { type Table, tableOf } from "./table.ts";
import { yamlIn } from "./yaml.ts";

export type Source = Partial<
  Omit<EmbeddedJson, "rest"> & Table & { fault: string; places: Record<string, Place>; spans: Span[] }
>;

export function hasTerraformName(name: string): boolean {
  return /\.(tf|tofu|tfvars)(\.json)?$|\.hcl$|\.terraform[/\\]modules[/\\]modules\.json$/.test(name);
}

/** Pasted text has no name to go by. Variables are assignments from the first line on, and a log has more on a line. */
export function looksLikeHcl(name: string, text: string): boolean {
  // Notes quote Terraform that is no part of the module around them.
  if (/\.md$/i.test(name) || /^\s*[{[]/.test(text)) return false;
  const head = text.slice(0, 100_000);
  return (
    /^[ \t]*((resource|variable|module)[ \t]+".*|locals[ \t]*)\{/m.test(head) ||
    /^(?!sep=)[\w-]+[ \t]*=[ \t]*([[{]|("[^"\n]*"|-?[\d.]+|true|false)[ \t]*(#|\r?\n|$))/.test(
      head.replace(/^[ \t]*(#|\/\/|```).*$/gm, "").trimStart(),
    )
  );
}

function wholeJsonOf(text: string): unknown[] | undefined {
  try {
    return /^\s*[{[]/.test(text) ? [JSON.parse(text)] : undefined;
  } catch {
    return undefined;
  }
}

export function sourceOf(text: string): Source {
  const values = wholeJsonOf(text);
  if (values) return { values, places: placesIn(text, values[0]), spans: spansIn(text) };
  const yaml = /^[{[]/m.test(text) ? undefined : yamlIn(text);
  if (yaml) return "values" in yaml ? { ...yaml, places: placesIn(text, yaml.values[0]), spans: spansIn(text) } : yaml;
  const { rest, ...json } = jsonIn(text);
  return { ...json, ...tableOf(rest) };
}
