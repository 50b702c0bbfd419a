import Papa from "papaparse";

/** Blocks of whole rows, with the separators of engine/files/tables/rows.h. */
export interface Table {
  rows: Uint8Array[];
  separator: string;
}

const separators = ["\t", ";", "|", ","];

/** The one that splits most of the last lines with a digit. A title or Excel's "sep=" line would mislead a guess from the top. */
function separatorOf(text: string): string {
  const lines = text
    .slice(-200_000)
    .split(/[\r\n]/)
    .filter((line) => /\d/.test(line))
    .slice(-20);
  const cellsIn = (line: string, delimiter: string): number =>
    Papa.parse<string[]>(line, { delimiter }).data[0]?.length ?? 0;
  const splits = separators.map((delimiter) => lines.filter((line) => cellsIn(line, delimiter) > 1).length);
  const likely = separators.filter((_, index) => 2 * (splits[index] as number) > Math.max(...splits));
  // A cell may hold another separator, which then does not split the header as it does the rows.
  const headers = text
    .slice(0, 10_000)
    .split(/[\r\n]/, 20)
    .filter((line) => !/\d\d/.test(line));
  const fitsHeader = (delimiter: string): boolean =>
    headers.some((line) => cellsIn(line, delimiter) === cellsIn(lines.at(-1) ?? "", delimiter));
  return likely.find(fitsHeader) ?? likely[0] ?? ",";
}

export function tableOf(text: string): Table {
  const table: Table = { rows: [], separator: separatorOf(text) };
  const encoder = new TextEncoder();
  Papa.parse<string[]>(text, {
    delimiter: table.separator,
    // The engine trims a carriage return with the spaces.
    newline: text.includes("\n") ? "\n" : "\r",
    chunkSize: 1 << 18,
    chunk({ data }: Papa.ParseResult<string[]>) {
      if (data.length > 0) table.rows.push(encoder.encode(data.map((row) => row.join("\x1f")).join("\x1e")));
      // The parser recurses from chunk to chunk, and would hold every row until the end.
      data.length = 0;
    },
  } as Papa.ParseConfig<string[]>);
  return table;
}
