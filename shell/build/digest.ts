import { createHash } from "node:crypto";

/** As a Content-Security-Policy and a request's `integrity` both write it. */
export function digestOf(content: string | Uint8Array): string {
  return `sha256-${createHash("sha256").update(content).digest("base64")}`;
}
