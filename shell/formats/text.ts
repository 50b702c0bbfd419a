import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";

export const mostFileBytes = 100_000_000;

/** UTF-8, unless a byte-order mark says UTF-16, as PowerShell's `>` writes. Undefined for bytes that are neither. */
export function textOf(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}
