/** The JSON values of a text, such as one a line or several between notes. */
export interface EmbeddedJson {
  values: unknown[];
  /** What looks like JSON and is not. The engine's parser allows comments, and names the line of a fault. */
  texts: { text: string; linesBefore: number }[];
  /** All that is left. */
  rest: string;
}

function endOfValue(text: string, start: number): number {
  const tokens = /"(?:[^"\\\n]+|\\.)*"?|[[\]{}]/g;
  tokens.lastIndex = start;
  let depth = 0;
  for (let token = tokens.exec(text); token; token = tokens.exec(text)) {
    if (token[0] === "{" || token[0] === "[") depth++;
    if ((token[0] === "}" || token[0] === "]") && --depth === 0) return tokens.lastIndex;
  }
  return text.length;
}

function linesIn(text: string): number {
  return text.split("\n").length - 1;
}

/** A value starts a line, or follows the one before it. */
export function jsonIn(text: string): EmbeddedJson {
  const found: EmbeddedJson = { values: [], texts: [], rest: "" };
  const opening = String.raw`(?=\{\s*["}/]|\[\s*(?:[[\]{"]|\d[\d.]*\s*,))`;
  const [anywhere, adjoining] = [new RegExp(`^[ \\t]*${opening}`, "gm"), new RegExp(`[\\s,]*${opening}`, "y")];
  let [at, counted, linesBefore] = [0, 0, 0];
  for (;;) {
    anywhere.lastIndex = adjoining.lastIndex = at;
    const before = adjoining.exec(text) ?? anywhere.exec(text);
    if (!before) return { ...found, rest: found.rest + text.slice(at) };
    const start = before.index + before[0].length;
    found.rest += text.slice(at, before.index);
    at = endOfValue(text, start);
    try {
      found.values.push(JSON.parse(text.slice(start, at)));
    } catch {
      const lineStart = Math.max(text.lastIndexOf("\n", start) + 1, before.index);
      linesBefore += linesIn(text.slice(counted, lineStart));
      counted = lineStart;
      found.texts.push({ text: text.slice(lineStart, at), linesBefore });
    }
  }
}
