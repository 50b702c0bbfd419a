import Papa from "papaparse";

export type Rows = (string | number | null)[][];

/** Text that a spreadsheet would run as a formula is marked as text. */
export function csvOf(rows: Rows): string {
  return `${Papa.unparse(rows, { escapeFormulae: true, newline: "\n" })}\n`;
}
