// Where a template or a file of parameters has each value that a finding may point at, or a patch may change.
import { isMap, isNode, isScalar, isSeq, LineCounter, type Node, parseDocument } from "yaml";

/** As engine/files/cloudformation/spans.h takes it. The offsets count bytes of UTF-8. */
export interface Span {
  path: string;
  line: number;
  start: number;
  from: number;
  to: number;
  isInFlow: boolean;
}

// Parsing with positions takes about a second for each megabyte.
const mostCharacters = 1_000_000;
const deepestValue = 24;
const bearsOnScaling = /Scal|ECS::Service|Alarm|CloudFormation::Stack|TargetGroup/;

function bytesBeforeEachOffset(text: string): Uint32Array {
  const bytes = new Uint32Array(text.length + 1);
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    const isHalfOfPair = code >= 0xd800 && code < 0xe000;
    bytes[index + 1] = (bytes[index] ?? 0) + (code < 0x80 ? 1 : code < 0x800 || isHalfOfPair ? 2 : 3);
  }
  return bytes;
}

/** Each with its key or index, and the node at which it starts. */
function partsOf(node: unknown): [string, Node, Node][] {
  if (isSeq(node))
    return node.items.flatMap((item, index) =>
      isNode(item) ? [[String(index), item, item] as [string, Node, Node]] : [],
    );
  if (!isMap(node)) return [];
  return node.items.flatMap(({ key, value }) =>
    isScalar(key) && isNode(value) ? [[key.source ?? String(key.value), key, value] as [string, Node, Node]] : [],
  );
}

/** Undefined for other files, and for what the CDK generated, since nobody should edit that. */
export function spansIn(text: string): Span[] | undefined {
  const isTemplate = text.includes("AWS::");
  const matters = isTemplate ? /AutoScaling::|CloudFormation::Stack/ : /\bParameterKey\b|^\s*["']?Parameters["']?\s*:/m;
  if (
    text.length > mostCharacters ||
    !matters.test(text) ||
    /aws:cdk:path|CDKMetadata|CheckBootstrapVersion/.test(text)
  )
    return undefined;

  const lineCounter = new LineCounter();
  const { contents } = parseDocument(text, { lineCounter, logLevel: "silent", uniqueKeys: false });
  const bytes = bytesBeforeEachOffset(text);
  const spans: Span[] = [];
  const add = (path: string, first: Node, node: Node, holder: unknown): void => {
    let [from = 0, to = 0] = node.range ?? [];
    while (to > from && /\s/.test(text[to - 1] ?? "")) to--;
    const [start = 0, fromByte = 0, toByte = 0] = [first.range?.[0] ?? from, from, to].map((offset) => bytes[offset]);
    const isInFlow = (isMap(holder) || isSeq(holder)) && holder.flow === true;
    spans.push({ path, line: lineCounter.linePos(from).line, start, from: fromByte, to: toByte, isInFlow });
  };
  const addAll = (holder: unknown, path: string, wanted: (node: Node) => boolean = () => true): void => {
    if (path.split("/").length > deepestValue) return;
    const within = isNode(holder) && holder.tag === "!If" ? `${path}/Fn::If` : path;
    for (const [key, first, node] of partsOf(holder)) {
      if (!wanted(node)) continue;
      add(`${within}/${key}`, first, node, holder);
      addAll(node, `${within}/${key}`);
    }
  };

  for (const [section, , node] of partsOf(contents)) {
    if (section === "Parameters" || section === "Mappings") addAll(node, section);
    if (section === "Resources")
      addAll(node, section, (each) => isMap(each) && bearsOnScaling.test(String(each.get("Type"))));
    // The AWS CLI takes parameters as a list.
    const value = isMap(node) && node.has("ParameterKey") ? node.get("ParameterValue", true) : undefined;
    if (isMap(node) && isNode(value)) add(`Parameters/${node.get("ParameterKey")}`, value, value, node);
  }
  return spans.sort((one, other) => (one.path < other.path ? -1 : 1));
}
