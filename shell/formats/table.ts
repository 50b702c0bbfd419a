import Papa from "papaparse";

/** Blocks of whole rows, with the separators of engine/tables/rows.h. */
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
  const splits = separators.map(
    (delimiter) => lines.filter((line) => Papa.parse<string[]>(line, { delimiter }).data[0]?.[1] !== undefined).length,
  );
  return separators.find((_, index) => 2 * (splits[index] as number) > Math.max(...splits)) ?? ",";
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
    },
  } as Papa.ParseConfig<string[]>);
  return table;
}
