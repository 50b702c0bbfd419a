// Where a template's resources begin, and the rules that are silenced at each: `scalecalc:skip RULE, RULE`.

export interface Place {
  line: number;
  skips: string[];
}

const mark = /scalecalc: ?(?:skip|ignore)[ =:]+([a-z-]+(?: *, *[a-z-]+)*)/gi;
const isComment = (line = ""): boolean => /^\s*(#|\/\/|\/?\*)/.test(line);

/** The index of the first of the comments just above that line. */
function commentStart(lines: string[], index: number): number {
  let start = index;
  while (isComment(lines[start - 1])) start--;
  return start;
}

/** Within the lines from `first` to before `end`, and in the comments just above them. */
function skipsIn(lines: string[], first: number, end: number): string[] {
  const text = lines.slice(commentStart(lines, first), end).join("\n");
  return [...text.matchAll(mark)].flatMap(([, rules = ""]) => rules.toLowerCase().split(/ *, */));
}

/** By logical id, in YAML or in indented JSON. Undefined if the value is no CloudFormation template. */
export function placesIn(text: string, template: unknown): Record<string, Place> | undefined {
  const resources = (template as { Resources?: unknown } | undefined)?.Resources;
  if (typeof resources !== "object" || resources === null) return undefined;
  const lines = text.split("\n");
  const keys = lines.flatMap((line, index) => {
    const [, indent, key] = /^(\s*)["']?(\w+)["']?\s*:/.exec(line) ?? [];
    return key === undefined ? [] : [{ key, index, depth: indent?.length ?? 0 }];
  });
  const outermost = keys[0]?.depth;
  const section = keys.findIndex(({ key, depth }) => key === "Resources" && depth === outermost);
  const depthOfIds = keys[section + 1]?.depth ?? 0;
  const heads = section < 0 ? [] : keys.slice(section + 1).filter(({ depth }) => depth <= depthOfIds);
  const places: Record<string, Place> = {};
  for (const [number, { key, index, depth }] of heads.entries()) {
    if (depth < depthOfIds) break;
    const end = commentStart(lines, heads[number + 1]?.index ?? lines.length);
    places[key] = { line: index + 1, skips: skipsIn(lines, index, end) };
  }
  return places;
}
