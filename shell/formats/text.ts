import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

export const mostFileBytes = 100_000_000;

/** The web platform's "decode": UTF-8, unless a byte-order mark says UTF-16, as PowerShell's `>` writes. */
export function textOf(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}
