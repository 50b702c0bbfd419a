// The syntax of a link. Its keys get their meaning in the engine.

export type Pairs = [key: string, value: string][];

/** The pairs after the `#` of a link or of a bare fragment. */
export function pairsOf(link: string): Pairs {
  return [...new URLSearchParams(link.slice(link.indexOf("#") + 1).trim())];
}

export function fragmentOf(pairs: Pairs): string {
  // A colon is legal in a fragment, and keeps a clock time readable.
  return `#${new URLSearchParams(pairs).toString().replaceAll("%3A", ":")}`;
}
