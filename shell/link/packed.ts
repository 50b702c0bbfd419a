// A scenario as the value of a link's `s`, or a replay as that of its `r`: JSON, deflated with zlib's checksum, in URL-safe Base64.
import { fromBase64url, toBase64url } from "@exodus/bytes/base64.js";
import { fragmentOf, type Pairs } from "./fragment.ts";

const mostUnpackedBytes = 8_000_000;
// Chromium opens no longer address.
const mostLinkCharacters = 2_000_000;

/** The codes are those of the engine's `hostFault`. */
export type Unpacked = { text: string } | { fault: "linkCutShort" | "linkTooLarge" };

export async function unpack(packed: string): Promise<Unpacked> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, next) {
      size += chunk.length;
      if (size > mostUnpackedBytes) throw new RangeError();
      next.enqueue(chunk);
    },
  });
  try {
    const bytes = new Blob([fromBase64url(packed)]).stream();
    return {
      text: await new Response(bytes.pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit)).text(),
    };
  } catch {
    return { fault: size > mostUnpackedBytes ? "linkTooLarge" : "linkCutShort" };
  }
}

/** Undefined if it is more than a link may hold. */
export async function pack(value: unknown): Promise<string | undefined> {
  const json = new Blob([JSON.stringify(value)]);
  if (json.size > mostUnpackedBytes) return undefined;
  const deflated = await new Response(json.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  return toBase64url(new Uint8Array(deflated));
}

/** The fragment for the pairs and the scenario, or undefined if the scenario is more than a link may hold. */
export async function packedFragmentOf(pairs: Pairs, scenario: unknown): Promise<string | undefined> {
  const packed = await pack(scenario);
  // It goes last, so that a link cut anywhere fails the checksum or lacks it.
  const fragment = packed && fragmentOf([...pairs, ["s", packed]]);
  return fragment && fragment.length <= mostLinkCharacters ? fragment : undefined;
}
