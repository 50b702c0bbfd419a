// The syntax of a link. Its keys get their meaning in the engine.

export type Pairs = [key: string, value: string][];

/** The pairs after the `#` of a link or of a bare fragment. */
export function pairsOf(link: string): Pairs {
  // A chat takes the punctuation after a link for a part of it. No value ends in any.
  const fragment = link.slice(link.indexOf("#") + 1).trim();
  return [
    ...new URLSearchParams(fragment.replace(/([).,;!?>\]'"。、）」]|%(29|3E|22|E3%80%8[12D]|EF%BC%89)){1,8}$/i, "")),
  ];
}

export function fragmentOf(pairs: Pairs): string {
  // A colon is legal in a fragment, and keeps a clock time readable.
  return `#${new URLSearchParams(pairs)
    .toString()
    .replaceAll("%3A", ":")
    .replace(/\b(begin|end)=(?=&|$)/g, "$1")}`;
}
