// Cuts the engine's Markdown down to what an assistant can afford to read, and counts all that it cuts.

const mostBodyBytes = 5000;
const leastListBytes = 400;
const mostLineCharacters = 1000;
// A link that is longer holds days of datapoints.
const mostLinkCharacters = 5000;

const linkPattern = / ?\[[^\]\n]*\]\(<[^>\n]*>\)/g;
const enginesOwnCount = /^\*?(?:残りの )?([\d,]+) (?:more (?:rows|do not fit)|[行件]は)/;
const assumptionsTitle = /^\*\*(Assumptions|前提条件)\*\*/;

/** A paragraph, a list, a table or the cautions, with the title before it. */
interface Part {
  head: string;
  items: string[];
  leftOut: number;
  /** The answer would claim too much without it. */
  qualifies: boolean;
}

const bytesOf = (text: string): number => Buffer.byteLength(text);
const clipped = (line: string): string =>
  line.length > mostLineCharacters ? `${line.slice(0, mostLineCharacters)}… (cut short)` : line;

function partOf(title: string, block: string): Part {
  const lines = block.split("\n").map(clipped);
  const isAssumptions = assumptionsTitle.test(title);
  if (block.startsWith("| ")) {
    // The last column of the assumptions tells the story of each, which is the same in every answer.
    const rows = isAssumptions ? lines.map((row) => row.replace(/(?<=\|) (\\\||[^|])* \|$/, "")) : lines;
    return { head: title + rows.slice(0, 2).join("\n"), items: rows.slice(2), leftOut: 0, qualifies: isAssumptions };
  }
  const text = lines.join("\n");
  if (!/^[->] /.test(block)) return { head: title + text, items: [], leftOut: 0, qualifies: false };
  return { head: title.trimEnd(), items: text.split(/\n(?=[->] )/), leftOut: 0, qualifies: block.startsWith("> ") };
}

/** `leftOut` counts the sections that the engine itself had no room for. */
function partsOf(markdown: string): { parts: Part[]; leftOut: number } {
  const parts: Part[] = [];
  let leftOut = 0;
  let title = "";
  for (const block of markdown.trim().split(/\n{2,}/)) {
    const last = parts.at(-1);
    const count = Number(enginesOwnCount.exec(block)?.[1]?.replaceAll(",", ""));
    if (/^(#### .*|\*\*.*\*\*)$/.test(block)) {
      title += `${clipped(block)}\n\n`;
      continue;
    }
    if (count && last?.items[0]?.match(/^[|>]/)) last.leftOut += count;
    else if (count) leftOut += count;
    else if (block.startsWith("> ") && last?.items[0]?.startsWith("> ")) last.items.push(clipped(block));
    else parts.push(partOf(title, block));
    title = "";
  }
  return { parts, leftOut };
}

function partText({ head, items, leftOut, qualifies }: Part, listBytes: number): string {
  let room = qualifies ? 3 * listBytes : listBytes;
  const kept = items.filter((item, index) => {
    room -= bytesOf(item);
    return room >= 0 || index === 0;
  });
  const more = leftOut + items.length - kept.length;
  const text = [head, ...kept].join("\n").trim();
  return more > 0 ? `${text}\n\n*${more} more left out.*` : text;
}

/** The longest lists give way first. If that is not enough, whole sections go, from the end. */
function bodyOf(markdown: string): string {
  let { parts, leftOut } = partsOf(markdown);
  for (let listBytes = mostBodyBytes; ; ) {
    const ending = leftOut > 0 ? [`*${leftOut} more sections left out.*`] : [];
    const body = [...parts.map((part) => partText(part, listBytes)), ...ending].join("\n\n");
    const last = parts.findLastIndex(({ qualifies }) => !qualifies);
    if (bytesOf(body) <= mostBodyBytes || (last === 0 && listBytes <= leastListBytes)) return body;
    if (listBytes > leastListBytes) listBytes *= 0.9;
    else {
      parts = parts.toSpliced(last, 1);
      leftOut++;
    }
  }
}

function linkLineOf([first, ...others]: string[]): string[] {
  if (first === undefined) return [];
  if (first.length > mostLinkCharacters)
    return [`*The link is left out, as it has ${first.length} characters. The command prints it with --brief.*`];
  return [others.length > 0 ? `${first.trim()} *${others.length} more links left out.*` : first.trim()];
}

export function abridged(markdown: string): string {
  return [bodyOf(markdown.replace(linkPattern, "")), ...linkLineOf(markdown.match(linkPattern) ?? [])].join("\n\n");
}
