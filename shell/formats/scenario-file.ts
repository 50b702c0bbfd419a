/** Indented JSON, with each point on one line. */
export function scenarioFileOf(scenario: unknown): string {
  return `${JSON.stringify(scenario, null, 2).replace(/\[\n\s+(\d+),\n\s+([^\s,]+)\n\s+\]/g, "[$1, $2]")}\n`;
}
