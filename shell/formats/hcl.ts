// The syntax of Terraform's source, as engine/files/terraform takes it. Evaluating it is the engine's.
import grammarAddress from "@tree-sitter-grammars/tree-sitter-hcl/tree-sitter-hcl.wasm";
import { Language, type Node, Parser } from "web-tree-sitter";
import runtimeAddress from "web-tree-sitter/web-tree-sitter.wasm";
import { readAsset } from "../wasm/assets.ts";
import { type Expression, expressionOf, partsOf } from "./hcl-expressions.ts";
import { skipsIn } from "./skips.ts";

export interface Block {
  type?: string;
  labels?: unknown[];
  line?: number;
  attributes: { name: string; line: number; value: Expression }[];
  blocks?: Block[];
  skips?: string[];
}

export type ParseHcl = (text: string) => { hcl: Block } | { fault: "badHcl"; line: number };

const lineOf = (node: Node): number => node.startPosition.row + 1;
const deepestBlocks = 8;

function bodyOf(holder: Node, lines: string[], depth: number): Block {
  const parts = partsOf(partsOf(holder).find(({ type }) => type === "body"));
  const attributes = parts
    .filter(({ type }) => type === "attribute")
    .map((node) => {
      const [name, , value] = partsOf(node) as [Node, Node, Node];
      return { name: name.text, line: lineOf(node), value: expressionOf(value) };
    });
  const blocks = parts
    .filter(({ type }) => type === "block" && depth < deepestBlocks)
    .map((node) => {
      const words = partsOf(node).filter(({ type }) => type === "identifier" || type === "string_lit");
      const [type, ...labels] = words.map(({ text }) => text.replace(/^"|"$/g, ""));
      const skips = depth === 0 ? skipsIn(lines, node.startPosition.row, node.endPosition.row + 1) : undefined;
      return { type, labels, line: lineOf(node), skips, ...bodyOf(node, lines, depth + 1) };
    });
  return { attributes, blocks };
}

function firstFaultIn(root: Node): Node {
  let node = root;
  for (let inner: Node | undefined = root; inner; inner = inner.children.find((each) => each.hasError)) node = inner;
  return node;
}

async function start(): Promise<ParseHcl> {
  const [wasmBinary, grammar] = await Promise.all([readAsset(runtimeAddress), readAsset(grammarAddress)]);
  await Parser.init({ wasmBinary: wasmBinary.buffer, locateFile: (name: string) => name });
  const parser = new Parser().setLanguage(await Language.load(grammar));
  return (text) => {
    const tree = parser.parse(`${text}\n`);
    if (!tree) return { fault: "badHcl", line: 1 };
    const root = tree.rootNode;
    const parsed = root.hasError
      ? { fault: "badHcl" as const, line: lineOf(firstFaultIn(root)) }
      : { hcl: bodyOf(root, text.split("\n"), 0) };
    tree.delete();
    return parsed;
  };
}

let loading: Promise<ParseHcl> | undefined;

/** Loads the parser the first time that it is wanted. */
export function loadHcl(): Promise<ParseHcl> {
  loading ??= start();
  return loading;
}
